import { otherSeat } from "../../../core/game.ts";
import type { Review } from "../../../games/battleship/review/types.ts";
import { sidesToTell } from "../../../games/battleship/review/words.ts";
import { flowed } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

const TALLEST = 18;
const WIDEST = 70;
const LABEL_WIDTH = 3;
/** The heading, the axis and its numbers. */
const ROWS_AROUND = 3;

/** A chart of each side's hits against its shots. It is left out where it would be too flat to read. */
export function drawRace(review: Review, { columns, rows, isFullScreen, paint }: Canvas): string[] {
  const { seat, names, sides, hitsToWin } = review;
  const told = sidesToTell(review);
  const height = Math.min(TALLEST, hitsToWin + 1, isFullScreen ? rows - ROWS_AROUND : TALLEST / 2);
  const shots = Math.max(sides[0].shots, sides[1].shots);
  if (height < 3 || shots === 0) return [];
  const width = Math.min(WIDEST, columns - LABEL_WIDTH - 4);
  const [yours, theirs, both, upright, corner, level] = isFullScreen ? "●○◉│└─" : "*o@|+-";
  const marks = { yours: paint(STYLES.accent, `${yours}`), theirs: paint(STYLES.notice, `${theirs}`) };

  // The bottom row is kept for no hits, and the top row for a whole fleet's.
  const rowOf = (race: readonly number[], column: number): number | undefined => {
    const hits = race[Math.round((column * shots) / (width - 1))];
    return hits && 1 + Math.floor(((hits - 1) * (height - 2)) / (hitsToWin - 1));
  };
  const plot = Array.from({ length: height }, (_, fromTop) => {
    const row = height - 1 - fromTop;
    const points = Array.from({ length: width }, (_, column) => {
      const [isYours, isTheirs] = told.map((side) => rowOf(sides[side].race, column) === row);
      return isYours && isTheirs ? both : isYours ? marks.yours : isTheirs ? marks.theirs : " ";
    });
    const label = fromTop === 0 ? String(hitsToWin) : row === 0 ? "0" : "";
    return paint(STYLES.faint, `${label.padStart(LABEL_WIDTH)}${upright}`) + points.join("");
  });
  const margin = " ".repeat(LABEL_WIDTH);
  const key = [`${marks.yours} ${names[seat]}`, `${marks.theirs} ${names[otherSeat(seat)]}`, `${both} both`];
  return [
    ...flowed(
      [paint(STYLES.strong, `The race to ${hitsToWin} hits`), ...(told.length > 1 ? key : [])],
      "   ",
      columns,
    ),
    ...plot,
    paint(STYLES.faint, `${margin}${corner}${`${level}`.repeat(width)}`),
    paint(STYLES.faint, `${margin} 0${`${shots} shots`.padStart(width - 1)}`),
  ];
}
