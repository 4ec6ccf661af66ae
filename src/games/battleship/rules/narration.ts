import { makeCoordinate } from "../../../core/coordinates.ts";
import { otherSeat, type Seat } from "../../../core/game.ts";
import { counted } from "../../../core/text.ts";
import { lengthsOf, type Rules } from "./rules.ts";
import { isSolo, type Shot } from "./state.ts";
import type { BattleshipView } from "./view.ts";

export function enemyName({ opponent, names, seat }: BattleshipView): string {
  if (names) return names[otherSeat(seat)];
  return opponent === "friend" ? "Your friend" : "Computer";
}

/** One of two people at one device. */
export function playerName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** "miss", "hit" or "sunk Cruiser". */
export function tellResult({ outcome, ship }: Shot): string {
  return ship ? `${outcome} ${ship}` : outcome;
}

/** "You fire at B7: miss". */
export function tellShot(view: BattleshipView, shot: Shot): string {
  const [square, result] = [makeCoordinate(shot.cell), tellResult(shot)];
  if (shot.by === view.seat && !view.names) return `You fire at ${square}: ${result}`;
  return `${view.names?.[shot.by] ?? enemyName(view)} fires at ${square}: ${result}`;
}

/** How a finished game ended, for the seat whose view this is, or for an onlooker where no person played. */
export function tellOutcome(view: BattleshipView): { headline: string; detail: string } | undefined {
  const { status, seat, shots, resigned, forfeit, names } = view;
  if (!status.over) return undefined;
  const won = status.winner === seat;
  const taken = counted(shots.filter((shot) => shot.by === status.winner).length, "shot");
  if (names) {
    const [winner, loser] = [names[status.winner], names[otherSeat(status.winner)]];
    if (resigned !== undefined)
      return { headline: `${loser} forfeits`, detail: forfeit ? `It ${forfeit}` : "It resigned." };
    const detail = isSolo(view)
      ? `It sank the ${loser} in ${taken}.`
      : `It sank the fleet of ${loser} in ${taken}.`;
    return { headline: `${winner} wins`, detail };
  }
  const sinking = won ? `You sank the enemy fleet in ${taken}.` : `Your fleet was sunk in ${taken}.`;
  const resignation = `${won ? enemyName(view) : "You"} resigned.`;
  return { headline: won ? "You win" : "You lose", detail: resigned === undefined ? sinking : resignation };
}

/** The rules in a line: "10×10, ships 5-4-3-3-2, no touching, salvo". */
export function tellRules(rules: Rules): string {
  return partsOfRules(rules).join(", ");
}

export function partsOfRules({ size, fleet, touching, firing }: Rules): string[] {
  const firingRule = { single: "", "shoot-again": "shoot again after a hit", salvo: "salvo" }[firing];
  const parts = [
    `${size}×${size}`,
    `ships ${lengthsOf(fleet).join("-")}`,
    touching ? "" : "no touching",
    firingRule,
  ];
  return parts.filter(Boolean);
}
