// What the tour's player does. One seed gives one game in both front ends, so both are given the same moves.
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { dailyLayout } from "../../src/games/battleship/solo/daily-fleet.ts";
import {
  battleship,
  CLASSIC_RULES,
  COMPUTER,
  chooseMove,
  findSetup,
  Match,
  opponentFor,
  PLAYER,
  unwrap,
} from "../../src/index.ts";

export const SEED = "harbour";
export const DATE = "2026-03-31";
export const NAME = "Ada";
export const SHOTS_BEFORE_THE_PICTURE = 24;
export const STICKS = ["2", "1", "2", "1"];
export const ROLLS = 3;

/** The shots with which level `hard` sinks the fleet that the computer hides for this seed. */
export function battleshipShots(): string[] {
  const players = [opponentFor("hard"), opponentFor("easy")] as const;
  const setup = { rules: CLASSIC_RULES, opponent: "normal", first: PLAYER } as const;
  let match = unwrap(Match.start(battleship, setup, { seed: SEED }));
  while (!match.status.over) {
    const [seat = PLAYER] = match.status.toMove;
    const seed = seat === PLAYER ? `${SEED}/player` : SEED;
    match = unwrap(match.play(seat, chooseMove(players[seat], match.view(seat), seed)));
  }
  return match
    .view(PLAYER)
    .shots.filter(({ by }) => by === PLAYER)
    .map(({ cell }) => makeCoordinate(cell));
}

/** The shots with which it sinks the daily board. */
export function dailyShots(): string[] {
  const setup = { rules: CLASSIC_RULES, opponent: "nobody", first: PLAYER } as const;
  let match = unwrap(Match.start(battleship, setup, { seed: SEED }));
  match = unwrap(match.play(COMPUTER, { type: "place", layout: dailyLayout(DATE), ready: true }));
  while (!match.status.over)
    match = unwrap(match.play(PLAYER, chooseMove(opponentFor("hard"), match.view(PLAYER), SEED)));
  return match.view(PLAYER).shots.map(({ cell }) => makeCoordinate(cell));
}

/** Locations that turn up both traps, two potions and three ships, and last of all the ships that win. */
export function findLocations(): { searching: string[]; winning: string[] } {
  const { items } = unwrap(findSetup({ name: NAME, difficulty: "beginner", sonar: false }, SEED));
  const located = (kind: string, from: number, to: number): string[] =>
    items
      .filter((item) => item.kind === kind)
      .slice(from, to)
      .map(({ row, column }) => `${row + 1} ${column + 1}`);
  const singles = ["low-danger", "life-saver", "high-danger", "trap-reveal"].flatMap((kind) =>
    located(kind, 0, 1),
  );
  return { searching: [...singles, ...located("ship", 0, 3)], winning: located("ship", 3, 5) };
}
