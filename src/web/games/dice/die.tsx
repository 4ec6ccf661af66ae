import "./die.css";
import type { JSX } from "preact";
import { itemAt } from "../../../core/result.ts";

export const TUMBLE_MILLISECONDS = 700;

const CENTRE = "M0 0h0";
const DIAGONAL = "M-24 24h0M24-24h0";
const CORNERS = `${DIAGONAL}M-24-24h0M24 24h0`;
/** Dots, on a face that is a hundred units wide. */
const PIPS = [CENTRE, DIAGONAL, DIAGONAL + CENTRE, CORNERS, CORNERS + CENTRE, `${CORNERS}M-24 0h0M24 0h0`];
/** In degrees, so that the dice do not lie like tiles. */
const RESTING_TURNS = [-7, 5, -3, 9, -5, 3];

interface DieProps {
  readonly value: number;
  /** Its place in the tray, from 0. */
  readonly order: number;
  readonly tumbles: boolean;
}

/** A cube that comes to rest with this value on top. */
export function Die({ value, order, tumbles }: DieProps): JSX.Element {
  const turn = itemAt(RESTING_TURNS, (order + value) % RESTING_TURNS.length);
  const style = { "--turn": `${turn}deg`, "--tumble": `${TUMBLE_MILLISECONDS}ms` };
  return (
    <div class={tumbles ? "die tumbling" : "die"} style={style} aria-hidden="true">
      <div class="cube">
        {facesAround(value).map((face) => (
          <div key={face} class={face === 1 ? "face ace" : "face"}>
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <path d={itemAt(PIPS, face - 1)} />
            </svg>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The six faces in opposite pairs, which add up to seven, with the top one first. */
function facesAround(top: number): number[] {
  const sides = [1, 2, 3].filter((face) => face !== top && face !== 7 - top);
  return [top, ...sides].flatMap((face) => [face, 7 - face]);
}
