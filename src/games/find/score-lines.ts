// A line of a score file that has no delimiter or no header to go by, as in `1. Mary Lou - 450`.

import { accept, type Result, refuse } from "../../core/result.ts";
import { isBlankOrNumber, isNumber } from "./score-cells.ts";
import { columnsIn } from "./score-header.ts";

const LONGEST_TYPED_LINE = 500;
const RANK = /^#?\d{1,3}(?:st|nd|rd|th)?[.):]?$/;
const LEADING_RANK = /^(#?\d{1,3}(?:st|nd|rd|th)?(?:[.):]|(?=\s)))[\s-]*(?=[^\d\s])/;
const UNIT = /(?<=\d) ?(?:points|pts)\.?$/i;

/** What surely divides two cells, since a name does not hold it. */
const CLEAR_GAPS = {
  colonOutsideATime: /(?<!\b\d\d?):|:\s/,
  equalsSign: /=(?=\s*\d)/,
  rowOfDots: /\.{2,}/,
  dashThatIsNoMinus: /\s[-–—]\s|(?<=\p{L})[-–—](?=\d+$)/u,
  wideSpace: /\s{2}|\t/,
};
const CLEAR_GAP = new RegExp(
  `\\s*(?:${Object.values(CLEAR_GAPS)
    .map(({ source }) => source)
    .join("|")})\\s*`,
  "u",
);
const SPACE_BESIDE_NUMBER = /\s(?=[-+]?\d[\d.,'/-]*(?:\s|$))|(?<=(?:^|\s)\d[\d.,']*)\s/;

export function hasClearGap(line: string): boolean {
  return line.length <= LONGEST_TYPED_LINE && CLEAR_GAP.test(line.trim());
}

/** Divides a line at its clear gaps or, without any, at the spaces beside its numbers. */
export function splitTyped(line: string, header: readonly string[] = []): Result<string[]> {
  if (line.length > LONGEST_TYPED_LINE) return accept([line]);
  const text = line.trim().replace(UNIT, "");
  const [ranked = "", rank] = LEADING_RANK.exec(text) ?? [];
  // Under a header whose first column is not the name, a leading number is that column's.
  const leading = rank && header.length > 0 && columnsIn(header)[0] !== 0 ? [rank] : [];
  const clear = [...leading, ...text.slice(ranked.length).split(CLEAR_GAP)];
  const loose = clear.flatMap((cell) => cell.split(SPACE_BESIDE_NUMBER));
  const fitting = [clear, loose].find((cells) => cells.length === header.length);
  if (fitting || clear.length > leading.length + 1) return accept(fitting ?? clear);
  if (loose.slice(leading.length).filter(isNumber).length > 1 && !loose.every(isNumber)) {
    return refuse(
      "score-several-numbers",
      "It has several numbers, so the score is in doubt. Put a colon after the name.",
    );
  }
  // "Ann, 12" belongs to a table with commas.
  return accept(/[,;|]$/.test(loose[0] ?? "") ? [text] : loose);
}

/** Puts cells in the order of `COLUMNS`: perhaps a rank, then a name and a score, and then any of steps, difficulty and date. */
export function arrangeByKind(found: readonly string[]): Result<string[]> {
  const cells = found.map((cell) => cell.trim()).slice(found.findIndex((cell) => cell.trim() !== ""));
  if (cells.every(isBlankOrNumber))
    return refuse("score-no-name", "It has no name. A name and its score belong on one line.");
  if (cells.length > 2 && RANK.test(cells[0] ?? "") && !isBlankOrNumber(cells[1] ?? "")) cells.shift();
  const [name = "", score = "", ...rest] = cells;
  if (isNumber(name) && !isBlankOrNumber(score))
    return refuse("score-before-name", "Its score comes before its name. Add a header such as Score,Name.");
  const isDate = (cell: string): boolean => /\d\D+\d/.test(cell);
  const steps = isBlankOrNumber(rest[0] ?? "") ? rest.shift() : "";
  const difficulty = isDate(rest[0] ?? "") ? "" : rest.shift();
  return accept([name, score, steps ?? "", difficulty ?? "", rest.shift() ?? "", ...rest.filter(Boolean)]);
}
