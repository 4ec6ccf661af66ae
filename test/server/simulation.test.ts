import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { expect, test, vi } from "vitest";
import { Match } from "../../src/core/match.ts";
import { Random } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { Store } from "../../src/server/store/store.ts";
import { gameTokenOf, hashOf } from "../../src/server/tokens.ts";
import { SMALL_RULES } from "./players.ts";
import { SimulatedServer, SimulatedVisitor } from "./simulated-room.ts";

const RULES = { ...SMALL_RULES, firing: "salvo" } as const;
const CLOCK = { placingSeconds: 10, turnSeconds: 5 };
const MINUTES = 8;
/** A player's rest, and the time that a lost notice takes to be repeated. */
const UNTIL_KNOWN_FREE_MS = 5000 + 6500;

/** Players come, go, sit out and doze, except every third, who always answers in time. Each server is killed once. */
async function simulate(seed: string, size: number) {
  const random = new Random(seed);
  const store = await Store.open({ path: ":memory:" }, { heard() {}, missed() {}, lost() {} });
  vi.useFakeTimers({ now: Date.UTC(2026, 0) });
  // The shots that a server fires for a late player follow the seed too.
  vi.spyOn(crypto, "randomUUID").mockImplementation(() => String(random.fraction()));
  syncBuiltinESMExports();
  const servers = ["one", "other"].map((name) => new SimulatedServer(name, store, random));
  for (const [index, server] of servers.entries()) {
    server.others = servers.toSpliced(index, 1);
    server.start();
  }
  const visitor = (index: number) =>
    new SimulatedVisitor(hashOf(`${seed} ${index}`), servers[index % 2], random);
  const host = visitor(size);
  const settings = { title: "", rules: RULES, clock: CLOCK, minutes: MINUTES };
  host.enter({ type: "make-room", seatToken: host.seatToken, settings });
  await vi.advanceTimersByTimeAsync(100);
  const { code = "", watchToken = "" } = host.room ?? {};
  host.act({ type: "start" });

  const players = Array.from({ length: size }, (_player, index) => visitor(index));
  const outages = servers.map((server, index) => ({ server, at: 60 + 200 * index + random.below(100) }));
  for (let second = 0; host.room?.phase !== "ended"; second++) {
    expect(second).toBeLessThan(MINUTES * 60 + 15);
    for (const { server, at } of outages) {
      if (second === at) server.kill();
      if (second === at + 40) server.start();
    }
    for (const [index, player] of players.entries()) {
      const isOnceIn = (seconds: number) => random.below(seconds) === 0;
      if (!player.isHere) {
        if (isOnceIn(20))
          player.enter({ type: "enter-room", seatToken: player.seatToken, code }, `Player ${index}`);
      } else if (index % 3 > 0) {
        if (isOnceIn(200)) player.leave();
        if (isOnceIn(40)) player.dozing = random.pick([0, 0, 0.2, 1]);
        if (isOnceIn(25)) player.act({ type: "sit-out", isSittingOut: isOnceIn(5) });
      }
    }
    await vi.advanceTimersByTimeAsync(1000);
  }
  for (const server of servers) server.kill();
  expect(servers.flatMap(({ faults }) => faults)).toEqual([]);

  const eventsOf = async (table: Store["rooms"], id: string) =>
    ((await table.read(id, 0))?.events ?? []).map(({ text, at }) => ({ ...JSON.parse(text), at }));
  const events = await eventsOf(store.rooms, code);
  const pairs: [number, number][] = events.flatMap((event) => event.pairs ?? []);
  const games = await Promise.all(
    pairs.map(async (seated, id) => ({
      seated,
      moves: await eventsOf(store.matches, hashOf(gameTokenOf(watchToken, id))),
    })),
  );
  vi.useRealTimers();
  await store.close();
  return { host, players, events, games };
}

test.each([
  ["trio", 3],
  ["class", 12],
])("a simulated %s of %i comes, goes and dozes on two servers that crash in turn", async (seed, size) => {
  const { host, players, events, games } = await simulate(seed, size);
  expect(games.length).toBeGreaterThan(size);

  // Nobody is in two games.
  const playing = new Set<number>();
  for (const event of events) {
    for (const id of event.pairs?.flat() ?? []) {
      expect(playing).not.toContain(id);
      playing.add(id);
    }
    if (event.type === "result")
      for (const id of games[event.game].seated) expect(playing.delete(id)).toBe(true);
  }
  expect([...playing]).toEqual([]);

  // Nobody starves: no wait outlasts two pairings of others, and no two players wait side by side for long.
  const pairings = events.filter(({ type }) => type === "pair");
  const finishedAt = events.find(({ type }) => type === "finish").at;
  const waits = players.flatMap((player) =>
    player.waits.map((wait) => ({ ...wait, id: player.room?.you?.id })),
  );
  for (const { from, to, id } of waits) {
    const passedOver = pairings.filter(
      ({ at, pairs }) => at > from + UNTIL_KNOWN_FREE_MS && at < to && !pairs.flat().includes(id),
    );
    expect(passedOver.length).toBeLessThan(2);
    for (const other of waits.filter((wait) => wait.id !== id)) {
      expect(Math.min(to, other.to, finishedAt) - Math.max(from, other.from)).toBeLessThan(
        20_000 + UNTIL_KNOWN_FREE_MS,
      );
    }
  }

  // The standings that the host was sent are those of the games, replayed by the rules alone.
  const standings = players.map(() => ({ wins: 0, losses: 0, draws: 0 }));
  for (const { seated, moves } of games) {
    let match = unwrap(Match.start(battleship, { rules: RULES, opponent: "friend", first: 0 }, { seed }));
    for (const { seat, move } of moves) match = unwrap(match.play(seat, move));
    const { status, stopped } = match.view(0);
    if (!status.over) throw new Error("A game was left unfinished.");
    if (stopped === "left") continue;
    for (const [seat, id] of seated.entries())
      standings[id][status.winner === undefined ? "draws" : status.winner === seat ? "wins" : "losses"]++;
  }
  expect(host.players).toMatchObject(standings);

  // Time runs out no sooner than it should, the third miss in a row loses, and a crash costs nobody a turn.
  const punctual = players.filter((_player, index) => index % 3 === 0).map(({ room }) => room?.you?.id);
  for (const { seated, moves } of games) {
    const missed = [0, 0];
    for (const [index, { seat, move, cause, at }] of moves.entries()) {
      if (move.type === "stop") continue;
      missed[seat] = cause ? missed[seat] + 1 : 0;
      expect(move.type === "resign").toBe(missed[seat] === 3);
      if (cause) expect(punctual).not.toContain(seated[seat]);
      if (cause && index > 1)
        expect(at - moves[index - 1].at).toBeGreaterThanOrEqual(CLOCK.turnSeconds * 1000);
    }
  }
  expect(events.map(({ ending }) => ending)).toEqual(expect.arrayContaining(["sunk", "time"]));
});

test("a clock that is set back ten minutes holds up no report, pairing or turn", async () => {
  const random = new Random("set back");
  const store = await Store.open({ path: ":memory:" }, { heard() {}, missed() {}, lost() {} });
  vi.useFakeTimers({ now: Date.UTC(2026, 0) });
  const server = new SimulatedServer("one", store, random);
  server.start();
  const [host, ...members] = [0, 1, 2].map(
    (index) => new SimulatedVisitor(hashOf(`${index}`), server, random),
  );
  const settings = { title: "", rules: RULES, clock: CLOCK, minutes: 1 };
  host.enter({ type: "make-room", seatToken: host.seatToken, settings });
  await vi.advanceTimersByTimeAsync(100);
  host.act({ type: "start" });
  for (const [index, member] of members.entries()) {
    member.dozing = index;
    member.enter(
      { type: "enter-room", seatToken: member.seatToken, code: host.room.code },
      `Player ${index}`,
    );
    await vi.advanceTimersByTimeAsync(1000);
    vi.setSystemTime(Date.now() - 600_000);
  }
  expect(host.players.map(({ state }) => state)).toEqual(["playing", "playing"]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(host.players).toMatchObject([{ wins: 1 }, { losses: 1 }]);
  expect(host.room.phase).toBe("ended");
  server.kill();
  await store.close();
});
