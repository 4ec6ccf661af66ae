import "./stick-row.css";
import type { JSX } from "preact";
import { PLAYER } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { LOSING_SUM, type SticksTurn } from "../../../games/sticks/game.ts";
import { isWinningSum } from "../../../games/sticks/strategy.ts";

const PLACES = Array.from({ length: LOSING_SUM }, (_, index) => index + 1);

interface StickRowProps {
  readonly turns: readonly SticksTurn[];
  /** The turn to point out. */
  readonly decisive?: SticksTurn;
  /** Marks the sums that win. */
  readonly showsSecret: boolean;
  readonly isLive: (turnIndex: number) => boolean;
}

/** The table, with a numbered place for each stick. A 22nd lies across the last. */
export function StickRow({ turns, decisive, showsSecret, isLive }: StickRowProps): JSX.Element {
  const laid = turns.flatMap((turn) =>
    Array.from({ length: turn.sticks }, (_, order) => ({
      ...turn,
      order,
      number: turn.sum - turn.sticks + order + 1,
    })),
  );
  return (
    <div
      class="felt stick-row"
      role="img"
      aria-label={t("{sticks, plural, one {# stick} other {# sticks}} on the table", { sticks: laid.length })}
    >
      {PLACES.map((place) => {
        const here = laid.filter(({ number }) => Math.min(number, LOSING_SUM) === place);
        const isDecisive = here.some(({ turn }) => turn === decisive?.turn);
        return (
          <div key={place} class={isDecisive ? "stick-place decisive" : "stick-place"}>
            <div class="stick-bed">
              {here.map(({ by, turn, order, number }) => (
                <i
                  key={number}
                  class={`stick ${by === PLAYER ? "yours" : "theirs"}${isLive(turn - 1) ? " falling" : ""}`}
                  style={{ "--order": order, "--lean": `${leanOf(number)}deg` }}
                />
              ))}
            </div>
            <span class={showsSecret && isWinningSum(place) ? "stick-number secret" : "stick-number"}>
              {place}
            </span>
          </div>
        );
      })}
    </div>
  );
}

/** A few degrees either way, as if laid by hand. */
function leanOf(number: number): number {
  return number > LOSING_SUM ? 17 : ((number * 5) % 7) - 3;
}
