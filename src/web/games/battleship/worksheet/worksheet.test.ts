import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playedMatch, smallRules } from "../../../../../test/support/matches.ts";
import { square } from "../../../../../test/support/squares.ts";
import { unwrap } from "../../../../core/result.ts";
import { makePosition, parsePosition } from "../../../../games/battleship/formats/notation.ts";
import { cellsMarked } from "../../../../games/battleship/rules/position.ts";
import { PRESETS } from "../../../../games/battleship/rules/presets.ts";
import { cellsOf } from "../../../../games/battleship/rules/ship.ts";
import { positionOf } from "../../../../games/battleship/rules/view.ts";
import { FIRST_STEPS, stepsFormat, TOOLS, WorksheetEditor } from "./editor.ts";
import { Worksheet } from "./worksheet.ts";

function newEditor(value = FIRST_STEPS) {
  const steps = { value, set: (next) => Object.assign(steps, { value: next }) };
  return Object.assign(new WorksheetEditor(steps), { saved: () => stepsFormat.make(steps.value) });
}

/** Plays "hit C3 sunk C4 C5": a tool, and then the squares that are chosen with it. */
function after(script, rules = PRESETS.Classic) {
  const editor = newEditor([Worksheet.empty(rules)]);
  let tool = "";
  for (const word of script.split(" ")) {
    if (TOOLS.includes(word)) tool = word;
    else editor.choose(square(word), tool);
  }
  return editor;
}

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");

describe("the odds worksheet", () => {
  test.each([
    ["hit C3 sunk C4", "5 4 3 3"],
    ["hit C3 sunk C4 C4 hit C3", "5 4 3 3 2"],
    ["hit C3 sunk C4 miss C3", "5 4 3 3 2"],
    ["sunk C3 C4 C5 D3 D4", "5 4 3"],
    ["hit C3 C4 sunk C5 C4 C3", "5 4 3 2"],
    ["sunk C3 C5 C4 C6", "5 3 3 2"],
    ["sunk C3 C5 C4", "5 4 3 2"],
    ["sunk C3 C7 C4 C5 C6", "4 3 3 2"],
    ["hit C4 C5 sunk C3 C6", "5 3 3 2"],
    ["hit C3 C5 sunk C4", "5 4 3 2"],
    ["sunk A1 A2 E5 F5 G5", "5 4 3"],
  ])("after %s has %s afloat", (script, afloat) => {
    const { sheet } = after(script);
    expect([sheet.position.afloat.join(" "), sheet.looseSquares]).toEqual([afloat, []]);
  });

  test("joins a ship's squares in any order where ships may not touch", () => {
    const { sheet } = after("sunk A1 A3 A2 J1", PRESETS["Sea Battle"]);
    expect(sheet.wrecks.map(({ length }) => length)).toEqual([3, 1]);
  });

  test("asks where hits touch, and keeps the square loose until it is told", () => {
    const { sinking, sheet } = after("hit C3 C4 D5 sunk C5");
    expect(sinking.candidates.map(({ length }) => length)).toEqual([3, 2, 2]);
    expect([sinking.likely, sheet.wrecks, sheet.looseSquares]).toEqual([undefined, [], [square("C5")]]);
  });

  test("asks again after a reload, and can be told that a square starts another ship", () => {
    const reloaded = newEditor(unwrap(stepsFormat.parse(after("hit C3 C4 D5 sunk C5").saved())));
    expect(reloaded.sinking.candidates).toHaveLength(3);
    const editor = after("sunk A1 A2 A3");
    editor.change(editor.sinking.apart);
    editor.choose(square("A6"), "sunk");
    expect(editor.sheet.position.afloat).toEqual([5, 3, 3]);
  });

  test("offers the ship that really sank, at every sinking of a real game", () => {
    const check = (rules, seed) => {
      const match = playedMatch(seed, rules);
      const editor = newEditor([Worksheet.empty(rules)]);
      const ships = match.view(1).own.ships.map(({ length, placement }) => ({ ...placement, length }));
      const unhit = ships.map(({ length }) => length);
      for (const { cell } of match.view(0).shots.filter(({ by }) => by === 0)) {
        const at = ships.findIndex((ship) =>
          cellsOf(ship).some((own) => `${own.row},${own.column}` === `${cell.row},${cell.column}`),
        );
        if (at < 0 || --unhit[at] > 0) {
          editor.choose(cell, at < 0 ? "miss" : "hit");
          continue;
        }
        editor.choose(cell, "sunk");
        const { marked, candidates } = editor.sinking;
        const real = candidates.find(
          (wreck) => JSON.stringify(cellsOf(wreck)) === JSON.stringify(cellsOf(ships[at])),
        );
        editor.change(marked.withWreck(real));
      }
      expect(editor.sheet.position.afloat).toEqual(positionOf(match.view(0)).afloat);
    };
    fc.assert(fc.property(smallRules, fc.string(), check), { numRuns: 15 });
  });

  test("always lists the fleet less its wrecks, and undoes every edit, after a reload too", () => {
    const cell = fc.record({ row: fc.nat(3), column: fc.nat(5) });
    const edit = fc.oneof(
      {
        weight: 12,
        arbitrary: fc.tuple(cell, fc.constantFrom("sunk", ...TOOLS)).map(
          ([at, tool]) =>
            (editor) =>
              editor.choose(at, tool),
        ),
      },
      fc.integer({ min: 6, max: 8 }).map((size) => (editor) => editor.change(editor.sheet.resized(size))),
      fc.boolean().map((touching) => (editor) => editor.change(editor.sheet.withTouching(touching))),
      fc
        .constantFrom(...Object.values(PRESETS))
        .map((rules) => (editor) => editor.change(Worksheet.empty(rules))),
      fc.constant((editor) => editor.change(Worksheet.of(editor.sheet.position))),
      fc.nat().map((pick) => (editor) => {
        const { sinking, sheet } = editor;
        const wreck = sinking?.candidates[pick % sinking.candidates.length];
        editor.change(wreck ? sinking.marked.withWreck(wreck) : sheet);
      }),
      fc
        .array(fc.integer({ min: 1, max: 4 }), { minLength: 1 })
        .map((fleet) => (editor) => editor.change(editor.sheet.withFleet(fleet).value ?? editor.sheet)),
    );
    const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
    let wrecksSeen = 0;
    const check = (edits) => {
      const editor = newEditor();
      const earlier = [];
      for (const apply of edits) {
        earlier.push(editor.sheet);
        apply(editor);
        const { fleet, wrecks, position, looseSquares } = editor.sheet;
        expect(sorted([...position.afloat, ...wrecks.map(({ length }) => length)])).toEqual(sorted(fleet));
        expect(sorted([...wrecks.flatMap(cellsOf), ...looseSquares])).toEqual(
          sorted(cellsMarked(position.marks, "sunk")),
        );
        wrecksSeen += wrecks.length;
      }
      const reloaded = newEditor(unwrap(stepsFormat.parse(editor.saved())));
      for (const sheet of earlier.reverse()) {
        reloaded.undo();
        expect(reloaded.sheet).toEqual(sheet);
      }
      expect(reloaded.canUndo).toBe(false);
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 40, size: "max" }), check), { numRuns: 40 });
    expect(wrecksSeen).toBeGreaterThan(100);
  });

  test("puts a ship back afloat when the board shrinks past its wreck", () => {
    const { position } = after("sunk A5 A8 B1 B2").sheet.resized(6);
    expect(makePosition(position)).toContain("afloat: 5 4 3 3\ntouching: yes\n......\n##....\n");
  });

  test("finds a usual fleet's wrecks in a position, even end to end", () => {
    const position = unwrap(parsePosition(`afloat: 5 4 3\n#####.\n${"......\n".repeat(5)}`));
    expect(Worksheet.of(position)).toMatchObject({ fleet: [5, 4, 3, 3, 2], position });
  });

  test("opens any board of version 1 as the position that it was", () => {
    const marks = fc.array(
      fc.array(fc.constantFrom("untouched", "miss", "hit", "sunk"), { minLength: 6, maxLength: 6 }),
      { minLength: 6, maxLength: 6 },
    );
    const old = JSON.parse(fixture("data-v1/odds-worksheet.json"));
    fc.assert(
      fc.property(marks, fc.subarray(old.afloat), (marks, afloat) => {
        const [sheet] = unwrap(stepsFormat.parse(JSON.stringify({ ...old, marks, afloat })));
        expect([sheet.position, sheet.looseSquares]).toEqual([{ marks, afloat, touching: true }, []]);
      }),
      { examples: [[old.marks, old.afloat]], numRuns: 30 },
    );
  });

  test("opens version 2, and refuses one whose wreck is not in its fleet", () => {
    const text = fixture("odds-worksheet-v2.json");
    const editor = newEditor(unwrap(stepsFormat.parse(text)));
    expect([editor.sheet.position.afloat, editor.saved()]).toEqual([[5, 4, 3, 3], text]);
    expect(stepsFormat.parse(text.replaceAll("3,3,2]", "3,3]")).reason).toMatch(/length 2 is missing/);
  });
});
