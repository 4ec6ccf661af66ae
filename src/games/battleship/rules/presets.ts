import { lengthsOf, type Rules, type ShipSpec } from "./rules.ts";

const NAMES_BY_LENGTH = ["Patrol Boat", "Destroyer", "Cruiser", "Battleship", "Aircraft Carrier"];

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
