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
