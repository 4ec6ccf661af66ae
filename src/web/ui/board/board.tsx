import "./board.css";
import type { ComponentChildren, CSSProperties, JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, Grid } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { Plane } from "../../../core/naming.ts";
import { shipName } from "../../../games/battleship/rules/names.ts";
import { type Mark, markAt } from "../../../games/battleship/rules/position.ts";
import type { ShipSpec } from "../../../games/battleship/rules/rules.ts";
import type { Placement } from "../../../games/battleship/rules/ship.ts";
import { knownShipAt, type WatersView } from "../../../games/battleship/rules/view.ts";
import { CellGrid, type CellLook, focusCell } from "../cell-grid.tsx";
import { lazy } from "../lazy.tsx";
import { cellArea, MARK_ART } from "./marks.tsx";
import { namingFor } from "./naming.ts";
import { ShipArt } from "./ship-art.tsx";
import { TypedSquare } from "./typed-square.tsx";

const PlaneLines = lazy(async () => (await import("./plane.tsx")).PlaneLines);

interface BoardProps {
  readonly label: string;
  readonly board: WatersView;
  /** Leaves the ships to the caller, which draws them as things that can be moved. */
  readonly withoutShips?: boolean;
  /** Adds to how a square looks. */
  readonly decorate?: (cell: Cell, look: CellLook) => CellLook;
  readonly onChoose?: (cell: Cell, isByKey: boolean) => void;
  /** Of two boards whose squares can be chosen, only one may take what is typed. */
  readonly ignoresTyping?: boolean;
  readonly onPoint?: (cell: Cell | undefined) => void;
  readonly seaRef?: Ref<HTMLDivElement>;
  /** Drawn over the squares. */
  readonly children?: ComponentChildren;
}

/** One side's sea, with its coordinates, ships and marks. It draws what it is given, and knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { label, board, withoutShips, decorate, onChoose, ignoresTyping, onPoint, seaRef, children } = props;
  const grid = new Grid(board.marks.length);
  const naming = namingFor(grid.rows);
  const plane = naming instanceof Plane && naming;
  const markNames = namesOfMarks();
  const lookOf = (cell: Cell): CellLook => {
    const mark = markAt(board.marks, cell) ?? "untouched";
    const ship = knownShipAt(board, cell);
    const name = [naming.name(cell), markNames[mark], ship && shipName(ship.name)].filter(Boolean).join(", ");
    const look = { name, class: `mark ${mark}`, content: MARK_ART[mark] };
    return decorate?.(cell, look) ?? look;
  };
  const element = useRef<HTMLDivElement>(null);
  const chooseTyped = (cell: Cell): void => {
    focusCell(element.current, cell);
    onChoose?.(cell, true);
  };
  return (
    <div ref={element} class={plane ? "board on-plane" : "board"} style={{ "--size": grid.rows }}>
      <Ruler class="columns" labels={board.marks.map((_, column) => naming.columnLabel(column))} />
      <Ruler class="rows" labels={board.marks.map((_, row) => naming.rowLabel(row))} />
      <div class="sea" ref={seaRef}>
        <div class="waves" />
        {plane && <PlaneLines plane={plane} />}
        {!withoutShips &&
          board.ships.map(
            (ship, index) =>
              ship.placement && (
                <ShipOnBoard
                  key={index}
                  ship={ship}
                  placement={ship.placement}
                  class={ship.sunk ? "wreck" : "afloat"}
                />
              ),
          )}
        <CellGrid label={label} grid={grid} lookOf={lookOf} onChoose={onChoose} onPoint={onPoint} />
        {children}
        {onChoose && !ignoresTyping && <TypedSquare naming={naming} onChoose={chooseTyped} />}
      </div>
    </div>
  );
}

/** What a screen reader calls each mark. */
export function namesOfMarks(): Record<Mark, string> {
  return { untouched: t("untouched"), miss: t("miss"), hit: t("hit"), sunk: t("sunk") };
}

function Ruler({ labels, ...look }: { labels: readonly string[]; class: string }): JSX.Element {
  return (
    <div class={`ruler ${look.class}`} aria-hidden="true" translate={false}>
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}

export function ShipOnBoard(props: { ship: ShipSpec; placement: Placement; class: string }): JSX.Element {
  return (
    <div class={`on-board ${props.class}`} style={shipArea(props.ship, props.placement)}>
      <ShipArt ship={props.ship} direction={props.placement.direction} />
    </div>
  );
}

/** The style that gives an element a ship's shape, and on a board its place. */
export function shipArea({ length }: ShipSpec, { direction, ...front }: Placement): CSSProperties {
  const [wide, tall] = direction === "horizontal" ? [length, 1] : [1, length];
  return { ...cellArea(front), "--wide": wide, "--tall": tall };
}
