import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC_RULES, fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { makeReport } from "./report.ts";
import { Scoreboard } from "./scoreboard.ts";

const NO_PAINTS = { bold: String, dim: String, cyan: String, red: String };

test("the histogram shows the shortest and the longest game of any board, within 80 columns", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 5 });
  const check = (size, ships, isLongest) => {
    const rules = { ...CLASSIC_RULES, size, fleet: fleetOfLengths(ships) };
    const scoreboard = new Scoreboard({ players: ["easy"], games: 1, seed: "", timeout: 1, rules });
    const shots = isLongest ? size ** 2 : ships.reduce((sum, length) => sum + length);
    scoreboard.add({ series: 0, game: 0, winner: 0, shots, clocks: [], wasPlayed: true });
    const lines = makeReport(scoreboard.results(), NO_PAINTS).split("\n");
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    const [bars, axis] = lines.slice(-3);
    expect(bars.indexOf("███")).toBe(isLongest ? axis.length - 4 : axis.indexOf("└") + 1);
  };
  fc.assert(fc.property(fc.integer({ min: 6, max: 20 }), lengths, fc.boolean(), check));
});
