/** Practice at naming points: a small hidden fleet to sink, with nobody firing back. It leaves no trace in the history. */
import { COMPUTER, PLAYER } from "../../core/game.ts";
import type { Cell } from "../../core/grid.ts";
import { Random } from "../../core/random.ts";
import { type Result, unwrap } from "../../core/result.ts";
import { scatter } from "../../games/battleship/placement/scatter.ts";
import { Fleet } from "../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../games/battleship/rules/presets.ts";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import { type BattleshipRecord, SOLO_SETUP } from "../../games/battleship/solo/round.ts";
import type { LiveGame } from "../live-game.ts";
import { LocalGame } from "../local-game.ts";
import type { History } from "../storage/history.ts";

/** An odd size suits both kinds of plane, and the fleet sinks in about 25 shots. */
const RULES: Rules = { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([4, 3, 3]) };

export function openNamingPractice(
  history: History,
  seed: string,
  shots: readonly Cell[],
): Result<LiveGame<Battleship>> {
  const { layout } = unwrap(scatter(Fleet.empty(RULES), new Random(seed)));
  const record: BattleshipRecord = {
    game: battleship.id,
    seed,
    practice: true,
    setup: { ...SOLO_SETUP, rules: RULES },
    moves: [
      { seat: COMPUTER, move: { type: "place", layout, ready: true } },
      ...shots.map((cell) => ({ seat: PLAYER, move: { type: "fire", cells: [cell] } as const })),
    ],
  };
  return LocalGame.open(battleship, { ...history.begin(battleship.id), record }, history);
}
