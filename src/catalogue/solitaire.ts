import { t } from "../core/messages.ts";
import { sumOf } from "../core/numbers.ts";
import { type Solitaire, type SolitaireMove, solitaire } from "../games/solitaire/game.ts";
import { SIZES } from "../games/solitaire/kinds.ts";
import { GRADES } from "../games/solitaire/puzzle.ts";
import { gradeName, tellKind, tellSize, tellTime } from "../games/solitaire/words.ts";
import type { CatalogueEntry } from "../play/listing.ts";
import { dailyPuzzle } from "../play/solitaire/daily-puzzle.ts";

export const entry: CatalogueEntry<Solitaire> = {
  game: solitaire,
  levels: SIZES.flatMap((size) => GRADES.map((grade) => `${size}×${size} ${grade}`)),
  levelName(level) {
    const grade = GRADES.find((known) => level.endsWith(known));
    if (grade) return level.replace(grade, `· ${gradeName(grade)}`);
    return level === "lesson" ? t("First puzzle") : t("Entered or shared");
  },
  bestName: () => t("Best time"),
  writeScore: tellTime,
  daily: dailyPuzzle,
  measure: ({ setup: { puzzle, grade, origin }, moves, assisted }, { outcome }) => ({
    level: origin ?? `${tellSize(puzzle)} ${grade}`,
    isAssisted: assisted,
    // A puzzle from elsewhere may be nearly all given, so its time is no measure.
    score: outcome === "won" && !origin ? secondsIn(moves.map(({ move }) => move)) : undefined,
  }),
  tellDetails: (setup, moves) => [tellKind(setup), tellTime(secondsIn(moves))],
};

function secondsIn(moves: readonly SolitaireMove[]): number {
  return sumOf(moves.map(({ seconds }) => seconds));
}
