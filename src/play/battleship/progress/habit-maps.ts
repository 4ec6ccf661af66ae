import { Grid } from "../../../core/grid.ts";
import type { Habits, PastGame } from "../../../games/battleship/opponents/habits.ts";
import { cellsOf } from "../../../games/battleship/rules/ship.ts";

/** So many shots are a game's opening. */
export const FIRST_SHOTS = 10;

/** What `expert` knows of the player, over the games that it remembers on a board of one size. */
export interface HabitMaps {
  readonly games: number;
  /** For each square, a row at a time, the games in which a ship of the player's lay on it. */
  readonly ships: number[][];
  /** For each square, the games in which it had one of the player's first shots. */
  readonly firstShots: number[][];
}

/** For the size of board that was played last. Undefined while `expert` knows nothing. */
export function habitMapsOf({ recent }: Habits): HabitMaps | undefined {
  const size = recent.at(-1)?.size;
  if (!size) return undefined;
  const grid = new Grid(size);
  const games = recent.filter((game) => game.size === size);
  const mapOf = (squaresOf: (game: PastGame) => readonly number[]): number[][] => {
    const used = games.map((game) => new Set(squaresOf(game)));
    return grid.map((cell) => used.filter((squares) => squares.has(grid.indexOf(cell))).length);
  };
  return {
    games: games.length,
    ships: mapOf(({ ships }) => ships.flatMap(cellsOf).map((cell) => grid.indexOf(cell))),
    firstShots: mapOf(({ shots }) => shots.slice(0, FIRST_SHOTS)),
  };
}
