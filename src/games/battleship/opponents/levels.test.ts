import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawn } from "../../../../test/support/known-positions.ts";
import { Match } from "../../../core/match.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import { pack } from "../placement/packing.ts";
import { Fleet } from "../rules/fleet.ts";
import { battleship } from "../rules/game.ts";
import { fleetOfLengths, PRESETS } from "../rules/presets.ts";
import { FIRING_RULES } from "../rules/rules.ts";
import { LEVELS } from "../rules/state.ts";
import { chooseMove } from "../rules/turns.ts";
import { positionOf } from "../rules/view.ts";
import { opponentFor } from "./levels.ts";

const houseRules = fc
  .record({
    size: fc.integer({ min: 6, max: 9 }),
    fleet: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 9 }).map(fleetOfLengths),
    touching: fc.boolean(),
    firing: fc.constantFrom(...FIRING_RULES),
  })
  .filter((rules) => pack(Fleet.empty(rules)).ok);

const LARGEST = {
  size: 20,
  fleet: fleetOfLengths([20, 9, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1]),
  touching: false,
  firing: "salvo",
};
const TIGHTEST = {
  size: 6,
  fleet: fleetOfLengths([4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1]),
  touching: true,
  firing: "single",
};

/** Plays a level against `easy` through the rules, which refuse any illegal fleet or shot. */
function playOut(level, rules, seed, watch = undefined) {
  const players = [opponentFor(level), opponentFor("easy")];
  let match = unwrap(Match.start(battleship, { rules, opponent: level, first: 0 }, { seed }));
  while (!match.status.over) {
    const [seat] = match.status.toMove;
    const view = match.view(seat);
    const move = chooseMove(players[seat], view, `${seed}/${seat}`);
    if (seat === 0 && move.type === "fire") watch?.(positionOf(view), move.cells);
    match = unwrap(match.play(seat, move));
  }
  return match;
}

/** A salvo may have more shots than there are squares with room for a ship. */
function expectRoomForShips(position, cells) {
  const board = new CandidateBoard(position);
  const candidates = board.perSquare(board.perCandidate(1));
  const possible = board.squaresMarked("untouched").filter((square) => candidates[square] > 0);
  const chosen = cells.filter(({ row, column }) => possible.includes(row * board.size + column));
  expect(chosen).toHaveLength(Math.min(cells.length, possible.length));
}

describe.each(LEVELS)("level %s", (level) => {
  test("plays any house rules to their end, and above easy never fires where no-touch rules allow no ship", () => {
    const playsOut = (rules, seed) => {
      const watch = level === "easy" || rules.touching ? undefined : expectRoomForShips;
      const match = playOut(level, rules, seed, watch);
      const loser = match.view(match.status.winner).enemy;
      expect(loser.ships.every((ship) => ship.sunk)).toBe(true);
    };
    const examples = [...Object.values(PRESETS), LARGEST, TIGHTEST].map((rules) => [rules, "example"]);
    fc.assert(fc.property(houseRules, fc.string(), playsOut), { numRuns: examples.length + 8, examples });
  });

  test("plays the same game again from the same seed, and another from another", () => {
    const rules = { size: 7, fleet: fleetOfLengths([4, 3, 2]), touching: true, firing: "single" };
    const { moves } = playOut(level, rules, "one").record;
    expect(playOut(level, rules, "one").record.moves).toEqual(moves);
    expect(playOut(level, rules, "other").record.moves).not.toEqual(moves);
  });
});

describe.each(["hard", "expert"])("level %s", (level) => {
  const aim = (drawing, shots, seed) => opponentFor(level).aim(drawn(drawing), shots, new Random(seed));

  test("pursues a wounded ship that lies against a wreck", () => {
    const rows = ["......", ".###..", ".ox...", "......", "......", "......"];
    expect([
      { row: 2, column: 3 },
      { row: 3, column: 2 },
    ]).toContainEqual(aim({ rows, afloat: [3, 2] }, 1, "a")[0]);
  });

  test("skips a gap that is too small for any ship afloat", () => {
    const rows = ["..o..o", "oooooo", "..o...", "oooooo", ".o..o.", "oooooo"];
    const row = aim({ rows, afloat: [3] }, 3, "a").toSorted((one, other) => one.column - other.column);
    expect(row).toEqual([3, 4, 5].map((column) => ({ row: 2, column })));
  });

  test("spreads a salvo over open water", () => {
    const cells = aim({ rows: Array(10).fill(".........."), afloat: [4, 3, 2] }, 5, "a");
    const steps = cells.flatMap((one, at) =>
      cells.slice(at + 1).map((other) => Math.abs(one.row - other.row) + Math.abs(one.column - other.column)),
    );
    expect(steps).toHaveLength(10);
    expect(Math.min(...steps)).toBeGreaterThan(1);
  });
});
