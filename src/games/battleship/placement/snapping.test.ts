import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { smallRules } from "../../../../test/support/matches.ts";
import { across, down } from "../../../../test/support/squares.ts";
import { DIRECTIONS } from "../../../core/grid.ts";
import { unwrap } from "../../../core/result.ts";
import { Fleet } from "../rules/fleet.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { snap } from "./snapping.ts";

const [CARRIER, BATTLESHIP, CRUISER] = [0, 1, 2];
const withCarrier = (placement) => unwrap(Fleet.empty(CLASSIC_RULES).place(CARRIER, placement));

describe("a dropped ship", () => {
  const empty = Fleet.empty(CLASSIC_RULES);

  test("snaps its front to the nearest square", () => {
    expect(snap(empty, CRUISER, { row: 1.49, column: 2.51, direction: "horizontal" })).toEqual(across("B4"));
    expect(snap(empty, CRUISER, { row: -0.8, column: -2, direction: "vertical" })).toEqual(down("A1"));
  });

  test("shifts left or up when it would stick out", () => {
    expect(snap(empty, CARRIER, across("C9"))).toEqual(across("C6"));
    expect(snap(empty, CARRIER, down("J2"))).toEqual(down("F2"));
  });

  test("shifts left or up past another ship, even where a nearer place is free", () => {
    expect(snap(withCarrier(across("E5")), CRUISER, across("E8"))).toEqual(across("E2"));
    expect(snap(withCarrier(down("E5")), CRUISER, down("H5"))).toEqual(down("B5"));
  });

  test("takes the nearest free place when there is none that way, with ties going up and then left", () => {
    expect(snap(withCarrier(across("E1")), CRUISER, across("E2"))).toEqual(across("D2"));
    expect(snap(withCarrier(down("A5")), CRUISER, down("B5"))).toEqual(down("B4"));
    expect(snap(withCarrier(across("A1")), BATTLESHIP, across("A5"))).toEqual(across("A6"));
    expect(snap(withCarrier(across("A1")), BATTLESHIP, across("A3"))).toEqual(across("B3"));
  });

  test("is not in its own way", () => {
    expect(snap(withCarrier(across("A1")), CARRIER, across("A2"))).toEqual(across("A2"));
  });

  test("has no place when its direction is blocked everywhere", () => {
    const rules = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([6, 6]) };
    expect(snap(unwrap(Fleet.of(rules, [across("C1"), null])), 1, down("A1"))).toBeUndefined();
  });

  test("always leaves a legal fleet, wherever it is dropped", () => {
    const spot = fc.double({ min: -6, max: 16, noNaN: true });
    const drop = fc.tuple(
      fc.nat(),
      fc.record({ row: spot, column: spot, direction: fc.constantFrom(...DIRECTIONS) }),
    );
    fc.assert(
      fc.property(
        fc.oneof(fc.constant(CLASSIC_RULES), smallRules),
        fc.array(drop, { minLength: 8 }),
        (rules, drops) => {
          let fleet = Fleet.empty(rules);
          for (const [ship, wanted] of drops) {
            const index = ship % rules.fleet.length;
            const placement = snap(fleet, index, wanted);
            if (!placement) expect(fleet.placesFor(index, [wanted.direction])).toEqual([]);
            else fleet = unwrap(fleet.place(index, placement));
          }
          // Checked square by square, and not by the fleet's own test of distance.
          const squares = fleet.ships.flatMap((ship) => ship.cells.map((cell) => ({ ...cell, ship })));
          const reach = rules.touching ? 0 : 1;
          const clashes = squares.filter((one) =>
            squares.some(
              (other) =>
                one.ship !== other.ship &&
                Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column)) <= reach,
            ),
          );
          expect(clashes).toEqual([]);
          expect(
            squares.every((cell) => Number.isInteger(cell.row + cell.column) && fleet.grid.contains(cell)),
          ).toBe(true);
        },
      ),
      { numRuns: 150 },
    );
  });
});
