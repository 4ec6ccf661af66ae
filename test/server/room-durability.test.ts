import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import { makePuzzle } from "../../src/games/battleship/training/supply.ts";
import type { RoomReport } from "../../src/online/room.ts";
import { historyOn, memoryStorage } from "../support/storage.ts";
import { postgresStores, sqliteStore } from "./stores.ts";
import { gather, Visitor } from "./visitors.ts";

const postgresStore = postgresStores();

const HOUR_MS = 3_600_000;

/** One game is over, and the other has stopped in mid-battle with its clock running. */
async function midRoom(pages: readonly string[], turnSeconds: number) {
  const clock = { placingSeconds: 60, turnSeconds };
  const { host, code, players } = await gather(pages, ["Ana", "Ben", "Cy", "Dee"], { clock });
  const [ana, ben, cy, dee] = players;
  await host.do({ type: "start" });
  for (const player of players) await player.do({ type: "sit-out", isSittingOut: true });
  for (const player of [ana, ben]) player.playOn();
  await host.until(({ room }) => room?.games[0]?.ending);
  // Three shots each cannot sink a fleet.
  for (const player of [cy, dee]) player.playOn(6);
  await Promise.all([cy, dee].map((player) => player.until(() => player.match?.view.shots.length === 6)));
  const [result, shots] = [host.room.games[0], cy.match?.view.shots];
  const deadline = cy.client?.snapshot.deadline ?? expect.unreachable();

  async function expectNothingLost() {
    for (const player of [cy, dee]) player.playOn();
    await host.until(({ room }) => room?.games[1]?.ending);
    for (const player of [cy, dee]) {
      await player.until(() => player.match?.record);
      expect(player.match?.view.shots.slice(0, 6)).toEqual(shots);
      const reports = player.frames.flatMap((frame) => JSON.parse(frame).match ?? []);
      expect(new Set(reports.flatMap((report) => report.clock.missed))).toEqual(new Set([0]));
    }
    const { room } = await new Visitor({ page: pages.at(-1) ?? "", code }).entered();
    expect(room.games).toEqual([result, { ...host.room.games[1], ending: "sunk" }]);
    expect(room.players.map(({ wins, losses }) => wins + losses)).toEqual([1, 1, 1, 1]);
  }
  return { deadline, expectNothingLost };
}

/** All that a visitor knows, but for what passes with time and with who is connected. */
function keptBy({ room, match }: Visitor) {
  const { msLeft, waiting, round, progress, earlierGames, you, players, ...rest } = room;
  const rows = players.map(({ state, ...row }) => row);
  return { ...rest, rows, you: you?.id, round: [round?.id, round?.isOver], view: match?.view };
}

describe.each([
  ["SQLite", sqliteStore],
  ["PostgreSQL", postgresStore],
])("on %s", (_name, newStore) => {
  test("SIGKILL in mid-room loses no move or result, and costs nobody a turn", async (context) => {
    const store = await newStore(context);
    const server = await store.serve();
    const { expectNothingLost } = await midRoom([server.address], 60);
    await server.kill();
    // To the next server, the turn began an hour ago.
    await store.run(`update flotilla_events set created_at = created_at - ${HOUR_MS}`);
    await server.restart();
    await expectNothingLost();
  });

  test("SIGKILL in every phase of a race loses nothing", async (context) => {
    const server = await (await newStore(context)).serve();
    const page = server.address;
    const { host, code, players } = await gather([page], ["Ana", "Ben"], { format: "race" });
    let [teacher, ana, ben] = [host, ...players];
    /** Everyone comes back afresh, so that nothing is known that the new server has not told them. */
    async function killAndCompare() {
      const before = [teacher, ana, ben];
      await server.kill();
      for (const visitor of before) visitor.remote.close();
      await server.restart();
      [teacher, ana, ben] = before.map(({ device }) => new Visitor({ page, code }, device));
      await Promise.all([teacher, ana, ben].map((one) => one.until(({ isCatchingUp }) => !isCatchingUp)));
      expect([teacher, ana, ben].map(keptBy)).toEqual(before.map(keptBy));
    }
    const settled = (holds: (room: RoomReport) => unknown) =>
      Promise.all(
        [teacher, ana, ben].map((one) => one.until(({ room }) => holds(room) && room.reviewsDue === 0)),
      );

    await settled(({ players }) => players.length === 2);
    await killAndCompare();

    await teacher.do({ type: "start" });
    await ben.do({ type: "slip", slip: "sign", key: "one" });
    ana.playOn();
    ben.playOn(3);
    await ben.until(() => ben.match?.view.shots.length === 3);
    await settled(({ games }) => games[0]?.ending);
    await killAndCompare();

    const puzzle = makePuzzle(0, "question");
    await teacher.do({ type: "ask", question: 0, puzzle });
    await teacher.do({ type: "pause", isPaused: true });
    await settled(({ isPaused }) => isPaused);
    await killAndCompare();

    await teacher.do({ type: "pause", isPaused: false });
    ben.playOn();
    await ana.do({ type: "pick", question: 0, cell: cellsMarked(puzzle.board.marks, "untouched")[0] });
    await settled(({ pastRounds, question }) => pastRounds.length === 1 && question.answered === 1);
    await killAndCompare();

    await teacher.do({ type: "end" });
    await settled(({ phase }) => phase === "ended");
    await killAndCompare();
    expect(teacher.room.players).toMatchObject([{ wins: 1 }, { wins: 1, slips: { sign: 1 } }]);
  });

  test("SIGKILL as a room ends leaves the next server to decide its games and review them", async (context) => {
    const server = await (await newStore(context)).serve();
    const { host, players } = await gather([server.address], ["Ana", "Ben"]);
    await host.do({ type: "start" });
    for (const player of players) player.playOn(8);
    await players[0].until(() => players[0].match?.view.shots.length === 8);
    await host.do({ type: "end" });
    await server.kill();
    await server.restart();
    await host.until(({ room }) => room.phase === "ended" && room.reviewsDue === 0);
    expect(host.room.games).toMatchObject([{ ending: "hits", shots: [4, 4] }]);
    for (const player of players) await player.until(() => player.match.record);
  });

  test("rooms of the last release open in each of their phases, and go on", async (context) => {
    const store = await newStore(context);
    await store.run(readFileSync("test/fixtures/rooms-before-lessons.sql", "utf8"));
    const { address: page } = await store.serveHere({ goneSeconds: 0 });
    const fixture = readFileSync("test/fixtures/rooms-before-lessons.json", "utf8");
    const devices = JSON.parse(fixture.replaceAll("http://127.0.0.1:4747/", page));
    const [gathering, running, ended, finishing] = devices.host.places.map(({ code }) => code);
    const enter = (name: string, code: string) =>
      new Visitor(
        { page, code },
        historyOn(memoryStorage({ "rooms.json": JSON.stringify(devices[name]) })),
      ).entered();
    const resultsIn = ({ room }: Visitor) => room.games.map(({ ending, winner }) => [ending, winner]);

    const host = await enter("host", gathering);
    expect(host.room.settings).toMatchObject({ title: "gathering", format: "duels", coordinates: "letters" });
    await Promise.all(["Cy", "Dee"].map((name) => enter(name, gathering)));
    await host.do({ type: "start" });
    await host.until(({ room }) => room.games.length === 1);

    const [cy, dee] = await Promise.all(["Cy", "Dee"].map((name) => enter(name, running)));
    await cy.until(() => cy.match);
    expect(cy.match.view.shots).toHaveLength(4);
    for (const player of [cy, dee]) player.playOn();
    await cy.until(({ room }) => room.games[1].ending === "sunk");

    expect(resultsIn(await enter("host", ended))).toEqual([
      ["sunk", 0],
      ["stopped", undefined],
    ]);
    // Its last game was still being played out when everyone went home.
    const late = await (await enter("host", finishing)).until(({ room }) => room.phase === "ended");
    expect(resultsIn(late)).toEqual([
      ["sunk", 0],
      ["left", undefined],
    ]);
  });

  test("a duel whose bell nobody heard counts for nobody when one player looks in later", async (context) => {
    const store = await newStore(context);
    const rooms = readFileSync("test/fixtures/rooms-before-lessons.sql", "utf8");
    await store.run(rooms.replaceAll(/\b7258118\d{6}\b/g, String(Date.now() - 24 * HOUR_MS)));
    const { address: page } = await store.serveHere({ goneSeconds: 0 });
    const devices = readFileSync("test/fixtures/rooms-before-lessons.json", "utf8");
    const { Cy: places } = JSON.parse(devices.replaceAll("http://127.0.0.1:4747/", page));
    const device = historyOn(memoryStorage({ "rooms.json": JSON.stringify(places) }));
    const cy = await new Visitor({ page, code: places.places[1].code }, device).entered();
    await cy.until(({ room }) => room.phase === "ended");
    expect(cy.room.games[1]).toEqual({ id: 1, players: [2, 3], ending: "left" });
  });

  test("a store with version 2 of the schema opens, and its room goes on", async (context) => {
    const store = await newStore(context);
    await store.run(readFileSync("test/fixtures/server-schema-2.sql", "utf8"));
    const { address: page } = await store.serveHere();
    const places = readFileSync("test/fixtures/history-v1/rooms.json", "utf8").replace(
      "http://127.0.0.1:4747/",
      page,
    );
    const device = historyOn(memoryStorage({ "rooms.json": places }));
    const ana = new Visitor({ page, code: JSON.parse(places).places[0].code }, device);
    await ana.until(() => ana.match);
    expect(ana.room).toMatchObject({
      phase: "running",
      isLocked: true,
      games: [{}, { ending: "removed", winner: 0 }],
    });
    expect(ana.room.players.map(({ name }) => name)).toEqual(["Ana", "Benjamín", "Cy", "", "Eve"]);
    expect(ana.match).toMatchObject({ played: 2, phrases: { heard: { phrase: "hello" } } });
    ana.client?.play({ type: "resign" });
    await ana.until(({ room }) => room?.players[1]?.wins === 1);
  });
});

describe("two servers on one PostgreSQL, with a player of each game on each", () => {
  test("lose no move or result when the database restarts, and it costs nobody a turn", async (context) => {
    const store = await postgresStore(context);
    const servers = await Promise.all([store.serve(), store.serve()]);
    const { deadline, expectNothingLost } = await midRoom(
      servers.map(({ address }) => address),
      3,
    );
    await store.cluster.crash();
    // These servers live on with their timers, so the database stays down until the turn's time has run out.
    await expect.poll(() => performance.now(), { timeout: 60_000 }).toBeGreaterThan(deadline);
    await store.cluster.start();
    await expectNothingLost();
  });
});
