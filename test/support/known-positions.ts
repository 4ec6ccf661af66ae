import { readFileSync } from "node:fs";
import { MARK_CHARACTERS, type Mark, type Position } from "../../src/games/battleship/rules/position.ts";

interface Drawing {
  readonly rows: readonly string[];
  readonly afloat: readonly number[];
  readonly touching?: boolean;
}

interface Counted {
  readonly kind: "classic" | "no-touch" | "small";
  readonly total: number;
  readonly counts: number[][];
}

const MARKS = new Map(Object.entries(MARK_CHARACTERS).map(([mark, character]) => [character, mark as Mark]));

/** A position from rows of `.`, `o`, `x` and `#`. */
export function drawn({ rows, afloat, touching = true }: Drawing): Position {
  return {
    marks: rows.map((row) => [...row].map((character) => MARKS.get(character) ?? "untouched")),
    afloat,
    touching,
  };
}

/** Positions whose layouts were counted independently of this project's code. */
export function knownPositions(): (Counted & { position: Position })[] {
  const entries: (Drawing & Counted)[] = JSON.parse(readFileSync("test/fixtures/positions.json", "utf8"));
  return entries.map((entry) => ({ ...entry, position: drawn(entry) }));
}

interface Crowded {
  /** The nodes that an independent sweep needed, as a measure of how hard the position is to count. */
  readonly nodes: number;
  /** The layouts, with ships of one length not told apart. */
  readonly unlabelledLayouts: number;
  readonly chances: number[][];
}

/** Positions with more than five ships afloat, whose chances were counted independently too. */
export function crowdedPositions(): (Crowded & { position: Position })[] {
  const entries: (Drawing & Crowded)[] = JSON.parse(
    readFileSync("test/fixtures/crowded-positions.json", "utf8"),
  );
  return entries.map((entry) => ({ ...entry, position: drawn(entry) }));
}
