// The play layer's side of a friend match, against a real server.
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { unwrap } from "../../src/core/result.ts";
import { FriendMatch } from "../../src/play/battleship/live/remote-game.ts";
import { heldSeats } from "../../src/play/battleship/live/seats.ts";
import { deleteGame } from "../../src/play/history-list.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { historyOn } from "../support/storage.ts";
import { Player, randomMove, SMALL_RULES } from "./players.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const gamesIn = async (history) => history.readAll(await history.ids());

async function join(history, host) {
  const choice = { page: server.address, matchToken: host.match.matchToken };
  const match = new FriendMatch(history, choice, WebSocket, () => {});
  onTestFinished(() => match.client.close());
  await until(() => match.game);
  return match;
}

test("ships being placed, notes and a move that never reached the server all outlive the window", async () => {
  const [history, host] = [historyOn(), await new Player(server.address, { rules: SMALL_RULES }).seated()];
  const first = await join(history, host);
  expect(await history.ids()).toEqual([]);
  const move = randomMove(first.game.snapshot.view);
  unwrap(first.game.play({ ...move, ready: false }));
  first.game.setNotes("kept");
  await server.kill();
  await until(() => first.client.snapshot.connection === "reconnecting");
  unwrap(first.game.play(move));
  first.client.close();
  await server.restart();

  const { game } = await join(history, host);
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
  match.game.play({ type: "resign" });
  await until(() => match.game.snapshot.record);
  expect(waitingFor()).toBeUndefined();
  match.client.offerRematch();
  await until(() => waitingFor() === "rematch");
  await host.until(({ match }) => match.rematch.friend);
  host.client.offerRematch();
  await host.until(({ match }) => match.game === 2);
  await host.play({ type: "resign" });
  await until(() => match.seat.game === 2 && match.game.snapshot.record);
  const games = await gamesIn(history);
  expect(games.map(({ outcome, record }) => [outcome, record.moves])).toEqual([
    ["won", [{ seat: 1, move: { type: "resign" } }]],
    ["lost", [{ seat: 0, move: { type: "resign" } }]],
  ]);

  await deleteGame(history, games[0].id);
  await join(history, host);
  expect(await history.ids()).toEqual([games[1].id]);
});

test("new rules bring a new game without the old ships, and a whole fleet is sent just before time runs out", async () => {
  const host = await new Player(server.address, { rules: SMALL_RULES }).seated();
  const match = await join(historyOn(), host);
  const first = match.game;
  unwrap(first.play({ ...randomMove(first.snapshot.view), ready: false }));
  await host.until(({ match }) => match.friend === "connected");
  host.client.changeRules({ ...SMALL_RULES, size: 7 }, { placingSeconds: 3, turnSeconds: 600 });
  await until(() => match.game !== first);
  expect(match.game.snapshot.view.own.ships.map((ship) => ship.placement)).toEqual([null, null]);

  const { layout } = randomMove(match.game.snapshot.view);
  unwrap(match.game.play({ type: "place", layout, ready: false }));
  await until(() => match.game.snapshot.view.own.ready);
  expect(match.game.snapshot.view.own.ships.map((ship) => ship.placement)).toEqual(layout);
});
