import { once } from "node:events";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { makeSeatToken } from "../../src/online/tokens.ts";
import { LIMITS, type Limits } from "../../src/server/limits.ts";
import { randomMove } from "../support/random-move.ts";
import { BareSocket, Player, SMALL_RULES, seatBoth } from "./players.ts";
import { serveWith, sqliteStore } from "./stores.ts";

/** A match in mid-battle, with a second connection to the host's seat from which to misbehave. */
async function battle(limits?: Partial<Limits>) {
  const { address, warnings } = await serveWith(limits);
  const { host, guest, playOn } = await seatBoth(address, CLASSIC_RULES);
  await playOn(2);
  const bare = await BareSocket.inSeatOf(host, address);
  async function expectUnharmed() {
    expect(host.match).toMatchObject({ played: 2, friend: "connected" });
    await playOn(4);
    expect(host.match.view.shots).toEqual(guest.match.view.shots);
    expect(warnings).toEqual([]);
  }
  return { address, host, guest, bare, expectUnharmed };
}

const creation = () => ({ type: "create", seatToken: makeSeatToken(), rules: SMALL_RULES });

describe("a bad message gets its reason, closes its own connection, and harms no match", () => {
  test.each([
    ["not JSON", "fire!", /not JSON/],
    ["empty", "", /empty/],
    ["binary", Buffer.from([1, 2, 3]), /must be text/],
    ["without a version", '{"type":"ping"}', /field version/],
    ["of a later version", '{"version":2,"type":"ping"}', /different versions/],
    ["of no known type", '{"version":1,"type":"peek"}', /field type/],
    [
      "with a wrong field",
      '{"version":1,"type":"move","game":1,"played":2,"move":{"type":"fire"}}',
      /move\.cells/,
    ],
    [
      "oversized",
      JSON.stringify({ version: 1, type: "ping", padding: "x".repeat(16_000) }),
      /limit of 16 kB/,
    ],
    ["a second greeting", JSON.stringify({ version: 1, ...creation() }), /already asked/],
  ])("%s", async (_name, frame, reason) => {
    const { bare, expectUnharmed } = await battle();
    bare.socket.send(frame);
    bare.send({ type: "move", game: 1, played: 2, move: { type: "resign" } });
    expect(await bare.next("refused")).toMatchObject({
      code: "malformed",
      reason: expect.stringMatching(reason),
      retry: false,
    });
    expect(await bare.closed).toBe(1008);
    await expectUnharmed();
  });

  test("far too large to read", async () => {
    const { bare, expectUnharmed } = await battle();
    bare.socket.send("x".repeat(100_000));
    expect(await bare.closed).toBe(1009);
    await expectUnharmed();
  });

  test("too frequent", async () => {
    const { bare, expectUnharmed } = await battle();
    for (let count = 0; count < 10 * LIMITS.messageBurst; count++) bare.send({ type: "ping" });
    expect(await bare.next("refused")).toMatchObject({ code: "too-fast", retry: true });
    await expectUnharmed();
  });

  test("a move before a greeting", async () => {
    const bare = await BareSocket.open((await serveWith()).address);
    bare.send({ type: "rematch", game: 1 });
    expect((await bare.next("refused")).reason).toBe("First create or join a match.");
  });
});

test("a move against the rules is rejected with its reason, and costs nothing", async () => {
  const { address, host, guest, bare, expectUnharmed } = await battle();
  const fire = (...cells: object[]) => ({ type: "move", game: 1, played: 2, move: { type: "fire", cells } });
  const layout = host.match.view.own.ships.map((ship) => ship.placement);
  for (const [message, reason] of [
    [fire({ row: 10, column: 0 }), /off the board/],
    [fire(host.match.view.shots[0]?.cell ?? {}), /already marked/],
    [fire(), /1 shot, not 0/],
    [{ ...fire(), move: { type: "place", layout, ready: true } }, /ships are fixed/],
    [{ ...fire(), move: { type: "place", layout, ready: false } }, /when it is ready/],
    [{ ...fire(), played: 3 }, /missing/],
    [{ ...fire(), game: 2 }, /not begun/],
    [{ type: "rematch", game: 1 }, /not over/],
  ] as const) {
    bare.send(message);
    expect((await bare.next("rejected", "report")).reason).toMatch(reason);
  }
  const early = await BareSocket.inSeatOf(guest, address);
  early.send({ type: "move", game: 1, played: guest.match.played, move: randomMove(guest.match.view) });
  expect((await early.next("rejected")).reason).toBe("It is not your turn.");
  await expectUnharmed();
});

test("any well-formed requests, in any order, are answered and leave a match that replays", async () => {
  const store = await sqliteStore();
  const { address, warnings } = await store.serveHere();
  const secondServer = await store.serveHere();
  const small = fc.nat(6);
  const cell = fc.record({ row: small, column: small });
  const placement = fc.record({
    row: fc.nat(3),
    column: fc.nat(3),
    direction: fc.constantFrom("horizontal", "vertical"),
  });
  const move = fc.oneof(
    { weight: 8, arbitrary: cell.map((one) => ({ type: "fire", cells: [one] })) },
    {
      weight: 8,
      arbitrary: fc.tuple(placement, placement).map((layout) => ({ type: "place", layout, ready: true })),
    },
    { weight: 1, arbitrary: fc.constant({ type: "resign" }) },
  );
  const step = fc.record({
    isHost: fc.boolean(),
    isRematch: fc.nat(3),
    slip: fc.constantFrom(0, 0, 0, 1, -1),
    move,
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), async (steps) => {
    const { host, guest } = await seatBoth(address, SMALL_RULES);
    for (const { isHost, isRematch, slip, move } of steps) {
      const bare = await BareSocket.open(address);
      bare.send({
        type: "join",
        seatToken: (isHost ? host : guest).seatToken,
        matchToken: host.match.matchToken,
      });
      const { game, played } = (await bare.next("report")).match;
      bare.send({
        type: isRematch === 0 ? "rematch" : "move",
        game,
        played: Math.max(0, played + slip),
        move,
      });
      expect((await bare.next("report", "rejected", "refused")).type).not.toBe("refused");
      bare.socket.close();
    }
    const entry = { matchToken: host.match.matchToken };
    const before = await new Player(address, entry, host.seatToken).seated();
    const after = await new Player(secondServer.address, entry, host.seatToken).seated();
    expect(after.match.view).toEqual(before.match.view);
  });
  await fc.assert(property, { numRuns: 5 });
  expect(warnings).toEqual([]);
});

test("a third player and an unknown link are each told so", async () => {
  const { address, host, expectUnharmed } = await battle();
  const third = new Player(address, { matchToken: host.match.matchToken });
  expect(await third.refusal()).toEqual({ code: "seats-taken", reason: expect.stringMatching(/Both seats/) });
  expect(third.frames.join()).not.toContain("view");
  const lost = new Player(address, { matchToken: makeSeatToken() });
  expect(await lost.refusal()).toEqual({
    code: "unknown-match",
    reason: expect.stringMatching(/no such match/),
  });
  await expectUnharmed();
});

test("a fleet that cannot fit is refused with the reason", async () => {
  const rules = { ...SMALL_RULES, fleet: fleetOfLengths([7]) };
  const host = new Player((await serveWith()).address, { rules });
  expect(await host.refusal()).toEqual({ code: "bad-rules", reason: expect.stringMatching(/too long/) });
});

test("a page from a foreign Origin gets no socket, and the server's own page does", async () => {
  const { address, warnings } = await serveWith();
  for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
    await expect(BareSocket.open(address, { origin })).rejects.toThrow("403");
  }
  expect(warnings[0]).toMatch(/Refused a page from "https:\/\/other.example"/);
  await BareSocket.open(address, { origin: new URL(address).origin });
  for (const headers of [{ Host: "games.example:443" }, { "X-Forwarded-Host": "games.example" }]) {
    await BareSocket.open(address, { origin: "https://games.example", headers });
  }
  await expect(BareSocket.open(`${address}elsewhere/`)).rejects.toThrow("404");
});

describe("limits", () => {
  /** As a proxy on this computer passes a client on, after whatever the client claimed. */
  const from = (client: string) => ({ headers: { "X-Forwarded-For": `${Math.random()}, ${client}` } });

  test("a player beyond the server's connections waits, and gets in when another leaves", async () => {
    const { address } = await serveWith({ connections: 2 });
    const { guest } = await seatBoth(address, SMALL_RULES);
    const late = new Player(address, { rules: SMALL_RULES });
    expect((await late.until(({ problem }) => problem)).problem).toMatch(/as many players/);
    guest.client.close();
    await late.seated();
  });

  test("one address cannot take all the connections or start matches without end", async () => {
    const { address } = await serveWith({
      connectionsPerAddress: 2,
      newMatchesPerAddress: { burst: 1, perHour: 1 },
    });
    const answers = [];
    for (const client of ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.2", "192.0.2.2"]) {
      const bare = await BareSocket.open(address, from(client));
      bare.send(client === "192.0.2.1" ? creation() : { type: "ping" });
      const answer = await bare.next("report", "pong", "refused");
      answers.push(answer.reason ?? answer.type);
    }
    expect(answers).toEqual([
      "report",
      expect.stringMatching(/Too many matches/),
      "pong",
      "pong",
      expect.stringMatching(/Too many connections/),
    ]);
  });

  test("a full store takes no new match, and still opens those that it holds", async () => {
    const { address } = await serveWith({ matches: 1 });
    const host = await new Player(address, { rules: SMALL_RULES }).seated();
    expect((await new Player(address, { rules: SMALL_RULES }).refusal())?.reason).toMatch(/as many matches/);
    await new Player(address, { rules: SMALL_RULES }, host.seatToken).seated();
  });

  test("a link serves only so many games", async () => {
    const { host } = await seatBoth((await serveWith({ gamesPerMatch: 1 })).address, SMALL_RULES);
    await host.play({ type: "resign" });
    host.client.offerRematch();
    expect((await host.until(({ pending }) => !pending)).problem).toMatch(/Start a new match/);
  });

  test("a connection that never asks for a seat, or stops answering pings, is closed", async () => {
    const { address } = await serveWith({ silenceSeconds: 3 });
    const mute = await BareSocket.open(address);
    const deaf = await BareSocket.open(address, { autoPong: false });
    deaf.send(creation());
    await once(deaf.socket, "ping");
    expect(await mute.next("refused")).toMatchObject({ code: "silent" });
    expect(await deaf.closed).toBe(1006);
  });
});
