/** How the months begin in the page's languages. A spreadsheet reads a month with a number as a date. */
const MONTHS =
  "jan|ene|fe[bv]|f[eé]v|m[aä]r|mrz|a[bpv]r|ma[iy]|ju[nli]|a[ug][go]|ao[uû]|se[pt]|o[cku]t|nov|d[eéi][cz]|янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек";
const TRUTHS = "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|истина|ложь";

/** What a spreadsheet would take for something other than text. A leading apostrophe makes it text. */
const NOT_PLAIN_TEXT = new RegExp(
  `^'*(?:${[
    // A formula or an error.
    "[=+\\-@#＝＋－＠]",
    // A number, a sum of money, a time or a date, in any dress.
    "(?:R\\$|[^\\p{L}\\p{Nd}'])*\\p{Nd}",
    `(?:${MONTHS})\\p{L}*\\P{L}*\\p{Nd}`,
    `(?:${TRUTHS})$`,
  ].join("|")})`,
  "iu",
);

/** A user's text as a cell that every spreadsheet shows as text. */
export function guarded(text: string): string {
  return NOT_PLAIN_TEXT.test(text) ? `'${text}` : text;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && NOT_PLAIN_TEXT.test(cell) ? cell.slice(1) : cell;
}
