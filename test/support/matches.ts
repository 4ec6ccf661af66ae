// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.
import fc from "fast-check";
import { parseCoordinate } from "../../src/core/coordinates.ts";
import { Grid, isAmong } from "../../src/core/grid.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { NormalOpponent } from "../../src/games/battleship/opponents/normal.ts";
import { pack } from "../../src/games/battleship/placement/packing.ts";
import { Fleet } from "../../src/games/battleship/rules/fleet.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { FIRING_RULES } from "../../src/games/battleship/rules/rules.ts";
import { chooseMove } from "../../src/games/battleship/rules/turns.ts";
import { dailyLayout } from "../../src/games/battleship/solo/daily-fleet.ts";
import { playRound } from "../../src/games/battleship/solo/round.ts";

/** A whole match between two computer players. */
export function playedMatch(
  seed,
  rules = CLASSIC_RULES,
  { players = [], opponent = "normal", first = 0 } = {},
) {
  let match = unwrap(Match.start(battleship, { rules, opponent, first }, { seed }));
  while (!match.status.over) {
    const [seat] = match.status.toMove;
    const player = players[seat] ?? new NormalOpponent();
    match = unwrap(match.play(seat, chooseMove(player, match.view(seat), `${seed}/${seat}`)));
  }
  return match;
}

/** A daily board, won by these shots and then the other squares in reading order. */
export function dailyGame(date, firstShots = []) {
  const grid = new Grid(CLASSIC_RULES.size);
  const first = firstShots.map((name) => unwrap(parseCoordinate(name, grid)));
  let match = unwrap(playRound({ layout: dailyLayout(date), shots: first }));
  for (const cell of grid.cells())
    if (!match.status.over && !isAmong(cell, first))
      match = unwrap(match.play(0, { type: "fire", cells: [cell] }));
  return match;
}

/** House rules of every kind, small enough to play and count quickly. */
export const smallRules = fc
  .record({
    size: fc.integer({ min: 6, max: 8 }),
    fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }).map(fleetOfLengths),
    touching: fc.boolean(),
    firing: fc.constantFrom(...FIRING_RULES),
  })
  .filter((rules) => pack(Fleet.empty(rules)).ok);

/** The text with a few characters replaced, dropped or added. */
export function mutated(text, unit) {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.string({ unit, maxLength: 2 }));
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((so, [place, dropped, added]) => {
      const at = place % (so.length + 1);
      return so.slice(0, at) + added + so.slice(at + dropped);
    }, text),
  );
}
