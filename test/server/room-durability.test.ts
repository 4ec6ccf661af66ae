import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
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
