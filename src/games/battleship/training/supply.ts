/** Where puzzles come from: games that are played for the purpose, and the player's own. */
import { PLAYER } from "../../../core/game.ts";
import { type Cell, sameCell } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import { type Coordinates, suitsSize } from "../../../core/naming.ts";
import { Random } from "../../../core/random.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { oddsOf } from "../odds/odds.ts";
import { NormalOpponent } from "../opponents/normal.ts";
import { reviewOddsOf } from "../review/review.ts";
import type { ReviewedShot } from "../review/types.ts";
import { Board } from "../rules/board.ts";
import type { Battleship } from "../rules/game.ts";
import { cellsMarked, chanceAt } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";
import { boardViewOf } from "../rules/view.ts";
import { PUZZLE_LEVELS } from "./levels.ts";
import { CLEAR_LEAD, isClear, type Puzzle, positionIn, type Solution, solve } from "./puzzle.ts";
import { type ExplainedShot, explainShot } from "./why.ts";

/** The share of made puzzles that have a hit to follow up. The rest are searches of open water. */
const SHARE_WITH_HITS = 0.5;
const MOST_FROM_A_GAME = 3;
/** Each costs a count of the odds. */
const COSTLY_SHOTS_TRIED = 12;

/**
 * A clear puzzle of a level, counted from 0. The same seed gives the same puzzle.
 * @param coordinates The board grows by a square a side if these need it.
 */
export function makePuzzle(level: number, seed: string, coordinates: Coordinates = "letters"): Puzzle {
  const { rules: usual, shipsAfloat, closeness } = itemAt(PUZZLE_LEVELS, level);
  const rules = suitsSize(coordinates, usual.size) ? usual : { ...usual, size: usual.size + 1 };
  const random = new Random(seed);
  const hasHits = random.fraction() < SHARE_WITH_HITS;
  const isWithin = (value: number, [least, most]: readonly [number, number]): boolean =>
    value >= least && value <= most;
  const suits = (puzzle: Puzzle): boolean => {
    const { marks, afloat } = positionIn(puzzle);
    if (!isWithin(afloat.length, shipsAfloat) || cellsMarked(marks, "hit").length > 0 !== hasHits)
      return false;
    const solution = clearSolution(puzzle);
    if (!solution || !isWithin(1 - solution.lead / solution.bestChance, closeness)) return false;
    // A person must be able to find the answer by counting ways.
    return unwrap(explainShot(positionIn(puzzle), itemAt(solution.answers, 0))).why?.reason !== "crowded";
  };
  for (;;) {
    const puzzle = random.shuffled(playThrough(rules, random)).find(suits);
    if (puzzle) return puzzle;
  }
}

export interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  readonly best: ExplainedShot;
}

/** `makePuzzle`, with its answer explained. */
export function makeSolvedPuzzle(level: number, seed: string, coordinates: Coordinates): SolvedPuzzle {
  const puzzle = makePuzzle(level, seed, coordinates);
  const position = positionIn(puzzle);
  const { answers } = solve(position, unwrap(oddsOf(position)).chances);
  return { puzzle, best: unwrap(explainShot(position, itemAt(answers, 0))) };
}

/**
 * The player's costliest moves that make clear puzzles, the worst first. No two have the same answer.
 * If none is clear, it is the costliest alone: that has many right answers, but the player's was not one.
 */
export function movesToRetry(match: Match<Battleship>, shots: readonly ReviewedShot[]): number[] {
  const costOf = (shot: ReviewedShot): number => shot.bestChance - shot.chance;
  const costly: ReviewedShot[] = [];
  for (const shot of shots.toSorted((one, other) => costOf(other) - costOf(one))) {
    const isRepeat = costly.some(({ move, best }) => move === shot.move || sameCell(best, shot.best));
    if (shot.by === PLAYER && costOf(shot) >= CLEAR_LEAD && !isRepeat) costly.push(shot);
  }
  const clear: ReviewedShot[] = [];
  for (const shot of costly.filter(({ exact }) => exact).slice(0, COSTLY_SHOTS_TRIED))
    if (clear.length < MOST_FROM_A_GAME && clearSolution(puzzleBefore(match, shot.move))) clear.push(shot);
  return (clear.length > 0 ? clear : costly.slice(0, 1)).map((shot) => shot.move);
}

/** A move of the player's as a puzzle that shows their shot: of a salvo, the least likely. */
export function puzzleToRetry(match: Match<Battleship>, move: number): Puzzle {
  const puzzle = puzzleBefore(match, move);
  const played = itemAt(match.record.moves, move).move;
  const odds = reviewOddsOf(positionIn(puzzle));
  const chanceOf = (cell: Cell): number => (odds.ok ? chanceAt(odds.value.chances, cell) : 0);
  const cells = played.type === "fire" ? played.cells : [];
  return { ...puzzle, fired: cells.toSorted((one, other) => chanceOf(one) - chanceOf(other))[0] };
}

/** What the player faced before a move of theirs. */
export function puzzleBefore(match: Match<Battleship>, move: number): Puzzle {
  const { enemy, rules } = match.rewind(move).view(PLAYER);
  return { board: enemy, touching: rules.touching };
}

function clearSolution(puzzle: Puzzle): Solution | undefined {
  const position = positionIn(puzzle);
  const odds = oddsOf(position);
  const solution = odds.ok && odds.value.exact ? solve(position, odds.value.chances) : undefined;
  return solution && isClear(solution) ? solution : undefined;
}

/** Every position on the way to sinking a random fleet. `normal` searches at random, which leaves uneven gaps. */
function playThrough(rules: Rules, random: Random): Puzzle[] {
  const shooter = new NormalOpponent();
  const puzzles: Puzzle[] = [];
  for (let board = new Board(shooter.hide(rules, random)); board.shipsLeft > 0; ) {
    const puzzle = { board: boardViewOf(board, true, false), touching: rules.touching };
    puzzles.push(puzzle);
    board = unwrap(board.receive(itemAt(shooter.aim(positionIn(puzzle), 1, random), 0)));
  }
  return puzzles;
}
