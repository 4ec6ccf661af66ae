import fc from "fast-check";
import { expect, test } from "vitest";
import { makeReport } from "../../src/arena/report.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { classOf, scriptedRun } from "./scripted-run.ts";

const NO_PAINTS = { bold: String, dim: String, cyan: String, red: String };

test("the histogram shows the shortest and the longest game of any board, within 80 columns", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 5 });
  const check = (size, ships, isLongest) => {
    const rules = { ...CLASSIC_RULES, size, fleet: fleetOfLengths(ships) };
    const shots = isLongest ? size ** 2 : ships.reduce((sum, length) => sum + length);
    const { results } = scriptedRun(classOf({ bot: () => shots }, { games: 1, rules }));
    const lines = makeReport(results, NO_PAINTS).split("\n");
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    const [bars, axis] = lines.slice(lines.findIndex((line) => line.includes("└")) - 1);
    expect(bars.indexOf("███")).toBe(isLongest ? axis.length - 4 : axis.indexOf("└") + 1);
  };
  fc.assert(fc.property(fc.integer({ min: 6, max: 20 }), lengths, fc.boolean(), check));
});
