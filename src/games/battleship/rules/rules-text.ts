// Rules and fleets as people read and type them.
import { t } from "../../../core/messages.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { listed, quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import { FLEETS, fleetOfLengths, type PRESETS } from "./presets.ts";
import { LARGEST_SIZE, lengthsOf, MOST_SHIPS, type Rules, type ShipSpec } from "./rules.ts";

const LONGEST_FLEET_TEXT = 200;

/** The rules in a line: "10×10, ships 5-4-3-3-2, no touching, salvo". */
export function tellRules(rules: Rules): string {
  return partsOfRules(rules).join(", ");
}

export function partsOfRules({ size, fleet, touching, firing }: Rules): string[] {
  const firingRule = { single: "", "shoot-again": t("shoot again after a hit"), salvo: t("salvo") }[firing];
  const parts = [
    `${size}×${size}`,
    t("ships {lengths}", { lengths: lengthsOf(fleet).join("-") }),
    touching ? "" : t("no touching"),
    firingRule,
  ];
  return parts.filter(Boolean);
}

/** In the reader's language. */
export function presetName(preset: keyof typeof PRESETS): string {
  const names = { Classic: t("rules|Classic"), Salvo: t("rules|Salvo"), "Sea Battle": t("rules|Sea Battle") };
  return names[preset];
}

/** Reads a fleet's name, or its lengths: `patrol`, `4,3,3,2`, `4 3 3 2` or `4-3-3-2`. */
export function parseFleet(text: string): Result<readonly ShipSpec[]> {
  const tidy = text.length > LONGEST_FLEET_TEXT ? "" : plainText(text).toLowerCase();
  const named = Object.entries(FLEETS).find(([name]) => name === tidy);
  if (named) return accept(named[1]);
  if (!/^\d[\d\s,-]*$/.test(tidy)) {
    const names = listed(Object.keys(FLEETS), "or");
    return refuse("not-a-fleet", "{text} is not a fleet. Give {names}, or lengths such as 4,3,3,2.", {
      text: quoted(text),
      names,
    });
  }
  const lengths = (tidy.match(/\d+/g) ?? []).map(Number);
  if (lengths.length > MOST_SHIPS)
    return refuse("too-many-ships", "A fleet has at most {most} ships, not {count}.", {
      most: MOST_SHIPS,
      count: lengths.length,
    });
  if (lengths.some((length) => length < 1 || length > LARGEST_SIZE)) {
    return refuse("ship-length", "A ship is 1 to {most} squares long.", { most: LARGEST_SIZE });
  }
  return accept(fleetOfLengths(lengths));
}

/** The text that `parseFleet` reads back as this fleet. */
export function makeFleet(fleet: readonly ShipSpec[]): string {
  const signature = (ships: readonly ShipSpec[]): string =>
    ships.map((ship) => ship.name + ship.length).join();
  const named = Object.entries(FLEETS).find(([, ships]) => signature(ships) === signature(fleet));
  return named?.[0] ?? fleet.map((ship) => ship.length).join(",");
}
