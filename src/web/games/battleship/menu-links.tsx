import type { JSX } from "preact";
import { heldSeats } from "./friend/seats.ts";

/** The menu's other ways into Battleship. */
export function BattleshipLinks(): JSX.Element {
  const seats = heldSeats().filter((seat) => seat.isUnderWay);
  // A link that nobody has answered must not hide a game in progress.
  const underWay = seats.findLast((seat) => seat.hasFriend) ?? seats.at(-1);
  return (
    <>
      {underWay && (
        <a class="button" href={`#/friend/${underWay.matchToken}`}>
          Back to your friend
        </a>
      )}
      <a class="button" href="#/friend">
        Play a friend
      </a>
      <a class="button" href="#/odds">
        Odds for a real board
      </a>
    </>
  );
}
