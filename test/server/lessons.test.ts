// What a class needs of a room: the race, the question, the pause, the bell, and places that move.
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/result.ts";
import { tellOutcome } from "../../src/games/battleship/rules/outcome.ts";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import { makePuzzle } from "../../src/games/battleship/training/supply.ts";
import { finishersOf, hasPuzzles, openQuestionIn, standingsOf } from "../../src/online/room.ts";
import { roomsOf } from "../../src/play/battleship/live/places.ts";
import { tellAimPrize, tellCommonestSlip, tellRound } from "../../src/play/battleship/live/room-words.ts";
import { randomMove } from "../support/random-move.ts";
import { unsunkShipsIn } from "../support/reports.ts";
import { backupOf, gamesIn, historyOn, importText, memoryStorage } from "../support/storage.ts";
import { BareSocket, SMALL_RULES } from "./players.ts";
import { serveWith } from "./stores.ts";
import { gather, SMALL_ROOM, Visitor } from "./visitors.ts";

const RACE = { format: "race" } as const;
const LAYOUT = [0, 2].map((row) => ({ row, column: 0, direction: "horizontal" }));
const at = (row: number, column: number) => ({ row, column });

async function fire(player: Visitor, ...cells: { row: number; column: number }[]) {
  await player.until(() => player.match.status.toMove.includes(player.match.seat) && !player.match.request);
  unwrap(player.client.play({ type: "fire", cells }));
  await player.until(() => !player.match.request);
}

/** Ana and Ben have placed the same fleet, and it is Ana's turn. */
async function duel(page: string, settings = {}) {
  const { host, code, players } = await gather([page], ["Ana", "Ben"], settings);
  await host.do({ type: "start" });
  for (const player of players) {
    await player.until(() => player.match);
    unwrap(player.client.play({ type: "place", layout: LAYOUT, ready: true }));
  }
  await Promise.all(players.map((one) => one.until(() => one.match.view.enemy.ready && !one.match.request)));
  return { host, code, ana: players[0], ben: players[1] };
}

async function claimFrom(page: string, code: string) {
  const device = await new Visitor({ page, code }).do({ type: "claim" });
  return { device, claim: device.room.claim };
}

describe("a race", () => {
  test("gives everyone one fleet, which nothing shows until the last has finished", async () => {
    const { address: page, warnings } = await serveWith({ breakSeconds: 0 });
    const { host, code, players } = await gather([page], ["Ana", "Ben"], RACE);
    const [ana, ben] = players;
    const onlooker = await new Visitor({ page, code }).entered();
    await host.do({ type: "start" });
    await ana.do({ type: "sit-out", isSittingOut: true });
    ana.playOn();
    ben.playOn(3);
    await ana.until(({ room }) => hasPuzzles(room) && ana.match.record);
    await host.until(({ room }) => room.progress?.some(({ player, shots }) => player === 1 && shots === 3));
    const late = await new Visitor({ page, code }).do({ type: "join", name: "Cy" });
    await late.until(() => late.match);

    unwrap(ben.client.play({ type: "resign" }));
    await ben.until(() => ben.match.problem?.includes("cannot be resigned"));
    const peeking = await BareSocket.open(page);
    peeking.send({ type: "watch", watchToken: ben.room.watchToken, game: 0 });
    expect(await peeking.next("refused", "watched")).toMatchObject({ code: "unknown-match" });
    for (const { frames } of [host, onlooker, ben, late])
      expect(unsunkShipsIn(frames)).toMatchObject({ leaks: [], revealed: [] });

    for (const player of [ben, late]) player.playOn();
    await host.until(({ room }) => room.pastRounds.length >= 2);
    await host.do({ type: "end" });
    await host.until(({ room }) => room.phase === "ended" && room.reviewsDue === 0);
    const [first, second] = host.room.pastRounds;
    expect(first.watchToken).not.toBe(second.watchToken);
    const watched = await Promise.all([0, 1, 2].map((id) => host.watch(id)(({ record }) => record)));
    for (const { view } of watched)
      expect(view.enemy.ships.map(({ placement }) => placement)).toEqual(first.layout);
    expect(first.firstShots).toEqual(expect.arrayContaining(watched.map(({ view }) => view.shots[0].cell)));
    expect(finishersOf(host.room, 0).map(({ shots }) => shots)).toEqual(
      watched.map(({ view }) => view.shots.length).sort((one, other) => one - other),
    );
    expect(tellRound(ana.room, 0)).toMatch(/^Fleet sunk by 3 of 3\. Fewest shots: .* You needed \d+\.$/);
    expect(standingsOf(host.room.players).at(-1)).toMatchObject({ name: "Ana", wins: 1 });
    expect(warnings).toEqual([]);
  });

  test("does not wait for one who has left, and holds the next round for the host's question", async () => {
    const { address: page } = await serveWith({ breakSeconds: 0, goneSeconds: 0 });
    const { host, players } = await gather([page], ["Ana", "Ben", "Cy"], RACE);
    const [ana, ben, cy] = players;
    const puzzle = makePuzzle(0, "question");
    const [one, other] = cellsMarked(puzzle.board.marks, "untouched");
    await host.do({ type: "start" });
    await host.do({ type: "ask", question: 0, puzzle });
    expect(openQuestionIn(host.room)).toBeUndefined();
    cy.remote.close();
    for (const player of [ana, ben]) player.playOn();
    await host.until(({ room }) => room.pastRounds.length === 1);
    expect(host.room.games.map(({ ending }) => ending)).toEqual(["sunk", "sunk", "hits"]);

    const pick = (player: Visitor, cell: unknown) => player.remote.act({ type: "pick", question: 0, cell });
    expect(await pick(ana, at(6, 0))).toMatchObject({ code: "pick-off-board" });
    await pick(ana, one);
    await pick(ana, other);
    await ben.until(({ room }) => room.question.answered === 1);
    expect(openQuestionIn(ben.room)).toEqual({ id: 0, puzzle, stage: "picking", answered: 1 });
    await host.do({ type: "advance", question: 0, stage: "picks" });
    expect(host.room).toMatchObject({ question: { picks: [one] }, round: { id: 0, isOver: true } });
    expect(await pick(ben, other)).toMatchObject({ code: "picks-shown" });
    await host.do({ type: "advance", question: 0, stage: "closed" });
    await host.until(({ room }) => room.round.id > 0);
  });
});

test("the bell decides by hits over equal turns, keeps the game, and has it reviewed", async () => {
  const { host, ana, ben } = await duel((await serveWith()).address);
  // Ana's second hit comes in a turn that Ben does not get.
  const turns = [at(5, 0), at(5, 0), at(5, 1), at(5, 1), at(5, 2), at(5, 2), at(5, 3), at(0, 0)];
  for (const [index, cell] of [...turns, at(0, 0), at(0, 1), at(0, 1)].entries())
    await fire(index % 2 === 0 ? ana : ben, cell);
  await host.do({ type: "end" });
  await Promise.all([ana, ben].map((one) => one.until(() => one.match.record)));
  expect(tellOutcome(ana.match.view)).toEqual({
    headline: "You lose",
    detail: "Time is up, so hits decide: 1 to 2, after 5 turns each.",
  });
  expect(await gamesIn(ben.device)).toMatchObject([{ outcome: "won", record: { game: "battleship" } }]);
  await host.until(({ room }) => room.phase === "ended" && room.reviewsDue === 0);
  expect(host.room.games).toMatchObject([{ ending: "hits", winner: 1, shots: [6, 5], hits: [2, 2] }]);
  expect(tellAimPrize(host.room)).toMatch(/^Best aim: (Ana|Ben) \(\d+\/100\)\.$/);
});

test("a game that both have left counts for nobody", async () => {
  const clock = { placingSeconds: 60, turnSeconds: 1 };
  const { host, ana, ben } = await duel((await serveWith()).address, { clock });
  for (const player of [ana, ben]) player.remote.close();
  await host.until(({ room }) => room.games[0].ending);
  expect(host.room.games[0]).toEqual({ id: 0, players: [0, 1], ending: "left" });
  expect(host.room.players).toMatchObject(Array(2).fill({ wins: 0, losses: 0, draws: 0, hits: 0 }));
});

test("a pause stops both clocks, and a shot that is made in it waits for its end", async () => {
  const { host, ana } = await duel((await serveWith()).address);
  await host.do({ type: "pause", isPaused: true });
  const { msLeft } = host.room;
  await ana.until(() => ana.match.isPaused);
  expect(ana.match.deadline).toBeUndefined();
  unwrap(ana.client.play({ type: "fire", cells: [at(0, 0)] }));
  await host.do({ type: "lock", isLocked: true });
  expect([host.room.msLeft, ana.match.view.shots]).toEqual([msLeft, []]);
  await host.do({ type: "pause", isPaused: false });
  await ana.until(() => ana.match.view.shots.length === 1 && ana.match.deadline);
});

test("a clock that runs out keeps the ships that are placed and the squares that are marked", async () => {
  const settings = {
    rules: { ...SMALL_RULES, firing: "salvo" },
    clock: { placingSeconds: 2, turnSeconds: 2 },
  };
  const { host, players } = await gather([(await serveWith()).address], ["Ana", "Ben"], settings);
  const [ana, ben] = players;
  ben.playOn();
  await host.do({ type: "start" });
  await ana.until(() => ana.match);
  unwrap(ana.client.play({ type: "place", layout: [LAYOUT[0], null], ready: false }));
  await ana.until(() => ana.match.view.own.ready);
  expect(ana.match.view.own.ships[0].placement).toEqual(LAYOUT[0]);
  ana.client.setNotes({ marked: [at(4, 4)] });
  await ana.until(() => ana.match.view.shots.length > 0);
  expect(ana.match.view.shots.slice(0, 2)).toMatchObject([{ by: 0, cell: at(4, 4) }, { by: 0 }]);
});

test("a slip counts once however often it is sent, and only the host is told", async () => {
  const { host, players } = await gather([(await serveWith()).address], ["Ana", "Ben"]);
  for (const [player, slip, key] of [
    [0, "swapped", "a"],
    [0, "swapped", "a"],
    [0, "sign", "b"],
    [1, "swapped", "a"],
  ])
    await players[player].do({ type: "slip", slip, key });
  await host.until(({ room }) => room.players[1].slips.swapped);
  expect(host.room.players[0].slips).toEqual({ swapped: 1, sign: 1, "off-by-one": 0, other: 0 });
  expect(tellCommonestSlip(host.room)).toBe("Commonest slip: x and y swapped (2/3).");
  expect(players[0].frames.join()).not.toContain("slips");
});

describe("the host hands over", () => {
  test("a player's place, with the game under way and the one before", async () => {
    const { address: page } = await serveWith({ restSeconds: 0 });
    const { host, code, ana, ben } = await duel(page);
    ben.client.play({ type: "resign" });
    await ana.until(({ room }) => room.games.length === 2 && ana.match && !ana.match.status.over);
    unwrap(ana.client.play(randomMove(ana.match.view)));
    await ana.until(() => ana.match.view.own.ready);
    const { own } = ana.match.view;

    const { device, claim } = await claimFrom(page, code);
    const handOver = { type: "hand-over", claim, player: 0 } as const;
    expect(await host.remote.act({ ...handOver, claim: claim + 1 })).toMatchObject({ code: "no-such-claim" });
    expect(await device.remote.act(handOver)).toMatchObject({ code: "not-host" });
    await host.do(handOver);
    await host.do(handOver);
    await device.until(({ isCatchingUp }) => device.match && !isCatchingUp);
    expect(device.room.you).toMatchObject({ name: "Ana", wins: 1 });
    expect(device.match.view.own).toEqual(own);
    expect((await gamesIn(device.device)).map(({ outcome }) => outcome)).toContain("won");
    await ana.until(({ room }) => !room.you);
    expect([ana.match, ana.told]).toEqual([undefined, ["The host has moved your place to another device."]]);
  });

  test("their own role, which the list of rooms follows", async () => {
    const { address: page } = await serveWith();
    const { host, code } = await gather([page], ["Ana"]);
    const second = await new Visitor(
      { page, settings: { ...SMALL_ROOM, title: "6a" } },
      host.device,
    ).entered();
    expect(roomsOf(host.device.storage, page)).toMatchObject([{ code: second.room.code }, { code }]);
    const { device, claim } = await claimFrom(page, code);
    await host.do({ type: "hand-over", claim });
    expect(host.room).toMatchObject({ isHost: false, wasHost: true });
    expect(await host.remote.act({ type: "start" })).toMatchObject({ code: "not-host" });
    await device.do({ type: "start" });
    expect(roomsOf(device.device.storage, page)).toMatchObject([{ code, isHost: true, title: "Class 5b" }]);
  });
});

test("a new name reaches the game and the history of one who comes back later", async () => {
  const { address: page } = await serveWith();
  const texts = {};
  const { host, code, players } = await gather([page], ["Ben"]);
  const [ben, ana] = [players[0], new Visitor({ page, code }, historyOn(memoryStorage(texts)))];
  await ana.do({ type: "join", name: "Ana" });
  await host.do({ type: "start" });
  await Promise.all([ana, ben].map((one) => one.until(() => one.match)));
  await host.do({ type: "rename", player: 0, name: "Rude" });
  await ana.until(() => ana.match.view.enemyName === "Rude");
  ben.client.play({ type: "resign" });
  await ana.until(() => ana.match.record);
  ana.remote.close();
  const namesKept = async () => (await gamesIn(ana.device)).map(({ record }) => record.setup.enemyName);
  expect(await namesKept()).toEqual(["Rude"]);
  const backup = await backupOf(ana.device);
  await host.do({ type: "remove", player: 0 });
  await new Visitor({ page, code }, ana.device).until(({ isCatchingUp }) => !isCatchingUp);
  await expect.poll(namesKept).toEqual(["Removed player"]);
  expect(unwrap(await importText(ana.device, backup)).added).toBe(0);
  expect(JSON.stringify(texts)).not.toContain("Rude");
});
