import { Match } from "../src/core/match.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { reviewOf } from "../src/games/battleship/review/review.ts";
import { type Battleship, battleship } from "../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths, PRESETS } from "../src/games/battleship/rules/presets.ts";
import type { Rules } from "../src/games/battleship/rules/rules.ts";
import type { Level } from "../src/games/battleship/rules/state.ts";
import { chooseMove } from "../src/games/battleship/rules/turns.ts";
import { report, type Target } from "./report.ts";
import { cpuTimed } from "./timed.ts";

const LARGEST: Rules = {
  ...CLASSIC_RULES,
  size: 20,
  fleet: fleetOfLengths([6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1]),
};

/** A game in which a level plays itself. */
function played(rules: Rules, level: Level, seed: string): Match<Battleship> {
  let match: Match<Battleship> = unwrap(
    Match.start(battleship, { rules, opponent: level, first: 0 }, { seed }),
  );
  for (let { status } = match; !status.over; { status } = match) {
    const seat = itemAt(status.toMove, 0);
    match = unwrap(match.play(seat, chooseMove(opponentFor(level), match.view(seat), `${seed}/${seat}`)));
  }
  return match;
}

function timeReview(name: string, rules: Rules, level: Level, games: number, target?: Target): void {
  let spent = 0;
  for (let game = 0; game < games; game++) {
    const match = played(rules, level, `${game}`);
    spent += cpuTimed(() => reviewOf(match, 0)).time;
  }
  report(`CPU time of a review: ${name}`, spent / games / 1000, "s", target);
}

const apart = (size: number, lengths: number[]): Rules => ({
  ...CLASSIC_RULES,
  size,
  fleet: fleetOfLengths(lengths),
  touching: false,
});

timeReview("classic", CLASSIC_RULES, "normal", 5, { atMost: 1 });
timeReview("salvo", PRESETS.Salvo, "normal", 3);
timeReview("Sea Battle", PRESETS["Sea Battle"], "normal", 1);
timeReview("seven ships apart on 8×8", apart(8, [5, 5, 4, 4, 4, 3, 3]), "normal", 1);
timeReview("long ships that barely fit", apart(12, [9, 9, 9, 9, 8, 8, 7, 7]), "normal", 1);
timeReview("classic ships on 12×12", { ...CLASSIC_RULES, size: 12 }, "normal", 1);
timeReview("classic ships on 15×15", { ...CLASSIC_RULES, size: 15 }, "normal", 1);
timeReview("15 ships on 20×20", LARGEST, "normal", 1);
