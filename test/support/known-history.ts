// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.
import { Grid, line } from "../../src/core/grid.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import { outcomeOf } from "../../src/play/storage/saved-game.ts";

/**
 * A game of Battleship that the player wins in exactly so many shots, or with `isLost` loses in as many.
 * Both fleets lie across the top rows, and both sides fire their misses first, from the bottom.
 */
export function battleOf(
  shots,
  { level = "normal", rules = CLASSIC_RULES, isLost = false, assisted, seed } = {},
) {
  const layout = rules.fleet.map((_, row) => ({ row, column: 0, direction: "horizontal" }));
  const hits = layout.flatMap((front, ship) => line(front, "horizontal", rules.fleet[ship].length));
  const water = new Grid(rules.size)
    .cells()
    .filter(({ row, column }) => column >= (rules.fleet[row]?.length ?? 0));
  const plan = (count) => [...water.toReversed().slice(0, count - hits.length), ...hits];
  const plans = isLost ? [plan(shots + 1), plan(shots)] : [plan(shots), plan(shots)];
  const details = { seed: seed ?? String(Math.random()), assisted };
  let match = unwrap(Match.start(battleship, { rules, opponent: level, first: 0 }, details));
  while (!match.status.over) {
    const [seat] = match.status.toMove;
    const move = match.view(seat).own.ready
      ? { type: "fire", cells: [plans[seat].shift()] }
      : { type: "place", layout, ready: true };
    match = unwrap(match.play(seat, move));
  }
  return match;
}

/** Puts a match in a history as a front end would, and returns it as it is saved. */
export function keep(history, { game, record, status }, changes = {}) {
  const begun = history.begin(game.id);
  const isCounted = status.over && game.isTallied?.(record.setup) !== false;
  return history.save({ ...begun, record, outcome: outcomeOf(status), isCounted, ...changes }, begun);
}
