import { t } from "../../../core/messages.ts";
import type { Shot } from "../rules/state.ts";
import { bestOutcomeOf } from "../rules/view.ts";

const EMOJI = { sunk: "💥", hit: "🟧", miss: "🟦" };

type Sides = readonly (readonly Pick<Shot, "outcome">[])[];

const FEWEST_SHOTS_AN_EMOJI = 5;
const MOST_EMOJI = 20;

/**
 * Each side's shots as a line of emoji, on one scale, so the shorter line needed fewer. An emoji is the best of
 * several shots in a row. One for each shot would draw the fleet of a player who fires in reading order.
 */
export function timelinesOf(sides: Sides): string[] {
  const span = shotsAnEmojiOf(sides);
  return sides.map((shots) =>
    Array.from(
      { length: Math.ceil(shots.length / span) },
      (_, index) => EMOJI[bestOutcomeOf(shots.slice(index * span, (index + 1) * span)) ?? "miss"],
    ).join(""),
  );
}

/** The line that explains those emoji. */
export function tellTimelineKey(sides: Sides): string {
  return t("Each emoji is {shots} shots: {miss} all missed, {hit} a hit, {sunk} a ship sunk.", {
    shots: shotsAnEmojiOf(sides),
    ...EMOJI,
  });
}

function shotsAnEmojiOf(sides: Sides): number {
  const longest = Math.max(...sides.map((shots) => shots.length));
  return Math.max(FEWEST_SHOTS_AN_EMOJI, Math.ceil(longest / MOST_EMOJI));
}
