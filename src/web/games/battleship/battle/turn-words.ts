// What the page says of the shots. Unlike the terminal's lines, it names the player's ship that is hit.

import { otherSeat, type Seat } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { type Coordinates, namingOf } from "../../../../core/naming.ts";
import { listed } from "../../../../core/text.ts";
import type { Damage } from "../../../../games/battleship/rules/damage.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import { enemyName, playerName, tellResult, tellShot } from "../../../../games/battleship/rules/narration.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import { type BattleshipView, knownShipAt } from "../../../../games/battleship/rules/view.ts";
import type { Snapshot } from "../../../../play/live-game.ts";

type Shown = Pick<Snapshot<Battleship>, "view" | "isShared">;

export function opponentName({ view, isShared }: Shown): string {
  return isShared ? playerName(view, otherSeat(view.seat)) : enemyName(view);
}

/** Undefined for the player, who is "you" unless two people read the screen. */
export function shooterName({ view, isShared }: Shown, by: Seat): string | undefined {
  if (isShared) return playerName(view, by);
  return by === view.seat ? undefined : enemyName(view);
}

/** The player's own ship that a shot hit without sinking it. */
function damagedShip({ seat, own }: BattleshipView, { by, outcome, cell }: Shot): string | undefined {
  return by !== seat && outcome === "hit" ? knownShipAt(own, cell)?.name : undefined;
}

/** "miss", "hit", "hit Cruiser" or "sunk Cruiser". */
export function tellDamage(view: BattleshipView, shot: Shot): string {
  const ship = damagedShip(view, shot);
  return ship ? t("hit {ship}", { ship: shipName(ship) }) : tellResult(shot);
}

/** "Computer fires at C2: hit Cruiser". */
export function tellShotInFull(shown: Shown, shot: Shot, coordinates: Coordinates): string {
  const { view } = shown;
  const name = shooterName(shown, shot.by);
  if (!name) return tellShot(view, shot, coordinates);
  const [square, result] = [namingOf(coordinates, view.rules.size).name(shot.cell), tellDamage(view, shot)];
  return t("{name} fires at {square}: {result}", { name, square, result });
}

/** The shots of a seat's latest turn: one, a salvo, or a run of hits and the miss that ends it. */
export function lastTurn({ shots, rules }: BattleshipView, seat: Seat): Shot[] {
  const own = shots.filter((shot) => shot.by === seat);
  const last = own.at(-1);
  const isOfEarlierTurn = (shot: Shot): boolean =>
    shot.volley !== last?.volley && (rules.firing !== "shoot-again" || shot.outcome === "miss");
  return own.slice(own.findLastIndex(isOfEarlierTurn) + 1);
}

/** A seat's latest turn as a whole. It is empty before the first. */
export function tellLastTurn(shown: Shown, seat: Seat, coordinates: Coordinates): string {
  const { view } = shown;
  const turn = lastTurn(view, seat);
  if (turn.length <= 1) return turn.map((shot) => tellShotInFull(shown, shot, coordinates)).join();
  const [shots, hits] = [turn.length, turn.filter((shot) => shot.outcome !== "miss").length];
  const sunk = turn.flatMap((shot) => shot.ship ?? []);
  const damaged = [...new Set(turn.flatMap((shot) => damagedShip(view, shot) ?? []))].filter(
    (ship) => !sunk.includes(ship),
  );
  const name = shooterName(shown, seat);
  const sentences = [
    name === undefined
      ? t("You: {hits, plural, one {# hit} other {# hits}} in {shots} shots.", { hits, shots })
      : t("{name}: {hits, plural, one {# hit} other {# hits}} in {shots} shots.", {
          name,
          hits,
          shots,
        }),
    damaged.length > 0 && t("Hit: {ships}.", { ships: listed(damaged.map(shipName)) }),
    sunk.length > 0 && t("Sunk: {ships}.", { ships: listed(sunk.map(shipName)) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function tellDanger(
  { view, isShared }: Shown,
  whose: "own" | "enemy",
  danger: NonNullable<Damage["danger"]>,
): string {
  if (isShared) {
    const name = playerName(view, whose === "own" ? view.seat : otherSeat(view.seat));
    return danger === "last ship"
      ? t("{name} is down to one ship.", { name })
      : t("One more hit sinks {name}'s fleet.", { name });
  }
  if (danger === "last ship")
    return whose === "own" ? t("You are down to your last ship.") : t("The enemy is down to one ship.");
  return whose === "own" ? t("One more hit sinks your fleet.") : t("One more hit sinks the enemy fleet.");
}
