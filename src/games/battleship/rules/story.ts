import { t } from "../../../core/messages.ts";
import { damageOf } from "./damage.ts";
import { isSolo } from "./state.ts";
import { type BattleshipView, shipsAfloat } from "./view.ts";

/** A lead of this share of a fleet's squares looks like a won game. */
const CLEAR_LEAD = 0.25;
const LEAST_CLEAR_LEAD = 3;

/** What set a game apart, in one sentence to its player. There is none unless one of two fleets was sunk. */
export function tellStory(view: BattleshipView): string | undefined {
  const { hits: own, hitsToSink } = damageOf(view.enemy);
  const { hits: other } = damageOf(view.own);
  if (isSolo(view) || view.names || Math.max(own, other) < hitsToSink) return undefined;
  const isWon = own === hitsToSink;
  const hits = greatestLeadOf(view, isWon);
  const wasClear = hits >= Math.max(LEAST_CLEAR_LEAD, hitsToSink * CLEAR_LEAD);
  if (isWon) {
    const afloat = shipsAfloat(view.own).length;
    if (other > 0 && other === hitsToSink - 1) return t("One shot to spare!");
    if (wasClear) return t("You came back from {hits, plural, one {# hit} other {# hits}} behind!", { hits });
    if (other === 0) return t("Not a scratch on your fleet!");
    if (afloat === view.own.ships.length) return t("You did not lose a ship!");
    if (afloat === 1) return t("Your last ship won it!");
  } else {
    if (own > 0 && own === hitsToSink - 1) return t("One shot short!");
    if (wasClear) return t("A lead of {hits, plural, one {# hit} other {# hits}} slipped away.", { hits });
    if (damageOf(view.enemy).danger) return t("Only one ship got away.");
  }
  return t("It ended {own, plural, one {# hit} other {# hits}} to {other}.", { own, other });
}

/** The loser's greatest lead in hits, counted over equal turns so that firing first is no lead. */
function greatestLeadOf({ shots, seat }: BattleshipView, isWon: boolean): number {
  let [lead, greatest] = [0, 0];
  for (const [index, { by, outcome }] of shots.entries()) {
    const isByWinner = (by === seat) === isWon;
    if (outcome !== "miss") lead += isByWinner ? -1 : 1;
    if (by !== shots[0]?.by && shots[index + 1]?.by !== by) greatest = Math.max(greatest, lead);
  }
  return greatest;
}
