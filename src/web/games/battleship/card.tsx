import "../../ui/board/board.css";
import "./card.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import type { Mark } from "../../../games/battleship/rules/position.ts";
import { FLEETS } from "../../../games/battleship/rules/presets.ts";
import type { Placement } from "../../../games/battleship/rules/ship.ts";
import { storage } from "../../app/storage.ts";
import { ShipOnBoard } from "../../ui/board/board.tsx";
import { cellArea, MARK_ART } from "../../ui/board/marks.tsx";
import { lazy } from "../../ui/lazy.tsx";

const WaitingMatches = lazy(async () => (await import("./people/waiting-matches.tsx")).WaitingMatches);

function pitch(): string {
  return t("Hide your fleet, then find and sink the enemy's.");
}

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
function Picture(): JSX.Element {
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

function Beside(): JSX.Element {
  return (
    <a class="button quick" href="#/quick">
      {t("Quick game")}
    </a>
  );
}

/** The menu's other ways into Battleship, and every match that waits for something. */
function Links(): JSX.Element {
  const ways = { captains: t("Captains"), people: t("Play with people"), better: t("Get better") };
  return (
    <>
      <div class="menu-links">
        {Object.entries(ways).map(([screen, label]) => (
          <a key={screen} class="button" href={`#/${screen}`}>
            {label}
          </a>
        ))}
      </div>
      {storage.list("").length > 0 && <WaitingMatches />}
    </>
  );
}

export const CARD = { pitch, Picture, Beside, Links };
