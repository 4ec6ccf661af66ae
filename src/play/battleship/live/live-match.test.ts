// What depends on timing, with a scripted server. test/server plays the same match against real ones.

import { beforeEach, expect, test, vi } from "vitest";
import { NEW_MATCH } from "../../../../test/support/reports.ts";
import { historyOn, idsIn, memoryStorage } from "../../../../test/support/storage.ts";
import { unwrap } from "../../../core/result.ts";
import { CLASSIC_RULES } from "../../../games/battleship/rules/presets.ts";
import { makeMessage, type ServerMessage } from "../../../online/messages.ts";
import { LiveMatch } from "./live-match.ts";
import { secondsUntil } from "./match-words.ts";
import { heldSeats } from "./seats.ts";

const FIRE = { type: "fire", cells: [{ row: 0, column: 0 }] } as const;
const DRAFT = [{ row: 0, column: 0, direction: "horizontal" }, null, null, null, null] as const;
const answer = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", answer.mockReset().mockResolvedValue({ status: 200 }));
});

function start(history = historyOn(), choice: object = { rules: CLASSIC_RULES }) {
  const sockets: ScriptedSocket[] = [];
  class ScriptedSocket extends EventTarget {
    readonly sent = [];
    readonly dialledAt = Date.now();
    isClosed = false;
    constructor() {
      super();
      sockets.push(this);
    }
    send(text: string) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.isClosed = true;
    }
    emit(type: string, data?: string) {
      this.dispatchEvent(Object.assign(new Event(type), { data }));
    }
    say(message: ServerMessage) {
      this.emit("message", makeMessage(message));
    }
    report(changes = {}) {
      this.say({ type: "report", match: { ...NEW_MATCH, ...changes } });
    }
    seat() {
      this.emit("open");
      this.report();
      return this;
    }
  }
  const joining = LiveMatch.join(history, {
    WebSocket: ScriptedSocket,
    page: "http://games.example/",
    ...choice,
  });
  const nextSocket = async () => {
    const count = sockets.length;
    await vi.advanceTimersToNextTimerAsync();
    return sockets[count] ?? expect.unreachable("It did not dial.");
  };
  return { joining, nextSocket, sockets };
}

async function seated(...args: Parameters<typeof start>) {
  const started = start(...args);
  const socket = (await started.nextSocket()).seat();
  return { ...started, socket, match: unwrap(await started.joining) };
}

test("a lost first reply is asked for again with the same seat token, and later visits join", async () => {
  const { nextSocket } = start();
  const first = await nextSocket();
  first.emit("open");
  first.emit("close");
  const second = (await nextSocket()).seat();
  expect(second.sent).toEqual([{ ...first.sent[0], type: "create" }]);
  second.emit("close");
  expect((await nextSocket()).seat().sent).toMatchObject([
    { type: "join", matchToken: NEW_MATCH.matchToken },
  ]);
});

test("a quiet connection is pinged, and is replaced when it stops answering", async () => {
  const { match, socket, nextSocket } = await seated();
  vi.advanceTimersByTime(10_000);
  expect(socket.sent.at(-1)).toMatchObject({ type: "ping" });
  socket.say({ type: "pong" });
  vi.advanceTimersByTime(17_999);
  expect(match.snapshot.connection).toBe("connected");
  vi.advanceTimersByTime(1);
  expect([match.snapshot.connection, socket.isClosed]).toEqual(["reconnecting", true]);
  socket.report({ game: 9 });
  expect(match.snapshot.game).toBe(1);
  (await nextSocket()).seat();
  expect(match.snapshot.connection).toBe("connected");
});

test("an unanswered move stays pending and is sent again, until a report counts it", async () => {
  const { match, socket: first, nextSocket } = await seated();
  match.play(FIRE);
  expect(match.play(FIRE)).toMatchObject({ ok: false, reason: "Your last move is still on its way." });
  first.report({ friend: "away" });
  first.emit("close");
  const second = (await nextSocket()).seat();
  expect([first.sent.slice(1), second.sent.slice(1)]).toEqual(
    Array(2).fill([{ version: 1, type: "move", game: 1, played: 0, move: FIRE }]),
  );
  expect(match.snapshot.pending).toEqual([FIRE]);
  second.report({ played: 1 });
  expect(match.snapshot.pending).toEqual([]);
});

test.each([
  { type: "report", match: { ...NEW_MATCH, played: 1 } },
  {
    type: "rejected",
    request: { type: "move", game: 1, played: 0, move: FIRE },
    reason: "It is not your turn.",
  },
] as const)("resigning takes the place of a pending move, and outlasts its $type", async (message) => {
  const { match, socket } = await seated();
  match.play(FIRE);
  match.play({ type: "resign" });
  socket.say(message);
  expect(match.snapshot.pending).toEqual([{ type: "resign" }]);
});

test("a seated player retries for ever, with pauses that grow to five seconds", async () => {
  let { match, socket, nextSocket } = await seated();
  const pauses = [];
  while (pauses.length < 30) {
    const droppedAt = Date.now();
    socket.emit("error");
    socket = await nextSocket();
    pauses.push(socket.dialledAt - droppedAt);
  }
  expect(pauses[0]).toBeLessThanOrEqual(250);
  expect(pauses.slice(5).filter((pause) => pause < 2500 || pause > 5000)).toEqual([]);
  expect(match.snapshot).toMatchObject({ connection: "reconnecting", game: 1 });
});

test.each([
  ["nothing", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["only a proxy", async () => ({ status: 502 })],
])("while %s answers no socket fails, as Firefox would hold back the next", async (_what, outage) => {
  const { socket, sockets } = await seated();
  answer.mockImplementation(outage);
  socket.emit("close");
  await vi.advanceTimersByTimeAsync(180_000);
  expect(sockets).toHaveLength(1);
  answer.mockResolvedValue({ status: 200 });
  await vi.advanceTimersByTimeAsync(5000);
  expect(sockets).toHaveLength(2);
});

test("the countdown takes no notice of a change of the device's date", async () => {
  const { match, socket } = await seated();
  socket.report({ clock: { placingSeconds: 90, turnSeconds: 30, missed: [0, 0], msLeft: 90_000 } });
  vi.setSystemTime(Date.now() - 600_000);
  vi.advanceTimersByTime(1000);
  expect(secondsUntil(match.snapshot.deadline)).toBe(89);
});

test("a window overwrites nothing that another has stored, even when it is a game behind", async () => {
  const storage = memoryStorage();
  const one = await seated(historyOn(storage));
  const other = await seated(historyOn(storage), { matchToken: NEW_MATCH.matchToken });
  const stored = () => heldSeats(historyOn(storage).storage);
  one.match.play({ type: "place", layout: DRAFT, ready: false });
  other.match.setNotes("marks");
  other.socket.report({ friend: "away" });
  expect(stored()).toMatchObject([{ draft: DRAFT, notes: "marks" }]);
  expect(await idsIn(historyOn(storage))).toHaveLength(1);

  one.socket.report({ game: 2 });
  const inSecondGame = stored();
  other.match.setNotes("stale");
  other.socket.report();
  expect(stored()).toEqual(inSecondGame);
});

test("an address that never answers is given up", async () => {
  const { joining } = start();
  await vi.runAllTimersAsync();
  expect(await joining).toMatchObject({
    code: "unreachable",
    reason: "No Flotilla server answers at games.example.",
  });
});

test("a server of another version ends the match with a reason", async () => {
  const { match, socket } = await seated();
  socket.emit("message", '{"version":2}');
  expect(match.snapshot.failure).toMatch(/different versions/);
  expect(vi.getTimerCount()).toBe(0);
});

test("closing leaves no timer or socket, also from within a report", async () => {
  const { match, socket } = await seated();
  const connections = [];
  match.subscribe(() => {
    connections.push(match.snapshot.connection);
    match.close();
  });
  socket.emit("close");
  socket.emit("error");
  expect([vi.getTimerCount(), socket.isClosed, connections]).toEqual([0, true, ["reconnecting", "closed"]]);
  expect(match.play(FIRE).ok).toBe(false);
});
