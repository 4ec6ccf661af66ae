/** The months in the page's languages. A spreadsheet reads one with a number as a date, even if it is cut short. */
const MONTHS = `january february march april may june july august september october november december
  januar februar märz mrz mai juni juli oktober dezember janvier février mars avril juin juillet août
  septembre octobre novembre décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre
  noviembre diciembre janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
  январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа
  сентябрь сентября октябрь октября ноябрь ноября декабрь декабря`.split(/\s+/);
const TRUTH = /^(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|истина|ложь)$/iu;
const FORMULA_OR_ERROR = /^[=+\-@#＝＋－＠]/;
/** Longer than this, a word is no part of a number, as "pm", "th" and "руб" are. */
const LONGEST_UNIT = 3;

/** A user's text as a cell that every spreadsheet shows as text. A leading apostrophe makes it so. */
export function guarded(text: string): string {
  return isPlainText(text) ? text : `'${text}`;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && !isPlainText(cell) ? cell.slice(1) : cell;
}

function isPlainText(cell: string): boolean {
  const text = cell.replace(/^'+/, "");
  return !FORMULA_OR_ERROR.test(text) && !TRUTH.test(text) && !isNumberLike(text.toLowerCase());
}

/** A number, a sum of money, a time or a date, in any dress. */
function isNumberLike(text: string): boolean {
  const start = /^(?:r\$)?[^\p{L}\p{Nd}]*(\p{L}*)\P{L}*?\p{Nd}/u.exec(text);
  if (!start || text.includes("_") || (start[1] && !isMonth(start[1]))) return false;
  return (text.match(/\p{L}+/gu) ?? []).every((word) => word.length <= LONGEST_UNIT || isMonth(word));
}

function isMonth(word: string): boolean {
  return word.length >= 3 && MONTHS.some((month) => month.startsWith(word));
}
