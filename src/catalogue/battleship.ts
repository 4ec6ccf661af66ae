import { PLAYER, SEATS } from "../core/game.ts";
import { t } from "../core/messages.ts";
import { listed } from "../core/text.ts";
import { type Battleship, battleship } from "../games/battleship/rules/game.ts";
import { levelName, levelWord } from "../games/battleship/rules/level-names.ts";
import { playerName } from "../games/battleship/rules/narration.ts";
import { fleetOfLengths, playAlike, presetOf, QUICK_RULES } from "../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import { presetName } from "../games/battleship/rules/rules-text.ts";
import {
  type BattleshipMove,
  captainName,
  isCaptain,
  isOffered,
  LEVELS,
} from "../games/battleship/rules/state.ts";
import { challengeVerdictOf } from "../play/battleship/challenge-result.ts";
import { dailyBoard } from "../play/battleship/daily-board.ts";
import type { CatalogueEntry } from "../play/listing.ts";

export const entry: CatalogueEntry<Battleship> = {
  game: battleship,
  levels: LEVELS,
  levelName: (level) => (isCaptain(level) ? captainName(level) : levelName(isOffered(level) ? level : "bot")),
  bestName: () => t("Fewest shots"),
  daily: dailyBoard,
  playerName,
  verdictOf: challengeVerdictOf,

  measure({ setup: { opponent, rules, names }, moves, assisted }, { outcome, link }) {
    // A win by the other side's resigning, or at the bell, takes no number of shots.
    const hasSunkFleet = outcome === "won" && moves.at(-1)?.move.type === "fire";
    const own = moves.filter(({ seat }) => seat === PLAYER).map(({ move }) => move);
    return {
      level: opponent,
      rules: { ...rules, fleet: fleetOfLengths(lengthsOf(rules.fleet)) },
      isAssisted: assisted,
      // A game of the arena is someone else's, and so may be one on a shared device.
      isListed: link !== undefined || (!names && (opponent === "bot" || opponent === "nobody")),
      // A captain's habit makes the fleet easier to find, so the shots are no personal best.
      score: hasSunkFleet && !isCaptain(opponent) ? shotsIn(own) : undefined,
    };
  },

  tellDetails({ rules, opponent, enemyName, players }, moves) {
    const name = isCaptain(opponent) ? captainName(opponent) : enemyName;
    return [
      ...(opponent === "friend" || opponent === "nobody" || isCaptain(opponent) ? [] : [levelWord(opponent)]),
      ...(name ? [t("against {name}", { name })] : []),
      ...(players?.some(Boolean) ? [listed(SEATS.map((seat) => playerName({ players }, seat)))] : []),
      t("{shots, plural, =0 {no shots} one {# shot} other {# shots}}", { shots: shotsIn(moves) }),
      ...(isCaptain(opponent) ? [] : tellUnusualRules(rules)),
    ];
  },
};

function tellUnusualRules(rules: Rules): string[] {
  const preset = presetOf(rules);
  if (preset) return preset === "Classic" ? [] : [presetName(preset)];
  return [playAlike(rules, QUICK_RULES) ? t("quick game") : t("house rules")];
}

function shotsIn(moves: readonly BattleshipMove[]): number {
  return moves.flatMap((move) => (move.type === "fire" ? move.cells : [])).length;
}
