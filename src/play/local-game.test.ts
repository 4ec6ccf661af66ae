import { setImmediate as settled } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { playedMatch } from "../../test/support/matches.ts";
import { historyOn, memoryArchive, memoryStorage } from "../../test/support/storage.ts";
import { unwrap } from "../core/result.ts";
import { Fleet } from "../games/battleship/rules/fleet.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { cellsMarked } from "../games/battleship/rules/position.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { dice } from "../games/dice/game.ts";
import { sticks } from "../games/sticks/game.ts";
import { sticksComputer } from "../games/sticks/strategy.ts";
import { Computer, fixFleet, habitsIn, randomFleet } from "./battleship/computer.ts";
import { think } from "./battleship/think.ts";
import { LocalGame } from "./local-game.ts";
import { standingIn } from "./standing.ts";
import { nameOf } from "./storage/history.ts";
import { savedGameFormat } from "./storage/saved-game.ts";
import { tallyOf } from "./tally.ts";

const SMALL = { size: 6, fleet: fleetOfLengths([3, 2]), touching: true, firing: "single" };
const computerOn = (history) => new Computer(history.storage, async (question) => think(question));

function begin(history, game, setup, details = {}, computer = undefined) {
  const record = { game: game.id, seed: "seed", setup, moves: [], ...details };
  return unwrap(LocalGame.open(game, record, history, computer));
}
const battle = (history, opponent = "normal", details = {}, rules = SMALL) =>
  begin(history, battleship, { rules, opponent, first: 0 }, details, computerOn(history));
const reopen = async (history, game, computer) =>
  unwrap(LocalGame.open(game, await history.latest(game.id), history, computer));

function draft(game, attempt = 0) {
  const { layout } = unwrap(randomFleet(game, Fleet.empty(game.snapshot.view.rules), attempt));
  return unwrap(game.play({ type: "place", layout, ready: false })) ?? layout;
}
const untried = (game) => cellsMarked(game.snapshot.view.enemy.marks, "untouched");
const fire = (game, cell = untried(game)[0]) => game.play({ type: "fire", cells: [cell] });
const ownPlaces = ({ view }) => view.own.ships.map((ship) => ship.placement);

async function playOut(game) {
  draft(game);
  fixFleet(game);
  while (!game.snapshot.status.over) {
    unwrap(fire(game));
    await settled();
  }
}

describe("a game on this device", () => {
  test("enters the history with its first move, and not before", async () => {
    const history = historyOn();
    const game = battle(history);
    game.goOn();
    game.save();
    await settled();
    expect(await history.ids()).toEqual([]);
    expect((await reopen(history, battleship)).record).toEqual(game.record);
    draft(game);
    expect(await history.readAll(await history.ids())).toMatchObject([
      { game: "battleship", outcome: "unfinished", started: expect.stringMatching(/^2026/) },
    ]);
  });

  test("does not grow while layouts are tried, and keeps the ships through a change of level", async () => {
    const history = historyOn();
    const game = battle(history);
    draft(game, 0);
    await settled();
    const layout = [1, 2, 3].map((attempt) => draft(game, attempt)).at(-1);
    expect(game.record.moves.map(({ seat }) => seat)).toEqual([0, 1, 0]);
    unwrap(game.changeSetup({ rules: SMALL, opponent: "hard", first: 0 }));
    expect(ownPlaces(game.snapshot)).toEqual(layout);
    expect(await history.ids()).toHaveLength(1);
    fixFleet(game);
    expect(game.changeSetup({ rules: SMALL, opponent: "easy", first: 0 }).ok).toBe(false);
  });

  test("holds shots that come during the computer's turn, across a crash too, and plays each once", async () => {
    const storage = memoryStorage();
    const game = begin(
      historyOn(storage),
      battleship,
      { rules: SMALL, opponent: "normal", first: 0 },
      {},
      { chooseMove: () => new Promise(() => {}) },
    );
    draft(game);
    fixFleet(game);
    const [first, second] = untried(game);
    for (const cell of [first, first, second]) unwrap(fire(game, cell));
    game.setNotes({ heat: true });
    const history = historyOn(storage);
    const again = await reopen(history, battleship, computerOn(history));
    again.goOn();
    await settled();
    const { view, pending, notes } = again.snapshot;
    expect(view.shots.filter(({ by }) => by === 0).map(({ cell }) => cell)).toEqual([first, second]);
    expect({ pending, notes }).toEqual({ pending: [], notes: { heat: true } });
  });

  test("drops the computer's answer once it is closed, and works out the same one later", async () => {
    const history = historyOn();
    const [left, stayed] = [history, historyOn()].map((on) =>
      begin(on, sticks, { level: "random" }, {}, sticksComputer),
    );
    for (const game of [left, stayed]) game.play(1);
    left.close();
    await settled();
    expect(left.record.moves).toHaveLength(1);
    const resumed = await reopen(history, sticks, sticksComputer);
    resumed.goOn();
    await settled();
    expect(resumed.record).toEqual(stayed.record);
  });

  test("reports a computer that fails or cheats, and keeps the game", async () => {
    for (const [chooseMove, failure] of [
      [() => Promise.reject(new Error("It crashed.")), "It crashed."],
      [() => 3, expect.stringContaining("not a move")],
    ]) {
      const history = historyOn();
      const game = begin(history, sticks, { level: "random" }, {}, { chooseMove });
      game.play(2);
      await settled();
      expect(game.snapshot).toMatchObject({ failure, isBusy: false });
      expect((await history.latest("sticks")).record.moves).toHaveLength(1);
    }
  });

  test("leaves no trace as practice", async () => {
    const storage = memoryStorage();
    const game = battle(historyOn(storage), "expert", { practice: true });
    game.setNotes({});
    game.takeHint();
    await playOut(game);
    await game.keep();
    expect(storage.texts).toEqual({});
  });
});

describe("a finished game", () => {
  test("enters the tally and teaches the computer once, however often it is finished", async () => {
    const history = historyOn();
    const results = [];
    for (const game of [battle(history), battle(history)]) {
      game.subscribe(({ isNewResult }) => isNewResult && results.push(game.saved.id));
      await playOut(game);
    }
    const { wins, losses } = tallyOf(history.storage, "battleship");
    expect([results.length, wins + losses, habitsIn(history.storage).games]).toEqual([1, 1, 1]);
    expect(await history.ids()).toHaveLength(2);
  });

  test("has its result in no snapshot but the last, and in no menu until it has been seen", async () => {
    const history = historyOn();
    const game = begin(history, dice, { rolls: [6, 6, 6, 6, 6] });
    const wins = [];
    game.subscribe(({ tally }) => wins.push(tally.wins));
    for (let roll = 0; roll < 5; roll++) game.play("roll");
    expect(wins).toEqual([0, 0, 0, 0, 1]);
    expect(await standingIn(history, "dice")).toEqual({ canContinue: true, tally: { wins: 0, losses: 0 } });
    (await reopen(history, dice)).markOutcomeSeen();
    expect(await standingIn(history, "dice")).toEqual({ canContinue: false, tally: { wins: 1, losses: 0 } });
  });

  test("from a file is kept once, and enters no tally", async () => {
    const history = historyOn();
    const { record } = playedMatch("file");
    for (const _ of [1, 2]) await unwrap(LocalGame.open(battleship, record, history)).keep();
    expect(await history.ids()).toHaveLength(1);
    expect(tallyOf(history.storage, "battleship")).toEqual({ wins: 0, losses: 0 });
  });
});

describe("two people at one device", () => {
  test("see no fleet and no notes from the moment that a turn ends until the next player takes over", async () => {
    const history = historyOn();
    const game = battle(history, "friend");
    const seen = vi.fn();
    const layouts = [0, 1].map(() => {
      const layout = draft(game);
      game.setNotes("secret");
      const stop = game.subscribe(seen);
      fixFleet(game);
      stop();
      expect(fire(game).ok).toBe(false);
      game.takeOver();
      return layout;
    });
    expect(ownPlaces(game.snapshot)).toEqual(layouts[0]);
    game.subscribe(seen);
    fire(game);
    const snapshots = seen.mock.calls.flat();
    expect(snapshots.map(({ seat, isHandover }) => `${seat}${isHandover ? " curtain" : ""}`)).toEqual([
      "0",
      "1 curtain",
      "1",
      "0 curtain",
      "0",
      "1 curtain",
    ]);
    for (const snapshot of snapshots)
      expect([ownPlaces(snapshot), snapshot.notes]).toEqual([[null, null], undefined]);
  });

  test("find the curtain down after a reload, even while the first fleet is being placed", async () => {
    const history = historyOn();
    draft(battle(history, "friend", {}, CLASSIC_RULES));
    const { snapshot } = await reopen(history, battleship);
    expect([snapshot.isHandover, ownPlaces(snapshot).filter(Boolean)]).toEqual([true, []]);
  });
});

describe("two windows on one game", () => {
  async function twoWindows() {
    const storage = memoryStorage();
    const one = begin(historyOn(storage), sticks, { level: "perfect" }, {}, sticksComputer);
    one.play(1);
    await settled();
    return {
      one,
      other: await reopen(historyOn(storage), sticks, sticksComputer),
      history: historyOn(storage),
    };
  }

  test("share it for as long as they follow each other or move alike", async () => {
    const { one, other, history } = await twoWindows();
    one.play(1);
    await settled();
    other.play(1);
    await settled();
    other.play(2);
    await settled();
    one.followOtherWindow();
    expect(one.snapshot.view).toEqual(other.snapshot.view);
    expect(await history.ids()).toHaveLength(1);
  });

  test("each keep their own once they part", async () => {
    const { one, other, history } = await twoWindows();
    one.play(1);
    other.play(2);
    await settled();
    const kept = await history.readAll(await history.ids());
    expect(kept.map(({ record }) => record)).toEqual([other.record, one.record]);
  });
});

test("after any moves, restarts, undos, opened files, exits, crashes and second windows, no shown move is lost", async () => {
  const GAMES = [
    { game: sticks, setup: { level: "random" }, computer: () => sticksComputer },
    { game: battleship, setup: { rules: SMALL, opponent: "normal", first: 0 }, computer: computerOn },
    { game: battleship, setup: { rules: SMALL, opponent: "friend", first: 0 }, computer: computerOn },
  ];
  const action = fc.record({
    window: fc.nat(1),
    kind: fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom("move", "move", "move and wait") },
      fc.constantFrom("restart", "undo", "open", "exit", "crash", "follow", "archive"),
    ),
    choice: fc.nat(99),
  });

  const check = async (kindOfGame, actions) => {
    const { game, setup, computer } = GAMES[kindOfGame];
    const [storage, archive] = [memoryStorage(), memoryArchive()];
    // Twenty newer games push the ones under test into the archive.
    for (let filler = 10; filler < 30; filler++)
      storage.write(nameOf(`zzzzzzzzzz${filler}`), savedGameFormat.make(historyOn().begin("dice")));
    const movesOf = ({ seed, moves }) => [
      seed,
      ...moves.filter(({ move }) => !game.isDraft?.(move)).map((move) => JSON.stringify(move)),
    ];
    const shown = new Map();
    const files = [];
    const windows = [0, 1].map(() => ({ history: historyOn(storage, { archive }) }));
    const show = (window, source) => {
      window.game?.close();
      const opened = unwrap(LocalGame.open(game, source, window.history, computer(window.history)));
      opened.subscribe(
        () => opened.record.moves.length > 0 && shown.set(JSON.stringify(opened.record), opened.record),
      );
      window.game = opened;
      return opened;
    };
    const fresh = () => ({ game: game.id, seed: `seed ${files.length} ${shown.size}`, setup, moves: [] });

    for (const { window: index, kind, choice } of actions) {
      const window = windows[index];
      if (!window.game) show(window, (await window.history.latest(game.id)) ?? fresh()).goOn();
      const live = window.game;
      files.push(live.record);
      if (kind.startsWith("move")) {
        if (live.snapshot.isHandover) live.takeOver();
        if (game === sticks) live.play(1 + (choice % 2));
        else if (live.snapshot.view.own.ready) fire(live, untried(live)[choice % untried(live).length]);
        else if (draft(live, choice) && choice % 3) fixFleet(live);
        if (kind === "move and wait") await settled();
      }
      if (kind === "restart") show(window, fresh()).save({ previous: live.saved.id });
      const previous =
        kind === "undo" && live.saved.previous && (await window.history.read(live.saved.previous));
      if (previous) await show(window, previous).keep();
      if (kind === "open") await show(window, files[choice % files.length]).keep();
      if (kind === "follow") live.followOtherWindow();
      if (kind === "archive") await window.history.archiveOlderGames();
      if (kind === "exit" || kind === "crash") {
        live.close();
        windows[index] = { history: kind === "exit" ? window.history : historyOn(storage, { archive }) };
      }
    }
    await settled();

    const history = historyOn(storage, { archive });
    const kept = await history.readAll((await history.ids()).filter((id) => !id.startsWith("z")));
    for (const moves of [...shown.values()].map(movesOf))
      expect(kept.map(({ record }) => movesOf(record).slice(0, moves.length))).toContainEqual(moves);
    const { wins, losses } = tallyOf(history.storage, game.id);
    const counted = (outcome) => kept.filter((saved) => saved.isCounted && saved.outcome === outcome).length;
    expect([wins, losses]).toEqual([counted("won"), counted("lost")]);
  };
  await fc.assert(
    fc.asyncProperty(fc.nat(GAMES.length - 1), fc.array(action, { maxLength: 80, size: "max" }), check),
    { numRuns: 60 },
  );
});
