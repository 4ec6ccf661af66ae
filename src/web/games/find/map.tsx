import "./map.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX, Ref } from "preact";
import type { Cell } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import {
  type FindView,
  type ItemView,
  MASK_SYMBOL,
  type Square,
  type StepView,
  squaresOf,
} from "../../../games/find/game.ts";
import { describeKind } from "../../../games/find/items.ts";
import { MAP_GRID } from "../../../games/find/location.ts";
import { ShipOnBoard } from "../../ui/board/board.tsx";
import { cellArea } from "../../ui/board/marks.tsx";
import { CellGrid, type CellLook } from "../../ui/cell-grid.tsx";
import { ItemArt } from "./item-art.tsx";
import "./reveal.css";
import { Burst } from "../../ui/board/bursts.tsx";

/** Older bursts have long finished. */
const STEPS_ANIMATED = 4;
const NEAR = 2;

interface MapProps {
  readonly view: FindView;
  readonly firstLiveStep: number;
  /** The box that scrolls, where the map is larger than the screen. */
  readonly scroller: Ref<HTMLDivElement>;
  readonly onChoose: (cell: Cell) => void;
}

/** The map: a sea under a mask of tiles. It is drawn from the view, so it holds nothing that is hidden. */
export function FindMap({ view, firstLiveStep, scroller, onChoose }: MapProps): JSX.Element {
  const pointed = useSignal<Cell | undefined>(undefined);
  const squares = squaresOf(view);
  const liveSteps = view.steps.slice(firstLiveStep).slice(-STEPS_ANIMATED);
  const latest = view.steps.at(-1);
  // The rest of a double click on a square that it has just opened is not a step.
  const dropEcho = (event: MouseEvent): void => {
    const isOnMask = event.target instanceof Element && event.target.matches(".masked");
    if (event.detail > 1 && !isOnMask) event.stopPropagation();
  };
  return (
    <div class="map" ref={scroller} style={{ "--rows": MAP_GRID.rows, "--columns": MAP_GRID.columns }}>
      <Numbers axis="column" count={MAP_GRID.columns} pointed={pointed} />
      <Numbers axis="row" count={MAP_GRID.rows} pointed={pointed} />
      <div class="map-sea" onClickCapture={dropEcho}>
        <div class="waves" />
        <CellGrid
          label={t("Map")}
          grid={MAP_GRID}
          lookOf={(cell) => lookOf(cell, itemAt(itemAt(squares, cell.row), cell.column))}
          onChoose={onChoose}
          onPoint={(cell) => {
            pointed.value = cell;
          }}
        />
        {view.items.map((item) => (
          <ItemOnMap key={indexOf(item)} item={item} liveSteps={liveSteps} />
        ))}
        {latest && <div class="on-board latest-step" style={cellArea(latest.cell)} />}
        <div class="bursts" aria-hidden="true">
          {liveSteps.map((step) => (
            <Reveal key={MAP_GRID.indexOf(step.cell)} step={step} />
          ))}
          {view.status.over && liveSteps.length > 0 && <div class="veil" />}
        </div>
      </div>
    </div>
  );
}

function lookOf({ row, column }: Cell, { masked, found, item, distance }: Square): CellLook {
  const location = { row: row + 1, column: column + 1 };
  if (masked)
    return { name: t("Row {row}, column {column}, masked", location), class: "masked", content: MASK_SYMBOL };
  if (item) {
    const values = { ...location, item: describeKind(item.kind).name };
    if (!found) return { name: t("Row {row}, column {column}, {item}, not found", values) };
    return { name: t("Row {row}, column {column}, {item}", values), class: `found ${item.family}` };
  }
  if (distance === undefined)
    return { name: t("Row {row}, column {column}, water", location), class: found ? "water" : undefined };
  return {
    name: t(
      "Row {row}, column {column}, water, nearest ship {distance, plural, one {# square} other {# squares}} away",
      { ...location, distance },
    ),
    class: distance <= NEAR ? "reading near" : "reading",
    content: distance,
  };
}

function Numbers(props: { axis: keyof Cell; count: number; pointed: Signal<Cell | undefined> }): JSX.Element {
  const pointedAt = props.pointed.value?.[props.axis];
  return (
    <div class={`map-numbers ${props.axis}s`} aria-hidden="true">
      {Array.from({ length: props.count }, (_, index) => (
        <span key={index} class={index === pointedAt ? "pointed" : undefined}>
          {index + 1}
        </span>
      ))}
    </div>
  );
}

function ItemOnMap({ item, liveSteps }: { item: ItemView; liveSteps: readonly StepView[] }): JSX.Element {
  const { cells, family, found, name } = item;
  const front = itemAt(cells, 0);
  const isLive = liveSteps.some((step) => step.item === item || step.uncovered === item);
  const look = `map-item ${isLive ? "surfacing" : found ? "" : "unfound"}`;
  if (family === "ship") {
    const direction = itemAt(cells, 1).row === front.row ? "horizontal" : "vertical";
    return (
      <ShipOnBoard ship={{ name, length: cells.length }} placement={{ ...front, direction }} class={look} />
    );
  }
  return (
    <div class={`on-board ${look}`} style={cellArea(front)}>
      <ItemArt kind={item.kind} family={family} />
    </div>
  );
}

function indexOf({ cells }: ItemView): number {
  return MAP_GRID.indexOf(itemAt(cells, 0));
}

/** What a step looks like as it happens. It plays once as it enters the page, and rests unseen. */
function Reveal({ step }: { step: StepView }): JSX.Element {
  const { cell, item, uncovered, lives } = step;
  const kind =
    item?.family === "trap" ? "explosion big" : item?.family === "potion" ? "splash sparkle" : "splash";
  return (
    <>
      {(item?.cells ?? [cell]).map((each, order) => (
        <Burst key={order} cell={each} kind={kind} order={order} />
      ))}
      {uncovered && <div class="on-board beacon" style={cellArea(itemAt(uncovered.cells, 0))} />}
      {lives !== 0 && (
        <div
          class="on-board life-change"
          style={cellArea(cell)}
          data-text={lives > 0 ? `+${lives}` : `−${-lives}`}
        />
      )}
    </>
  );
}
