import { setImmediate as settled } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { computerOn, draft, fire, SMALL, untried } from "../../test/support/local-battle.ts";
import { playedMatch } from "../../test/support/matches.ts";
import {
  agreedTally,
  gamesIn,
  historyOn,
  idsIn,
  memoryArchive,
  memoryStorage,
  rollDice,
} from "../../test/support/storage.ts";
import { unwrap } from "../core/result.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { dice } from "../games/dice/game.ts";
import { sticks } from "../games/sticks/game.ts";
import { sticksComputer } from "../games/sticks/strategy.ts";
import { fixFleet } from "./battleship/computer.ts";
import { CurrentGame } from "./current-game.ts";
import { fileNameOf } from "./storage/game-files.ts";
import { savedGameFormat } from "./storage/saved-game.ts";

const sixes = () => ({ rolls: [6, 6, 6, 6, 6] });

/** A window that has just loaded. */
function windowOn(storage, options) {
  const current = new CurrentGame(historyOn(storage, options), dice);
  current.resume(true);
  return current;
}

describe("Restart", () => {
  test("can be undone, after a second Restart and a reload too", async () => {
    const storage = memoryStorage();
    const { record } = rollDice(historyOn(storage), "a", 2);
    const current = windowOn(storage);
    for (const _ of [1, 2]) current.start(sixes);
    const reloaded = windowOn(storage);
    expect(reloaded.game.record.moves).toEqual([]);
    expect(unwrap(await reloaded.undo()).record).toEqual(record);
    expect(windowOn(storage).game.record).toEqual(record);
  });

  test("is undone to the game before and no older one, and a second Undo changes nothing", async () => {
    const storage = memoryStorage();
    rollDice(historyOn(storage), "older", 2);
    const current = windowOn(storage);
    const second = current.start(sixes);
    second.play("roll");
    current.start(sixes);
    for (const _ of [1, 2]) await current.undo();
    expect(current.game.record).toEqual(second.record);
  });

  test("can be undone after a move, and the game that was begun stays in the history", async () => {
    const storage = memoryStorage();
    const { record } = rollDice(historyOn(storage), "a", 2);
    const current = windowOn(storage);
    current.start(sixes).play("roll");
    expect(unwrap(await current.undo()).record).toEqual(record);
    expect(await idsIn(historyOn(storage))).toHaveLength(2);
  });

  test("has nothing to undo after a game whose outcome was seen", async () => {
    const storage = memoryStorage();
    rollDice(historyOn(storage), "a").markOutcomeSeen();
    expect(windowOn(storage).start(sixes).saved.previous).toBeUndefined();
  });

  test("from an old game's review can be undone to the unfinished game that it displaces", async () => {
    const storage = memoryStorage();
    const old = rollDice(historyOn(storage), "old");
    old.markOutcomeSeen();
    const { record } = rollDice(historyOn(storage), "unfinished", 2);
    const current = new CurrentGame(historyOn(storage), dice);
    unwrap(await current.reopen(old.saved.id));
    current.start(sixes);
    expect(unwrap(await current.undo()).record).toEqual(record);
  });
});

describe("a game's file", () => {
  test("is kept once, and enters no tally", async () => {
    const history = historyOn();
    for (const _ of [1, 2])
      unwrap(await new CurrentGame(history, battleship).openRecord(playedMatch("file").record));
    expect(await idsIn(history)).toHaveLength(1);
    expect(await agreedTally(history, "battleship")).toEqual({ wins: 0, losses: 0 });
  });

  test("adds nothing where the history has the game, however old", async () => {
    const history = historyOn(memoryStorage(), { archive: memoryArchive() });
    const { record, saved } = rollDice(history, "own");
    for (let game = 0; game < 24; game++) rollDice(history, `${game}`, 1);
    await history.tidy();
    expect(unwrap(await new CurrentGame(history, dice).openRecord(record)).saved.id).toBe(saved.id);
    expect(await idsIn(history)).toHaveLength(25);
  });

  test("of an earlier moment does not count the game again when it is finished again", async () => {
    const history = historyOn();
    const { record } = rollDice(history, "own");
    unwrap(
      await new CurrentGame(history, dice).openRecord({ ...record, moves: record.moves.slice(0, 4) }),
    ).play("roll");
    expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
  });

  test("can be undone, and one that is refused leaves the open game", async () => {
    const storage = memoryStorage();
    const { record } = rollDice(historyOn(storage), "own", 2);
    const current = windowOn(storage);
    expect((await current.openRecord({ ...record, moves: Array(6).fill(record.moves[0]) })).ok).toBe(false);
    expect(current.game.record).toEqual(record);
    unwrap(await current.openRecord({ ...record, seed: "other" }));
    expect(unwrap(await current.undo()).record).toEqual(record);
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
      storage.write(fileNameOf(`zzzzzzzzzz${filler}`), savedGameFormat.make(historyOn().begin("dice")));
    const movesOf = ({ seed, moves }) => [
      seed,
      ...moves.filter(({ move }) => !game.isDraft?.(move)).map((move) => JSON.stringify(move)),
    ];
    const shown = new Map();
    const files = [];
    const newWindow = (history = historyOn(storage, { archive })) => ({
      history,
      current: new CurrentGame(history, game, computer(history)),
    });
    const windows = [newWindow(), newWindow()];
    const watched = new WeakSet();
    const show = ({ game: opened }) => {
      if (!watched.has(opened))
        opened.subscribe(
          () => opened.record.moves.length > 0 && shown.set(JSON.stringify(opened.record), opened.record),
        );
      watched.add(opened);
      opened.goOn();
      return opened;
    };
    const restart = (current) => current.startWith({ seed: `seed ${files.length}` }, setup, true);

    for (const { window: index, kind, choice } of actions) {
      const { history, current } = windows[index];
      if (!current.game) unwrap(current.resume(true) ?? { ok: true, value: restart(current) });
      const live = show(current);
      files.push(live.record);
      if (kind.startsWith("move")) {
        if (live.snapshot.isHandover) live.takeOver();
        if (game === sticks) live.play(1 + (choice % 2));
        else if (live.snapshot.view.own.ready) fire(live, untried(live)[choice % untried(live).length]);
        else if (draft(live, choice) && choice % 3) fixFleet(live);
        if (kind === "move and wait") await settled();
      }
      if (kind === "restart") restart(current);
      if (kind === "undo") await current.undo();
      if (kind === "open") unwrap(await current.openRecord(files[choice % files.length]));
      if (kind === "follow") live.followOtherWindow();
      if (kind === "archive") await history.tidy(live.saved.id);
      if (kind === "exit" || kind === "crash") {
        current.close();
        windows[index] = newWindow(kind === "exit" ? history : undefined);
      }
    }
    await settled();

    const history = historyOn(storage, { archive });
    const kept = (await gamesIn(history)).filter(({ id }) => !id.startsWith("z"));
    for (const moves of [...shown.values()].map(movesOf))
      expect(kept.map(({ record }) => movesOf(record).slice(0, moves.length))).toContainEqual(moves);
    const { wins, losses } = await agreedTally(history, game.id);
    expect(wins + losses).toBe(
      new Set(kept.flatMap(({ isCounted, record }) => (isCounted ? [record.seed] : []))).size,
    );
  };
  await fc.assert(
    fc.asyncProperty(fc.nat(GAMES.length - 1), fc.array(action, { maxLength: 80, size: "max" }), check),
    { numRuns: 60 },
  );
});
