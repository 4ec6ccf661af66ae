import { COMPUTER, mayMove, type Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { Random } from "../../../core/random.ts";
import type { Result } from "../../../core/result.ts";
import type { Opponent } from "../opponents/opponent.ts";
import { scatter } from "../placement/scatter.ts";
import type { Fleet, Layout } from "./fleet.ts";
import type { Battleship } from "./game.ts";
import type { BattleshipMove } from "./state.ts";
import { type BattleshipView, positionOf } from "./view.ts";

/** Sets out a seat's ships. It replaces that seat's last draft, so trying layouts does not grow the record. */
export function arrange(
  match: Match<Battleship>,
  seat: Seat,
  layout: Layout,
  ready: boolean,
): Result<Match<Battleship>> {
  const { moves } = match.record;
  const last = moves.at(-1);
  const isDraft = last?.seat === seat && last.move.type === "place" && !last.move.ready;
  return (isDraft ? match.rewind(moves.length - 1) : match).play(seat, { type: "place", layout, ready });
}

/** A player's random layout: for one seed, each attempt gives the same ships in every front end. */
export function randomLayout(fleet: Fleet, seed: string, seat: Seat, attempt: number): Result<Fleet> {
  return scatter(fleet, new Random(`${seed}/layout/${seat}/${attempt}`));
}

export function isComputerToMove(match: Match<Battleship>): boolean {
  return match.record.setup.opponent !== "friend" && mayMove(match.status, COMPUTER);
}

/** What an opponent does next. It is given a view, so it cannot cheat, and a seed, so a reload changes nothing. */
export function chooseMove(opponent: Opponent, view: BattleshipView, seed: string): BattleshipMove {
  if (!view.own.ready) {
    const { layout } = opponent.hide(view.rules, new Random(`${seed}/fleet`));
    return { type: "place", layout, ready: true };
  }
  const random = new Random(`${seed}/shot/${view.shots.length}`);
  return { type: "fire", cells: opponent.aim(positionOf(view), view.shotsDue, random) };
}
