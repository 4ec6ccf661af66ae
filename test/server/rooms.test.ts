import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { reviewOf } from "../../src/games/battleship/review/review.ts";
import { tellSide } from "../../src/games/battleship/review/words.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { tellOutcome } from "../../src/games/battleship/rules/outcome.ts";
import { PRESETS } from "../../src/games/battleship/rules/presets.ts";
import { type RoomAction, standingsOf } from "../../src/online/room.ts";
import { tellEnemyMiss, tellLastMiss } from "../../src/play/battleship/live/match-words.ts";
import { roomsOf } from "../../src/play/battleship/live/places.ts";
import { heldSeats } from "../../src/play/battleship/live/seats.ts";
import { gameShareText } from "../../src/play/battleship/share-text.ts";
import { randomMove } from "../support/random-move.ts";
import { unsunkShipsIn } from "../support/reports.ts";
import { gamesIn, idsIn, rowsIn } from "../support/storage.ts";
import { BareSocket, SMALL_RULES } from "./players.ts";
import { startRelay } from "./relay.ts";
import { serveWith } from "./stores.ts";
import { gather, SMALL_ROOM, Visitor } from "./visitors.ts";

test("a room is played to its end, and no frame gives an unsunk ship to an opponent, a spectator or the host", async () => {
  const { address: page, warnings } = await serveWith({ restSeconds: 0, gamesPerRoom: 4 });
  const { host, code, players } = await gather([page], ["Ana", "Ben", "Cy", "Dee"]);
  const onlooker = await new Visitor({ page, code }).entered();
  expect(onlooker.room).toMatchObject({ phase: "gathering", isHost: false, settings: SMALL_ROOM });
  await host.do({ type: "start" });
  await Promise.all(
    [host, onlooker, ...players].map((one) => one.until(({ room }) => room?.games.length === 2)),
  );
  // A player watches their own game too, and the other one.
  const watching = [host, onlooker, players[0]].flatMap((one) => [one.watch(0), one.watch(1)]);
  await Promise.all(watching.map((until) => until(({ view }) => view)));
  for (const player of players) player.playOn();
  await host.until(({ room }) => room?.phase === "ended");

  const { games } = host.room;
  expect(new Set(games.map(({ players }) => players.toSorted().join())).size).toBe(4);
  const finished = await Promise.all(games.map(({ id }) => onlooker.watch(id)(({ record }) => record)));
  const winners = finished.map(({ view }, id) => games[id].players[view.status.winner]);
  const standings = standingsOf(host.room.players);
  expect(standings.map(({ wins, losses, rank }) => [wins, losses, rank])).toEqual([
    [2, 0, 1],
    [1, 1, 2],
    [1, 1, 3],
    [0, 2, 4],
  ]);
  for (const { id, wins } of standings) expect(winners.filter((winner) => winner === id)).toHaveLength(wins);

  await Promise.all(watching.map((until) => until(({ record }) => record)));
  for (const visitor of [host, onlooker, ...players]) {
    const { inspected, leaks, revealed } = unsunkShipsIn(visitor.frames);
    expect(leaks).toEqual([]);
    expect(inspected).toBeGreaterThan(20);
    expect(revealed).not.toEqual([]);
  }
  const history = players[0].device;
  const kept = await gamesIn(history);
  expect(kept.map(({ link, record }) => [link, record?.game])).toEqual(
    Array(2).fill([`${page}#/room/${code}`, "battleship"]),
  );
  expect(warnings).toEqual([]);
});

test("the host keeps the role and a player the game across a reload, and the host can play too", async () => {
  const { address: page } = await serveWith();
  const { host, code, players } = await gather([page], ["Ana"]);
  host.remote.close();
  const hostAgain = await new Visitor({ page, code }, host.device).do({ type: "join", name: "Teacher" });
  await hostAgain.do({ type: "start" });
  for (const one of [hostAgain, players[0]]) one.playOn(4);
  await players[0].until(() => players[0].match?.view.shots.length === 4);
  players[0].remote.close();
  const ana = new Visitor({ page, code }, players[0].device);
  expect((await ana.entered()).remote.snapshot.isCatchingUp).toBe(true);
  await ana.until((snapshot) => !snapshot.isCatchingUp);
  expect(ana.match?.view).toEqual(players[0].match?.view);
  expect(ana.room.game.opponent).toEqual({ name: "Teacher", isBot: false });
  const bot = await new Visitor({ page, code, profile: "bot" }, ana.device).do({
    type: "join",
    name: "R2",
    isBot: true,
  });
  expect(bot.room.players.map(({ isBot }) => isBot)).toEqual([false, false, true]);
});

test("those who sit out or are away get no game, and a latecomer does", async () => {
  const { address: page } = await serveWith();
  const { host, code, players } = await gather([page], ["Ana", "Ben", "Cy"]);
  await players[1].do({ type: "sit-out", isSittingOut: true });
  players[2].remote.close();
  await host.until(({ room }) => room?.waiting === 1);
  await host.do({ type: "start" });
  await new Visitor({ page, code }).do({ type: "join", name: "Dee" });
  await host.until(({ room }) => room?.games.length);
  expect(host.room.players.map(({ state }) => state)).toEqual(["playing", "sitting-out", "away", "playing"]);
});

test("a removed player loses the game and the name, and ending the room stops the other games", async () => {
  const { host, players } = await gather([(await serveWith()).address], ["Rude", "Ben", "Cy", "Dee"]);
  const [rude, ben, cy] = players;
  await host.do({ type: "start" });
  await host.do({ type: "rename", player: 2, name: "Cyrus" });
  await players[3].until(({ room }) => room.game?.opponent.name === "Cyrus");
  await host.do({ type: "remove", player: 0 });
  await ben.until(({ room }) => room?.you?.wins === 1 && ben.match?.record);
  expect(tellOutcome(ben.match.view).detail).toBe("The host removed a player, which ended the game.");
  expect(JSON.stringify(ben.room)).not.toContain("Rude");
  expect(await rude.remote.act({ type: "join", name: "Polite" })).toMatchObject({ code: "removed" });

  await cy.until(() => cy.match);
  cy.playOn();
  await cy.until(() => cy.match.view.own.ready);
  expect(await idsIn(cy.device)).toHaveLength(1);
  await host.do({ type: "end" });
  await host.until(({ room }) => room?.phase === "ended");
  expect(host.frames.join()).not.toContain('"finishing"');
  expect(host.room.games.map(({ ending, winner }) => [ending, winner])).toEqual([
    ["removed", 1],
    ["hits", undefined],
  ]);
  expect(standingsOf(host.room.players).map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    "1 Ben",
    "2 Cyrus",
    "2 Dee",
  ]);
  await cy.until(() => cy.match.record);
  expect(tellOutcome(cy.match.view).headline).toBe("A draw");
  expect(await gamesIn(cy.device)).toMatchObject([{ outcome: "undecided", record: { game: "battleship" } }]);
  expect(heldSeats(cy.device.storage).map(({ waitingFor }) => waitingFor)).toEqual([undefined]);
});

test("a loss on time is told as one, with the opponent's name, to players, spectators and the history", async () => {
  const clock = { placingSeconds: 1, turnSeconds: 1 };
  const { address: page } = await serveWith();
  const { host, code, players } = await gather([page], ["Ana", "Ben"], { clock });
  const [ana, ben] = players;
  ana.playOn();
  await host.do({ type: "start" });
  await ben.until(() => ben.match?.view.own.ready);
  expect(tellLastMiss(ben.match)).toMatch(/were placed at random. Miss 2 more/);
  await ana.until(() => tellEnemyMiss(ana.match) === "Ben ran out of time, so the clock fired.");
  await Promise.all(players.map((one) => one.until(({ room }) => one.match?.record && room.games[0].ending)));

  const { view: watched } = await host.watch(0)(({ view }) => view);
  expect(tellOutcome(watched).detail).toBe("Ben ran out of time.");
  for (const [{ device, remote }, enemy, outcome, shared] of [
    [ana, "Ben", "Ben ran out of time.", "I won: the other side ran out of time."],
    [ben, "Ana", "You ran out of time.", "I ran out of time."],
  ]) {
    const [row] = await rowsIn(device);
    const kept = unwrap(Match.replay(battleship, row.saved.record));
    const { snapshot } = remote.snapshot.match;
    expect(row.details).toContain(`in a room · against ${enemy}`);
    for (const view of [snapshot.view, kept.view(0)]) expect(tellOutcome(view).detail).toBe(outcome);
    expect(tellSide(reviewOf(kept, 0), 1)).toMatch(`${enemy} scored`);
    expect(gameShareText(snapshot)).toContain(shared);
  }

  const late = await new Visitor({ page, code }).do({ type: "join", name: "Cy" });
  expect(standingsOf(late.room.players).map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    "1 Ana",
    "2 Ben",
    "3 Cy",
  ]);
});

describe("games that end while a member's connection is down", () => {
  /** Ana has placed her fleet against Ben, who resigns each game until the room has had so many. */
  async function cutOff(games: number) {
    const { address } = await serveWith({ restSeconds: 0 });
    const relay = await startRelay(Number(new URL(address).port));
    const { host, code, players } = await gather([address], ["Ben"]);
    const [ben, page] = [players[0], `http://127.0.0.1:${relay.port}/`];
    const ana = await new Visitor({ page, code }).do({ type: "join", name: "Ana" });
    await host.do({ type: "start" });
    await ana.until(() => ana.match);
    ana.client.play(randomMove(ana.match.view));
    await ana.until(() => ana.match.view.own.ready);
    // The server takes her for connected, and goes on pairing her.
    relay.silenceConnections();
    for (let game = 0; game < games; game++) {
      await ben.until(
        ({ room }) => room.games.length > game && ben.match?.matchToken === room.game.matchToken,
      );
      ben.client.play({ type: "resign" });
    }
    await ben.until(({ room }) => room.games.length > games);
    const outcomesOf = async ({ device }: Visitor) =>
      (await gamesIn(device)).map(({ outcome, record }) => [outcome, record?.setup.enemyName]);
    return { host, ana, relay, page, code, outcomesOf };
  }
  const WON = "While you were away, you won your game against Ben. Its review is in your history.";

  test("are told and kept when she is back in the next one", async () => {
    const { ana, relay, outcomesOf } = await cutOff(3);
    relay.cutConnections();
    await ana.until(({ room, isCatchingUp }) => room.games.length === 4 && !isCatchingUp);
    expect(ana.match).toMatchObject({ played: 0, status: { over: false } });
    // The first may also have been seen to end on its own screen, if its socket was back before the room's.
    expect([
      [WON, WON],
      [WON, WON, WON],
    ]).toContainEqual(ana.told);
    expect(await outcomesOf(ana)).toEqual(Array(3).fill(["won", "Ben"]));
  });

  test("are told once and kept when she opens the room after its end", async () => {
    const { host, ana, page, code, outcomesOf } = await cutOff(2);
    ana.remote.close();
    await host.do({ type: "end" });
    await host.until(({ room }) => room.phase === "ended");
    for (const told of [[WON, WON, expect.stringContaining("no winner")], []]) {
      const back = await new Visitor({ page, code }, ana.device).until(({ isCatchingUp }) => !isCatchingUp);
      expect(back.told.toSorted()).toEqual(told);
      expect((await outcomesOf(back)).toSorted()).toEqual([
        ["undecided", "Ben"],
        ...Array(2).fill(["won", "Ben"]),
      ]);
    }
    expect(heldSeats(ana.device.storage).filter(({ waitingFor }) => waitingFor)).toEqual([]);
  });
});

test("a room in two windows keeps each game once", async () => {
  const { address: page } = await serveWith({ restSeconds: 0, gamesPerRoom: 2 });
  const { host, code, players } = await gather([page], ["Ana", "Ben"]);
  const second = await new Visitor({ page, code }, players[0].device).entered();
  await host.do({ type: "start" });
  for (const player of players) player.playOn();
  for (const window of [players[0], second])
    await window.until(
      ({ room, isCatchingUp }) => room.phase === "ended" && !isCatchingUp && window.match.record,
    );
  const { device } = second;
  expect((await gamesIn(device)).map(({ record }) => record?.game)).toEqual(["battleship", "battleship"]);
});

describe("refusals", () => {
  test("each bad action is refused with its cause, and changes nothing", async () => {
    const { address: page } = await serveWith({ playersPerRoom: 3, changesPerVisitor: 2 });
    const { host, code, players } = await gather([page], ["Zoë", "Ben"]);
    const late = new Visitor({ page, code });
    const reason = async (visitor: Visitor, action: RoomAction) => {
      const result = await visitor.remote.act(action);
      return result.ok ? "accepted" : result.reason;
    };
    const join = (name: string) => reason(late, { type: "join", name });
    for (const name of ["zoë", " ZOE\u0308 ", "Z\u200boë", "Ｂｅｎ"])
      expect(await join(name)).toMatch(/already/);
    for (const name of ["", "  ", "\u200b\u3164", "\x1b[2J"])
      expect(await join(name)).toMatch(/at least one/);
    for (const name of ["x".repeat(21), "x".repeat(1999)]) expect(await join(name)).toMatch(/at most 20/);
    expect(await late.remote.act({ type: "join", name: "Ben" })).toMatchObject({
      code: "name-taken",
      values: { name: "Ben" },
    });
    expect(await reason(late, { type: "sit-out", isSittingOut: true })).toMatch(/First join/);
    for (const action of [
      { type: "start" },
      { type: "end" },
      { type: "lock", isLocked: true },
      { type: "remove", player: 1 },
      { type: "rename", player: 0, name: "Me" },
    ] as const) {
      for (const visitor of [late, players[0]])
        expect(await reason(visitor, action)).toMatch(/Only the host/);
    }
    expect(await reason(host, { type: "remove", player: 7 })).toMatch(/no such player/);
    expect(await reason(host, { type: "rename", player: 0, name: "ben" })).toMatch(/already/);
    await host.do({ type: "lock", isLocked: true });
    expect(await join("Cy")).toMatch(/locked/);
    await host.do({ type: "lock", isLocked: false });
    expect(await reason(host, { type: "lock", isLocked: true })).toMatch(/too often/);
    await host.do({ type: "join", name: "'); \x1b[31m<b>\0" });
    expect(await join("Cy")).toMatch(/full. It takes 3 players/);
    expect(host.room).toMatchObject({
      phase: "gathering",
      players: [{ name: "Zoë" }, { name: "Ben" }, { name: "'); <b>" }],
    });
    await host.do({ type: "end" });
    expect(await join("Cy")).toMatch(/has ended/);
  });

  test("a room is not made with an overlong title or a fleet that cannot fit", async () => {
    const { address: page } = await serveWith();
    const refusalOf = (change: object) =>
      new Visitor({ page, settings: { ...SMALL_ROOM, ...change } }).refusal();
    expect((await refusalOf({ title: "x".repeat(61) }))?.reason).toMatch(/at most 60/);
    expect((await refusalOf({ rules: { ...SMALL_RULES, fleet: [{ name: "Long", length: 7 }] } }))?.code).toBe(
      "bad-rules",
    );
  });

  test("guessing codes is limited, and then tells nothing, but keeps nobody from their own room", async () => {
    const { address: page } = await serveWith({ wrongCodesPerAddress: { burst: 2, perHour: 6 } });
    const { code, players } = await gather([page], ["Ana", "Ben", "Cy"]);
    const wrong = code === "00000000" ? "00000001" : "00000000";
    const answers = [];
    for (const tried of [wrong, wrong, wrong, code])
      answers.push((await new Visitor({ page, code: tried }).refusal())?.reason);
    const [unknown, limited] = [/no room with this code/, /wrong codes.*Try again in \d{3} seconds/];
    expect(answers).toEqual(
      [unknown, unknown, limited, limited].map((pattern) => expect.stringMatching(pattern)),
    );
    await new Visitor({ page, code }, players[0].device).entered();
    await new Visitor({ page, code: wrong }, players[0].device).refusal();
    expect(roomsOf(players[0].device.storage, page)).toMatchObject([{ code }]);
    await new Visitor({ page, code }, undefined, { "X-Forwarded-For": "192.0.2.9" }).entered();
  });

  test("a spectator cannot move, and nobody else can take a seat in a room's game", async () => {
    const { address } = await serveWith();
    const { host, players } = await gather([address], ["Ana", "Ben"]);
    await host.do({ type: "start" });
    await players[0].until(() => players[0].match);
    const [spectator, intruder] = await Promise.all([BareSocket.open(address), BareSocket.open(address)]);
    spectator.send({ type: "watch", watchToken: host.room.watchToken, game: 0 });
    spectator.send({ type: "move", game: 1, played: 0, move: { type: "resign" } });
    expect(await spectator.next("refused")).toMatchObject({ code: "malformed", detail: "out-of-place" });
    intruder.send({ type: "join", seatToken: "e".repeat(32), matchToken: players[0].match?.matchToken });
    expect(await intruder.next("refused", "report")).toMatchObject({ code: "seats-taken" });
  });
});

test("strangers are counted, named and paired by preset, trade fixed phrases, and ask for each game", async () => {
  const { address: page } = await serveWith();
  const alone = await new Visitor({ page, preset: "Classic" }).until(({ room }) => room?.waiting === 1);
  const one = await new Visitor({ page, preset: "Salvo" }).until(({ room }) => room?.waiting === 1);
  const name = one.room.you?.name;
  expect(name).toMatch(/^[A-Z][a-z]+ \d{3}$/);
  expect(await one.remote.act({ type: "start" })).toMatchObject({ code: "not-host" });
  const other = new Visitor({ page, preset: "Salvo", isBot: true });
  await Promise.all([one, other].map((stranger) => stranger.until(() => stranger.match)));
  expect([one, other].map(({ room }) => room.game.opponent)).toMatchObject([
    { isBot: true },
    { name, isBot: false },
  ]);
  expect(one.match).toMatchObject({ view: { rules: PRESETS.Salvo }, clock: { turnSeconds: 30 } });
  expect(one.room).toMatchObject({ waiting: 0, players: [], games: [] });
  expect(one.frames.join()).not.toContain("watchToken");

  unwrap(one.client?.say("good-luck") ?? { ok: false, reason: "No match" });
  await other.until(() => other.match?.phrases?.heard?.phrase === "good-luck");
  other.remote.close();
  const back = new Visitor({ page, preset: "Salvo" }, other.device);
  await back.until(() => back.match);
  const first = back.match?.matchToken;
  expect(first).toBe(one.match?.matchToken);

  back.client?.play({ type: "resign", cause: "time" });
  await one.until(({ room }) => one.match?.record && room?.you?.state === "sitting-out");
  expect(tellOutcome(one.match.view).detail).toMatch(/ \(bot\) resigned/);
  for (const stranger of [one, back]) await stranger.do({ type: "sit-out", isSittingOut: false });
  await back.until(() => back.match && back.match.matchToken !== first);
  expect(alone.match).toBeUndefined();
});
