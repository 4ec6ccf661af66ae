import { widthOf } from "../../text/width.ts";

export { widthOf, wrapped } from "../../text/width.ts";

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
