import type { Shot } from "../rules/state.ts";
import { bestOutcomeOf } from "../rules/view.ts";

const EMOJI = { sunk: "💥", hit: "🟧", miss: "🟦" };

const FEWEST_SHOTS_AN_EMOJI = 5;
const MOST_EMOJI = 20;

/**
 * Each side's shots as a line of emoji, on one scale, so the shorter line needed fewer. An emoji is the best of
 * several shots in a row. One for each shot would draw the fleet of a player who fires in reading order.
 */
export function timelinesOf(sides: readonly (readonly Pick<Shot, "outcome">[])[]): string[] {
  const longest = Math.max(...sides.map((shots) => shots.length));
  const span = Math.max(FEWEST_SHOTS_AN_EMOJI, Math.ceil(longest / MOST_EMOJI));
  return sides.map((shots) =>
    Array.from(
      { length: Math.ceil(shots.length / span) },
      (_, index) => EMOJI[bestOutcomeOf(shots.slice(index * span, (index + 1) * span)) ?? "miss"],
    ).join(""),
  );
}
