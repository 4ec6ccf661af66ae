import { locale, t } from "./messages.ts";

const LONGEST_QUOTATION = 24;

/** Text with no control codes or direction overrides, which could rewrite the screen around it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** A user's text, short and safe enough to repeat in a message. */
export function quoted(text: string): string {
  const characters = [...printable(text.slice(0, LONGEST_QUOTATION * 4)).trim()];
  if (characters.length === 0) return t("An empty answer");
  const isCut = characters.length > LONGEST_QUOTATION;
  return t('"{text}"', { text: characters.slice(0, LONGEST_QUOTATION).join("") + (isCut ? "…" : "") });
}

/** "1 ship", "2 ships", for text that is always English. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". The first call is slow, so none belongs in a program's start. */
export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(locale().replace(/^en\b.*/, "en-GB"), { type }).format(items);
}

/** "2.5" or "2,5", with exactly this many decimals. */
export function decimal(value: number, decimals = 1): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance as a whole percentage that says 0% or 100% only when it is certain. */
export function percent(chance: number): string {
  return t("{figure}%", { figure: percentFigure(chance) });
}

/** A percentage for a square of a text board, which has no room for the sign or for ">99". */
export function barePercent(chance: number): string {
  return percentFigure(chance).replace(">", "");
}

function percentFigure(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  if (chance < 1 && chance >= 0.995) return ">99";
  return String(Math.round(chance * 100));
}
