/** What went wrong when someone gave a point the name of another. */
import { t } from "../../../core/messages.ts";
import type { Point } from "../../../core/naming.ts";

export const SLIPS = ["swapped", "sign", "off-by-one", "other"] as const;
export type Slip = (typeof SLIPS)[number];

/** Undefined for the right name. Where two kinds fit, as for (2, 3) named (3, 2), it is the first in `SLIPS`. */
export function slipOf(chosen: Point, named: Point): Slip | undefined {
  const inBoth = (holds: (one: number, other: number) => boolean): boolean =>
    holds(chosen.x, named.x) && holds(chosen.y, named.y);
  if (inBoth((one, other) => one === other)) return undefined;
  if (chosen.x === named.y && chosen.y === named.x) return "swapped";
  if (inBoth((one, other) => Math.abs(one) === Math.abs(other))) return "sign";
  return inBoth((one, other) => Math.abs(one - other) <= 1) ? "off-by-one" : "other";
}

/** For a heading, or a count of slips. */
export function slipName(slip: Slip): string {
  return {
    swapped: t("x and y swapped"),
    sign: t("Wrong sign"),
    "off-by-one": t("Off by one"),
    other: t("Other slips"),
  }[slip];
}

/** Says which slip it was and how to mend it, without giving the name away. */
export function tellSlip(slip: Slip, chosen: Point, named: Point): string {
  const wrong = chosen.x === named.x ? "y" : chosen.y === named.y ? "x" : "both";
  switch (slip) {
    case "swapped":
      return t("You swapped x and y. First go across, and then up or down.");
    case "sign":
      return t(
        "{wrong, select, x {The sign of x is wrong. Left of 0 is minus.} y {The sign of y is wrong. Below 0 is minus.} other {Both signs are wrong. Left of 0 and below 0 are minus.}}",
        { wrong },
      );
    case "off-by-one":
      return t(
        "{wrong, select, x {Your x is off by one.} y {Your y is off by one.} other {Both numbers are off by one.}} Count the steps from 0.",
        { wrong },
      );
    case "other":
      return t("Start at (0, 0). Count across for x, and then up or down for y.");
  }
}
