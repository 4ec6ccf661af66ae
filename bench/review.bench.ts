import { Match } from "../src/core/match.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { reviewOf } from "../src/games/battleship/review/review.ts";
import { type Battleship, battleship } from "../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths, PRESETS } from "../src/games/battleship/rules/presets.ts";
import type { Rules } from "../src/games/battleship/rules/rules.ts";
import type { Level } from "../src/games/battleship/rules/state.ts";
import { chooseMove } from "../src/games/battleship/rules/turns.ts";
import { fromRelease } from "./from-release.ts";
import { report, type Target } from "./report.ts";
import { cpuTimed } from "./timed.ts";

const LARGEST: Rules = {
  ...CLASSIC_RULES,
  size: 20,
  fleet: fleetOfLengths([6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1]),
};

const released = await fromRelease<{ reviewOf: typeof reviewOf }>("games/battleship/review.ts");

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

function compare(name: string, rules: Rules, level: Level, games: number, target?: Target): void {
  const spent = { before: 0, now: 0 };
  for (let game = 0; game < games; game++) {
    const match = played(rules, level, `${game}`);
    spent.before += cpuTimed(() => released.reviewOf(match, 0)).time;
    spent.now += cpuTimed(() => reviewOf(match, 0)).time;
  }
  report(`CPU time of a review: ${name}`, spent.now / games / 1000, "s", target);
  report("  As a share of the first release's", spent.now / spent.before, "×", { atMost: 1 });
}

const apart = (size: number, lengths: number[]): Rules => ({
  ...CLASSIC_RULES,
  size,
  fleet: fleetOfLengths(lengths),
  touching: false,
});

compare("classic", CLASSIC_RULES, "normal", 5, { atMost: 1 });
compare("salvo", PRESETS.Salvo, "normal", 3);
compare("Sea Battle", PRESETS["Sea Battle"], "normal", 1);
compare("seven ships apart on 8×8", apart(8, [5, 5, 4, 4, 4, 3, 3]), "normal", 1);
compare("long ships that barely fit", apart(12, [9, 9, 9, 9, 8, 8, 7, 7]), "normal", 1);
compare("classic ships on 12×12", { ...CLASSIC_RULES, size: 12 }, "normal", 1);
compare("classic ships on 15×15", { ...CLASSIC_RULES, size: 15 }, "normal", 1);
compare("15 ships on 20×20", LARGEST, "normal", 1);
