import { COMPUTER, PLAYER } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import type { MatchRecord } from "../../../core/record.ts";
import type { Result } from "../../../core/result.ts";
import type { Layout } from "../rules/fleet.ts";
import { type Battleship, battleship } from "../rules/game.ts";
import { CLASSIC_RULES } from "../rules/presets.ts";
import type { BattleshipMove, BattleshipSetup } from "../rules/state.ts";

export type BattleshipRecord = MatchRecord<BattleshipSetup, BattleshipMove>;

export const SOLO_SETUP: BattleshipSetup = { rules: CLASSIC_RULES, opponent: "nobody", first: PLAYER };

/** A solo game in brief: a classic fleet, and the shots that have been fired at it. */
export interface Round {
  readonly layout: Layout;
  readonly shots: readonly Cell[];
}

/**
 * Its seed comes from the fleet, so `expert` fires the same shots at one fleet for everybody.
 * @param names The shooter and the board, for a round that someone else played.
 */
export function recordOfRound({ layout, shots }: Round, names?: BattleshipSetup["names"]): BattleshipRecord {
  return {
    game: battleship.id,
    seed: `solo/${layout.map((ship) => `${ship?.row}${ship?.column}${ship?.direction[0]}`).join("")}`,
    setup: { ...SOLO_SETUP, ...(names && { names }) },
    moves: [
      { seat: COMPUTER, move: { type: "place", layout, ready: true } },
      ...shots.map((cell) => ({ seat: PLAYER, move: { type: "fire", cells: [cell] } as const })),
    ],
  };
}

export function roundOf({ moves }: BattleshipRecord): Round {
  return {
    layout: moves.flatMap(({ move }) => (move.type === "place" && move.ready ? move.layout : [])),
    shots: moves.flatMap(({ move }) => (move.type === "fire" ? move.cells : [])),
  };
}

/** Plays a round through the rules, which refuse one that could not have happened. */
export function playRound(round: Round): Result<Match<Battleship>> {
  return Match.replay(battleship, recordOfRound(round));
}
