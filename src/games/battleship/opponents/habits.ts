import * as v from "valibot";
import { type Format, JsonFormat, storedAs } from "../../../core/format.ts";
import { type Cell, Grid, step } from "../../../core/grid.ts";
import { accept, refuse } from "../../../core/result.ts";
import { boundedList, wholeNumber } from "../../../core/schema.ts";
import { LARGEST_SIZE, MOST_SHIPS, SMALLEST_SIZE } from "../rules/rules.ts";
import type { Hull, Ship } from "../rules/ship.ts";
import { hullSchema } from "../rules/state.ts";
import { type BattleshipView, knownShips } from "../rules/view.ts";

/** Enough to show a habit, and few enough that a changed habit soon shows too. */
const GAMES_REMEMBERED = 40;

/** What the other player did in one game. */
export interface PastGame {
  readonly size: number;
  readonly ships: readonly Hull[];
  /** The squares that they fired at, in order, as places in reading order. */
  readonly shots: readonly number[];
  /** False where the rules kept the ships apart, so that the player had no choice in it. */
  readonly touching?: boolean;
}

interface FinishedGame extends Pick<PastGame, "size" | "touching"> {
  readonly ships: readonly Ship[];
  readonly shots: readonly Cell[];
}

/** What `expert` remembers of another player: the fleets and shots of their latest games. */
export class Habits {
  static readonly none = new Habits(0, []);

  constructor(
    /** How many games it has learnt from. */
    readonly games: number,
    /** The latest of them, oldest first. */
    readonly recent: readonly PastGame[],
  ) {}

  /** The habits after one more game, given the other player's fleet and their shots in order. */
  learn({ size, touching = true, ships, shots }: FinishedGame): Habits {
    const grid = new Grid(size);
    const game = {
      size,
      ships: ships.map(({ placement, length }) => ({ ...placement, length })),
      shots: [...new Set(shots.filter((cell) => grid.contains(cell)).map((cell) => grid.indexOf(cell)))],
      ...(touching ? {} : { touching }),
    };
    // A game that could not be stored would cost all the others too.
    if (!v.is(pastGameSchema, game) || !isOnBoard(game)) return this;
    return new Habits(this.games + 1, [...this.recent, game].slice(-GAMES_REMEMBERED));
  }

  /** With the games of another memory that are not in this one, as the older. @internal */
  mergedWith(other: Habits): Habits {
    const textOf = ({ ships, shots }: PastGame): string => `${ships.flatMap(Object.values).sort()} ${shots}`;
    const known = new Set(this.recent.map(textOf));
    const recent = [...other.recent.filter((game) => !known.has(textOf(game))), ...this.recent].slice(
      -GAMES_REMEMBERED,
    );
    return new Habits(Math.max(this.games + recent.length - this.recent.length, other.games), recent);
  }
}

/** The habits after a finished game, as the computer saw it. Any other game teaches nothing. */
export function habitsAfter(habits: Habits, { status, rules, enemy, shots, seat }: BattleshipView): Habits {
  if (!status.over || !enemy.ready) return habits;
  return habits.learn({
    size: rules.size,
    touching: rules.touching,
    ships: knownShips(enemy),
    shots: shots.filter((shot) => shot.by !== seat).map((shot) => shot.cell),
  });
}

function isOnBoard({ size, ships, shots }: PastGame): boolean {
  const grid = new Grid(size);
  return (
    ships.every((hull) => grid.contains(step(hull, hull.direction, hull.length - 1))) &&
    shots.every((square) => square < size * size)
  );
}

const pastGameSchema = v.object({
  size: wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
  ships: boundedList(hullSchema, MOST_SHIPS),
  shots: boundedList(wholeNumber(0), LARGEST_SIZE ** 2),
  touching: v.optional(v.boolean()),
});

export const habitsFormat: Format<Habits> = storedAs(
  new JsonFormat<Pick<Habits, "games" | "recent">>(
    "what the computer has learnt",
    { format: "flotilla-habits", version: 1 },
    v.object({ games: wholeNumber(0), recent: boundedList(pastGameSchema, GAMES_REMEMBERED) }),
  ),
  ({ games, recent }) =>
    recent.every(isOnBoard)
      ? accept(new Habits(games, recent))
      : refuse("habits-off-board", "It has a ship or a shot off the field."),
  ({ games, recent }) => ({ games, recent }),
);
