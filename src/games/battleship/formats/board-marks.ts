// What each character of a board means: by the text's own key, or else by the usual spellings.

import { t } from "../../../core/messages.ts";
import { type Refusal, refuse } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import { MARK_CHARACTERS, type Mark } from "../rules/position.ts";

/** To some, water is what nobody has fired at, and to others it is a miss. */
type Meaning = Mark | "water";
/** What a text says that its characters mean. */
export type Key = ReadonlyMap<string, Meaning>;

/** A capital stands for the whole word, as the text is in lower case. The last miss and the last hit are Cyrillic. */
const SPELLINGS: Readonly<Record<Mark, string>> = {
  untouched: " .~-_·–?‾¯≈□",
  miss: "Mo0m○о",
  hit: "Hxh*×✗✕х",
  sunk: "S#s",
};
export const MARKS = new Map(
  Object.entries(SPELLINGS).flatMap(([mark, spellings]) => [...spellings].map((one) => [one, mark as Mark])),
);

const WORDS: Readonly<Record<Meaning, string>> = {
  untouched: "untried|untouched|unknown|unexplored|not (?:yet )?(?:tried|shot|fired at)",
  water: "(?:open )?water|empty|sea|ocean",
  miss: "miss(?:es|ed)?",
  hit: "hits?",
  sunk: "sunk(?:en)?|wrecks?",
};
const WORD = `\\b(?<word>${Object.values(WORDS).join("|")})(?: (?:ship|square|shot)s?)?\\b`;
const CHARACTER = "(?<![\\p{L}\\p{N}])(?<character>[^\\s,;|])(?![\\p{L}\\p{N}])";
const LINK = "(?: *[=:→] *| +(?:(?:[-–—]|is|are|means|for) +)?)(?:an? )?";
const ENTRIES = [CHARACTER + LINK + WORD, WORD + LINK + CHARACTER].map((entry) => new RegExp(entry, "gu"));
const BETWEEN_ENTRIES = /\b(?:key|legend|use|and)\b|[\s,;|:.()]/g;

/** The entries of a line that is a key and nothing else: "x = miss, h = hit", or "miss: x". */
export function keyEntriesIn(text: string): [string, Meaning][] | undefined {
  const entry = ENTRIES.find((form) => text.replace(form, "").replace(BETWEEN_ENTRIES, "") === "");
  const entries = [...(entry ? text.matchAll(entry) : [])].map(({ groups = {} }): [string, Meaning] => [
    groups.character ?? "",
    Object.entries(WORDS).find(([, words]) => groups.word?.match(words))?.[0] as Meaning,
  ]);
  // "- miss - hit" is a row of a board in words.
  const isRow = new Map(entries).size < entries.length && !/[=:]/.test(text);
  return entries.length > 0 && !isRow ? entries : undefined;
}

/** Refuses a line of words that seems to explain one of the board's characters, which it would be wrong to ignore. */
export function findUnreadKey(text: string, squares: readonly string[]): Refusal | undefined {
  if (!new RegExp(`\\S *= *\\p{L}|${WORD}`, "u").test(text)) return undefined;
  const character = text
    .match(/(?<![^\s,;|:(])[^\s=](?![^\s,;|:=)])/gu)
    ?.find((one) => squares.includes(one));
  if (character === undefined) return undefined;
  return refuse(
    "position-key",
    'This looks like a key to {text}, but it cannot be followed. Write it as in "x = miss, h = hit".',
    { text: quoted(character) },
  );
}

/** The mark that each of a board's characters stands for, where it is known. */
export function marksBy(key: Key, squares: readonly string[]): Map<string, Mark | undefined> {
  const used = new Set(squares);
  // S is sunk beside H and M. Elsewhere it is how a player's own ships are drawn.
  const hasInitials = [..."hmHM"].some((initial) => used.has(initial));
  const meaningOf = (one: string): Meaning | undefined =>
    key.get(one) ?? (one !== "s" || hasInitials ? MARKS.get(one) : undefined);
  const water = [...used, ...key.keys()].some((one) => meaningOf(one) === "untouched") ? "miss" : "untouched";
  return new Map(
    [...used].map((one) => {
      const meaning = meaningOf(one);
      return [one, meaning === "water" ? water : meaning];
    }),
  );
}

/** Many programs fill a new board with 0 or O, and draw a miss as a dash. */
export function findDoubt(key: Key, squares: readonly string[]): Refusal | undefined {
  const count = (test: (one: string) => boolean): number => squares.filter(test).length;
  const untried = count((one) => (key.get(one) ?? MARKS.get(one)) === "untouched");
  const round = [..."0o"].find((one) => !key.has(one) && count((other) => other === one) > untried);
  if (!round || (round === "o" && (!squares.includes("-") || key.has("-")))) return undefined;
  return refuse(
    "position-mark-in-doubt",
    '{text} could be a miss or an untried square. Add a key, such as "{character} = miss" or "{character} = untried, - = miss".',
    { text: quoted(round), character: round },
  );
}

/** A sentence for each character that was read as something else than the manual's own mark. */
export function tellReadings(marks: ReadonlyMap<string, Mark | undefined>): string[] {
  return [...marks].flatMap(([character, mark]) => {
    if (!mark || character === MARK_CHARACTERS[mark] || " MHS".includes(character)) return [];
    const text = quoted(character);
    return {
      untouched: t("{text} was read as an untried square.", { text }),
      miss: t("{text} was read as a miss.", { text }),
      hit: t("{text} was read as a hit.", { text }),
      sunk: t("{text} was read as a square of a sunk ship.", { text }),
    }[mark];
  });
}
