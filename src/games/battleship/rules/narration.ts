import { otherSeat, type Seat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { type Coordinates, namingOf } from "../../../core/naming.ts";
import { shipName } from "./names.ts";
import type { Shot } from "./state.ts";
import type { BattleshipView } from "./view.ts";

export function enemyName({ opponent, names, seat, enemyName: name }: BattleshipView): string {
  if (name) return name;
  if (names) return names[otherSeat(seat)];
  return opponent === "friend" ? t("Your friend") : t("Computer");
}

/** One of two people at one device. */
export function playerName({ players }: Pick<BattleshipView, "players">, seat: Seat): string {
  return players?.[seat] || t("Player {number}", { number: seat + 1 });
}

/** "miss", "hit" or "sunk Cruiser". */
export function tellResult({ outcome, ship }: Shot): string {
  if (ship) return t("sunk {ship}", { ship: shipName(ship) });
  return outcome === "miss" ? t("miss") : outcome === "hit" ? t("hit") : t("sunk");
}

/** "You fire at B7: miss". */
export function tellShot(view: BattleshipView, shot: Shot, coordinates: Coordinates = "letters"): string {
  const [square, result] = [namingOf(coordinates, view.rules.size).name(shot.cell), tellResult(shot)];
  if (shot.by === view.seat && !view.names) return t("You fire at {square}: {result}", { square, result });
  return t("{name} fires at {square}: {result}", {
    name: view.names?.[shot.by] ?? enemyName(view),
    square,
    result,
  });
}
