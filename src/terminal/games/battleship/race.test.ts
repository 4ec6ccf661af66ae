import { expect, test } from "vitest";
import { paintNothing } from "../../ui/paint.ts";
import { drawRace } from "./race.ts";

test.each([6, 10, 14, 21])(
  "in %i rows, the race keeps its bottom for no hits and its top for all",
  (rows) => {
    const rowOf = (hits: number): number => {
      const sides = [
        { shots: 1, race: [hits, hits] },
        { shots: 0, race: [] },
      ];
      const review = { seat: 0, names: ["you", "the computer"], sides, hitsToWin: 17 };
      const plot = drawRace(review, { columns: 80, rows, isFullScreen: true, paint: paintNothing }).slice(
        1,
        -2,
      );
      return plot.findIndex((line) => line.includes("●")) / (plot.length - 1);
    };
    expect([0, 17].map(rowOf)).toEqual([1, 0]);
    expect(rowOf(1)).toBeLessThan(1);
    expect(rowOf(16)).toBeGreaterThan(0);
  },
);
