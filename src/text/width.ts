// Later versions of these two libraries take longer to load than all the rest of a game's start.
import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Latin letters, punctuation, arrows, lines and blocks: one column each, with no need for Unicode's tables. */
const NARROW_TEXT = /^[ -~\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25fc]*$/;

/** The columns that text takes in a terminal, painted or not. */
export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  return NARROW_TEXT.test(bare) ? bare.length : stringWidth(bare);
}

/** Breaks text at spaces, and inside a word only if it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split("\n");
}

/** Keeps the end of a long command line, which is usually where one bot differs from the next. */
export function shortened(name: string, width: number): string {
  const characters = [...name];
  if (widthOf(characters.join("")) <= width) return characters.join("");
  const end = characters.slice(-width);
  while (widthOf(end.join("")) >= width) end.shift();
  return `…${end.join("").replace(/^\S* (?=.{12})/, "")}`;
}

/** Keeps the start of a long name, where a course's site puts the student's. */
export function clipped(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const start = [...name].slice(0, width);
  while (widthOf(start.join("")) >= width) start.pop();
  return `${start.join("")}…`;
}
