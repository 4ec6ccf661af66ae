import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { mayMove, otherSeat } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { playerName } from "../../../../games/battleship/rules/narration.ts";
import type { Snapshot } from "../../../../play/live-game.ts";
import { coordinates } from "../../../ui/board/naming.ts";
import { FOCUS_HOME } from "../../../ui/focus.ts";
import { lazy } from "../../../ui/lazy.tsx";
import type { Remark } from "../../../ui/remark.ts";
import { opponentName, tellLastTurn } from "./turn-words.ts";

const Ending = lazy(async () => (await import("./ending.tsx")).Ending);

interface SituationProps {
  readonly shown: Snapshot<Battleship>;
  readonly remark: Remark;
  /** Stands in for the usual headline. */
  readonly headline?: string;
  /** Stands in for the account of the last turns. */
  readonly warning?: string;
  /** Stands in for the account of the player's own last turn. */
  readonly enemyNote?: string;
  readonly clock?: ComponentChildren;
  /** How many squares are marked for a salvo. */
  readonly marked: number;
  readonly belowOutcome?: ComponentChildren;
}

/** What to do now, and what just happened. No message moves the enemy's board. */
export function Situation(props: SituationProps): JSX.Element {
  const { view, status } = props.shown;
  // It is fetched well before it is due, so that a game needs no connection to end.
  const hasWreck = view.shots.some(({ outcome }) => outcome === "sunk");
  useEffect(() => {
    if (hasWreck) Ending.preload();
  }, [hasWreck]);
  return (
    <div class="situation" {...FOCUS_HOME}>
      {props.clock}
      {status.over ? <Ending shown={props.shown} /> : <Instructions {...props} />}
      {props.belowOutcome}
    </div>
  );
}

function Instructions({ shown, remark, headline, warning, enemyNote, marked }: SituationProps): JSX.Element {
  const { view, status, seat, isShared } = shown;
  const said = remark.current ?? (warning ? { text: warning, isRefusal: true } : undefined);
  const [usual, advice] = instructions(shown, marked);
  const instruction = headline ?? usual;
  const turns = [seat, otherSeat(seat)].map((by) => (
    <span key={by}>{(by === seat && enemyNote) || tellLastTurn(shown, by, coordinates.value)}</span>
  ));
  return (
    <>
      <p class="headline">
        {isShared && mayMove(status, seat)
          ? t("{name}: {instruction}", { name: playerName(view, seat), instruction })
          : instruction}
      </p>
      <p class={said?.isRefusal ? "detail refusal" : "detail"}>
        {said?.text ?? (view.shots.length === 0 ? (enemyNote ?? advice) : turns)}
      </p>
    </>
  );
}

function instructions(shown: Snapshot<Battleship>, marked: number): [headline: string, advice: string] {
  const { own, enemy, status, seat, opponent, rules, shots, shotsDue } = shown.view;
  const name = opponentName(shown);
  if (!own.ready) {
    if (own.ships.some((ship) => !ship.placement))
      return [t("Place your fleet"), t("Drag each ship onto your waters, or press Random.")];
    return [
      opponent === "friend" ? t("Press Ready to begin") : t("Fire at enemy waters to begin"),
      t("Until then you can still move and turn your ships."),
    ];
  }
  if (shown.isShared && !mayMove(status, seat)) return [t("{name} is next", { name }), ""];
  if (!enemy.ready) return [t("{name} is placing ships", { name }), t("Your fleet is ready.")];
  if (!mayMove(status, seat)) return [t("{name} is aiming…", { name }), t("Watch your waters.")];
  if (rules.firing === "salvo")
    return [tellSalvo(shotsDue - marked, marked), t("You have one shot for each of your ships afloat.")];
  const isAgain = rules.firing === "shoot-again" && shots.at(-1)?.by === seat;
  const advice =
    coordinates.value === "letters"
      ? t("Choose a square in enemy waters.")
      : t("Choose a point in enemy waters.");
  return [isAgain ? t("A hit! Fire again") : t("Your turn"), advice];
}

function tellSalvo(squares: number, marked: number): string {
  if (squares <= 0) return t("Fire the salvo");
  return marked === 0
    ? t("Mark {squares, plural, one {# square} other {# squares}}", { squares })
    : t("Mark {squares, plural, one {# more square} other {# more squares}}", { squares });
}
