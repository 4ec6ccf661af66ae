// The header of a score file, in the words that people use for its columns.

import { tidyText } from "./name.ts";

/** What a header may call each of `COLUMNS`, in order of preference. */
const HEADINGS = [
  "name player playername username user nickname nick initials winner who nombre jugador nom joueur spieler nome jogador имя игрок",
  "score points pts highscore hiscore bestscore finalscore totalscore result puntos puntuación punkte pontos очки",
  "steps",
  "difficulty",
  "date",
].map((words) => words.split(" "));

/** A heading without its case, punctuation or unit: "High score (pts)" is "highscore". */
function headingOf(cell: string): string {
  return cell.toLowerCase().replace(/[([].*|[\s_.:*-]/g, "");
}

export function isHeading(cell: string): boolean {
  const heading = headingOf(cell);
  return HEADINGS.some((words) => words.includes(heading));
}

/** Where each of `COLUMNS` is in a header; -1 for one that it lacks. */
export function columnsIn(header: readonly string[]): number[] {
  const headings = header.map(headingOf);
  return HEADINGS.map((words) => words.map((word) => headings.indexOf(word)).find((at) => at >= 0) ?? -1);
}

/** A header names at least the column of names and that of scores. */
export function isHeader(cells: readonly string[]): boolean {
  const [name, score] = columnsIn(cells);
  return name !== -1 && score !== -1;
}

/** A quick test that spares most lines from being divided in every possible way. */
export function mentionsScore(line: string): boolean {
  const text = line.toLowerCase();
  return HEADINGS[1]?.some((word) => text.includes(word)) ?? false;
}

/** The headings of a header that is lined up with spaces. A sentence has none. */
export function splitTypedHeader(line: string): string[] {
  const words = tidyText(line)
    .split(/[\s:=-]+/)
    .filter(Boolean);
  const headings: string[] = [];
  for (const word of words) {
    const isSecondHalf = headings.length > 0 && isHeading(word) && isHeading(headings.at(-1) + word);
    headings.push(isSecondHalf ? `${headings.pop()} ${word}` : word);
  }
  return headings.filter(isHeading).length * 2 >= headings.length ? headings : [];
}
