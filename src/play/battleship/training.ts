// A player's way through training: the lessons, and then puzzles that follow how well they do.

import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { clamp } from "../../core/numbers.ts";
import type { MatchRecord } from "../../core/record.ts";
import { boundedList, boundedText, wholeNumber } from "../../core/schema.ts";
import { IDEA_PUZZLES, IDEAS, type Idea } from "../../games/battleship/training/lessons.ts";
import { PUZZLE_LEVELS } from "../../games/battleship/training/levels.ts";
import type { Puzzle } from "../../games/battleship/training/puzzle.ts";
import type { Document } from "../storage/document.ts";
import type { History } from "../storage/history.ts";
import { type Assess, Assessments, assessable } from "./progress/assessments.ts";
import { readResults } from "./progress/progress.ts";

/** A right answer gains a point, and a wrong one loses one. */
export const POINTS_PER_LEVEL = 3;
const MOST_POINTS = POINTS_PER_LEVEL * PUZZLE_LEVELS.length;
/** Puzzles are taken from so many of the latest games. */
const GAMES_SEARCHED = 10;
/** Well above the puzzles that those games can give. */
const RETRIES_REMEMBERED = 100;

export interface TrainingRecord {
  /** How many lessons are done. */
  readonly lessons: number;
  readonly points: number;
  /** Puzzles, not counting the lessons. */
  readonly answered: number;
  readonly solved: number;
  readonly longestRun: number;
  /** Right answers in a row, up to now. */
  readonly run: number;
  /** The player's own moves that have been set as puzzles, as `ID/MOVE`. */
  readonly retried: readonly string[];
}

export const UNTRAINED: TrainingRecord = {
  lessons: 0,
  points: 0,
  answered: 0,
  solved: 0,
  longestRun: 0,
  run: 0,
  retried: [],
};

const trainingFormat = new JsonFormat<TrainingRecord>(
  "your training",
  { format: "flotilla-training", version: 1 },
  v.object({
    lessons: wholeNumber(0),
    points: wholeNumber(0, MOST_POINTS),
    answered: wholeNumber(0),
    solved: wholeNumber(0),
    longestRun: wholeNumber(0),
    run: wholeNumber(0),
    retried: boundedList(boundedText(40), RETRIES_REMEMBERED),
  }),
);

export const trainingDocument: Document<TrainingRecord> = {
  name: "training.json",
  format: trainingFormat,
  initial: UNTRAINED,
  // Answers are not told apart, so a sum would grow with every import. The longer record stands, with the bests of both.
  merge: (ours, theirs) => ({
    ...(theirs.answered > ours.answered ? theirs : ours),
    lessons: Math.max(ours.lessons, theirs.lessons),
    points: Math.max(ours.points, theirs.points),
    longestRun: Math.max(ours.longestRun, theirs.longestRun),
    retried: [...theirs.retried.filter((key) => !ours.retried.includes(key)), ...ours.retried].slice(
      -RETRIES_REMEMBERED,
    ),
  }),
};

/** A puzzle, and where it came from. */
export type Exercise = { readonly puzzle: Puzzle } & (
  | { readonly source: "lesson"; readonly idea: Idea }
  | { readonly source: "own"; readonly key: string }
  | { readonly source: "made" }
);

/** The heavy work, which a page does in a worker. */
export interface PuzzleMaker {
  readonly assess: Assess;
  makePuzzle(level: number, seed: string): Puzzle | Promise<Puzzle>;
  puzzleToRetry(record: MatchRecord, move: number): Puzzle | Promise<Puzzle>;
}

/** Counted from 0. */
export function levelOf({ points }: TrainingRecord): number {
  return Math.min(PUZZLE_LEVELS.length - 1, Math.floor(points / POINTS_PER_LEVEL));
}

/**
 * The next lesson; or every other time, one of the player's own costly shots; or else a puzzle of their level.
 * It rests on what is stored, so a reload brings the same one.
 * @param practiceSeed Makes the puzzles its own, and leaves the history alone.
 */
export async function nextExercise(
  record: TrainingRecord,
  history: History,
  maker: PuzzleMaker,
  practiceSeed?: string,
): Promise<Exercise> {
  const idea = IDEAS[record.lessons];
  if (idea) return { source: "lesson", idea, puzzle: IDEA_PUZZLES[idea] };
  const isOwnDue = practiceSeed === undefined && record.answered % 2 === 0;
  const own = isOwnDue ? await ownExercise(record, history, maker) : undefined;
  const seed = `${practiceSeed ?? "training"}/${record.answered}`;
  return own ?? { source: "made", puzzle: await maker.makePuzzle(levelOf(record), seed) };
}

/** A lesson is done once it has been answered. The player's own shots are of no set level, so they move no points. */
export function afterAnswer(record: TrainingRecord, exercise: Exercise, isRight: boolean): TrainingRecord {
  if (exercise.source === "lesson") return { ...record, lessons: IDEAS.indexOf(exercise.idea) + 1 };
  const run = isRight ? record.run + 1 : 0;
  return {
    ...record,
    answered: record.answered + 1,
    solved: record.solved + Number(isRight),
    run,
    longestRun: Math.max(record.longestRun, run),
    ...(exercise.source === "own"
      ? { retried: [...record.retried, exercise.key].slice(-RETRIES_REMEMBERED) }
      : { points: clamp(record.points + (isRight ? 1 : -1), 0, MOST_POINTS) }),
  };
}

async function ownExercise(
  { retried }: TrainingRecord,
  history: History,
  maker: PuzzleMaker,
): Promise<Exercise | undefined> {
  const assessments = new Assessments(history, maker.assess);
  const games = assessable(await readResults(history)).slice(-GAMES_SEARCHED);
  for (const { id } of games.reverse()) {
    const move = (await assessments.of(id))?.movesToRetry.find((one) => !retried.includes(`${id}/${one}`));
    const record = move === undefined ? undefined : (await history.read(id))?.record;
    if (record && move !== undefined)
      return { source: "own", key: `${id}/${move}`, puzzle: await maker.puzzleToRetry(record, move) };
  }
  return undefined;
}
