/**
 * A challenge as a code for a link. Three links go to and fro: an invitation holds a fleet; the reply adds the
 * shots that sank it and a fleet in return; the result adds the shots that sank that one.
 */
import { Grid } from "../../../core/grid.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { BitReader, BitWriter } from "../formats/share-bits.ts";
import { playRound, type Round } from "./round.ts";

/** What stands between the page's address and the code. */
export const CHALLENGE_ROUTE = "#/challenge/";
/** There are so many ids. */
export const CHALLENGE_IDS = 2 ** 20;
const VERSION = 1;
/** Two rounds of a hundred shots take 256. */
const LONGEST_CODE = 300;

const GRID = new Grid(10);
const SQUARES = 100;
const SHIPS = 5;
const DIRECTIONS = ["horizontal", "vertical"] as const;

export interface Challenge {
  /** Tells apart two challenges that begin with the same fleet. */
  readonly id: number;
  /** The challenger's fleet, and the friend's shots at it. */
  readonly first: Round;
  /** The friend's fleet, and the challenger's shots at it. */
  readonly second?: Round;
}

export function makeChallengeCode({ id, first, second }: Challenge): string {
  const bits = new BitWriter();
  bits.write(id, CHALLENGE_IDS);
  for (const { layout, shots } of second ? [first, second] : [first]) {
    for (const placement of layout.filter((placement) => placement !== null)) {
      bits.write(GRID.indexOf(placement), SQUARES);
      bits.choose(placement.direction, DIRECTIONS);
    }
    bits.write(shots.length, SQUARES + 1);
    for (const cell of shots) bits.write(GRID.indexOf(cell), SQUARES);
  }
  return `${VERSION}${bits.text()}`;
}

/** Every fleet and shot in the code is played through the rules. */
export function parseChallengeCode(code: string): Result<Challenge> {
  if (code.length > LONGEST_CODE)
    return refuse("challenge-too-long", "This link is too long to be a challenge.");
  const [, version, text = ""] = /^([1-9])([\w-]+)$/.exec(code.trim()) ?? [];
  if (Number(version) > VERSION)
    return refuse("newer-link", "This link comes from a newer version of Flotilla.");
  const bits = BitReader.of(text);
  if (!bits.ok) return damaged();
  const id = bits.value.read(CHALLENGE_IDS);
  const first = readRound(bits.value);
  const second = first.shots.length > 0 ? readRound(bits.value) : undefined;
  const isValid = bits.value.isReadExactly && isWhole(first) && (!second || isWhole(second));
  return isValid ? accept({ id, first, second }) : damaged();
}

/** The id in a code that Flotilla made, without the checks. */
export function challengeIdIn(code: string): number | undefined {
  const bits = BitReader.of(code.slice(1));
  return bits.ok ? bits.value.read(CHALLENGE_IDS) : undefined;
}

function readRound(bits: BitReader): Round {
  const readCell = () => GRID.cellAt(bits.read(SQUARES));
  const layout = Array.from({ length: SHIPS }, () => ({ ...readCell(), direction: bits.choose(DIRECTIONS) }));
  return { layout, shots: Array.from({ length: bits.read(SQUARES + 1) }, readCell) };
}

/** A link holds a legal fleet, with either no shots or all that sank it. */
function isWhole(round: Round): boolean {
  const match = playRound(round);
  return match.ok && (round.shots.length === 0 || match.value.status.over);
}

function damaged(): Refusal {
  return refuse("damaged-link", "This link is damaged or cut short. Ask for it again, and copy all of it.");
}
