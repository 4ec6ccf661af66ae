/** Everyone meets the same fleets, so two players are compared fleet by fleet, which takes out the luck of the draw. */
import { meanOf, standardErrorOf, sumOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import { LEVELS, type Level } from "../games/battleship/rules/state.ts";
import type { Entrant } from "./entrants.ts";
import type { Scoreboard } from "./scoreboard.ts";

/** Chance alone makes a gap of so many standard errors, one way or the other, about one time in twenty. */
export const CLEAR_GAP = 2;

/** How many shots a game one player saves over another. */
export interface Lead {
  readonly shots: number;
  readonly standardError: number;
  readonly isClear: boolean;
}

/** Its shots in every game so far against the arena's fleets, forfeits included. */
export function shotsOf(player: Entrant, scoreboard: Scoreboard): number[] {
  return scoreboard.shootingOf(player).flatMap(({ shots }) => shots);
}

/** Over the fleets that both have met. Both must have been measured. */
export function leadOf(one: Entrant, other: Entrant, scoreboard: Scoreboard): Lead {
  const others = scoreboard.shootingOf(other);
  const savings = scoreboard.shootingOf(one).flatMap((own, kind) =>
    itemAt(others, kind)
      .shots.slice(0, own.shots.length)
      .map((shots, game) => shots - itemAt(own.shots, game)),
  );
  const [shots, standardError] = [meanOf(savings), standardErrorOf(savings)];
  return { shots, standardError, isClear: shots > CLEAR_GAP * standardError };
}

/** The strongest level that a player clearly leads, with all the weaker ones. Null until enough games have ended to tell. */
export function levelBeatenBy(player: Entrant, scoreboard: Scoreboard): Level | "none" | null {
  if (!scoreboard.isMeasured(player)) return null;
  let beaten: Level | "none" = "none";
  for (const level of LEVELS) {
    const rival = scoreboard.measuredLevel(level);
    if (!rival) return null;
    if (!leadOf(player, rival, scoreboard).isClear) break;
    beaten = level;
  }
  return beaten;
}

/** The players that have been measured, best first: by mean shots, and then by forfeits. Equals share a rank. */
export function ranksOf(
  players: readonly Entrant[],
  scoreboard: Scoreboard,
): { player: Entrant; rank: number }[] {
  const scored = players
    .filter((player) => scoreboard.isMeasured(player))
    .map((player) => ({
      player,
      shots: sumOf(shotsOf(player, scoreboard)),
      forfeits: sumOf(scoreboard.soloScoresOf(player).map((score) => score.seatOf(player).forfeits)),
    }));
  type Scored = (typeof scored)[number];
  const compare = (one: Scored, other: Scored): number =>
    one.shots - other.shots || one.forfeits - other.forfeits;
  const hasFault = ({ player }: Scored): number => (player.fault ? 1 : 0);
  scored.sort((one, other) => compare(one, other) || hasFault(one) - hasFault(other));
  return scored.map((one) => ({
    player: one.player,
    rank: scored.findIndex((other) => compare(one, other) === 0) + 1,
  }));
}
