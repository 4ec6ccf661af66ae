import { expect, test } from "vitest";
import { drawn } from "../../../../test/support/known-positions.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { oddsOf } from "../odds/odds.ts";
import { Fleet } from "../rules/fleet.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { drawFleet, FleetDrawer } from "./fleet-kinds.ts";
import { humanWeight, uniformWeight } from "./placement-weights.ts";

const isOnBorder = ({ row, column }) => [row, column].some((at) => at === 0 || at === 9);

/** For each square, the share of so many fleets that have a ship on it. */
function occupancy(rules, weightOf, fleets) {
  const [drawer, random] = [new FleetDrawer(rules, weightOf), new Random("occupancy")];
  const shares = Array(rules.size ** 2).fill(0);
  for (let fleet = 0; fleet < fleets; fleet++) {
    for (const { row, column } of drawer.draw(random).ships.flatMap((ship) => ship.cells))
      shares[row * rules.size + column] += 1 / fleets;
  }
  return shares;
}

test("uniform fleets fill the squares as the exact count says, even where ships crowd each other", () => {
  const rules = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([5, 4, 3]), touching: false };
  const { chances } = unwrap(
    oddsOf(drawn({ rows: Array(6).fill("......"), afloat: [5, 4, 3], touching: false })),
  );
  for (const [square, share] of occupancy(rules, uniformWeight, 8000).entries())
    expect(Math.abs(share - chances.flat()[square])).toBeLessThan(0.02);
});

test("every ship of an edge fleet has a square on the border", () => {
  const random = new Random("edge");
  const ships = Array.from({ length: 100 }, () => drawFleet("edge", CLASSIC_RULES, random).ships).flat();
  expect(ships.every((ship) => ship.cells.some(isOnBorder))).toBe(true);
  expect(ships.every((ship) => ship.cells.every(isOnBorder))).toBe(false);
});

test("human-like fleets use the border as much as people do", () => {
  const shares = occupancy(CLASSIC_RULES, humanWeight, 3000);
  const border = shares.filter((_, square) =>
    isOnBorder({ row: Math.floor(square / 10), column: square % 10 }),
  );
  expect(border.reduce((sum, share) => sum + share) / border.length).toBeCloseTo(0.19, 2);
});

test("the ships of a spaced fleet never touch, under rules that allow it, unless they must", () => {
  const random = new Random("spaced");
  for (let drawnSoFar = 0; drawnSoFar < 50; drawnSoFar++) {
    const { rules, layout } = drawFleet("spaced", CLASSIC_RULES, random);
    expect(rules).toBe(CLASSIC_RULES);
    expect(Fleet.of({ ...rules, touching: false }, layout).ok).toBe(true);
  }
  const crowded = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([6, 6, 6, 6]) };
  expect(drawFleet("spaced", crowded, random).ships).toHaveLength(4);
});
