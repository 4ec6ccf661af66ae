import { expect, test } from "vitest";
import { battleOf, keep } from "../../../test/support/known-history.ts";
import { historyOn, textsIn } from "../../../test/support/storage.ts";
import { afterAnswer, levelOf, nextExercise, trainingDocument, UNTRAINED } from "./training.ts";

const maker = {
  assess: () => ({ movesToRetry: [4, 8] }),
  makePuzzle: (level) => `level ${level + 1}`,
  puzzleToRetry: (record, move) => `${record.seed} move ${move}`,
};

/** What a player is set who gives these answers, `+` for right and `-` for wrong. */
async function train(answers, history, record = UNTRAINED, seed = undefined) {
  const set = [];
  for (const answer of answers) {
    const exercise = await nextExercise(record, history, maker, seed);
    set.push(exercise.idea ?? exercise.puzzle);
    record = afterAnswer(record, exercise, answer === "+");
  }
  return { set, record };
}

test("a newcomer gets the three lessons, and then puzzles that follow how well they do", async () => {
  const { set, record } = await train("+-+-++++--+", historyOn());
  expect(set.slice(0, 3)).toEqual(["open-water", "chessboard", "line"]);
  expect(
    set
      .slice(3)
      .map((puzzle) => puzzle.at(-1))
      .join(""),
  ).toBe("11112221");
  expect(record).toMatchObject({ answered: 8, solved: 5, longestRun: 4, run: 1 });
});

test("the supply does not end at the top level", async () => {
  const { set, record } = await train("+".repeat(40), historyOn());
  expect(set.at(-1)).toBe("level 6");
  expect(trainingDocument.format.parse(trainingDocument.format.make(record))).toEqual({
    ok: true,
    value: record,
  });
});

test("every other puzzle is one of the player's own shots, newest game first and each once", async () => {
  const history = historyOn();
  for (const seed of ["older", "newer"]) keep(history, battleOf(17, { seed }));
  const taught = { ...UNTRAINED, lessons: 3 };
  const { set, record } = await train("+-+-+-+--", history, taught);
  const own = ["newer move 4", "newer move 8", "older move 4", "older move 8", "level 1"];
  expect(set.filter((_, index) => index % 2 === 0)).toEqual(own);
  expect(record.points).toBe(0);
  expect((await train("+", history, taught, "practice")).set).toEqual(["level 1"]);
});

test("a training record of version 1 opens", () => {
  const record = trainingDocument.format.parse(
    textsIn("test/fixtures/progress-v1")[trainingDocument.name],
  ).value;
  expect(record).toMatchObject({ answered: 9, solved: 7 });
  expect(levelOf(record)).toBe(1);
});
