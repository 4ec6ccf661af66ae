import { Match } from "../src/core/match.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { reviewOf } from "../src/games/battleship/review/review.ts";
import { type Battleship, battleship } from "../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths, PRESETS } from "../src/games/battleship/rules/presets.ts";
import type { Rules } from "../src/games/battleship/rules/rules.ts";
import type { Level } from "../src/games/battleship/rules/state.ts";
import { chooseMove } from "../src/games/battleship/rules/turns.ts";
import { quantile, report } from "./report.ts";

const LARGEST: Rules = {
  ...CLASSIC_RULES,
  size: 20,
  fleet: fleetOfLengths([6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1]),
};

/** The seconds that it takes to review a game in which a level plays itself. */
function timeReview(rules: Rules, level: Level, seed: string): number {
  let match: Match<Battleship> = unwrap(
    Match.start(battleship, { rules, opponent: level, first: 0 }, { seed }),
  );
  for (let { status } = match; !status.over; { status } = match) {
    const seat = itemAt(status.toMove, 0);
    match = unwrap(match.play(seat, chooseMove(opponentFor(level), match.view(seat), `${seed}/${seat}`)));
  }
  const started = performance.now();
  reviewOf(match, 0);
  return (performance.now() - started) / 1000;
}

const classic = Array.from({ length: 11 }, (_, game) => timeReview(CLASSIC_RULES, "normal", `${game}`));
report("Review of a classic game, median of 11", quantile(classic, 0.5), "s", { atMost: 1 });
report("Review of a Sea Battle game", timeReview(PRESETS["Sea Battle"], "normal", "0"), "s");
report("Review of a game on 20×20 with 15 ships", timeReview(LARGEST, "normal", "0"), "s");
report("The same with every shot at random, the longest kind", timeReview(LARGEST, "easy", "0"), "s");
