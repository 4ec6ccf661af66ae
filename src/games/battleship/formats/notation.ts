/**
 * A position as text: the lengths afloat, whether ships may touch, and the board, a row a line.
 *
 *     afloat: 3 2
 *     touching: yes
 *     o...
 *     ..x.
 *     ....
 *     ##o.
 */
import { makeCoordinate, rowLetter } from "../../../core/coordinates.ts";
import { LARGEST_FILE_BYTES } from "../../../core/format.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { counted, quoted } from "../../../core/text.ts";
import { MARK_CHARACTERS, type Mark, type Position } from "../rules/position.ts";
import { LARGEST_SIZE, MOST_SHIPS } from "../rules/rules.ts";
import { findFlaw, NO_LAYOUT } from "./flaws.ts";

/** A line that is not blank, in lower case, with its number in the text. */
interface Line {
  readonly number: number;
  readonly text: string;
}

interface Row extends Line {
  readonly marks: readonly Mark[];
}

type Settings = Partial<Omit<Position, "marks">>;

const LONGEST_LINE = 1000;
const SETTING = /^([a-z]{2,})\s*[:=](.*)$/;
const MARKS = new Map(Object.entries(MARK_CHARACTERS).map(([mark, character]) => [character, mark as Mark]));
const ANSWERS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));

export function makePosition({ marks, afloat, touching }: Position): string {
  const rows = marks.map((row) => row.map((mark) => MARK_CHARACTERS[mark]).join(""));
  return `afloat: ${afloat.join(" ") || "none"}\ntouching: ${touching ? "yes" : "no"}\n${rows.join("\n")}\n`;
}

/** Reads a position. Case, spaces, row letters, column numbers and blank lines make no difference. */
export function parsePosition(text: string): Result<Position> {
  if (text.length > LARGEST_FILE_BYTES) return refuse("The position is larger than the limit of 1 MB.");
  let settings: Settings = {};
  const rows: Row[] = [];
  for (const line of linesOf(text)) {
    if (line.text.length > LONGEST_LINE)
      return refuseAt(line, "It is far too long to be part of a position.");
    if (SETTING.test(line.text)) {
      const changed = withSetting(settings, line.text);
      if (!changed.ok) return refuseAt(line, changed.reason);
      settings = changed.value;
    } else if (/^(afloat|touching)/.test(line.text)) {
      return refuseAt(line, 'A setting needs a colon, as in "afloat: 4 3 2".');
    } else if (!isColumnNumbers(line.text)) {
      const marks = parseRow(line.text, rows);
      if (!marks.ok) return refuseAt(line, marks.reason);
      rows.push({ ...line, marks: marks.value });
    }
  }
  return assemble(settings, rows);
}

function linesOf(text: string): Line[] {
  // Normalising also undoes what word processors do: an ellipsis for three dots, and unbreakable spaces.
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line.normalize("NFKC").trim().toLowerCase() }))
    .filter((line) => line.text !== "");
}

function withSetting(settings: Settings, text: string): Result<Settings> {
  const [, name = "", value = ""] = SETTING.exec(text) ?? [];
  if (name !== "afloat" && name !== "touching") {
    return refuse(`${quoted(name)} is not a setting. A position has "afloat" and "touching".`);
  }
  if (name in settings) return refuse(`"${name}" is given twice.`);
  if (name === "afloat") {
    const afloat = parseLengths(value.trim());
    return afloat.ok ? accept({ ...settings, afloat: afloat.value }) : afloat;
  }
  const touching = ANSWERS.get(value.trim());
  if (touching === undefined) return refuse(`"touching" is yes or no, not ${quoted(value)}.`);
  return accept({ ...settings, touching });
}

function parseLengths(text: string): Result<number[]> {
  const words = text === "none" ? [] : text.split(/[\s,;]+|(?<=\d)-(?=\d)/).filter(Boolean);
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > LARGEST_SIZE);
  if (wrong !== undefined) {
    return refuse(
      `${quoted(wrong)} is not a ship's length. List lengths from 1 to ${LARGEST_SIZE}, as in "afloat: 4 3 2".`,
    );
  }
  if (words.length > MOST_SHIPS)
    return refuse(`A fleet has at most ${MOST_SHIPS} ships, not ${words.length}.`);
  return accept(words.map(Number));
}

/** `1 2 3 … 10`, `01 02 03` or `1234567890`, but not a row of misses typed as zeros. */
function isColumnNumbers(text: string): boolean {
  return /^[\d\s|]+$/.test(text) && /^[0\s|]*1/.test(text);
}

function parseRow(text: string, above: readonly Row[]): Result<Mark[]> {
  const row = above.length;
  if (row === LARGEST_SIZE) return refuse(`A board has at most ${LARGEST_SIZE} rows.`);
  const letter = rowLetter(row).toLowerCase();
  const characters = [...text.replace(/[\s|:]/g, "")];
  // Row O's letter looks like a miss, so it counts as a letter only where it would be a square too many.
  const hasLetter =
    characters[0] === letter && (letter !== "o" || characters.length > (above[0]?.marks.length ?? 0));
  const squares = hasLetter ? characters.slice(1) : characters;
  const marks: Mark[] = [];
  for (const [column, character] of squares.entries()) {
    const mark = MARKS.get(character);
    if (!mark) return refuse(whyNoMark(squares, row, column));
    marks.push(mark);
  }
  return accept(marks);
}

function whyNoMark(squares: readonly string[], row: number, column: number): string {
  const [first = "", ...rest] = squares;
  if (column === 0 && /[a-t]/.test(first) && rest.every((character) => MARKS.has(character))) {
    return `Row ${rowLetter(row)} should come next, but this line starts with ${first.toUpperCase()}.`;
  }
  const where = makeCoordinate({ row, column });
  return `${quoted(squares[column] ?? "")} at ${where} is not a mark. Use . for untried, o for a miss, x for a hit and # for a sunk ship.`;
}

function assemble({ afloat, touching = true }: Settings, rows: readonly Row[]): Result<Position> {
  if (rows.length === 0) return refuse("There is no board. Give a row a line, with . for an untried square.");
  const width = commonest(rows.map((row) => row.marks.length));
  const odd = rows.find((row) => row.marks.length !== width);
  if (odd) {
    const name = rowLetter(rows.indexOf(odd));
    return refuseAt(
      odd,
      `Row ${name} has ${counted(odd.marks.length, "square")}, but the board is ${width} wide.`,
    );
  }
  if (rows.length !== width) {
    const shape = `${counted(rows.length, "row")} of ${counted(width, "square")}`;
    return refuseAt(rows[width] ?? rows.at(-1), `The board has ${shape}, and needs as many rows as columns.`);
  }
  if (!afloat) return refuse('The ships afloat are not listed. Add a line such as "afloat: 5 4 3 3 2".');

  const position = { marks: rows.map((row) => row.marks), afloat, touching };
  const flaw = findFlaw(position);
  return flaw ? refuseAt(flaw.cell && rows[flaw.cell.row], `${NO_LAYOUT} ${flaw.reason}`) : accept(position);
}

function commonest(values: readonly number[]): number {
  const timesOf = (value: number): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (timesOf(value) > timesOf(best) ? value : best));
}

function refuseAt(line: Line | undefined, reason: string): Refusal {
  return refuse(line ? `Line ${line.number}: ${reason}` : reason);
}
