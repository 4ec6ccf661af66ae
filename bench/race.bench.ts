// A race of 300 on loopback, from joining to the last review. Frames are parsed but not validated, to spare the machine.
import { setTimeout as pause } from "node:timers/promises";
import WebSocket from "ws";
import { Random } from "../src/core/random.ts";
import { unwrap } from "../src/core/result.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import { socketAddress } from "../src/online/link.ts";
import { CarriedShots, type Greeting, makeMessage, type ServerMessage } from "../src/online/messages.ts";
import type { RoomSettings } from "../src/online/room.ts";
import { makeSeatToken } from "../src/online/tokens.ts";
import { LESSONS } from "../src/play/battleship/live/lessons.ts";
import { RoomVisitor } from "../test/support/room-visitor.ts";
import { moveIn } from "./pupil.ts";
import { quantile, report } from "./report.ts";
import { withServers } from "./server-probe.ts";

const PLAYERS = 300;

/** The least and the most seconds that a shot takes. */
type Pace = readonly [number, number];

function open(page: string, greeting: Greeting, hear: (message: ServerMessage) => void): WebSocket {
  const socket = new WebSocket(socketAddress(page));
  const shots = new CarriedShots();
  socket.on("open", () => socket.send(makeMessage(greeting)));
  socket.on("message", (data) => {
    const message = shots.putBack(JSON.parse(String(data)));
    if (message.type === "refused") throw new Error(`The server said ${data}`);
    hear(message);
  });
  return socket;
}

/** Plays every round. A delay runs from when a shot was due, so that a slow server cannot gain by holding up the next. */
function race(page: string, code: string, name: string, [least, most]: Pace, delays: number[]): () => void {
  const [seatToken, random] = [makeSeatToken(), new Random(name)];
  let game: { matchToken: string; socket: WebSocket; due?: number; timer?: NodeJS.Timeout } | undefined;
  const fireOnReport = (message: ServerMessage): void => {
    if (message.type !== "report" || !game) return;
    const [{ view, played }, current] = [message.match, game];
    clearTimeout(current.timer);
    if (current.due !== undefined) delays.push(performance.now() - current.due);
    current.due = undefined;
    if (view.status.over) return;
    const due = performance.now() + 1000 * (least + random.fraction() * (most - least));
    const move = makeMessage({ type: "move", game: 1, played, move: moveIn(view, random) });
    current.timer = setTimeout(() => {
      current.due = Math.min(due, performance.now());
      current.socket.send(move);
    }, due - performance.now());
  };
  const room = open(page, { type: "enter-room", seatToken, code }, (message) => {
    const matchToken = message.type === "room" ? message.room.game?.matchToken : undefined;
    if (!matchToken || matchToken === game?.matchToken) return;
    game?.socket.close();
    const socket = open(page, { type: "join", seatToken, matchToken, newShotsOnly: true }, fireOnReport);
    game = { matchToken, socket };
  });
  room.on("open", () => room.send(makeMessage({ type: "act", id: 0, action: { type: "join", name } })));
  return () => {
    for (const socket of [room, game?.socket]) socket?.close();
  };
}

async function measure(title: string, settings: RoomSettings, pace: Pace): Promise<void> {
  const delays: number[] = [];
  const { megabytes, cpuMs } = await withServers(1, {}, async ([page = ""]) => {
    const host = new RoomVisitor(page, { settings });
    const code = String(await host.until(() => host.snapshot.room?.code));
    const leaving = Array.from({ length: PLAYERS }, (_player, id) =>
      race(page, code, `Player ${id}`, pace, delays),
    );
    await host.until(() => host.snapshot.room?.waiting === PLAYERS);
    unwrap(await host.act({ type: "start" }));
    const began = Date.now();
    await pause(settings.minutes * 60_000);
    await host.until(() => host.snapshot.room?.phase === "ended");
    const ended = Date.now();
    await host.until(() => host.snapshot.room?.reviewsDue === 0);
    console.log(`${title}: ${host.snapshot.room?.pastRounds.length} rounds, ${delays.length} shots timed`);
    report("  from the bell until the room has ended", (ended - began) / 1000 - settings.minutes * 60, "s", {
      atMost: 15,
    });
    report("  and from then until every game is reviewed", (Date.now() - ended) / 1000, "s");
    for (const leave of leaving) leave();
    host.close();
    return began;
  });
  report("  a shot is answered, median", quantile(delays, 0.5), "ms");
  report("  99th percentile", quantile(delays, 0.99), "ms", { atMost: 100 });
  report("  server CPU time a shot, with the reviews", cpuMs / delays.length, "ms");
  report("  the server's peak resident memory", megabytes, "MB", { atMost: 300 });
}

const { probability } = LESSONS;
await measure(`${PLAYERS} in the Probability lesson`, { ...probability, minutes: 7 }, [3, 7]);
await measure(
  `${PLAYERS} under classic rules, firing fast`,
  { ...probability, rules: CLASSIC_RULES, minutes: 3 },
  [1, 2],
);
