/** What `expert` makes of a player's past games: where to look for their ships, and where to hide its own. */
import { sumOf } from "../../../core/numbers.ts";
import { placeOf } from "../odds/candidates.ts";
import type { Hull } from "../rules/ship.ts";
import type { PastGame } from "./habits.ts";
import { FIRST_HYPOTHESES, type Hypothesis, revised } from "./hypotheses.ts";
import { PlacementModel } from "./placement-model.ts";
import { type PlacementWeight, squaresOf, weightBySquares } from "./placement-weights.ts";

/** Whatever was assumed before the first game counts as so many games, so that one game is not a habit. */
const GAMES_ASSUMED = 2;
/** How far each personal model is believed before it has foretold a fleet. */
const BELIEF_IN_A_HABIT = 0.02;
/** How often a player who reuses places is still expected to choose a new one. */
const NEW_PLACES = 0.2;
/** How strongly a place is preferred for being found late. */
const LATENESS_EXPONENT = 8;

/** The hypotheses for a player's next fleet. A model is believed as far as it foretold each fleet before it was seen. */
export function hypothesesAfter(games: readonly PastGame[], size: number): readonly Hypothesis[] {
  if (games.length === 0) return FIRST_HYPOTHESES;
  const credits = [...FIRST_HYPOTHESES.map(({ belief }) => belief), BELIEF_IN_A_HABIT, BELIEF_IN_A_HABIT].map(
    (belief) => belief * GAMES_ASSUMED,
  );
  const [squares, places] = [new FavouriteSquares(size), new FavouritePlaces(size)];
  const hypothesesNow = (): Hypothesis[] => {
    const total = sumOf(credits);
    const models = [...FIRST_HYPOTHESES.map(({ model }) => model), squares.model(), places.model()];
    return models.map((model, at) => ({ model, belief: credits[at]! / total }));
  };
  for (const { ships } of games) {
    const judged = revised(hypothesesNow(), (model) => model.chanceOfAll(ships, size));
    for (const [at, { belief }] of judged.entries()) credits[at]! += belief;
    squares.add(ships);
    places.add(ships);
  }
  return hypothesesNow();
}

/** Favours the places that the player's shots would have been slowest to find. */
export function overlookedIn(games: readonly PastGame[], size: number): PlacementWeight {
  const area = size * size;
  const turnsByGame = games.map(({ shots }) => {
    // A square that was never tried would have come up half-way through the rest.
    const turns = new Float64Array(area).fill((shots.length + area) / 2);
    for (const [turn, square] of shots.entries()) turns[square] = turn;
    return turns;
  });
  return (hull) => {
    const squares = squaresOf(hull, size);
    let lateness = 0;
    for (const turns of turnsByGame)
      lateness += squares.reduce((first, square) => Math.min(first, turns[square]!), area) / area;
    return Math.exp((LATENESS_EXPONENT * lateness) / (games.length + GAMES_ASSUMED));
  };
}

/** The habit of using some part of the board more than chance would. */
class FavouriteSquares {
  private readonly used: Float64Array;
  private readonly due: Float64Array;

  constructor(private readonly size: number) {
    // Every square starts with one ship seen and one due, so that none is ever ruled out.
    this.used = new Float64Array(size * size).fill(1);
    this.due = this.used.slice();
  }

  add(ships: readonly Hull[]): void {
    const { size } = this;
    for (const ship of ships) {
      for (const square of squaresOf(ship, size)) this.used[square]!++;
      // A ship has so many starts in a row or column, of which some put it over a given square.
      const starts = size - ship.length + 1;
      const over = (at: number): number => Math.min(at + 1, size - at, ship.length, starts);
      for (let square = 0; square < size * size; square++)
        this.due[square]! += (over(Math.floor(square / size)) + over(square % size)) / (2 * size * starts);
    }
  }

  model(): PlacementModel {
    // A ship fills several squares at once, so taking each in full would count it several times.
    const weights = this.used.map((used, square) => Math.sqrt(used / this.due[square]!));
    return new PlacementModel(weightBySquares((square) => weights[square]!));
  }
}

/** The habit of putting a ship exactly where it has been before. */
class FavouritePlaces {
  private readonly ships: Hull[] = [];

  constructor(private readonly size: number) {}

  add(ships: readonly Hull[]): void {
    this.ships.push(...ships);
  }

  model(): PlacementModel {
    const places = 2 * this.size ** 2;
    const keyOf = (hull: Hull): number => hull.length * places + placeOf(hull, this.size);
    const [uses, ofLength] = [
      countsOf(this.ships.map(keyOf)),
      countsOf(this.ships.map(({ length }) => length)),
    ];
    return new PlacementModel(
      (hull) =>
        NEW_PLACES / places +
        ((1 - NEW_PLACES) * (uses.get(keyOf(hull)) ?? 0)) / (ofLength.get(hull.length) ?? 1),
    );
  }
}

function countsOf(keys: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
