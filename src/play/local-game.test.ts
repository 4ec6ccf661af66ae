import { setImmediate as settled } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { battleOf } from "../../test/support/known-history.ts";
import {
  computerOn,
  draft,
  fire,
  ownPlaces,
  playOut,
  SMALL,
  untried,
} from "../../test/support/local-battle.ts";
import { agreedTally, gamesIn, historyOn, idsIn, memoryStorage } from "../../test/support/storage.ts";
import { unwrap } from "../core/result.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../games/battleship/rules/presets.ts";
import { dice } from "../games/dice/game.ts";
import { sticks } from "../games/sticks/game.ts";
import { sticksComputer } from "../games/sticks/strategy.ts";
import { fixFleet, habitsDocument } from "./battleship/computer.ts";
import { CurrentGame } from "./current-game.ts";
import { menuStatusOf } from "./tally.ts";

const begin = (history, game, setup, details = {}, computer = undefined) =>
  new CurrentGame(history, game, computer).startWith({ seed: "seed", ...details }, setup);
const battle = (history, opponent = "normal", details = {}, rules = SMALL) =>
  begin(history, battleship, { rules, opponent, first: 0 }, details, computerOn(history));
const reopen = (history, game, computer) => unwrap(new CurrentGame(history, game, computer).resume(true));

describe("a game on this device", () => {
  test("enters the history with its first move, and not before", async () => {
    const history = historyOn();
    const game = battle(history);
    game.goOn();
    game.save();
    await settled();
    expect(await idsIn(history)).toEqual([]);
    expect(reopen(history, battleship).record).toEqual(game.record);
    draft(game);
    expect(await gamesIn(history)).toMatchObject([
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
    expect(await idsIn(history)).toHaveLength(1);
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
    const again = reopen(history, battleship, computerOn(history));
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
    const resumed = reopen(history, sticks, sticksComputer);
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
      expect(history.latest("sticks").record.moves).toHaveLength(1);
    }
  });

  test("leaves no trace as practice", async () => {
    const storage = memoryStorage();
    const game = battle(historyOn(storage), "expert", { practice: true });
    game.setNotes({});
    game.takeHint();
    await playOut(game);
    game.save();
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
    const { wins, losses } = await agreedTally(history, "battleship");
    expect([results.length, wins + losses, history.storage.get(habitsDocument).games]).toEqual([1, 1, 1]);
    expect(await idsIn(history)).toHaveLength(2);
  });

  test("has its result in no snapshot but the last, and in no menu until it has been seen", async () => {
    const history = historyOn();
    const game = begin(history, dice, { rolls: [6, 6, 6, 6, 6] });
    const counted = [];
    game.subscribe(({ isCounted }) => counted.push(isCounted === true));
    for (let roll = 0; roll < 5; roll++) game.play("roll");
    expect(counted).toEqual([false, false, false, false, true]);
    expect(menuStatusOf(history, "dice")).toEqual({ canContinue: true, showsTally: false });
    reopen(history, dice).markOutcomeSeen();
    expect(menuStatusOf(history, "dice")).toEqual({ canContinue: false, showsTally: true });
  });

  test("is not marked as assisted by a hint during the enemy's winning shot, or after it", async () => {
    const { record } = battleOf(17, { isLost: true });
    const history = historyOn();
    const current = new CurrentGame(history, battleship, { chooseMove: () => record.moves.at(-1).move });
    const game = unwrap(await current.openRecord({ ...record, moves: record.moves.slice(0, -1) }));
    game.goOn();
    game.takeHint();
    await settled();
    expect(game.takeHint().code).toBe("game-over");
    expect(await gamesIn(history)).toMatchObject([{ outcome: "lost" }]);
    expect((await gamesIn(history))[0].record.assisted).toBeFalsy();
  });
});

describe("two people at one device", () => {
  test("hand it over once, and see no fleet and no notes except while placing their own", async () => {
    const history = historyOn();
    const game = battle(history, "friend");
    const seen = vi.fn();
    for (const _seat of [0, 1]) {
      const layout = draft(game);
      expect(ownPlaces(game.snapshot)).toEqual(layout);
      game.setNotes("secret");
      const stop = game.subscribe(seen);
      fixFleet(game);
      stop();
      if (game.snapshot.isHandover) {
        expect(fire(game).ok).toBe(false);
        game.takeOver();
      }
    }
    game.subscribe(seen);
    fire(game);
    const snapshots = seen.mock.calls.flat();
    expect(snapshots.map(({ seat, isHandover }) => `${seat}${isHandover ? " curtain" : ""}`)).toEqual([
      "0",
      "1 curtain",
      "1",
      "0",
      "0",
      "1",
    ]);
    for (const snapshot of snapshots)
      expect([ownPlaces(snapshot), snapshot.notes]).toEqual([[null, null], undefined]);
  });

  test("start with no fleet that was laid out against the computer, which the history may show", () => {
    const game = battle(historyOn());
    draft(game);
    unwrap(game.changeSetup({ rules: SMALL, opponent: "friend", first: 0 }));
    expect(ownPlaces(game.snapshot)).toEqual([null, null]);
  });

  test("find the curtain down after a reload, even while the first fleet is being placed", async () => {
    const history = historyOn();
    draft(battle(history, "friend", {}, CLASSIC_RULES));
    const { snapshot } = reopen(history, battleship);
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
      other: reopen(historyOn(storage), sticks, sticksComputer),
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
    expect(await idsIn(history)).toHaveLength(1);
  });

  test("go on in the other when the one that moved is closed before the reply", async () => {
    const { one, other } = await twoWindows();
    one.play(1);
    one.close();
    other.followOtherWindow();
    other.goOn();
    await settled();
    expect(other.record.moves).toHaveLength(4);
  });

  test("count it once when they take turns to finish it", async () => {
    const storage = memoryStorage();
    const one = begin(historyOn(storage), dice, { rolls: [6, 6, 6, 6, 6] });
    one.play("roll");
    const windows = [one, reopen(historyOn(storage), dice), reopen(historyOn(storage), dice)];
    for (let roll = 1; roll < 5; roll++) for (const window of windows) window.play("roll");
    expect([await agreedTally(historyOn(storage), "dice"), storage.list("history/").length]).toEqual([
      { wins: 1, losses: 0 },
      1,
    ]);
  });

  test("each keep their own once they part", async () => {
    const { one, other, history } = await twoWindows();
    one.play(1);
    other.play(2);
    await settled();
    const kept = await gamesIn(history);
    expect(kept.map(({ record }) => record)).toEqual([other.record, one.record]);
  });
});
