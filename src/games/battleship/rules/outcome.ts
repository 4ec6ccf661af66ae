import { type Outcome, otherSeat, type Seat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { sumOf } from "../../../core/numbers.ts";
import { enemyName } from "./narration.ts";
import { lengthsOf } from "./rules.ts";
import { hitsOverEqualTurns, isSolo } from "./state.ts";
import type { BattleshipView } from "./view.ts";

/** How a finished game ended, for the seat whose view this is, or for an onlooker where no person played. */
export function tellOutcome(view: BattleshipView): Outcome | undefined {
  const { status, seat, resigned, forfeit, names } = view;
  if (!status.over) return undefined;
  if (view.stopped || status.winner === undefined) return tellStopped(view, status.winner);
  const shots = view.shots.filter((shot) => shot.by === status.winner).length;
  if (names) {
    const [winner, loser] = [names[status.winner], names[otherSeat(status.winner)]];
    if (view.opponent === "friend") {
      // Two people, as a spectator sees them.
      const sinking = t("{winner} sank the other fleet in {shots, plural, one {# shot} other {# shots}}.", {
        winner,
        shots,
      });
      const detail = resigned === undefined ? sinking : tellResignation(view, loser);
      return { headline: t("{winner} wins", { winner }), detail };
    }
    if (resigned !== undefined) {
      const detail = forfeit ? t("It {englishFault}", { englishFault: forfeit }) : t("It resigned.");
      return { headline: t("{loser} forfeits", { loser }), detail };
    }
    const detail = isSolo(view)
      ? t("{winner} sank the {loser} in {shots, plural, one {# shot} other {# shots}}.", {
          winner,
          loser,
          shots,
        })
      : t("It sank the fleet of {loser} in {shots, plural, one {# shot} other {# shots}}.", { loser, shots });
    return { headline: t("{winner} wins", { winner }), detail };
  }
  if (status.winner === seat) {
    const sinking = t("You sank the enemy fleet in {shots, plural, one {# shot} other {# shots}}.", {
      shots,
    });
    const resignation = tellResignation(view, enemyName(view));
    return { headline: t("You win"), detail: resigned === undefined ? sinking : resignation };
  }
  const sinking = t("Your fleet was sunk in {shots, plural, one {# shot} other {# shots}}.", { shots });
  return { headline: t("You lose"), detail: resigned === undefined ? sinking : tellOwnResignation(view) };
}

function tellStopped(view: BattleshipView, winner?: Seat): Outcome {
  const { seat, names, shots, rules } = view;
  if (view.stopped === "left")
    return { headline: t("No result"), detail: t("Both players left, so this game counts for nobody.") };
  if (isSolo(view)) {
    const hits = shots.filter(({ outcome }) => outcome !== "miss").length;
    const detail = t("Hits before the round ended: {hits} of {all}.", {
      hits,
      all: sumOf(lengthsOf(rules.fleet)),
    });
    return { headline: t("Time is up"), detail };
  }
  const { turns, hits } = hitsOverEqualTurns(shots, rules);
  const first = names ? (winner ?? seat) : seat;
  const detail = t(
    "Time is up, so hits decide: {own} to {other}, after {turns, plural, one {# turn} other {# turns}} each.",
    { own: hits[first], other: hits[otherSeat(first)], turns },
  );
  if (winner === undefined) return { headline: t("A draw"), detail };
  if (names) return { headline: t("{winner} wins", { winner: names[winner] }), detail };
  return { headline: winner === seat ? t("You win") : t("You lose"), detail };
}

function tellResignation({ resignationCause }: BattleshipView, name: string): string {
  if (resignationCause === "removed") return t("The host removed a player, which ended the game.");
  return resignationCause === "time"
    ? t("{name} ran out of time.", { name })
    : t("{name} resigned.", { name });
}

function tellOwnResignation({ resignationCause }: BattleshipView): string {
  if (resignationCause === "removed") return t("The host has removed you from this room.");
  return resignationCause === "time" ? t("You ran out of time.") : t("You resigned.");
}
