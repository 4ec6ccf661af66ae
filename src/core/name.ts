import { accept, type Result, refuse } from "./result.ts";
import { printable } from "./text.ts";

export const LONGEST_NAME = 20;
/** One character as people count them can be a dozen code units, as a family emoji is. */
const LONGEST_NAME_IN_CODE_UNITS = 400;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal codes to remove.
const ESCAPE_SEQUENCES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

/** Text that came from a person or a file, with nothing in it that a terminal would obey. */
export function tidyText(text: string): string {
  return printable(text.replace(ESCAPE_SEQUENCES, "")).trim();
}

/** Reads a player's name: up to 20 characters, in any script. */
export function parseName(text: string): Result<string> {
  const tooLong = refuse("name-too-long", "A name has at most {most} characters.", { most: LONGEST_NAME });
  if (text.trim().length > LONGEST_NAME_IN_CODE_UNITS) return tooLong;
  const name = tidyText(text);
  if (name === "") return refuse("name-empty", "A name needs at least one character.");
  // The segmenter is slow to load, and a short text needs no counting.
  const fits = name.length <= LONGEST_NAME || [...new Intl.Segmenter().segment(name)].length <= LONGEST_NAME;
  return fits ? accept(name) : tooLong;
}

/** What is left of a name when case, width, spacing and invisible characters are set aside. */
export function looksOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}

/** Reads a name that may be left out. One that cannot be seen counts as none, and gives an empty text. */
export function parseOptionalName(text: string): Result<string> {
  return looksOf(tidyText(text)) === "" ? accept("") : parseName(text.replace(/\s+/g, " "));
}
