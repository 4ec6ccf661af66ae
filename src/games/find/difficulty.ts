import { t } from "../../core/messages.ts";
import { accept, type Result, refuse, refuseWith } from "../../core/result.ts";
import { listed, quoted } from "../../core/text.ts";
import { SHORTEST_SHIP } from "./items.ts";
import { MAP_GRID } from "./location.ts";

export const STARTING_LIVES = 15;
export const SHIPS_TO_WIN = 5;
export const SQUARES = MAP_GRID.rows * MAP_GRID.columns;

/** How much is hidden on a map. */
export interface Counts {
  readonly ships: number;
  readonly traps: number;
  readonly potions: number;
}

export interface DifficultyRules extends Counts {
  /** About the median number of steps in which random play wins. */
  readonly par: number;
  /** Whether a win can enter the Top 10. */
  readonly ranked: boolean;
}

export const DIFFICULTY_NAMES = ["beginner", "intermediate", "advance", "minefield"] as const;
/** A preset map: `"beginner"`, `"intermediate"`, `"advance"` or the unranked `"minefield"`. */
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

export const DIFFICULTIES: Readonly<Record<Difficulty, DifficultyRules>> = {
  beginner: { ships: 80, traps: 10, potions: 18, par: 18, ranked: true },
  intermediate: { ships: 50, traps: 20, potions: 18, par: 28, ranked: true },
  advance: { ships: 20, traps: 30, potions: 18, par: 70, ranked: true },
  minefield: { ships: 20, traps: 170, potions: 18, par: 53, ranked: false },
};

/** A difficulty in the reader's language, in lower case where that language allows. */
export function difficultyName(difficulty: Difficulty | "custom"): string {
  return t(
    "{difficulty, select, beginner {beginner} intermediate {intermediate} advance {advance} minefield {minefield} other {custom}}",
    { difficulty },
  );
}

/** Reads a difficulty's name, the start of its name, or its number in the list. */
export function parseDifficulty(text: string): Result<Difficulty> {
  const tidy = text.trim().toLowerCase().replace("advanced", "advance");
  const difficulty = DIFFICULTY_NAMES.find(
    (name, index) => tidy === String(index + 1) || (tidy !== "" && name.startsWith(tidy)),
  );
  if (difficulty) return accept(difficulty);
  return refuseWith(`${quoted(text)} is not a difficulty. Give ${listed(DIFFICULTY_NAMES, "or")}.`);
}

/** The same counts, or why no map can hold them. */
export function checkCounts(counts: Counts): Result<Counts> {
  const { ships, traps, potions } = counts;
  if ([ships, traps, potions].some((count) => !Number.isSafeInteger(count) || count < 0)) {
    return refuse("counts-not-whole", "Ships, traps and potions are counted in whole numbers, from 0 up.");
  }
  if (ships < SHIPS_TO_WIN)
    return refuse("too-few-ships", "It takes {least} ships to win, so a map needs at least that many.", {
      least: SHIPS_TO_WIN,
    });
  const needed = ships * SHORTEST_SHIP + traps + potions;
  if (needed <= SQUARES) return accept(counts);
  return refuse(
    "map-too-full",
    "That many cannot fit: they need at least {needed} squares, and the map has {squares}.",
    { needed, squares: SQUARES },
  );
}

export function scoreOf(par: number, steps: number): number {
  return Math.round((1000 * par) / steps);
}
