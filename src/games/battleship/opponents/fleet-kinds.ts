import type { Random } from "../../../core/random.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Rules } from "../rules/rules.ts";
import { FleetDrawer } from "./fleet-drawer.ts";
import { borderLeaning, humanLeaning, type Leaning, noLeaning } from "./leanings.ts";

/**
 * The kinds of fleet that players are measured on: every layout equally likely; the same among layouts
 * with every ship on the border; and layouts that fill the squares as people's do.
 */
export const FLEET_KINDS = ["uniform", "edge", "human-like"] as const;
export type FleetKind = (typeof FLEET_KINDS)[number];

const LEANINGS: Readonly<Record<FleetKind, Leaning>> = {
  uniform: noLeaning,
  edge: borderLeaning(1, 0),
  "human-like": humanLeaning,
};

/** A random fleet of one kind, under rules that are known to fit. */
export function drawFleet(kind: FleetKind, rules: Rules, random: Random): Fleet {
  return new FleetDrawer(rules, LEANINGS[kind]).draw(random);
}
