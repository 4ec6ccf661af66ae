import "./overview.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cell } from "../../../core/grid.ts";
import type { FindView } from "../../../games/find/game.ts";
import { MAP_GRID } from "../../../games/find/location.ts";
import { preventFling } from "../../ui/flings.ts";

const { rows, columns } = MAP_GRID;

/** The whole map in small, where the map shows only a part. Touching it moves the map. */
export function Overview({
  view,
  scroller,
}: {
  view: FindView;
  scroller: RefObject<HTMLDivElement | null>;
}): JSX.Element {
  const [inSight, setInSight] = useState<ReturnType<typeof partInSight>>();
  useEffect(() => {
    const map = scroller.current;
    if (!map) return;
    const follow = (): void => setInSight(partInSight(map));
    const observer = new ResizeObserver(follow);
    observer.observe(map);
    map.addEventListener("scroll", follow);
    return () => {
      observer.disconnect();
      map.removeEventListener("scroll", follow);
    };
  }, [scroller]);

  const steer = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (buttons === 0) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const cell = { row: ((clientY - top) / height) * rows, column: ((clientX - left) / width) * columns };
    centreOn(scroller.current, cell, "instant");
  };

  return (
    <svg
      class={view.status.over ? "overview unmasked" : "overview"}
      viewBox={`0 0 ${columns} ${rows}`}
      aria-hidden="true"
      onPointerDown={steer}
      onPointerMove={steer}
      onTouchMove={preventFling}
    >
      <path class="water" d={pathOf(view.steps.map((step) => step.cell))} />
      {["ship", "trap", "potion"].map((family) => (
        <path
          key={family}
          class={family}
          d={pathOf(view.items.flatMap((item) => (item.family === family ? item.cells : [])))}
        />
      ))}
      {inSight && <rect {...inSight} />}
    </svg>
  );
}

/** Scrolls the map, and never the page, to put a square in the middle. */
export function centreOn(map: Element | null, { row, column }: Cell, behavior?: ScrollBehavior): void {
  if (!map) return;
  const { square, width, height } = measure(map);
  map.scrollTo({
    left: (column + 0.5) * square - width / 2,
    top: (row + 0.5) * square - height / 2,
    behavior,
  });
}

/** In squares. */
function partInSight(map: Element): { x: number; y: number; width: number; height: number } {
  const { square, width, height } = measure(map);
  return {
    x: map.scrollLeft / square,
    y: map.scrollTop / square,
    width: width / square,
    height: Math.min(rows, height / square),
  };
}

/** In pixels: the side of a square, and the room that the numbers leave for the sea. */
function measure(map: Element): { square: number; width: number; height: number } {
  const seaWidth = map.querySelector('[role="grid"]')?.clientWidth || map.scrollWidth;
  const numbers = map.scrollWidth - seaWidth;
  return {
    square: seaWidth / columns,
    width: map.clientWidth - numbers,
    height: map.clientHeight - numbers,
  };
}

function pathOf(cells: readonly Cell[]): string {
  return cells.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("");
}
