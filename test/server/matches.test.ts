import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { PRESETS } from "../../src/games/battleship/rules/presets.ts";
import { randomMove } from "../support/random-move.ts";
import { inspectFrames } from "../support/reports.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { BareSocket, Player, SMALL_RULES, seatBoth } from "./players.ts";
import { startRelay } from "./relay.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

describe.each(Object.entries(PRESETS))("a match of %s", (_name, rules) => {
  test("is played to its end, with no frame that gives away a ship or a token, and its record replays to what was seen", async () => {
    const { host, guest, playOn } = await seatBoth(server.address, rules);
    expect([host, guest].map(({ match }) => [match.view.seat, match.view.rules])).toEqual([
      [0, rules],
      [1, rules],
    ]);
    await playOn();
    expect(host.match.view.shots[0]?.by).toBe(0);
    for (const { match } of [host, guest]) {
      const replayed = unwrap(Match.replay(battleship, match.record ?? expect.unreachable()));
      expect(replayed.status.over).toBe(true);
      expect(replayed.view(match.view.seat)).toEqual(match.view);
      expect(JSON.stringify(match.record)).not.toContain(match.matchToken.slice(0, 12));
    }
    for (const [player, enemy] of [
      [host, guest],
      [guest, host],
    ] as const) {
      const { inspected, leaks, revealed } = inspectFrames(player.frames);
      expect(leaks).toEqual([]);
      expect(inspected).toBeGreaterThan(20);
      expect(revealed).not.toEqual([]);
      expect(player.frames.join()).not.toContain(enemy.seatToken);
    }
  });
});

test("the frames are the same to the byte wherever the enemy's ships lie, until one is hit", async () => {
  const framesAgainst = async (row: number) => {
    const { host, guest } = await seatBoth(server.address, SMALL_RULES);
    await host.play();
    const layout = [0, 3].map((column) => ({ row, column, direction: "horizontal" as const }));
    await guest.play({ type: "place", layout, ready: true });
    await host.until(({ match }) => match.view.enemy.ready);
    await host.play({ type: "fire", cells: [{ row: 0, column: 0 }] });
    return host.frames.join("\n").replaceAll(host.match.matchToken, "").replaceAll(host.match.startedAt, "");
  };
  expect(await framesAgainst(2)).toBe(await framesAgainst(5));
});

test("the host may place before the guest arrives, but not fire or resign", async () => {
  const host = await new Player(server.address, { rules: SMALL_RULES }).seated();
  expect((await host.play()).match).toMatchObject({ friend: "awaited", view: { own: { ready: true } } });
  expect(host.client.play(randomMove(host.match.view))).toMatchObject({ code: "fired-out-of-turn" });
  expect((await host.play({ type: "resign" })).problem).toMatch(/Nobody has joined/);
  const guest = await new Player(server.address, { matchToken: host.match.matchToken }).seated();
  expect(guest.match.view.enemy.ready).toBe(true);
});

test("each player sees the other leave and come back to the same seat", async () => {
  const { host, guest, playOn } = await seatBoth(server.address, SMALL_RULES);
  await playOn(4);
  guest.client.close();
  await host.until(({ match }) => match?.friend === "away");
  const back = await new Player(
    server.address,
    { matchToken: host.match.matchToken },
    guest.seatToken,
  ).seated();
  expect(back.match).toEqual(guest.match);
  await host.until(({ match }) => match?.friend === "connected");
});

test("creating a match again with the same seat token returns to it", async () => {
  const first = await new Player(server.address, { rules: SMALL_RULES }).seated();
  await first.play();
  const again = await new Player(server.address, { rules: SMALL_RULES }, first.seatToken).seated();
  expect(again.match).toEqual(first.match);
});

test("a player may resign out of turn, and both fleets are then shown", async () => {
  const { host, guest, playOn } = await seatBoth(server.address, SMALL_RULES);
  await playOn(2);
  await guest.play({ type: "resign" });
  const { match } = await host.until(({ match }) => match?.record);
  expect(match?.view).toMatchObject({ status: { over: true, winner: 0 }, resigned: 1 });
  expect(match?.view.enemy.ships).toEqual(guest.match.view.own.ships);
});

test("a rematch needs both players, keeps the link, and alternates who fires first", async () => {
  const { host, guest, playOn } = await seatBoth(server.address, SMALL_RULES);
  expect(host.client.offerRematch()).toMatchObject({ ok: false, reason: "The game is not over yet." });
  const { matchToken } = host.match;
  const seeds = new Set();
  for (const game of [1, 2, 3]) {
    await playOn(2);
    await host.play({ type: "resign" });
    await guest.until(({ match }) => match?.record);
    expect(host.match).toMatchObject({ matchToken, game });
    expect(host.match.view.shots[0]?.by).toBe(game === 2 ? 1 : 0);
    seeds.add(host.match.record?.seed);
    guest.client.offerRematch();
    await host.until(({ match }) => match?.rematch.friend);
    expect(host.match).toMatchObject({ game, rematch: { you: false } });
    host.client.offerRematch();
    await Promise.all([host, guest].map((player) => player.until(({ match }) => match?.game === game + 1)));
    expect(guest.match.record).toBeUndefined();
  }
  expect(seeds.size).toBe(3);
});

test("a move that is sent twice is played once, even when the turn has come round again", async () => {
  const { host, guest } = await seatBoth(server.address, SMALL_RULES);
  await Promise.all([host.play(), guest.play()]);
  const bare = await BareSocket.inSeatOf(host, server.address);
  const message = { type: "move", game: 1, played: 1, move: randomMove(host.match.view) };
  for (const _copy of [1, 2]) {
    bare.send(message);
    expect(await bare.next("report", "rejected")).toMatchObject({ match: { played: 2 } });
  }
  await guest.playOn(2);
  await bare.next("report");
  bare.send(message);
  expect((await bare.next("report", "rejected")).match.view.shots).toHaveLength(2);
});

test("a late copy of a resignation does not end the rematch", async () => {
  const { host, guest } = await seatBoth(server.address, SMALL_RULES);
  await host.play({ type: "resign" });
  await guest.until(({ match }) => match?.record);
  for (const player of [host, guest]) player.client.offerRematch();
  await host.until(({ match }) => match?.game === 2);
  const bare = await BareSocket.inSeatOf(host, server.address);
  bare.send({ type: "move", game: 1, played: 0, move: { type: "resign" } });
  expect((await bare.next("report")).match).toMatchObject({ game: 2, view: { status: { over: false } } });
});

test("a move whose acknowledgement is lost counts once, and one made while cut off is sent later", async () => {
  const relay = await startRelay(Number(new URL(server.address).port));
  const { host, guest, playOn } = await seatBoth(
    `http://127.0.0.1:${relay.port}/`,
    SMALL_RULES,
    server.address,
  );
  await playOn(2);
  relay.loseReplies();
  const acknowledged = host.play();
  await guest.playOn(4);
  expect(host.client.snapshot.request).toBeDefined();
  relay.cutConnections();
  expect((await acknowledged).match?.view.shots).toHaveLength(4);

  relay.cutConnections();
  await host.until(({ connection }) => connection === "reconnecting");
  expect((await host.play()).match?.view.shots).toHaveLength(5);
});

test("the messages in the protocol's manual play a match", async () => {
  const [create, ...moves] = readFileSync("docs/protocol.md", "utf8").match(/^\{"version".*/gm) ?? [];
  const host = await BareSocket.open(server.address);
  host.send(JSON.parse(create));
  const { matchToken } = (await host.next("report")).match;
  const guest = await new Player(server.address, { matchToken }).seated();
  await guest.play();
  for (const move of moves) host.send(JSON.parse(move));
  const { match } = await guest.until((now) => now.match?.record);
  expect(match?.view).toMatchObject({ resigned: 0, shots: [{ by: 0, cell: { row: 1, column: 2 } }] });
});
