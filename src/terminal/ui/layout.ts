import stringWidth from "string-width";
import { unpainted } from "./paint.ts";

/** Latin letters, punctuation, arrows, lines and blocks: one column each, with no need for Unicode's tables. */
const NARROW_TEXT = /^[ -~\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25fc]*$/;

/** The columns that painted text takes on a screen. */
export function widthOf(text: string): number {
  const bare = unpainted(text);
  return NARROW_TEXT.test(bare) ? bare.length : stringWidth(bare);
}

export function widestOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Lines moved right together, so that they stand in the middle of a width. */
export function centred(lines: readonly string[], width: number): string[] {
  const margin = " ".repeat(Math.max(0, Math.floor((width - widestOf(lines)) / 2)));
  return lines.map((line) => line && margin + line);
}

export function sideBySide(left: readonly string[], right: readonly string[], gap: number): string[] {
  const width = widestOf(left) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    right[row] ? padded(left[row] ?? "", width) + right[row] : (left[row] ?? ""),
  );
}

/** Breaks unpainted text at spaces, and inside a word only if it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    if (line !== "" && widthOf(`${line} ${word}`) > width) {
      lines.push(line);
      line = "";
    }
    for (const character of line === "" ? word : ` ${word}`) {
      if (widthOf(line + character) > width) {
        lines.push(line);
        line = "";
      }
      line += character;
    }
  }
  return [...lines, line];
}

/** Rows of cells in aligned columns. */
export function tabulated(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widestOf(rows.map((row) => row[column] ?? "")));
  const fit = (cell: string, column: number): string => {
    const spaces = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return rightAligned.includes(column) ? spaces + cell : cell + spaces;
  };
  return rows.map((row) => row.map(fit).join("  ").trimEnd());
}

/** Pieces set side by side, as many to a line as fit. They may be painted, for none is ever broken. */
export function flowed(pieces: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + piece) <= width)
      lines[lines.length - 1] = last + gap + piece;
    else lines.push(piece);
  }
  return lines;
}
