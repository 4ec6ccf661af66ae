// How a score file divides into a title, a header and rows of cells.
import Papa from "papaparse";
import { tidyText } from "../../../core/name.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { wholeNumberIn } from "./cells.ts";

/** In place of a delimiter: spaces or punctuation between a name and its numbers, as in `1. Mary Lou - 450`. */
export const TYPED = " ";
export const DELIMITERS = ["\t", ", ", ",", "; ", ";", "|", TYPED];

const LONGEST_TYPED_LINE = 500;
/** What a header may call each of `COLUMNS`, in order of preference. */
const HEADINGS = [
  "name player playername username user nickname nick initials winner who nombre jugador nom joueur spieler nome jogador имя игрок",
  "score points pts highscore hiscore bestscore finalscore totalscore result puntos puntuación punkte pontos очки",
  "steps",
  "difficulty",
  "date",
].map((words) => words.split(" "));
const LEADING_RANK = /^(#?\d{1,3}(?:st|nd|rd|th)?(?:[.):]|(?=\s)))[\s-]*(?=[^\d\s])/;
/** What no name holds: a colon outside a time, `=`, a row of dots, a dash that is no minus, or a wide space. */
export const CLEAR_GAP =
  /\s*(?:(?<!\b\d\d?):|:\s|=(?=\s*\d)|\.{2,}|\s[-–—]\s|(?<=\p{L})[-–—](?=\d+$)|\s{2}|\t)\s*/u;
const SPACE_BESIDE_NUMBER = /\s(?=[-+]?\p{Nd}[\p{Nd}.,'/-]*(?:\s|$))|(?<=(?:^|\s)\d[\d.,']*)\s/u;

export interface TableRow {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly cells: Result<readonly string[]>;
}

export interface Table {
  readonly rows: readonly TableRow[];
  /** The first row to name a column of names and one of scores. */
  readonly header?: TableRow;
}

export function tableOf(lines: readonly string[], delimiter: string): Table {
  if (delimiter !== TYPED) {
    const rows = splitDelimited(lines, delimiter);
    return { rows, header: rows.find(({ cells }) => cells.ok && isHeader(cells.value)) };
  }
  const at = lines.findIndex((line) => isHeader(typedHeadings(line)));
  const headings = typedHeadings(lines[at] ?? "");
  const rows = lines.map((text, index) => ({
    line: index + 1,
    text,
    cells: index === at ? accept(headings) : splitTyped(text, headings),
  }));
  return { rows, header: rows[at] };
}

/** Where each of `COLUMNS` is in a header; -1 for one that it lacks. "High score (pts)" is "highscore". */
export function columnsIn(header: readonly string[]): number[] {
  const headings = header.map((cell) => cell.toLowerCase().replace(/[([].*|[\s_.:*-]/g, ""));
  return HEADINGS.map((words) => words.map((word) => headings.indexOf(word)).find((at) => at >= 0) ?? -1);
}

export function isHeader(cells: readonly string[]): boolean {
  return !columnsIn(cells).slice(0, 2).includes(-1);
}

/** How many of `COLUMNS` these words name. */
export function headingsIn(words: readonly string[]): number {
  return columnsIn(words).filter((at) => at >= 0).length;
}

/** The words of a line that is mostly headings. A sentence has none. */
function typedHeadings(line: string): string[] {
  const words =
    tidyText(line.slice(0, LONGEST_TYPED_LINE)).match(
      /(?:player|user) name|(?:high|best|final|total) score|[^\s:=-]+/gi,
    ) ?? [];
  return headingsIn(words) * 2 >= words.length ? words : [];
}

export function isNumber(cell: string): boolean {
  return wholeNumberIn(cell) !== undefined;
}

function splitDelimited(lines: readonly string[], delimiter: string): TableRow[] {
  const text = lines.map((line) => line.replace(/^ +/, "")).join("\n");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let next = 1;
  return data.map((cells, row) => {
    const line = next;
    next += cells.join("").split("\n").length;
    const unpaired =
      errors[0]?.row === row &&
      refuse("score-quotes", "A cell opens with a quotation mark, but does not end with one.");
    return { line, text: lines[line - 1] ?? "", cells: unpaired || accept(cells) };
  });
}

/** Divides a line at its clear gaps or, without any, at the spaces beside its numbers. */
function splitTyped(line: string, header: readonly string[]): Result<string[]> {
  if (line.length > LONGEST_TYPED_LINE) return accept([line]);
  const text = line.trim().replace(/(?<=\d) ?(?:points|pts)\.?$/i, "");
  const [ranked = "", rank] = LEADING_RANK.exec(text) ?? [];
  // Under a header whose first column is not the name, a leading number is that column's.
  const leading = rank && header.length > 0 && columnsIn(header)[0] !== 0 ? [rank] : [];
  const clear = [...leading, ...text.slice(ranked.length).split(CLEAR_GAP)];
  const loose = clear.flatMap((cell) => cell.split(SPACE_BESIDE_NUMBER));
  const fitting = [clear, loose].find((cells) => cells.length === header.length);
  if (fitting || clear.length > leading.length + 1) return accept(fitting ?? clear);
  if (loose.slice(leading.length).filter(isNumber).length > 1 && !loose.every(isNumber))
    return refuse(
      "score-several-numbers",
      "It has several numbers, so the score is in doubt. Put a colon after the name.",
    );
  // "Ann, 12" belongs to a table with commas.
  return accept(/[,;|]$/.test(loose[0] ?? "") ? [text] : loose);
}
