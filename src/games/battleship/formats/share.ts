/**
 * A finished game as a short code for a link: a version digit, then the rules, both fleets and every
 * shot, packed as bits. Links are kept for ever, so the limits and lists here belong to their versions
 * and do not follow those of the rules. Version 2 only adds opponents, version 3 is for a game against a captain, and
 * version 4 for one that a room stopped.
 */
import { isAlike } from "../../../core/alike.ts";
import { otherSeat, PLAYER, SEATS, type Seat } from "../../../core/game.ts";
import { Grid } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import { itemAt, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { type Battleship, battleship } from "../rules/game.ts";
import { FLEETS, fleetOfLengths } from "../rules/presets.ts";
import { lengthsOf, type Rules, type ShipSpec } from "../rules/rules.ts";
import { type BattleshipMove, type BattleshipSetup, isCaptain, isSolo } from "../rules/state.ts";
import { BitReader, BitWriter } from "./share-bits.ts";

/** What stands between the page's address and the code. */
export const REVIEW_ROUTE = "#/review/";
const VERSION = { usual: 2, captain: 3, stopped: 4 };
/** The longest game, with the longest names for its ships, takes under 3,000. */
const LONGEST_CODE = 10_000;
const damaged = (): Refusal =>
  refuse("link-damaged", "This link is damaged or cut short. Ask for it again, and copy all of it.");

const SMALL_NUMBER = 32;
const CODE_UNITS = 65_536;
const YES_OR_NO = [false, true];
const DIRECTIONS = ["horizontal", "vertical"] as const;
const FIRINGS = ["single", "shoot-again", "salvo"] as const;
/** Version 1 had the first five, in the same three bits. */
const OPPONENTS = ["easy", "normal", "hard", "expert", "friend", "bot", "nobody", "skilled"] as const;
/** Version 3 has these in their place, in four bits. */
const CAPTAINS = [
  "pip",
  "rocco",
  "otto",
  "tula",
  "bruno",
  "gus",
  "penny",
  "nanuk",
  "vesper",
  "kai",
  "finn",
  "octavia",
] as const;
/** Who resigned, if anyone did. The fourth value of these two bits is new in version 4. */
const EARLY_ENDINGS = [undefined, ...SEATS, "stopped"] as const;
const STOP_CAUSES = ["bell", "left"] as const;
const NAMINGS = ["classic", "patrol", "by length", "spelled out"] as const;

/**
 * The code for the link `#/review/<code>`. It throws for an unfinished game, whose fleets are secret.
 * It leaves out the players' names and the reason for a forfeit, which may hold the sharer's paths.
 * @param sharer The seat that the link shows as seat 0. Only a game between friends has a choice.
 */
export function makeShareCode(match: Match<Battleship>, sharer: Seat = PLAYER): string {
  if (!match.status.over) throw new Error("An unfinished game cannot be shared: its fleets are secret.");
  const { setup, moves, assisted = false } = match.record;
  const shown = (seat: Seat): Seat => (sharer === PLAYER || isSolo(setup) ? seat : otherSeat(seat));
  const grid = new Grid(setup.rules.size);
  const bits = new BitWriter();
  writeSetup(bits, { ...setup, first: shown(setup.first) });
  bits.choose(assisted, YES_OR_NO);

  const placings = moves.flatMap(({ seat, move }) =>
    move.type === "place" && move.ready ? [{ seat, layout: move.layout }] : [],
  );
  bits.write(placings.length, SEATS.length + 1);
  for (const { seat, layout } of placings) {
    bits.choose(shown(seat), SEATS);
    for (const placement of layout.filter((placement) => placement !== null)) {
      bits.write(grid.indexOf(placement), squaresOf(grid));
      bits.choose(placement.direction, DIRECTIONS);
    }
  }

  // The rules say whose shot each one was, and where a salvo ends.
  const { shots, resigned, stopped } = match.view(PLAYER);
  bits.write(shots.length, 2 * squaresOf(grid) + 1);
  for (const { cell } of shots) bits.write(grid.indexOf(cell), squaresOf(grid));
  bits.choose(resigned === undefined ? stopped && "stopped" : shown(resigned), EARLY_ENDINGS);
  if (stopped) bits.choose(stopped, STOP_CAUSES);
  return `${VERSION[stopped ? "stopped" : isCaptain(setup.opponent) ? "captain" : "usual"]}${bits.text()}`;
}

/** The game in a code. It is played through the rules, and marked as practice so that it is never tallied. */
export function parseShareCode(code: string): Result<Match<Battleship>> {
  if (code.length > LONGEST_CODE)
    return refuse("link-too-long", "This link is too long to be a shared game.");
  const [, version, text = ""] = /^([1-9])([\w-]+)$/.exec(code.trim()) ?? [];
  if (Number(version) > VERSION.stopped)
    return refuse("link-newer", "This link comes from a newer version of Flotilla.");
  const bits = BitReader.of(text);
  if (!bits.ok) return damaged();
  const match = readMatch(bits.value, Number(version));
  return match.ok && match.value.status.over && bits.value.isReadExactly ? match : damaged();
}

function readMatch(bits: BitReader, version: number): Result<Match<Battleship>> {
  const setup = readSetup(bits, version);
  const assisted = bits.choose(YES_OR_NO) || undefined;
  const grid = new Grid(setup.rules.size);
  let match = Match.start(battleship, setup, { seed: "shared", practice: true, assisted });
  const play = (seat: Seat, move: BattleshipMove): void => {
    if (match.ok) match = match.value.play(seat, move);
  };

  for (let left = bits.read(SEATS.length + 1); left > 0; left--) {
    const seat = bits.choose(SEATS);
    const layout = setup.rules.fleet.map(() => ({
      ...grid.cellAt(bits.read(squaresOf(grid))),
      direction: bits.choose(DIRECTIONS),
    }));
    play(seat, { type: "place", layout, ready: true });
  }

  const cells = repeat(bits.read(2 * squaresOf(grid) + 1), () => grid.cellAt(bits.read(squaresOf(grid))));
  while (cells.length > 0 && match.ok) {
    const { status } = match.value;
    if (status.over) return damaged();
    const seat = itemAt(status.toMove, 0);
    play(seat, { type: "fire", cells: cells.splice(0, match.value.view(seat).shotsDue) });
  }

  const ending = bits.choose(EARLY_ENDINGS);
  if (ending === "stopped") play(PLAYER, { type: "stop", cause: bits.choose(STOP_CAUSES) });
  else if (ending !== undefined) play(ending, { type: "resign" });
  return match;
}

function writeSetup(bits: BitWriter, { rules, opponent, first }: BattleshipSetup): void {
  bits.write(rules.size, SMALL_NUMBER);
  bits.choose(rules.touching, YES_OR_NO);
  bits.choose(rules.firing, FIRINGS);
  writeFleet(bits, rules.fleet);
  if (isCaptain(opponent)) bits.choose(opponent, CAPTAINS);
  else bits.choose(opponent, OPPONENTS);
  bits.choose(first, SEATS);
}

function readSetup(bits: BitReader, version: number): BattleshipSetup {
  const rules: Rules = {
    size: bits.read(SMALL_NUMBER),
    touching: bits.choose(YES_OR_NO),
    firing: bits.choose(FIRINGS),
    fleet: readFleet(bits),
  };
  const opponent = version === VERSION.captain ? bits.choose(CAPTAINS) : bits.choose(OPPONENTS);
  return { rules, opponent, first: bits.choose(SEATS) };
}

function writeFleet(bits: BitWriter, fleet: readonly ShipSpec[]): void {
  const usual = [FLEETS.classic, FLEETS.patrol, fleetOfLengths(lengthsOf(fleet))];
  const naming = NAMINGS[usual.findIndex((ships) => isAlike(ships, fleet))] ?? "spelled out";
  bits.choose(naming, NAMINGS);
  if (naming === "classic" || naming === "patrol") return;
  bits.write(fleet.length, SMALL_NUMBER);
  for (const { length } of fleet) bits.write(length, SMALL_NUMBER);
  if (naming === "by length") return;
  for (const { name } of fleet) {
    bits.write(name.length, SMALL_NUMBER);
    for (const unit of name.split("")) bits.write(unit.charCodeAt(0), CODE_UNITS);
  }
}

function readFleet(bits: BitReader): readonly ShipSpec[] {
  const naming = bits.choose(NAMINGS);
  if (naming === "classic" || naming === "patrol") return FLEETS[naming];
  const lengths = repeat(bits.read(SMALL_NUMBER), () => bits.read(SMALL_NUMBER));
  if (naming === "by length") return fleetOfLengths(lengths);
  const readName = (): string =>
    String.fromCharCode(...repeat(bits.read(SMALL_NUMBER), () => bits.read(CODE_UNITS)));
  return lengths.map((length) => ({ name: readName(), length }));
}

function squaresOf(grid: Grid): number {
  return grid.rows * grid.columns;
}

function repeat<Item>(count: number, make: () => Item): Item[] {
  return Array.from({ length: count }, make);
}
