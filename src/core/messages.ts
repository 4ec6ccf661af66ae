/**
 * Text for players. A message is written once, in English, in ICU's syntax, at the place where it is used.
 * The page installs a translator. With none, as in the terminal, the server and the library, it is English.
 */

/** The named values of a message. */
export type Values = Readonly<Record<string, string | number>>;

export interface Translator {
  /** For `Intl`. */
  readonly locale: string;
  /** @param id What the page's build has put in place of a message's text, or a refusal's code. */
  translate(id: string, values?: Values): string | undefined;
}

/** As in `ship|Battleship`, which translators get apart from `game|Battleship`. */
export const CONTEXT = /^([a-z -]+)\|/;

let translator: Translator | undefined;

export function installTranslator(installed: Translator): void {
  translator = installed;
}

/** A message in the reader's language. The text must be a literal, so that the build can find it. */
export function t(text: string, values?: Values): string {
  return translator?.translate(text, values) ?? inEnglish(text.replace(CONTEXT, ""), values);
}

/** The reason for a refusal that the server or a worker made, in the reader's language if its code is known. */
export function translatedReason(refusal: { reason: string; code?: string; values?: Values }): string {
  return (refusal.code && translator?.translate(refusal.code, refusal.values)) || refusal.reason;
}

/** How the reader writes numbers, dates and lists. */
export function locale(): string {
  return translator?.locale ?? "en-GB";
}

/** Lingui would need its parser and `Intl` for this, which slow the terminal's start and burden the library. */
function inEnglish(text: string, values: Values = {}, count = "#"): string {
  const fill = (placeholder: string): string => {
    const [, name = "", type, choices] = /^(\w+)(?:, *(\w+)(?:,(.*))?)?$/s.exec(placeholder) ?? [];
    const value = String(values[name]);
    if (!choices) return value;
    const parts = splitAtBraces(choices);
    const keys =
      type === "select" ? [value, "other"] : [`=${value}`, value === "1" ? "one" : "other", "other"];
    const found = keys.map((key) => parts.findIndex((part, at) => at % 2 === 0 && part.trim() === key));
    const chosen = parts[(found.find((at) => at >= 0) ?? 0) + 1] ?? "";
    return inEnglish(chosen, values, type === "select" ? count : value);
  };
  return splitAtBraces(text)
    .map((part, at) => (at % 2 ? fill(part) : part.replaceAll("#", count)))
    .join("");
}

/** What lies outside and inside the outermost braces, in turn. */
function splitAtBraces(text: string): string[] {
  let depth = 0;
  const outermost = (brace: string): boolean => (brace === "{" ? depth++ === 0 : --depth === 0);
  return text.replace(/[{}]/g, (brace) => (outermost(brace) ? "\0" : brace)).split("\0");
}
