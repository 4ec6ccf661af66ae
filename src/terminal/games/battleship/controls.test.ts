import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCoordinate } from "../../../core/coordinates.ts";
import { DIRECTIONS, Grid } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import { COORDINATES, namingOf } from "../../../core/naming.ts";
import { accept, unwrap } from "../../../core/result.ts";
import { NormalOpponent } from "../../../games/battleship/opponents/normal.ts";
import { battleship } from "../../../games/battleship/rules/game.ts";
import { fleetOfLengths } from "../../../games/battleship/rules/presets.ts";
import { FIRING_RULES } from "../../../games/battleship/rules/rules.ts";
import { chooseMove } from "../../../games/battleship/rules/turns.ts";
import { compose } from "../../ui/drivers/compose.ts";
import { widestOf } from "../../ui/layout.ts";
import { paintInColour } from "../../ui/paint.ts";
import { parseTargets } from "./aiming.ts";
import { Controls } from "./controls.ts";
import { parsePlacement } from "./placing.ts";

const GRID = new Grid(10);
const LETTERS = namingOf("letters", 10);
const QUADRANTS = namingOf("quadrants", 11);
const typing = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."aAjkhv019 ,-.", "down") }),
);

describe("typed answers", () => {
  test("name any square with either direction", () => {
    const words = { horizontal: ["h", "across", "Right"], vertical: ["v", "DOWN", "vertical"] };
    for (const cell of GRID.cells()) {
      for (const direction of DIRECTIONS) {
        for (const word of words[direction]) {
          expect(parsePlacement(`${makeCoordinate(cell)} ${word}`, LETTERS, 2)).toEqual(
            accept({ ...cell, direction }),
          );
        }
      }
    }
  });

  test.each([
    ["F3 F7", "F3 h"],
    ["f7-f3", "F3 h"],
    ["A1 to E1", "A1 v"],
    ["j10,f10", "F10 v"],
    ["a1a5", "A1 h"],
    ["1a 5a", "A1 h"],
  ])("place a ship by its two ends: %s", (ends, same) => {
    expect(unwrap(parsePlacement(ends, LETTERS, 5))).toEqual(unwrap(parsePlacement(same, LETTERS, 5)));
  });

  test.each([
    ["A1 A4", "A1 to A4 is 4 squares, but this ship is 5 long."],
    ["A1 E5", "A1 and E5 are not in one row or one column."],
    ["A7-A11", "A11 is off the board"],
    ["А1 h", '"А" is not a Latin letter.'],
  ])("explain the place %s", (text, reason) => {
    expect(parsePlacement(text, LETTERS, 5).reason).toContain(reason);
  });

  test.each([
    ["(-2, 3) h", "C4 h"],
    ["-2 3 down", "C4 v"],
    ["−2,3v", "C4 v"],
    ["-2,1 up", "C4 v"],
    ["(0, 3) left", "C4 h"],
    ["(0, 3)-(-2, 3)", "C4 h"],
    ["-2,3 to -2,1", "C4 v"],
    ["-2 3 -1 3 0 3", "C4 h"],
  ])("place a ship on a plane: %s", (points, same) => {
    expect(unwrap(parsePlacement(points, QUADRANTS, 3))).toEqual(unwrap(parsePlacement(same, LETTERS, 3)));
  });

  test.each([
    ["0,5 up", "From (0, 5) the ship would stick out"],
    ["0,0 1,1", "(1, 1) and (0, 0) are not in one row"],
    ["0,0", "Give (0, 0) a direction"],
    ["6,0 h", "(6, 0) is off the board"],
    ["A1 h", "such as (-5, 5) h or (-3, 3) down"],
  ])("explain the place %s on a plane", (text, reason) => {
    expect(parsePlacement(text, QUADRANTS, 3).reason).toContain(reason);
  });

  test("name a salvo's points, but never an odd number of numbers", () => {
    for (const text of ["(-5, 5) (0, 0)", "-5,5 0,0", "-5 5, 0 0"])
      expect(unwrap(parseTargets(text, QUADRANTS)).map(makeCoordinate)).toEqual(["A1", "F6"]);
    expect(parseTargets("1 2 3 4 5", QUADRANTS).code).toBe("not-a-point");
  });

  test("give squares of the board or a short, printable refusal, whatever they are", () => {
    const check = (text: string, coordinates) => {
      const naming = namingOf(coordinates, 10);
      for (const read of [parsePlacement(text, naming, 1), parseTargets(text, naming)]) {
        if (read.ok) expect([read.value].flat().every((cell) => GRID.contains(cell))).toBe(true);
        else expect(read.reason).toMatch(/^\P{Cc}{10,160}$/u);
      }
    };
    fc.assert(fc.property(typing, fc.constantFrom(...COORDINATES), check), { numRuns: 2000 });
  });
});

describe("the picture", () => {
  const setups = fc
    .record({
      size: fc.integer({ min: 6, max: 20 }),
      fleet: fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 15, size: "max" }),
      firing: fc.constantFrom(...FIRING_RULES),
    })
    .map(({ size, fleet, firing }) => {
      // A ship to a row always fits.
      const lengths = fleet.slice(0, size - 1).map((length) => 1 + ((length - 1) % size));
      return {
        rules: { size, fleet: fleetOfLengths(lengths), touching: true, firing },
        opponent: "normal",
        first: 0,
      };
    });

  test("fits 80×24 under any rules, and shows a whole board with a message and the prompt", () => {
    const check = (setup, coordinates) => {
      let match = unwrap(Match.start(battleship, setup, { seed: "fit" }));
      const controls = new Controls({ coordinates });
      for (let move = 0; move < 4 && !match.status.over; move++) {
        const view = match.view(0);
        const window = { columns: 80, rows: 24, paint: paintInColour };
        const { lines, frame } = compose(
          (canvas) => ({ title: "Battleship", ...controls.draw(view, canvas, "hint   heat") }),
          window,
          [{ text: "Ahoy", tone: "plain" }],
          "",
        );
        const text = stripVTControlCharacters(lines.join("\n"));
        expect(frame, text).toBeDefined();
        expect(lines).toHaveLength(24);
        expect(widestOf(lines)).toBeLessThanOrEqual(80);
        expect(
          text.match(coordinates === "letters" ? /^ *[A-T] [ ([]/gm : /^ *-?\d+[ ([][^\d -]/gm),
        ).toHaveLength(setup.rules.size);
        for (const part of ["Ahoy", frame.prompt ?? ""]) expect(text).toContain(part);
        const [seat] = match.status.toMove;
        match = unwrap(match.play(seat, chooseMove(new NormalOpponent(), match.view(seat), "fit")));
      }
    };
    fc.assert(fc.property(setups, fc.constantFrom(...COORDINATES), check), { numRuns: 20 });
  });
});
