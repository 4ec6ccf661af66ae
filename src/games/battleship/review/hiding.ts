/** How well a fleet was hidden: how long `hard` takes to sink it, beside fleets that are placed at random. */
import { meanOf, standardErrorOf } from "../../../core/numbers.ts";
import { Random } from "../../../core/random.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { HardOpponent } from "../opponents/hard.ts";
import { Board } from "../rules/board.ts";
import type { Fleet } from "../rules/fleet.ts";
import { lengthsOf } from "../rules/rules.ts";

const MOST_RUNS = 100;
/** A run's work grows with the square of the board's area, so a larger board gets fewer. */
const FEWEST_RUNS = 20;
const LARGEST_AREA_RUN_MOST = 100;
/** Random fleets differ far more than the runs against one fleet do. */
const RANDOM_FLEETS_PER_RUN = 3;
/** A smaller difference than this share of the usual shots is not worth a word. */
const NOTABLE_SHARE = 0.07;

export interface Hiding {
  /** How many times `hard` played against the fleet. */
  readonly runs: number;
  /** Its mean shots to sink the fleet. */
  readonly shots: number;
  /** Its mean shots to sink a random fleet. */
  readonly usualShots: number;
  readonly verdict: "well-hidden" | "ordinary" | "easy-to-find";
}

/** `hard` fires one shot at a time, whatever the rules. The same fleet always gets the same answer. */
export function hidingOf(fleet: Fleet): Hiding {
  const { rules } = fleet;
  const scale = Math.min(1, LARGEST_AREA_RUN_MOST / rules.size ** 2) ** 2;
  const runs = Math.max(FEWEST_RUNS, Math.round(MOST_RUNS * scale));
  const hard = new HardOpponent();
  const random = new Random("hiding");
  const sample = (length: number, next: () => Fleet): number[] =>
    Array.from({ length }, () => shotsToSink(next(), hard, random));
  // First, so that the yardstick is the same for every fleet.
  const usual = sample(runs * RANDOM_FLEETS_PER_RUN, () => hard.hide(rules, random));
  const own = sample(runs, () => fleet);
  const [shots, usualShots] = [meanOf(own), meanOf(usual)];
  const margin = Math.max(
    NOTABLE_SHARE * usualShots,
    2 * Math.hypot(standardErrorOf(usual), standardErrorOf(own)),
  );
  const lead = shots - usualShots;

  const verdict = Math.abs(lead) <= margin ? "ordinary" : lead > 0 ? "well-hidden" : "easy-to-find";
  return { runs, shots, usualShots, verdict };
}

function shotsToSink(fleet: Fleet, shooter: HardOpponent, random: Random): number {
  let shots = 0;
  for (let board = new Board(fleet); board.shipsLeft > 0; shots++) {
    const position = { marks: board.marks, afloat: lengthsOf(board.afloat), touching: fleet.rules.touching };
    board = unwrap(board.receive(itemAt(shooter.aim(position, 1, random), 0)));
  }
  return shots;
}
