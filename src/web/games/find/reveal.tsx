import "./reveal.css";
import type { JSX } from "preact";
import { itemAt } from "../../../core/result.ts";
import type { StepView } from "../../../games/find/view.ts";
import { cellArea } from "../../ui/board/board.tsx";
import { Burst } from "../../ui/board/bursts.tsx";

/** What a step looks like as it happens. It plays once as it enters the page, and rests unseen. */
export function Reveal({ step }: { step: StepView }): JSX.Element {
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
