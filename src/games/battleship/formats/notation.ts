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

import { LARGEST_FILE_BYTES } from "../../../core/format.ts";
import type { Cell } from "../../../core/grid.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import { makeRows, type Position } from "../rules/position.ts";
import { LARGEST_SIZE, MOST_SHIPS } from "../rules/rules.ts";
import { squareName } from "./board-labels.ts";
import { atLine, type Board, type Line, parseBoard } from "./board-text.ts";
import { findFlaw, findTouchingWrecks, refuseLayout } from "./flaws.ts";

type Settings = Partial<Omit<Position, "marks">>;

const LONGEST_LINE = 1000;
const MOST_LINES = 200;
const SETTING = /^(?:ships )?(afloat|touching)\b[\s:=,;|]*(.*)$/;
/** What a mistyped setting looks like. It must not pass for a title. */
const LIKE_A_SETTING = /^([a-z]{2,})\s*[:=]\s*(?:yes|no|true|false|\d\d?(?:[\s,-]+\d\d?)*)$/;
const ANSWERS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));

export function makePosition({ marks, afloat, touching }: Position): string {
  const rows = makeRows(marks);
  return `afloat: ${afloat.join(" ") || "none"}\ntouching: ${touching ? "yes" : "no"}\n${rows.join("\n")}\n`;
}

/** Reads a position, as plain rows or as a table, with or without a title, rules and labels. */
export function parsePosition(text: string): Result<Position> {
  const read = parseLabelledPosition(text);
  return read.ok ? accept(read.value.position) : read;
}

/** Reads a position, with what its text calls the rows and columns, and how any unusual mark was read. */
export function parseLabelledPosition(
  text: string,
): Result<{ position: Position } & Pick<Board, "labels" | "readings">> {
  const lines = linesOf(text);
  if (!lines.ok) return lines;
  let settings: Settings = {};
  const boardLines: Line[] = [];
  for (const line of lines.value) {
    const bare = line.text.replace(/^[\s,;|]+|[\s,;|]+$/g, "");
    const [, name, value = ""] = SETTING.exec(bare) ?? LIKE_A_SETTING.exec(bare) ?? [];
    const changed = name === undefined ? accept(settings) : withSetting(settings, name, value);
    if (!changed.ok) return atLine(line, changed);
    if (name === undefined) boardLines.push(line);
    settings = changed.value;
  }
  const board = parseBoard(boardLines);
  if (!board.ok) return board;
  const { afloat, touching = true } = settings;
  if (!afloat)
    return refuse(
      "position-no-fleet",
      'The ships afloat are not listed. Add a line such as "afloat: 5 4 3 3 2".',
    );

  const { marks, labels, readings } = board.value;
  const position = { marks, afloat, touching };
  const nameSquare = (cell: Cell): string => squareName(labels, cell);
  const flaw = findTouchingWrecks(position, nameSquare) ?? findFlaw(position, nameSquare);
  if (!flaw) return accept({ position, labels, readings });
  const reason = [flaw.reason, ...readings].join(" ");
  return atLine(flaw.cell && board.value.lines[flaw.cell.row], refuseLayout({ reason }));
}

function linesOf(text: string): Result<Line[]> {
  const tooLarge = (): Refusal =>
    refuse(
      "position-too-large",
      "A position has at most 1 MB, in {lines} lines of {characters} characters.",
      {
        lines: MOST_LINES,
        characters: LONGEST_LINE,
      },
    );
  if (text.length > LARGEST_FILE_BYTES) return tooLarge();
  if (text.includes("\0")) return refuse("position-not-text", "The position is not text. Save it as UTF-8.");
  // Normalising also undoes what word processors do: an ellipsis for three dots, and unbreakable spaces.
  // Tabs stay, since they may stand between empty cells. Quotation marks and brackets are a program's, and mean nothing.
  const lines = text
    // It would take an overline apart.
    .replace(/[^‾¯]+/g, (run) => run.normalize("NFKC"))
    .toLowerCase()
    .replace(/\[ {1,3}\]/g, ".")
    .replace(/["'[\]\ufeff]/g, "")
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter((line) => /[^ ]/.test(line.text));
  const excess = lines.find((line, index) => line.text.length > LONGEST_LINE || index === MOST_LINES);
  return excess ? atLine(excess, tooLarge()) : accept(lines);
}

function withSetting(settings: Settings, name: string, value: string): Result<Settings> {
  if (name !== "afloat" && name !== "touching") {
    return refuse("position-no-setting", '{text} is not a setting. A position has "afloat" and "touching".', {
      text: quoted(name),
    });
  }
  if (name in settings)
    return refuse("position-setting-twice", "{text} is given twice.", { text: quoted(name) });
  if (name === "afloat") {
    const afloat = parseLengths(value);
    return afloat.ok ? accept({ ...settings, afloat: afloat.value }) : afloat;
  }
  const touching = ANSWERS.get(value);
  if (touching !== undefined) return accept({ ...settings, touching });
  return refuse("position-touching", '"touching" is yes or no, not {text}.', { text: quoted(value) });
}

function parseLengths(text: string): Result<number[]> {
  const words = text === "none" ? [] : text.split(/[\s,;|]+|(?<=\d)-(?=\d)/).filter(Boolean);
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > LARGEST_SIZE);
  if (wrong !== undefined) {
    return refuse(
      "position-no-length",
      '{text} is not the length of a ship. List lengths from 1 to {longest}, as in "afloat: 4 3 2".',
      { text: quoted(wrong), longest: LARGEST_SIZE },
    );
  }
  if (words.length <= MOST_SHIPS) return accept(words.map(Number));
  return refuse("position-too-many-ships", "A fleet has at most {most} ships, not {count}.", {
    most: MOST_SHIPS,
    count: words.length,
  });
}
