import type { JSX } from "preact";
import { mayMove, otherSeat, type Seat } from "../../../../core/game.ts";
import { counted } from "../../../../core/text.ts";
import {
  enemyName,
  playerName,
  tellOutcome,
  tellShot,
} from "../../../../games/battleship/rules/narration.ts";
import { type BattleshipView, lastVolley } from "../../../../games/battleship/rules/view.ts";
import { FOCUS_HOME } from "../../../ui/focus.ts";
import { Outcome } from "../../../ui/outcome.tsx";
import type { Remark } from "../../../ui/remark.ts";

interface SituationProps {
  readonly view: BattleshipView;
  readonly remark: Remark;
  /** Stands in for the usual headline. */
  readonly headline?: string;
  /** Whose screen this is, where two people share it. */
  readonly player?: string;
  /** How many squares are marked for a salvo. */
  readonly marked: number;
}

/** What to do now, and what just happened. Its height is fixed, so no message moves the boards. */
export function Situation({ view, remark, headline, player, marked }: SituationProps): JSX.Element {
  const outcome = tellOutcome(view);
  if (outcome && view.status.over) {
    return (
      <div class="situation" {...FOCUS_HOME}>
        <Outcome
          won={view.status.winner === view.seat}
          detail={player ? `${player}: ${outcome.detail}` : outcome.detail}
        />
      </div>
    );
  }
  const said = remark.current;
  const [usualHeadline, advice] = instructions(view, marked);
  const isPassingOn = player && view.own.ready && !mayMove(view.status, view.seat);
  const shown = isPassingOn ? `${playerName(otherSeat(view.seat))} is next` : usualHeadline;
  return (
    <div class="situation" {...FOCUS_HOME}>
      <p class="headline">
        {player && !isPassingOn && `${player}: `}
        {headline ?? shown}
      </p>
      <p class={said?.isRefusal ? "detail refusal" : "detail"}>
        {said?.text ?? (view.shots.length === 0 ? advice : <LatestShots view={view} />)}
      </p>
    </div>
  );
}

function instructions(view: BattleshipView, marked: number): [headline: string, advice: string] {
  const { own, enemy, status, seat, opponent, rules, shotsDue } = view;
  if (!own.ready) {
    if (own.ships.some((ship) => !ship.placement)) {
      return ["Place your fleet", "Drag each ship onto your waters, or press Random."];
    }
    return opponent === "friend"
      ? ["Press Ready when you are", "Until then you can still move and turn your ships."]
      : ["Fire at enemy waters to begin", "Until then you can still move and turn your ships."];
  }
  if (!enemy.ready) return [`${enemyName(view)} is placing ships`, "Your fleet is ready."];
  if (!mayMove(status, seat)) return [`${enemyName(view)} is aiming…`, "Watch your waters."];
  if (rules.firing === "salvo") {
    const left = counted(shotsDue - marked, marked === 0 ? "square" : "more square");
    return [
      marked < shotsDue ? `Mark ${left}` : "Fire the salvo",
      "A salvo has a shot for each of your ships afloat.",
    ];
  }
  const isAgain = rules.firing === "shoot-again" && view.shots.at(-1)?.by === seat;
  return [isAgain ? "A hit! Fire again" : "Your turn", "Choose a square in enemy waters."];
}

function LatestShots({ view }: { view: BattleshipView }): JSX.Element {
  return (
    <>
      <span>{tellLastVolley(view, view.seat)}</span> <span>{tellLastVolley(view, otherSeat(view.seat))}</span>
    </>
  );
}

export function tellLastVolley(view: BattleshipView, seat: Seat): string {
  const shots = lastVolley(view.shots, seat);
  if (shots.length <= 1) return shots.map((shot) => tellShot(view, shot)).join();
  const hits = shots.filter((shot) => shot.outcome !== "miss").length;
  const sunk = shots.flatMap((shot) => (shot.ship ? [`, sunk ${shot.ship}`] : [])).join("");
  return `${seat === view.seat ? "Your" : `${enemyName(view)}'s`} salvo: ${counted(hits, "hit")} in ${shots.length}${sunk}`;
}
