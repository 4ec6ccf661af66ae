/** What a spreadsheet would take for a formula, a number or a date. A leading apostrophe makes it text. */
const NOT_PLAIN_TEXT = /^'*(?:[=+\-@]|\d[\d .,:/%eE-]*$)/;

/** A user's text as a cell that every spreadsheet shows as text. */
export function guarded(text: string): string {
  return NOT_PLAIN_TEXT.test(text) ? `'${text}` : text;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && NOT_PLAIN_TEXT.test(cell) ? cell.slice(1) : cell;
}
