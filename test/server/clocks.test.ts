import { expect, test } from "vitest";
import { unwrap } from "../../src/core/result.ts";
import { fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { CLOCKS } from "../../src/online/clock.ts";
import { BareSocket, Player, SMALL_RULES, seatBoth } from "./players.ts";
import { serveWith } from "./stores.ts";

test("when time runs out a fleet is placed, then a shot fired, and the third miss loses", async () => {
  const { address, warnings } = await serveWith();
  const clock = { placingSeconds: 1, turnSeconds: 1 };
  const host = await new Player(address, { rules: SMALL_RULES, clock }).seated();
  await host.play();
  expect(host.match.clock).toEqual({ ...clock, missed: [0, 0] });
  const playing = host.playOn();
  const guest = await new Player(address, { matchToken: host.match.matchToken }).seated();
  expect(guest.client.snapshot.deadline).toBeLessThanOrEqual(performance.now() + 1000);
  await playing;
  const moves = host.match.record?.moves.filter(({ seat }) => seat === 1);
  expect(moves?.map(({ move }) => move.type)).toEqual(["place", "fire", "resign"]);
  expect(host.match.clock).toEqual({ ...clock, missed: [expect.any(Number), 3] });

  const late = await BareSocket.inSeatOf(guest, address);
  late.send({ type: "move", game: 1, played: 1, move: { type: "fire", cells: [{ row: 9, column: 9 }] } });
  expect(await late.next("rejected")).toMatchObject({ code: "move-too-late" });
  expect(warnings).toEqual([]);
});

test("the host changes the rules and the clock under the same link, until the first shot", async () => {
  const { address } = await serveWith();
  const { host, guest, playOn } = await seatBoth(address, SMALL_RULES);
  expect(host.match.clock).toBeUndefined();
  await guest.play();
  const rules = { ...SMALL_RULES, size: 7 };
  const change = async (player: Player, ...terms: Parameters<Player["client"]["changeRules"]>) => {
    unwrap(player.client.changeRules(...terms));
    return (await player.until(({ pending }) => !pending)).problem;
  };
  expect(await change(guest, rules)).toMatch(/Only the host/);
  expect(await change(host, { ...rules, fleet: fleetOfLengths([8]) })).toMatch(/too long/);
  expect(await change(host, rules, CLOCKS.slow)).toBeUndefined();
  await guest.until(({ match }) => match?.revision === 1);
  expect(guest.match).toMatchObject({
    played: 0,
    clock: CLOCKS.slow,
    view: { rules, own: { ready: false } },
  });
  await playOn(1);
  expect(await change(host, SMALL_RULES)).toMatch(/rules are fixed/);

  await host.play({ type: "resign" });
  await guest.until(({ match }) => match?.record);
  for (const player of [host, guest]) unwrap(player.client.offerRematch());
  await host.until(({ match }) => match?.game === 2);
  expect(host.match).toMatchObject({ clock: CLOCKS.slow, view: { rules } });
});

test("only the fixed phrases are passed on, and only so many", async () => {
  const { address } = await serveWith({ phrasesPerGame: 2 });
  const { host, guest } = await seatBoth(address, SMALL_RULES);
  const bare = await BareSocket.inSeatOf(host, address);
  for (const phrase of ["hello", "oops", "thanks", "Meet me at six"]) bare.send({ type: "say", phrase });
  expect(await bare.next("refused")).toMatchObject({ code: "malformed" });
  await host.play();
  await guest.until(({ match }) => match?.view.enemy.ready);
  expect(guest.match.phrases).toEqual({ left: 2, heard: { phrase: "oops", count: 2 } });
  expect(host.client.say("hello")).toMatchObject({ code: "no-phrases-left" });
});
