// How often one game tells the stronger of two levels, by shots and by aim. docs/coach.md has the figures.
import { PLAYER } from "../src/core/game.ts";
import { meanOf } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { ownShootingOf } from "../src/games/battleship/review/review.ts";
import type { SideReview } from "../src/games/battleship/review/types.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import { LEVELS, type Level } from "../src/games/battleship/rules/state.ts";
import { playRound } from "../src/games/battleship/solo/round.ts";
import { sinkAll } from "./strength-games.ts";

const SEED = process.env.SEED ?? "aim";
const FLEETS = Number(process.env.FLEETS ?? 100);

/** Each measure, and whether more of it is better (1) or worse (-1). */
const MEASURES: Readonly<Record<string, readonly [(side: SideReview) => number, number]>> = {
  Shots: [(side) => side.shots, -1],
  "Aim by chance alone": [(side) => 100 * Math.max(0, side.skill / side.bestSkill), 1],
  Aim: [(side) => 100 * side.aim, 1],
};

/** Every level meets the same fleets. */
function gamesOf(level: Level): SideReview[] {
  return Array.from({ length: FLEETS }, (_, game) => {
    const fleet = opponentFor("normal").hide(CLASSIC_RULES, new Random(`${SEED}/${game}`));
    const shots = itemAt(sinkAll([fleet], opponentFor(level), new Random(`${SEED}/${level}/${game}`)), 0);
    return ownShootingOf(unwrap(playRound({ layout: fleet.layout, shots })), PLAYER).side;
  });
}

console.log(`| Level | ${Object.keys(MEASURES).join(" | ")} |`);
let below: SideReview[] | undefined;
for (const level of LEVELS) {
  const games = gamesOf(level);
  const figures = Object.values(MEASURES).map(([measure, sign]) => {
    const beaten = below?.filter((other, game) => sign * (measure(itemAt(games, game)) - measure(other)) > 0);
    return `${meanOf(games.map(measure)).toFixed(0)}${beaten ? ` (${beaten.length})` : ""}`;
  });
  console.log(`| \`${level}\` | ${figures.join(" | ")} |`);
  below = games;
}
