import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import { BareSocket, Player, SMALL_RULES, seatBoth } from "./players.ts";
import { startRelay } from "./relay.ts";
import { postgresStores, serve, serveWith, sqliteStore } from "./stores.ts";

const postgresStore = postgresStores();

const DAY_MS = 86_400_000;
/** Too few to sink a classic fleet, so whatever happens before the last of them happens in mid-match. */
const SHOTS = 24;
const PATIENTLY = { timeout: 60_000 };

/** Every report that a player was sent holds the shots of the one before, and the last holds them all. */
function expectNothingTakenBack(player: Player) {
  const histories = player.frames.flatMap((frame) => {
    const { match } = JSON.parse(frame);
    return match ? [match.view.shots] : [];
  });
  const { shots } = player.match.view;
  for (const history of histories) expect(history).toEqual(shots.slice(0, history.length));
  const lengths = histories.map((history) => history.length);
  expect(lengths).toEqual(lengths.toSorted((one, other) => one - other));
}

/** Ends a match, whose record must then hold all that either player was ever shown. */
async function expectToEndWhole(host: Player, guest: Player) {
  await host.play({ type: "resign" });
  await guest.until(({ match }) => match?.record);
  expect(host.match.record).toEqual(guest.match.record);
  expect(host.match.record?.moves.filter(({ move }) => move.type === "fire")).toHaveLength(SHOTS);
  for (const player of [host, guest]) expectNothingTakenBack(player);
}

/** The same player, come back to their seat on another server. */
function returning({ match, seatToken }: Player, page: string) {
  return new Player(page, { matchToken: match.matchToken }, seatToken);
}

function untilShots(player: Player, count: number) {
  return player.until(({ match }) => match && match.view.shots.length >= count);
}

describe.each([
  ["SQLite", sqliteStore],
  ["PostgreSQL", postgresStore],
])("on %s", (_name, newStore) => {
  test("SIGKILL in mid-match loses no acknowledged move, and both players carry on", async (context) => {
    const server = await (await newStore(context)).serve();
    const { host, guest, playOn } = await seatBoth(server.address);
    const playing = playOn(SHOTS);
    await untilShots(host, 9);
    await server.kill();
    await Promise.all(
      [host, guest].map((one) => one.until(({ connection }) => connection === "reconnecting")),
    );
    await server.restart();
    await playing;
    await expectToEndWhole(host, guest);
  });

  test("a move is acknowledged only once it is committed", async (context) => {
    const store = await newStore(context);
    const { host, guest, playOn } = await seatBoth((await store.serveHere()).address);
    await playOn(2);
    await store.run("alter table flotilla_events rename to mislaid");
    const acknowledged = host.play();
    const stuck = await host.until(({ problem }) => problem);
    expect(stuck).toMatchObject({ pending: { type: "move" }, problem: expect.stringContaining("database") });
    expect([host, guest].map(({ match }) => match.view.shots.length)).toEqual([2, 2]);
    await store.run("alter table mislaid rename to flotilla_events");
    await acknowledged;
    await untilShots(guest, 3);
  });

  test("SIGTERM tells the players, ends with status 0, and they carry on with the next server", async (context) => {
    const server = await (await newStore(context)).serve();
    const { host, guest, playOn } = await seatBoth(server.address);
    const watcher = await BareSocket.inSeatOf(host, server.address);
    const playing = playOn(SHOTS);
    await untilShots(host, 10);
    expect(await server.stop()).toBe(0);
    expect(await watcher.next("refused")).toMatchObject({
      retry: true,
      reason: expect.stringMatching(/stopping/),
    });
    await server.restart();
    await playing;
    await expectToEndWhole(host, guest);
    expect(server.output()).not.toContain("flotilla:");
  });

  test("two servers that start together share it, and of two racing moves exactly one wins", async (context) => {
    const store = await newStore(context);
    const [one, other] = await Promise.all([store.serve(), store.serve()]);
    await Promise.all(
      [one, other].map(({ address }) => new Player(address, { rules: CLASSIC_RULES }).seated()),
    );
    const { host, guest, playOn } = await seatBoth(one.address);
    await playOn(2);
    for (let round = 1; round <= 8; round++) {
      const { played, view } = host.match;
      const cells = cellsMarked(view.enemy.marks, "untouched").slice(0, 2);
      const racers = await Promise.all([one, other].map(({ address }) => BareSocket.inSeatOf(host, address)));
      const rejections = await Promise.all(
        racers.map(async (racer, index) => {
          racer.send({ type: "move", game: 1, played, move: { type: "fire", cells: [cells[index]] } });
          // Requests are answered in order, so the answer to this one comes after any rejection of the shot.
          racer.send({ type: "rematch", game: 1 });
          return (await racer.next("rejected")).reason;
        }),
      );
      const winner = rejections.indexOf("The game is not over yet.");
      expect(rejections[1 - winner]).toMatch(/already made this move/);
      await Promise.all([host, guest].map((player) => untilShots(player, 2 * round + 1)));
      expect(guest.match.view.shots.at(-1)?.cell).toEqual(cells[winner]);
      for (const { socket } of racers) socket.close();
      await playOn(2 * round + 2);
      expect(host.match.played).toBe(played + 1);
    }
    const events = await store.rows("select number from flotilla_events order by number");
    expect(events).toEqual(Array.from({ length: 1 + 2 + 18 }, (_event, index) => ({ number: index + 1 })));
  });

  test("of guests who race for the free seat on two servers, one gets it", async (context) => {
    const store = await newStore(context);
    const [one, other] = await Promise.all([store.serveHere(), store.serveHere()]);
    await fetch(`${other.address}health`);
    const { match } = await new Player(one.address, { rules: CLASSIC_RULES }).seated();
    const guests = [one, other, one, other].map(
      ({ address }) => new Player(address, { matchToken: match.matchToken }),
    );
    const ends = await Promise.all(guests.map((guest) => guest.until((now) => now.match || now.refusal)));
    expect(ends.map(({ refusal }) => refusal?.code ?? "seated").sort()).toEqual([
      "seated",
      ...Array(3).fill("seats-taken"),
    ]);
  });

  test("a match expires a fortnight after its last move, and no sooner", async (context) => {
    const store = await newStore(context);
    const server = await store.serveHere();
    const age = (days: number) =>
      store.run(
        ["flotilla_matches", "flotilla_events"]
          .map((table) => `update ${table} set created_at = created_at - ${days * DAY_MS}`)
          .join(";"),
      );
    const abandoned = await seatBoth(server.address);
    const unanswered = await new Player(server.address, { rules: CLASSIC_RULES }).seated();
    const slow = await seatBoth(server.address);
    await age(2);
    await slow.host.play();
    await age(13);
    const next = await store.serveHere();
    for (const player of [abandoned.host, unanswered]) {
      expect(await returning(player, next.address).refusal()).toEqual({
        code: "unknown-match",
        reason: expect.stringMatching(/expired/),
      });
    }
    expect(await store.rows("select number from flotilla_events")).toHaveLength(2);
    await slow.playOn(2);
  });

  test("a store with version 1 of the schema opens, and its match goes on", async (context) => {
    const store = await newStore(context);
    await store.run(readFileSync("test/fixtures/server-schema-1.sql", "utf8"));
    const { address } = await store.serveHere();
    const entry = { matchToken: "d4d71867a8209ae302f7de229c118cd4" };
    const host = await new Player(address, entry, "a".repeat(32)).seated();
    const guest = await new Player(address, entry, "b".repeat(32)).seated();
    expect(host.match).toMatchObject({ game: 2, played: 2, view: { seat: 0, first: 1, rules: SMALL_RULES } });
    expect(host.match.view.shots.map(({ by, outcome }) => [by, outcome])).toEqual([
      [1, "hit"],
      [0, "miss"],
    ]);
    await Promise.all([host.playOn(), guest.playOn()]);
    expect(guest.match.record).toBeDefined();
  });

  test("a store from a newer version is refused and left as it is", async (context) => {
    const store = await newStore(context);
    await store.run(
      "create table flotilla_schema (version integer); insert into flotilla_schema values (1), (2), (3)",
    );
    const { address, warnings } = await store.serveHere();
    expect(await new Player(address, { rules: SMALL_RULES }).refusal()).toMatchObject({
      code: "no-store",
    });
    expect(warnings.join()).toContain("newer version of Flotilla");
    await expect(store.rows("select * from flotilla_matches")).rejects.toThrow(/flotilla_matches/);
  });

  test("no token is stored, and a damaged match is refused without harm to others", async (context) => {
    const store = await newStore(context);
    const { host, guest } = await seatBoth((await store.serveHere()).address);
    const stored = JSON.stringify(
      await store.rows("select * from flotilla_matches join flotilla_events on match_id = id"),
    );
    expect(stored).toContain("Cruiser");
    for (const token of [host.seatToken, guest.seatToken, host.match.matchToken])
      expect(stored).not.toContain(token);
    await store.run("update flotilla_events set event = 'junk'");
    const { address } = await store.serveHere();
    expect(await returning(host, address).refusal()).toMatchObject({ code: "damaged" });
    await (await seatBoth(address)).playOn(2);
  });
});

test("a second server on the same folder sees the first one's moves, and leaves the file sound", async () => {
  const store = await sqliteStore();
  const [one, other] = await Promise.all([store.serve(), store.serve()]);
  const host = await new Player(one.address, { rules: CLASSIC_RULES }).seated();
  const guest = await new Player(other.address, { matchToken: host.match.matchToken }).seated();
  const busy = await Promise.all([one, other].map(({ address }) => seatBoth(address)));
  await Promise.all([host.playOn(3), guest.playOn(3), ...busy.map(({ playOn }) => playOn(SHOTS))]);
  expect(host.match.view.shots).toEqual(guest.match.view.shots);
  expect(await store.rows("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
  expect(await store.rows("pragma journal_mode")).toEqual([{ journal_mode: "wal" }]);
});

describe("two servers on one PostgreSQL, with a player on each", () => {
  test("finish a match across a crash and restart of the database", async (context) => {
    const store = await postgresStore(context);
    const servers = await Promise.all([store.serve(), serve({ env: { DATABASE_URL: store.url } })]);
    const health = () =>
      Promise.all(servers.map(async ({ address }) => (await fetch(`${address}health`)).status));
    const { host, guest, playOn } = await seatBoth(servers[0].address, undefined, servers[1].address);
    expect(await health()).toEqual([200, 200]);
    const opening = playOn(SHOTS - 2);
    await untilShots(host, 2);
    await store.cluster.crash();
    // Some shots are left for the outage, however long the crash took.
    const playing = opening.then(() => playOn(SHOTS));
    try {
      expect(await health()).toEqual([503, 503]);
      await Promise.race([host, guest].map((player) => player.until(({ problem }) => problem)));
    } finally {
      await store.cluster.start();
    }
    await playing;
    await expectToEndWhole(host, guest);
    expect(await health()).toEqual([200, 200]);
  });

  test("show whether the other player is connected, also when that one's server is killed", async (context) => {
    const store = await postgresStore(context);
    const [one, other] = await Promise.all([store.serveHere(), store.serve()]);
    const { host, guest } = await seatBoth(one.address, CLASSIC_RULES, other.address);
    guest.client.close();
    await host.until(({ match }) => match?.friend === "away");
    const back = await returning(guest, other.address).seated();
    await Promise.all(
      [host, back].map((player) => player.until(({ match }) => match?.friend === "connected")),
    );
    await other.kill();
    const { connection } = await host.until(({ match }) => match?.friend === "away");
    expect(connection).toBe("connected");
  });
});

test("connections to PostgreSQL that fall silent, as after a failover, are replaced", async (context) => {
  const url = new URL((await postgresStore(context)).url);
  const relay = await startRelay(Number(url.port));
  url.port = String(relay.port);
  const { address, warnings } = await serveWith({}, { url: url.href });
  const { host, guest, playOn } = await seatBoth(address);
  relay.silenceConnections();
  await playOn(SHOTS);
  await expectToEndWhole(host, guest);
  expect(warnings.join()).toContain("timeout");
});

test("a database that cannot be used is reported without its password, and the page is still served", async (context) => {
  const { url } = await postgresStore(context);
  for (const [address, complaint] of [
    [`${url.replace("@", ":hunter2@")}_missing`, "does not exist"],
    [url.replace("@", ":hunter2#@"), "Percent-encode"],
  ] as const) {
    const server = await serve({ args: ["--database", address] });
    await expect.poll(server.output, PATIENTLY).toContain(complaint);
    expect((await fetch(server.address)).status).toBe(200);
    const health = await fetch(`${server.address}health`);
    expect([health.status, await health.json()]).toEqual([503, { status: "unavailable" }]);
    expect(server.output()).not.toContain("hunter2");
  }
});
