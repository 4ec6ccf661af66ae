import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { across } from "../../../../test/support/squares.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { Fleet } from "../rules/fleet.ts";
import { CLASSIC_RULES, FLEETS, fleetOfLengths } from "../rules/presets.ts";
import { makeFleet, parseFleet } from "../rules/rules-text.ts";
import { pack } from "./packing.ts";
import { scatter } from "./scatter.ts";

const emptyFleet = (size, lengths, touching = true) =>
  Fleet.empty({ ...CLASSIC_RULES, size, touching, fleet: fleetOfLengths(lengths) });

describe("a random layout", () => {
  test("is as likely as any other", () => {
    // Two ships of 6 that may not touch have 20 ordered pairs of rows, and as many of columns.
    // Placed one by one, a pair that starts at the edge would be a quarter less likely.
    const [random, counts] = [new Random("uniform"), new Map()];
    for (let draw = 0; draw < 40_000; draw++) {
      const key = JSON.stringify(unwrap(scatter(emptyFleet(6, [6, 6], false), random)).layout);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(40);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(110);
  });

  test("leaves the ships already placed where they are", () => {
    const begun = unwrap(Fleet.empty(CLASSIC_RULES).place(0, across("E3")));
    const fleet = unwrap(scatter(begun, new Random("rest")));
    expect([fleet.layout[0], fleet.unplaced]).toEqual([across("E3"), []]);
  });

  test("is found, and varies, for a fleet that fills the board", () => {
    const layouts = ["a", "b", "c"].map((seed) =>
      unwrap(scatter(emptyFleet(6, Array(12).fill(3)), new Random(seed))),
    );
    expect(layouts.map((fleet) => fleet.unplaced)).toEqual([[], [], []]);
    expect(new Set(layouts.map((fleet) => JSON.stringify(fleet.layout))).size).toBe(3);
  });

  test("is refused when the ships already placed leave no room", () => {
    const begun = unwrap(Fleet.of(emptyFleet(6, [6, 6, 6], false).rules, [across("B1"), across("E1"), null]));
    expect(scatter(begun, new Random("")).reason).toBe(
      "The ships already placed leave no room for the rest.",
    );
  });
});

describe("a fleet that cannot fit", () => {
  test.each([
    [6, [7], true, "A ship of 7 squares is too long for a 6×6 field."],
    [6, Array(8).fill(5), true, "The fleet's 40 squares are more than fit a 6×6 field."],
    [
      6,
      [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
      false,
      "The fleet's 20 squares, with the water that keeps them apart, are more than fit a 6×6 field without touching.",
    ],
    [6, Array(9).fill(4), true, "There is no way to fit the fleet on a 6×6 field."],
  ])("is refused with the reason: size %i, ships %j", (size, lengths, touching, reason) => {
    expect(pack(emptyFleet(size, lengths, touching)).reason).toBe(reason);
  });

  test("is told from one that only just fits", () => {
    expect(unwrap(pack(emptyFleet(6, Array(8).fill(4)))).unplaced).toEqual([]);
    expect(unwrap(pack(emptyFleet(7, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false))).unplaced).toEqual([]);
  });

  test("never includes one that luck can place", () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 15, size: "max" });
    fc.assert(
      fc.property(fc.integer({ min: 6, max: 20 }), lengths, fc.boolean(), (size, ships, touching) => {
        const random = new Random("greedy");
        const empty = emptyFleet(size, ships, touching);
        let lucky = empty;
        for (const index of empty.unplaced) {
          const places = lucky.placesFor(index);
          fc.pre(places.length > 0);
          lucky = unwrap(lucky.place(index, random.pick(places)));
        }
        expect(pack(empty).reason).toBeUndefined();
      }),
    );
  });
});

describe("a fleet's text", () => {
  test.each(["4,3,3,2", "3 4 2 3", "4-3-3-2", " 4, 3, 3, 2, "])(
    "%j gives named ships, longest first",
    (text) => {
      expect(unwrap(parseFleet(text)).map((ship) => ship.name)).toEqual([
        "Battleship",
        "Cruiser 1",
        "Cruiser 2",
        "Destroyer",
      ]);
    },
  );

  test("names the known fleets, both ways", () => {
    for (const name of Object.keys(FLEETS))
      expect(makeFleet(unwrap(parseFleet(name.toUpperCase())))).toBe(name);
  });

  test.each([
    ["navy", /not a fleet\. Give classic, patrol or sea-battle/],
    ["3,0", /1 to 20 squares/],
    ["1,".repeat(16), /at most 15 ships, not 16/],
  ])("%j is explained", (text, reason) => {
    expect(parseFleet(text).reason).toMatch(reason);
  });

  test("gives a fleet that reads back, or a refusal, whatever is typed", () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: fc.constantFrom(..."0123,- .e") }), fc.string({ unit: "binary" })),
        (text) => {
          const fleet = parseFleet(text);
          if (fleet.ok) expect(parseFleet(makeFleet(fleet.value))).toEqual(fleet);
          else expect(fleet.reason).toMatch(/^\P{Cc}{20,140}$/u);
        },
      ),
      { numRuns: 2000 },
    );
  });
});
