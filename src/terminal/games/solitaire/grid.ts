import { rowLetter } from "../../../core/coordinates.ts";
import { itemAt } from "../../../core/result.ts";
import { EMPTY, numbersOf, type Puzzle, pieceOf, WATER } from "../../../games/solitaire/puzzle.ts";
import type { Slide } from "../../../games/solitaire/slides.ts";
import { type LineState, type Survey, surveyOf } from "../../../games/solitaire/survey.ts";
import { flowed } from "../../ui/layout.ts";
import { BLACK, paintRow, STYLES, type Style, type Tile, WHITE } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

/** Three columns a square, so that a ship's pieces join. Plain lines keep the symbols of the text form. */
const ART: Readonly<Record<string, string>> = {
  ".": " · ",
  "~": " ~ ",
  x: " ■ ",
  o: " ● ",
  "<": " ◄█",
  ">": "█► ",
  "^": " ▲ ",
  v: " ▼ ",
  "#": " █ ",
};
const SMALL_ART: Readonly<Record<string, string>> = { o: "●", "<": "◄", "#": "■", ">": "►" };
const LOOKS = {
  empty: { ink: 245, paper: 254 },
  water: { ink: 153, paper: 31 },
  ship: { ink: WHITE, paper: 31, bold: true },
  givenWater: { ink: 153, paper: 24 },
  givenShip: { ink: 222, paper: 24, bold: true },
  trial: { ink: WHITE, paper: 97 },
  look: { ink: BLACK, paper: 229 },
  settled: { ink: BLACK, paper: 150, bold: true },
  fault: { ink: WHITE, paper: 160, bold: true },
} satisfies Record<string, Style>;
const NUMBERS: Readonly<Record<LineState, { sign: string; style: Style }>> = {
  open: { sign: " ", style: STYLES.strong },
  met: { sign: "✓", style: STYLES.faint },
  over: { sign: "!", style: STYLES.bad },
  short: { sign: "!", style: STYLES.bad },
};

export interface Picture {
  readonly puzzle: Puzzle;
  readonly marks: string;
  readonly beforeTrial?: string;
  readonly slide?: Slide;
  readonly cursor?: number;
}

/** The grid with its letters and numbers. What a colour says of a square, a sign beside it says too. */
export function drawGrid(
  { puzzle, marks, beforeTrial, slide, cursor }: Picture,
  { isFullScreen, paint }: Canvas,
): string[] {
  const shown = slide?.marks ?? marks;
  const survey = surveyOf(puzzle, shown);
  const width = puzzle.columns.length;
  const faulty = [
    ...(slide?.wrong ?? []),
    ...survey.faults.flatMap((fault) => ("squares" in fault ? fault.squares : [])),
  ];

  const tileAt = (square: number): Tile => {
    const symbol = survey.isSolved
      ? survey.shapes.charAt(square).replace(EMPTY, WATER)
      : survey.shapes.charAt(square);
    const isAcross = symbol === "#" && square % width > 0 && !".~".includes(shown.charAt(square - 1));
    const art = !isFullScreen ? ` ${symbol} ` : isAcross ? "███" : (ART[symbol] ?? "");
    const signed = (left: string, right: string): string => left + art.charAt(1) + right;
    if (square === cursor)
      return { text: faulty.includes(square) ? signed(" ", "!") : art, style: STYLES.cursor };
    if (faulty.includes(square)) return { text: signed(" ", "!"), style: LOOKS.fault };
    if (slide?.settled?.includes(square)) return { text: signed("[", "]"), style: LOOKS.settled };
    if (slide?.look.includes(square))
      return { text: slide.settled ? art : signed("(", ")"), style: LOOKS.look };
    if (shown[square] !== (beforeTrial ?? marks)[square] && symbol !== EMPTY)
      return { text: signed(" ", "?"), style: LOOKS.trial };
    if (symbol === EMPTY) return { text: art, style: LOOKS.empty };
    if (puzzle.given[square] === EMPTY)
      return { text: art, style: symbol === WATER ? LOOKS.water : LOOKS.ship };
    return { text: art, style: symbol === WATER ? LOOKS.givenWater : LOOKS.givenShip };
  };
  const numbers = numbersOf(puzzle).map((number, line) => {
    const { sign, style } = NUMBERS[itemAt(survey.lines, line)];
    return paint(line === slide?.line ? LOOKS.look : style, `${String(number ?? "?").padStart(2)}${sign}`);
  });
  return [
    paint(STYLES.faint, `  ${puzzle.columns.map((_, column) => String(column + 1).padStart(2)).join(" ")}`),
    ...puzzle.rows.map((_, row) => {
      const tiles = puzzle.columns.map((_, column) => tileAt(row * width + column));
      return `${paint(STYLES.faint, rowLetter(row))} ${paintRow(tiles, paint)}${numbers[row]}`;
    }),
    `  ${numbers.slice(puzzle.rows.length).join("")}`,
  ];
}

/** The fleet, with a tick at each ship that is found. */
export function drawFleet(
  { fleet }: Puzzle,
  { isFound }: Survey,
  width: number,
  { isFullScreen, paint }: Canvas,
): string[] {
  const ships = fleet.map((length, index) => {
    const pieces = Array.from({ length }, (_, piece) => pieceOf(piece, length, false));
    const ship = pieces.map((symbol) => (isFullScreen ? (SMALL_ART[symbol] ?? "") : symbol)).join("");
    return isFound[index] ? paint(STYLES.faint, `${ship}✓`) : paint(STYLES.accent, `${ship} `);
  });
  return flowed(ships, " ", width);
}
