import { t } from "../../../../core/messages.ts";
import { listed } from "../../../../core/text.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import { cellsMarked } from "../../../../games/battleship/rules/position.ts";
import { isSolo } from "../../../../games/battleship/rules/state.ts";
import {
  type BattleshipView,
  shipsAfloat,
  type WatersView,
} from "../../../../games/battleship/rules/view.ts";
import type { Playback } from "../../../app/playback.ts";
import { announce } from "../../../ui/announcer.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import type { Remark } from "../../../ui/remark.ts";

/** Tells what a sighted player takes in at a glance. */
export function sayWhatIsLeft(playback: Playback<Battleship>, remark: Remark): void {
  playback.catchUp();
  const { view } = playback;
  if (view.status.over) return;
  remark.say(tellWhatIsLeft(view));
  // The status has no room for a second fleet.
  if (!isSolo(view)) announce(t("Your ships afloat: {ships}.", { ships: listAfloat(view.own) }));
}

/** The open hits, and the enemy's ships afloat with their lengths. */
function tellWhatIsLeft({ enemy, rules }: BattleshipView): string {
  const hits = cellsMarked(enemy.marks, "hit");
  const sentences = [
    hits.length > 0
      ? t("Open hits: {squares}.", { squares: listed(hits.map((cell) => namingFor(rules.size).name(cell))) })
      : t("No open hits."),
    t("Enemy ships afloat: {ships}.", { ships: listAfloat(enemy) }),
  ];
  return sentences.join(" ");
}

function listAfloat(board: WatersView): string {
  return listed(shipsAfloat(board).map(({ name, length }) => `${shipName(name)} (${length})`));
}
