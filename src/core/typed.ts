// Text as people type and paste it, on any keyboard.

const DIGIT = /\p{Nd}/u;
/** A link's route ends at the first mark that none of ours holds. Chinese puts no space after its full stop. */
const AFTER_A_ROUTE = /(?![#/._-])[\p{P}\p{S}\p{Cf}].*/su;
const LAST_MARKS = /(?<![/._\s-])[/._\s-]+$/;

/** Trimmed text with plain letters for wide ones, and 0 to 9 for the digits of any script. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .trim();
}

/** Unicode sets each script's digits in a row of ten, from zero. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

/** The part of a link from `#` on, without the punctuation that came with it out of a sentence. Empty if it has none. */
export function routeIn(link: string): string {
  const [route = ""] = /#.*/s.exec(link) ?? [];
  const unescaped = route.replace(/(?:%[\da-f]{2})+/gi, unescapedRun);
  return plainText(unescaped).replace(AFTER_A_ROUTE, "").replace(LAST_MARKS, "");
}

function unescapedRun(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    // A link may be cut in the middle of a character.
    return escapes;
  }
}
