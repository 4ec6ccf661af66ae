import { itemAt } from "../core/result.ts";
import { FLEET_KINDS, type FleetKind } from "../games/battleship/opponents/fleet-kinds.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { levelNamed } from "../games/battleship/rules/state.ts";

/** Few, so that the cores finish together. A level carries nothing from game to game. */
const GAMES_A_LEVEL_BATCH = 10;
/** Many, so that a program has time to learn. */
const GAMES_A_PROGRAM_BATCH = 1000;

/** What to measure. */
export interface Plan {
  /** Each is a level's name or a command line. */
  readonly players: readonly string[];
  /** The games in each series. */
  readonly games: number;
  readonly seed: string;
  readonly rules: Rules;
  /** The milliseconds that a program has for an answer. */
  readonly timeout: number;
  /** The folder in which to save games. */
  readonly save?: string;
}

/** One player against one kind of fleet, or two players against each other. */
export interface Series {
  /** By seat, as indexes into the plan's players. */
  readonly players: readonly number[];
  readonly kind?: FleetKind;
}

/** A run of one series' games, which one core plays in order with players that start afresh. */
export interface Batch {
  readonly plan: Plan;
  /** An index into `seriesOf(plan)`. */
  readonly series: number;
  readonly firstGame: number;
  readonly games: number;
}

/** A player that is entered twice is numbered the second time. */
export function playerName({ players }: Plan, player: number): string {
  const name = itemAt(players, player);
  const entry = players.slice(0, player + 1).filter((other) => other === name).length;
  return entry > 1 ? `${name} (${entry})` : name;
}

export function seriesOf({ players }: Plan): Series[] {
  const all = [...players.keys()];
  return [
    ...all.flatMap((player) => FLEET_KINDS.map((kind) => ({ players: [player], kind }))),
    ...all.flatMap((one) => all.slice(one + 1).map((other) => ({ players: [one, other] }))),
  ];
}

/** The batches, longest first. They follow from the plan alone, which is why the cores cannot change a result. */
export function batchesOf(plan: Plan): Batch[] {
  const batches = seriesOf(plan).flatMap(({ players }, series) => {
    const areLevels = players.every((player) => levelNamed(plan.players[player] ?? ""));
    const most = areLevels ? GAMES_A_LEVEL_BATCH : GAMES_A_PROGRAM_BATCH;
    return Array.from({ length: Math.ceil(plan.games / most) }, (_, index) => ({
      plan,
      series,
      firstGame: index * most,
      games: Math.min(most, plan.games - index * most),
    }));
  });
  return batches.sort((one, other) => other.games - one.games || one.firstGame - other.firstGame);
}
