import "../../ui/board/board.css";
import "./card.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import type { Mark } from "../../../games/battleship/rules/position.ts";
import { FLEETS } from "../../../games/battleship/rules/presets.ts";
import type { Placement } from "../../../games/battleship/rules/ship.ts";
import { type HeldSeat, waitingSeats } from "../../../play/battleship/live/seats.ts";
import { gameHistory } from "../../app/storage.ts";
import { ShipOnBoard } from "../../ui/board/board.tsx";
import { cellArea, MARK_ART } from "../../ui/board/marks.tsx";
import { lazy } from "../../ui/lazy.tsx";

const DailyStatus = lazy(async () => (await import("./solo/daily-status.tsx")).DailyStatus);

export function pitch(): string {
  return t("Hide your fleet, then find and sink the enemy's.");
}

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

/** The menu's other ways into Battleship: today's board, every match that waits for something, and the rest. */
export function Links(): JSX.Element {
  const seats = waitingSeats(gameHistory).filter((seat) => seat.matchToken);
  // A link that nobody has answered must not hide a game in progress.
  seats
    .reverse()
    .sort((one, other) => Number(one.waitingFor === "friend") - Number(other.waitingFor === "friend"));
  const others = {
    friend: t("Play a friend"),
    stranger: t("Play a stranger"),
    room: t("Rooms"),
    train: t("Training"),
    coordinates: t("Coordinates"),
    progress: t("Progress"),
    odds: t("Odds for a real board"),
  };
  const invitation = t("New every day");
  return (
    <>
      <a class="button wide" href="#/daily">
        {t("Today's board")}{" "}
        <span class="muted">{gameHistory.isEmpty ? invitation : <DailyStatus otherwise={invitation} />}</span>
      </a>
      {seats.slice(0, MOST_MATCHES).map((seat) => (
        <a
          key={seat.matchToken}
          class="button wide"
          href={seat.room ? new URL(seat.room).hash : `#/friend/${seat.matchToken}`}
        >
          {seat.room ? t("Back to the game") : t("Back to your friend")}{" "}
          <span class="muted">{tellProgress(seat)}</span>
        </a>
      ))}
      <div class="other-ways">
        {Object.entries(others).map(([screen, label]) => (
          <a key={screen} href={`#/${screen}`}>
            {label}
          </a>
        ))}
      </div>
    </>
  );
}

function tellProgress({ waitingFor, shots }: HeldSeat): string {
  if (waitingFor === "friend") return t("not joined yet");
  if (waitingFor === "rematch") return t("rematch offered");
  if (shots) return t("{shots, plural, one {# shot} other {# shots}}", { shots });
  return shots === 0 ? t("placing ships") : "";
}
