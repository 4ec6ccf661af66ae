import { t } from "../../../core/messages.ts";
import type { Naming } from "../../../core/naming.ts";
import { percent } from "../../../core/text.ts";
import type { Review, ReviewedShot } from "./types.ts";

/** The one shot of the reader's that mattered most. */
export interface KeyMoment {
  readonly kind: "costliest" | "luckiest" | "unluckiest";
  readonly shot: ReviewedShot;
}

/** A choice that the reader could have made better comes first. Failing that, it is the luck that went as the game did. */
export function keyMomentOf({ shots, costliest, seat, winner }: Review): KeyMoment | undefined {
  const regretted = costliest.map((index) => shots[index]).find((shot) => shot?.outcome === "miss");
  if (regretted) return { kind: "costliest", shot: regretted };
  const byChance = shots.filter(({ by }) => by === seat).toSorted((one, other) => one.chance - other.chance);
  const luckiest = byChance.find(({ outcome }) => outcome !== "miss");
  const unluckiest = byChance.findLast(({ outcome }) => outcome === "miss");
  if (luckiest && (winner === seat || !unluckiest)) return { kind: "luckiest", shot: luckiest };
  return unluckiest && { kind: "unluckiest", shot: unluckiest };
}

export function tellKeyMoment({ kind, shot }: KeyMoment, naming: Naming): string {
  const values = { number: shot.number, square: naming.name(shot.cell), chance: percent(shot.chance) };
  if (kind === "luckiest")
    return t("Shot {number} was the luckiest: {square} hit with a chance of {chance}.", values);
  if (kind === "unluckiest")
    return t("Shot {number} was the unluckiest: {square} missed with a chance of {chance}.", values);
  return t(
    "Shot {number} was the costliest miss: {square} had a chance of {chance}, and {best} had {bestChance}.",
    {
      ...values,
      best: naming.name(shot.best),
      bestChance: percent(shot.bestChance),
    },
  );
}
