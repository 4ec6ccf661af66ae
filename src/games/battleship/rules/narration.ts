import { makeCoordinate } from "../../../core/coordinates.ts";
import type { Seat } from "../../../core/game.ts";
import { counted } from "../../../core/text.ts";
import { lengthsOf, type Rules } from "./rules.ts";
import type { Shot } from "./state.ts";
import type { BattleshipView } from "./view.ts";

export function enemyName({ opponent }: BattleshipView): string {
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
  const shooter = shot.by === view.seat ? "You fire" : `${enemyName(view)} fires`;
  return `${shooter} at ${makeCoordinate(shot.cell)}: ${tellResult(shot)}`;
}

/** How a finished game ended, for the seat whose view this is. */
export function tellOutcome(view: BattleshipView): { headline: string; detail: string } | undefined {
  const { status, seat, shots, resigned } = view;
  if (!status.over) return undefined;
  const won = status.winner === seat;
  const taken = counted(shots.filter((shot) => shot.by === status.winner).length, "shot");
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
