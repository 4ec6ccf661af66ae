// The play layer's side of a friend match, against a real server.
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { unwrap } from "../../src/core/result.ts";
import { parseLink } from "../../src/online/link.ts";
import { LiveMatch } from "../../src/play/battleship/live/live-match.ts";
import { askForMatches, tellStage } from "../../src/play/battleship/live/match-list.ts";
import { heldSeats, holdSeat } from "../../src/play/battleship/live/seats.ts";
import { randomMove } from "../support/random-move.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { gamesIn, historyOn, idsIn, memoryStorage } from "../support/storage.ts";
import { Player, SMALL_RULES } from "./players.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

async function join(history, host) {
  const choice = { page: server.address, matchToken: host.match.matchToken };
  const match = unwrap(await LiveMatch.join(history, { ...choice, WebSocket }));
  onTestFinished(() => match.close());
  return match;
}

test("ships being placed, notes and a move that never reached the server all outlive the window", async () => {
  const [history, host] = [historyOn(), await new Player(server.address, { rules: SMALL_RULES }).seated()];
  const first = await join(history, host);
  expect(await idsIn(history)).toEqual([]);
  const move = randomMove(first.snapshot.view);
  unwrap(first.play({ ...move, ready: false }));
  first.setNotes("kept");
  await server.kill();
  await until(() => first.snapshot.connection === "reconnecting");
  unwrap(first.play(move));
  first.close();
  await server.restart();

  const game = await join(history, host);
  await until(() => game.snapshot.view.own.ready);
  expect(game.snapshot.view.own.ships.map((ship) => ship.placement)).toEqual(move.layout);
  expect(game.snapshot).toMatchObject({ notes: "kept", pending: [] });
  expect(await gamesIn(history)).toMatchObject([
    { outcome: "unfinished", link: expect.stringContaining("#/friend/") },
  ]);
});

test("each game of a match is kept, an offered rematch can be found again, and a deleted game stays deleted", async () => {
  const [history, host] = [historyOn(), await new Player(server.address, { rules: SMALL_RULES }).seated()];
  const match = await join(history, host);
  const waitingFor = () => heldSeats(history.storage)[0].waitingFor;
  match.play({ type: "resign" });
  await until(() => match.snapshot.record);
  expect(waitingFor()).toBeUndefined();
  match.offerRematch();
  await until(() => waitingFor() === "rematch");
  await host.until(({ match }) => match.rematch.friend);
  host.client.offerRematch();
  await host.until(({ game }) => game === 2);
  await host.play({ type: "resign" });
  await until(() => match.snapshot.game === 2 && match.snapshot.record);
  const games = await gamesIn(history);
  expect(games.map(({ outcome, record }) => [outcome, record.moves])).toEqual([
    ["won", [{ seat: 1, move: { type: "resign" } }]],
    ["lost", [{ seat: 0, move: { type: "resign" } }]],
  ]);

  history.delete(games[0].id);
  await join(history, host);
  expect(await idsIn(history)).toEqual([games[1].id]);
});

test("new rules bring a new game without the old ships, and a whole fleet is sent just before time runs out", async () => {
  const host = await new Player(server.address, { rules: SMALL_RULES }).seated();
  const match = await join(historyOn(), host);
  unwrap(match.play({ ...randomMove(match.snapshot.view), ready: false }));
  await host.until(({ match }) => match.friend === "connected");
  host.client.changeRules({ ...SMALL_RULES, size: 7 }, { placingSeconds: 3, turnSeconds: 600 });
  await until(() => match.snapshot.revision);
  expect(match.snapshot.view.own.ships.map((ship) => ship.placement)).toEqual([null, null]);

  const { layout } = randomMove(match.snapshot.view);
  unwrap(match.play({ type: "place", layout, ready: false }));
  await until(() => match.snapshot.view.own.ready);
  expect(match.snapshot.view.own.ships.map((ship) => ship.placement)).toEqual(layout);
});

test("a game has one id in two windows and on another device, and keeps the one that it was stored under", async () => {
  const [storage, host] = [
    memoryStorage(),
    await new Player(server.address, { rules: SMALL_RULES }).seated(),
  ];
  const one = await join(historyOn(storage), host);
  const [copy, older] = [
    historyOn(memoryStorage({ ...storage.texts })),
    historyOn(memoryStorage({ ...storage.texts })),
  ];
  holdSeat(older.storage, { ...heldSeats(older.storage)[0], id: "mjuohzpsiq1y" });
  const others = [await join(historyOn(storage), host), await join(copy, host), await join(older, host)];
  one.play({ type: "resign" });
  await until(() => [one, ...others].every(({ snapshot }) => snapshot.record));
  const games = await gamesIn(historyOn(storage));
  expect(games).toMatchObject([{ outcome: "lost", started: new Date(one.snapshot.startedAt).toISOString() }]);
  expect([await idsIn(copy), await idsIn(older)]).toEqual([[games[0].id], ["mjuohzpsiq1y"]]);
});

test("a name reaches the friend's list and history, and outlives a rematch and a kill of the server", async () => {
  const [history, host] = [historyOn(), await new Player(server.address, { rules: SMALL_RULES }).seated()];
  const match = await join(history, host);
  const listed = async () =>
    (await askForMatches(history, { page: server.address, WebSocket })).map(tellStage);
  expect(host.client.giveName("x".repeat(21)).code).toBe("name-too-long");
  unwrap(host.client.giveName("  Zoë \u001b[2J"));
  await until(() => match.snapshot.view.enemyName === "Zoë");
  await host.play({ type: "resign" });
  await until(() => match.snapshot.record);
  expect((await gamesIn(history))[0].record.setup.enemyName).toBe("Zoë");
  host.client.offerRematch();
  match.offerRematch();
  await until(() => match.snapshot.game === 2);
  await server.kill();
  await server.restart();
  expect(await listed()).toEqual(["Place your fleet against Zoë"]);

  await until(() => host.client.snapshot.connection === "connected");
  unwrap(host.client.giveName(""));
  await until(() => match.snapshot.names.friend === "");
  expect(await listed()).toEqual(["Your friend has joined: place your fleet"]);
});

test("a private link gives its seat to a device that was turned away, but not to the friend's", async () => {
  const host = await new Player(server.address, { rules: SMALL_RULES }).seated();
  const [friends, phone] = [historyOn(), historyOn()];
  await join(friends, host);
  const { seatToken, ...invitation } = unwrap(parseLink(host.client.privateLink()));
  const open = (history, link) => LiveMatch.join(history, { ...invitation, ...link, WebSocket });
  expect((await open(friends, { seatToken })).code).toBe("other-seat-held");
  expect((await open(phone)).code).toBe("seats-taken");
  for (const link of [{ seatToken }, {}]) {
    const match = unwrap(await open(phone, link));
    match.close();
    expect(match.snapshot.seat).toBe(0);
  }
});
