import { t } from "../../../core/messages.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { listed, quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import { LARGEST_SIZE, lengthsOf, MOST_SHIPS, type Rules, type ShipSpec } from "./rules.ts";

const NAMES_BY_LENGTH = ["Patrol Boat", "Destroyer", "Cruiser", "Battleship", "Aircraft Carrier"];
const LONGEST_FLEET_TEXT = 200;

/** Names ships by their length, and numbers those that would share a name. */
export function fleetOfLengths(lengths: readonly number[]): ShipSpec[] {
  const sorted = lengths.toSorted((one, other) => other - one);
  const nameFor = (length: number): string => NAMES_BY_LENGTH[length - 1] ?? "Supercarrier";
  const names = sorted.map(nameFor);
  return sorted.map((length, index) => {
    const name = nameFor(length);
    const first = names.indexOf(name);
    return { name: first === names.lastIndexOf(name) ? name : `${name} ${index - first + 1}`, length };
  });
}

export const FLEETS = {
  classic: [
    { name: "Aircraft Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Cruiser", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
  patrol: [
    { name: "Aircraft Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Destroyer", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Patrol Boat", length: 2 },
  ],
  "sea-battle": fleetOfLengths([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
} satisfies Record<string, readonly ShipSpec[]>;

/** A 10×10 board, ships of 5, 4, 3, 3 and 2 that may touch, and one shot a turn. */
export const CLASSIC_RULES: Rules = { size: 10, fleet: FLEETS.classic, touching: true, firing: "single" };

/** About two minutes of play. */
export const QUICK_RULES: Rules = { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([4, 3, 2]) };

export const PRESETS = {
  Classic: CLASSIC_RULES,
  Salvo: { ...CLASSIC_RULES, firing: "salvo" },
  "Sea Battle": { size: 10, fleet: FLEETS["sea-battle"], touching: false, firing: "shoot-again" },
} satisfies Record<string, Rules>;

/** Whether two sets of rules play alike. The ships' names make no difference. */
export function playAlike(one: Rules, other: Rules): boolean {
  const essence = ({ size, fleet, touching, firing }: Rules): string =>
    [size, touching, firing, lengthsOf(fleet)].join();
  return essence(one) === essence(other);
}

export function presetOf(rules: Rules): keyof typeof PRESETS | undefined {
  return (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).find((name) => playAlike(PRESETS[name], rules));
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
