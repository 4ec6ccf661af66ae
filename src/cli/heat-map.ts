import { type Cell, Grid, sameCell } from "../core/grid.ts";
import { itemAt } from "../core/result.ts";
import { barePercent, listed, percent } from "../core/text.ts";
import { type Labels, squareName } from "../games/battleship/formats/board-labels.ts";
import type { Odds } from "../games/battleship/odds/odds.ts";
import {
  chanceAt,
  likeliestFirst,
  MARK_CHARACTERS,
  markAt,
  type Position,
} from "../games/battleship/rules/position.ts";

/** Backgrounds from the 256-colour palette, pale yellow to red. Black text reads well on each. */
const HEAT_COLOURS = [230, 229, 228, 221, 215, 209, 203];
const SQUARE_WIDTH = 3;
/** A larger board fits 80 columns only with no space after the row labels. */
const LARGEST_ROOMY_SIZE = 19;
const RIVALS_SHOWN = 4;

/** The board with each untried square's chance in percent, and the best shot in words. */
export function makeHeatMap(position: Position, labels: Labels, odds: Odds, isColoured: boolean): string {
  const grid = new Grid(position.marks.length);
  const gap = grid.columns > LARGEST_ROOMY_SIZE ? "" : " ";
  const { best, chances } = odds;

  const squareAt = (cell: Cell): string => {
    const mark = markAt(position.marks, cell) ?? "untouched";
    if (mark !== "untouched") return aligned(MARK_CHARACTERS[mark]);
    const chance = chanceAt(chances, cell);
    if (!best || chance === 0) return aligned(MARK_CHARACTERS.untouched);
    const figure = barePercent(chance);
    const text = aligned(sameCell(cell, best) ? `*${figure}` : figure);
    return isColoured ? heated(text, chance / chanceAt(chances, best)) : text;
  };
  const margin = Math.max(...labels.rows.map((label) => label.length));
  const board = [labels.columns.map(aligned), ...grid.map(squareAt)].map(
    (row, at) => (labels.rows[at - 1] ?? "").padStart(margin) + gap + row.join(" "),
  );

  const rivals = likeliestFirst(position.marks, chances)
    .filter((cell) => best && !sameCell(cell, best) && chanceAt(chances, cell) > 0)
    .slice(0, RIVALS_SHOWN);
  const tell = (cell: Cell): string => `${squareName(labels, cell)} (${percent(chanceAt(chances, cell))})`;
  return [
    ...board,
    "",
    best ? `Best shot: ${tell(best)}` : "No ship is afloat, so there is nothing to fire at.",
    ...(rivals.length > 0 ? [`Next best: ${listed(rivals.map(tell))}`] : []),
    "",
    "Numbers are the chance of a hit, in percent.",
    "* best   . no chance   o miss   x hit   # sunk",
    odds.exact
      ? `Counted exactly, over ${odds.total.toLocaleString("en")} possible ${odds.total === 1 ? "layout" : "layouts"}.`
      : "Estimated from samples: this position is too large to count exactly.",
  ].join("\n");
}

/** A certain hit needs no star, and has no room for one. */
function aligned(text: string): string {
  return text.padStart(SQUARE_WIDTH).slice(-SQUARE_WIDTH);
}

function heated(text: string, heat: number): string {
  const colour = itemAt(HEAT_COLOURS, Math.floor(Math.min(1, heat) * (HEAT_COLOURS.length - 1)));
  return `\u001b[38;5;16;48;5;${colour}m${text}\u001b[0m`;
}
