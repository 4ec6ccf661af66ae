import "../../ui/board/board.css";
import "./card.css";
import type { JSX } from "preact";
import { itemAt } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import type { Mark } from "../../../games/battleship/rules/position.ts";
import { FLEETS } from "../../../games/battleship/rules/presets.ts";
import type { Placement } from "../../../games/battleship/rules/ship.ts";
import { type HeldSeat, heldSeats } from "../../../play/seats.ts";
import { storage } from "../../app/storage.ts";
import { cellArea, ShipOnBoard } from "../../ui/board/board.tsx";
import { MARK_ART } from "../../ui/board/marks.tsx";

export const PITCH =
  "Hide your fleet, then find and sink the enemy's. A computer for every level of play, a coach that knows the exact odds, and your own house rules.";

/** Beyond so many, the older matches are left to the history. */
const MOST_MATCHES = 6;

const PLACES: readonly Placement[] = [
  { row: 4, column: 1, direction: "horizontal" },
  { row: 6, column: 5, direction: "horizontal" },
  { row: 4, column: 10, direction: "vertical" },
  { row: 7, column: 1, direction: "horizontal" },
  { row: 4, column: 7, direction: "horizontal" },
];

const MARKS: readonly (readonly [Mark, number, number])[] = [
  ["hit", 6, 7],
  ["hit", 6, 8],
  ["miss", 5, 7],
  ["miss", 6, 2],
  ["miss", 7, 9],
  ["miss", 5, 0],
  ["miss", 5, 11],
];

/** A battle under way, for the menu. */
export function Picture(): JSX.Element {
  return (
    <div class="battleship-picture">
      <div class="waves" />
      <div class="scene">
        {PLACES.map((placement, index) => (
          <ShipOnBoard
            key={index}
            ship={itemAt(FLEETS.classic, index)}
            placement={placement}
            class="afloat"
          />
        ))}
        {MARKS.map(([mark, row, column], index) => (
          <div key={index} class={`on-board mark ${mark}`} style={cellArea({ row, column })}>
            {MARK_ART[mark]}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The menu's other ways into Battleship, with every match that waits for something. */
export function Links(): JSX.Element {
  const seats = heldSeats(storage).filter((seat) => seat.matchToken && seat.waitingFor);
  // A link that nobody has answered must not hide a game in progress.
  seats
    .reverse()
    .sort((one, other) => Number(one.waitingFor === "friend") - Number(other.waitingFor === "friend"));
  return (
    <>
      {seats.slice(0, MOST_MATCHES).map((seat) => (
        <a key={seat.seatToken} class="button" href={`#/friend/${seat.matchToken}`}>
          Back to your friend <span class="muted">{tellProgress(seat)}</span>
        </a>
      ))}
      <a class="button" href="#/friend">
        Play a friend
      </a>
      <a class="button" href="#/odds">
        Odds for a real board
      </a>
    </>
  );
}

function tellProgress({ waitingFor, shots }: HeldSeat): string {
  if (waitingFor === "friend") return "not joined yet";
  if (waitingFor === "rematch") return "rematch offered";
  return shots ? counted(shots, "shot") : shots === 0 ? "placing ships" : "";
}
