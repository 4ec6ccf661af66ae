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
import { TOOLS, WorksheetEditor, worksheetDocument } from "./editor.ts";
import { Worksheet } from "./worksheet.ts";
import { spanOf } from "./wrecks.ts";

const { format: stepsFormat, initial: FIRST_STEPS, merge } = worksheetDocument;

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
    ["sunk B2 miss B7 sunk C2 miss C5 sunk D2 miss D9 sunk E2 miss E6 sunk F2", "4 3 3 2"],
    ["sunk C5 hit C4 C3", "5 4 3 2"],
  ])("after %s has %s afloat", (script, afloat) => {
    const { sheet } = after(script);
    expect([sheet.position.afloat.join(" "), sheet.looseSquares]).toEqual([afloat, []]);
  });

  test("joins a ship's squares in any order where ships may not touch", () => {
    const { sheet } = after("sunk A1 A3 A2 J1", PRESETS["Sea Battle"]);
    expect(sheet.wrecks.map(({ length }) => length)).toEqual([3, 1]);
  });

  test("has the same wrecks in whatever order its squares were marked", () => {
    const squares = fc.uniqueArray(
      fc.tuple(fc.record({ row: fc.nat(2), column: fc.nat(5) }), fc.constantFrom("sunk", ...TOOLS)),
      { selector: ([cell]) => JSON.stringify(cell), maxLength: 12 },
    );
    let wrecksSeen = 0;
    const check = (marks, rules) => {
      const [one, other] = [marks, marks.toReversed()].map((order) => {
        const editor = newEditor([Worksheet.empty(rules)]);
        for (const [cell, tool] of order) editor.choose(cell, tool);
        return editor.sheet.wrecks;
      });
      expect(one).toEqual(other);
      wrecksSeen += one.length;
    };
    fc.assert(fc.property(squares, fc.constantFrom(PRESETS.Classic, PRESETS["Sea Battle"]), check), {
      numRuns: 50,
    });
    expect(wrecksSeen).toBeGreaterThan(30);
  });

  test("asks where hits touch, after a reload too, and keeps the square loose until it is told", () => {
    const { question, sheet } = newEditor(unwrap(stepsFormat.parse(after("hit C3 C4 D5 sunk C5").saved())));
    expect(question.choices.map(spanOf)).toEqual(["C3–C5", "C4–C5", "C5–D5"]);
    expect([question.isOpen, sheet.wrecks, sheet.looseSquares]).toEqual([true, [], [square("C5")]]);
  });

  test("can be told that a line of sunk squares is two ships", () => {
    const editor = after("sunk A1 A2 A3 A4 A5");
    expect(editor.question.choices.map(spanOf)).toEqual(["A1–A4", "A1–A3", "A1–A2"]);
    editor.change(editor.sheet.withWreck(editor.question.choices[2]));
    expect(editor.sheet.wrecks.map(spanOf)).toEqual(["A1–A2", "A3–A5"]);
  });

  test("has a flaw where wrecks touch but ships may not", () => {
    expect(after("sunk A1 B2", PRESETS["Sea Battle"]).sheet.flaw.reason).toMatch(
      /^A1 and B2 .* may not touch/,
    );
    const { sheet, question } = after("sunk A1 A2 A3 A4 A5");
    const endToEnd = sheet.withWreck(question.choices[2]);
    const apart = endToEnd.withWreck(endToEnd.wrecks[1]).withTouching(false);
    expect([endToEnd.flaw, apart.flaw.reason]).toEqual([undefined, expect.stringMatching(/^A2 and A3/)]);
  });

  test("takes no lone sunk square of a text for a ship, unless the fleet has such ships", () => {
    const { sheet } = after("sunk C3");
    expect(sheet.withPosition(sheet.position).reason).toMatch(/^C3 is sunk alone/);
    const { position, fleet } = after("sunk C3", PRESETS["Sea Battle"]).sheet;
    expect(unwrap(sheet.withPosition(position)).fleet).toEqual(fleet);
  });

  test("keeps its board through an import, and the backup's behind Undo", () => {
    const [ours, theirs] = ["miss A1", "hit B2"].map((script) =>
      unwrap(stepsFormat.parse(after(script).saved())),
    );
    const merged = merge(ours, theirs);
    expect(merged).toEqual([theirs[1], ...ours]);
    expect([merge(merged, theirs), merge(FIRST_STEPS, theirs)]).toEqual([merged, theirs]);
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
        const offered = [editor.sheet.wreckAt(cell) ?? [], editor.question?.choices ?? []].flat();
        editor.change(editor.sheet.withWreck(offered.find((wreck) => spanOf(wreck) === spanOf(ships[at]))));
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
        const { question, sheet } = editor;
        editor.change(question ? sheet.withWreck(question.choices[pick % question.choices.length]) : sheet);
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
