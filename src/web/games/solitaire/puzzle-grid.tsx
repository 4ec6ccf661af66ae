import "./puzzle-grid.css";
import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { makeCoordinate, rowLetter } from "../../../core/coordinates.ts";
import type { Cell, Grid } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import {
  EMPTY,
  gridOf,
  linesOf,
  numbersOf,
  type Puzzle,
  SHIP,
  WATER,
} from "../../../games/solitaire/puzzle.ts";
import type { Slide } from "../../../games/solitaire/slides.ts";
import type { Survey } from "../../../games/solitaire/survey.ts";
import { lineName } from "../../../games/solitaire/words.ts";
import { ShipArt } from "../../ui/board/ship-art.tsx";
import { CellGrid, type CellLook } from "../../ui/cell-grid.tsx";
import { artKeyAt, PIECE_ART, shipOfLength, symbolName } from "./pieces.tsx";

interface PuzzleGridProps {
  readonly puzzle: Puzzle;
  /** The player's marks, by which the squares are named. */
  readonly marks: string;
  /** Of all that is drawn, which may be more. */
  readonly survey: Survey;
  /** The marks that are in ink. Whatever else is drawn is in pencil. */
  readonly inked: string;
  readonly slide?: Partial<Slide>;
  /** What stands at the end of a line. */
  numberAt(line: number): ComponentChildren;
  onChoose?(square: number, isByKey: boolean): void;
  onPointerDown?(event: PointerEvent): void;
  onTouchMove?(event: TouchEvent): void;
}

/** The sea under its tiles, with the letters and numbers round it. It is as large as its parent allows. */
export function PuzzleGrid(props: PuzzleGridProps): JSX.Element {
  const { puzzle, marks, survey, inked, slide = {}, numberAt, onChoose, onPointerDown, onTouchMove } = props;
  const grid = gridOf(puzzle);
  const { shapes, faults } = survey;
  const isPencilled = (square: number): boolean =>
    shapes[square] !== EMPTY && inked[square] !== (shapes[square] === WATER ? WATER : SHIP);
  const ships = survey.ships.filter((squares) => !squares.some(isPencilled));
  const underShips = new Set(ships.flat());
  const faulty = new Set(faults.flatMap((fault) => ("squares" in fault ? fault.squares : [])));
  const counts = tellCounts(puzzle, marks);

  const lookOf = (cell: Cell): CellLook => {
    const square = grid.indexOf(cell);
    const [mark, shape] = [marks.charAt(square), shapes.charAt(square)];
    const flags = {
      tile: isPencilled(square) || (shape === EMPTY && !survey.isSolved),
      pencilled: isPencilled(square),
      given: puzzle.given[square] !== EMPTY,
      faulty: faulty.has(square),
      wrong: slide.wrong?.includes(square),
      settled: slide.settled?.includes(square),
      aside: slide.look?.length && !slide.look.includes(square),
    };
    const notes = [
      mark === SHIP && shape !== SHIP && symbolName(shape),
      flags.given && t("given"),
      flags.pencilled && mark !== EMPTY && t("on trial"),
      flags.faulty && t("breaks a rule"),
      flags.wrong && t("wrong"),
      counts[cell.row],
      counts[grid.rows + cell.column],
    ];
    return {
      name: `${makeCoordinate(cell)}, ${symbolName(mark)}`,
      description: notes.filter(Boolean).join(", "),
      class: Object.entries(flags)
        .flatMap(([name, isSet]) => (isSet ? name : []))
        .join(" "),
      content:
        underShips.has(square) || survey.isSolved
          ? undefined
          : PIECE_ART[artKeyAt(shapes, grid.columns, square)],
    };
  };

  return (
    <div class="puzzle-stage" style={{ "--rows": grid.rows, "--columns": grid.columns }}>
      <div class="puzzle-grid" translate={false}>
        <div class="labels across" aria-hidden="true">
          {puzzle.columns.map((_, column) => (
            <span key={column}>{column + 1}</span>
          ))}
        </div>
        <div class="labels down" aria-hidden="true">
          {puzzle.rows.map((_, row) => (
            <span key={row}>{rowLetter(row)}</span>
          ))}
        </div>
        <div
          class={survey.isSolved ? "puzzle-sea solved" : "puzzle-sea"}
          onPointerDown={onPointerDown}
          onTouchMove={onTouchMove}
        >
          {ships.map((squares) => (
            <div key={squares.join()} class="whole-ship" style={areaOf(grid, squares)}>
              <ShipArt
                ship={shipOfLength(squares.length)}
                direction={squares.includes(itemAt(squares, 0) + grid.columns) ? "vertical" : "horizontal"}
              />
            </div>
          ))}
          <CellGrid
            key={grid.columns}
            label={t("Puzzle")}
            grid={grid}
            lookOf={lookOf}
            onChoose={(cell, isByKey) => onChoose?.(grid.indexOf(cell), isByKey)}
          />
          {slide.places?.map((squares) => (
            <div key={squares.join()} class="place" style={areaOf(grid, squares)} />
          ))}
        </div>
        <div class="numbers down">{puzzle.rows.map((_, row) => numberAt(row))}</div>
        <div class="numbers across">{puzzle.columns.map((_, column) => numberAt(grid.rows + column))}</div>
      </div>
    </div>
  );
}

/** For a screen reader, which cannot glance at the numbers: how far each line has got. */
function tellCounts(puzzle: Puzzle, marks: string): (string | undefined)[] {
  const numbers = numbersOf(puzzle);
  return linesOf(gridOf(puzzle)).map((squares, line) => {
    const [number, count] = [numbers[line], squares.filter((square) => marks[square] === SHIP).length];
    return typeof number === "number"
      ? t("{line}: {count} of {number}", { line: lineName(puzzle, line), count, number })
      : undefined;
  });
}

function areaOf(grid: Grid, squares: readonly number[]): CSSProperties {
  const [first, last] = [grid.cellAt(Math.min(...squares)), grid.cellAt(Math.max(...squares))];
  return { gridArea: `${first.row + 1} / ${first.column + 1} / ${last.row + 2} / ${last.column + 2}` };
}
