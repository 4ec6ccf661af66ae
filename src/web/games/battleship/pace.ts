import { t } from "../../../core/messages.ts";
import { damageOf } from "../../../games/battleship/rules/damage.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import { bestOutcomeOf } from "../../../games/battleship/rules/view.ts";
import type { Snapshot } from "../../../play/live-game.ts";
import type { Pace } from "../../app/playback.ts";
import { announce } from "../../ui/announcer.tsx";
import { coordinates } from "../../ui/board/naming.ts";
import { DANGER_SOUNDS, SHOT_SOUNDS } from "../../ui/board/sounds.ts";
import { playSound } from "../../ui/sound.ts";
import { lastTurn, tellDanger, tellLastTurn, tellShotInFull } from "./battle/turn-words.ts";

/** From one shot to the enemy's next, in milliseconds: long enough to take the first one in. */
const PAUSE_AFTER = { miss: 600, hit: 750, sunk: 1200 };
/** The mark of the player's own shot is drawn first, as a slow phone takes several frames to redraw the rest. */
const MARK_ALONE = 30;
const SHORTEST_AIM = 300;

export const PACE: Pace<Battleship> = {
  pauseBefore(shown, next, elapsed) {
    const { shots } = shown.view;
    const last = bestOutcomeOf(shots.filter((shot) => shot.volley === shots.at(-1)?.volley));
    // At one device, the pause also keeps a second tap from firing the next player's shot.
    if (next.seat !== shown.seat) return last ? PAUSE_AFTER[last] + SHORTEST_AIM : 0;
    const [shot] = newShots(shown, next);
    // Against the computer the first shot also says that the fleet is ready.
    const isOpening = next.view.own.ready && !shown.view.own.ready && next.view.opponent !== "friend";
    if (!shot) return isOpening ? MARK_ALONE : 0;
    // The opening has just given the first shot's mark its moment.
    if (shot.by === shown.seat) return shots.length === 0 && elapsed < MARK_ALONE ? 0 : MARK_ALONE;
    return Math.max(SHORTEST_AIM, (last ? PAUSE_AFTER[last] : 0) - elapsed);
  },

  announce(before, after) {
    const { view } = after;
    const shots = newShots(before, after);
    const last = shots.at(-1);
    if (!last && before.seat !== after.seat)
      announce(t("{name}'s turn", { name: playerName(view, after.seat) }));
    if (!last) return;
    announce(shots.map((shot) => tellShotInFull(after, shot, coordinates.value)).join(". "));
    const goesOn = view.rules.firing === "shoot-again" && last.outcome !== "miss";
    if (!goesOn && lastTurn(view, last.by).length > 1)
      announce(tellLastTurn(after, last.by, coordinates.value));
    const best = bestOutcomeOf(shots);
    if (best) playSound(SHOT_SOUNDS[best]);
    for (const whose of ["own", "enemy"] as const) {
      const { danger } = damageOf(view[whose]);
      if (!danger || danger === damageOf(before.view[whose]).danger) continue;
      announce(tellDanger(after, whose, danger));
      playSound(DANGER_SOUNDS[danger]);
    }
  },
};

export function newShots(before: Snapshot<Battleship>, after: Snapshot<Battleship> | undefined): Shot[] {
  return after?.view.shots.slice(before.view.shots.length) ?? [];
}
