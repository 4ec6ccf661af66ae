import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { historyOn, memoryStorage } from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { carryOverTopTen, removeScore, topTenDocument, undoEdit, withWins } from "./top-ten.ts";
import { exportTopTen, importTopTen } from "./top-ten-file.ts";

const { initial, format, merge } = topTenDocument;
const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const win = (name, score, date = "2026-12-05") => ({
  name,
  score,
  steps: 1000 - score,
  difficulty: "beginner",
  date,
});
const names = ({ entries }) => entries.map(({ name }) => name).join(" ");
const imported = (kept, text) => unwrap(importTopTen(kept, text)).kept;
const cut = (text) => text.replace(/^([^\t]*\t[^\t]*).*/gm, "$1");

const two = withWins(initial, [win("Ann", 5), win("Bo", 4)]);
const full = withWins(
  initial,
  ["Jhon", ..."bcdefghij"].map((name, at) => win(name, 100 - at * 10)),
);

describe("the page's Top 10", () => {
  test("removes an entry once, and undoes each removal in turn", () => {
    const once = removeScore(two, two.entries[0]);
    expect(removeScore(once, two.entries[0])).toBe(once);
    expect(undoEdit(undoEdit(removeScore(once, two.entries[1])))).toEqual(two);
  });

  test("keeps a win that came after an import that is undone, though it missed the list", () => {
    const { kept, dropped } = unwrap(importTopTen(two, "Cy 900\n".repeat(10)));
    expect(dropped).toBe(2);
    expect(names(undoEdit(withWins(kept, [win("Di", 7)])))).toBe("Di Ann Bo");
  });

  test("imports without doubling what it has, and keeps two wins that are alike", () => {
    const text = "Bo 4\nBo 4\nCy 3";
    const kept = imported(two, text);
    expect(names(kept)).toBe("Ann Bo Bo Cy");
    expect(imported(kept, text)).toBe(kept);
    expect(names(imported(two, "Name,Score,Date\nAnn,5,12/6/2026"))).toBe("Ann Ann Bo");
  });

  test.each(["12/5/2026", "5/12/26", "26/12/05", "05.12.2026", "5-Dec", "Dec 5, 2026", "46361", ""])(
    "gains nothing from its own export with the date rewritten as %j",
    (date) => {
      const { kept, text } = exportTopTen(full);
      expect(imported(kept, text.replaceAll("2026-12-05", date))).toBe(kept);
    },
  );

  test("gains nothing from its export cut to Name and Score", () => {
    const { kept, text } = exportTopTen(full);
    expect(imported(kept, cut(text))).toBe(kept);
  });

  test.each([
    ["a name", (text) => text.replace("Jhon", "John"), { name: "John" }],
    ["a name, in a cut file", (text) => cut(text).replace("Jhon", "John"), { name: "John" }],
    ["a score", (text) => text.replace("Jhon\t100", "Jhon\t200"), { score: 200 }],
    ["a date", (text) => text.replace("12-05", "12-06"), { date: "2026-12-06" }],
  ])("takes the correction of %s from an edited export, for good", (_, edit, change) => {
    for (const list of [full, withWins(initial, [full.entries[0]])]) {
      const { kept, text } = exportTopTen(list);
      const corrected = imported(kept, edit(text));
      expect(corrected.entries).toEqual(list.entries.with(0, { ...list.entries[0], ...change }));
      for (const again of [
        imported(corrected, edit(text)),
        imported(corrected, text),
        merge(corrected, list),
        merge(list, corrected),
      ])
        expect(again.entries).toEqual(corrected.entries);
      expect(undoEdit(corrected).entries).toEqual(list.entries);
    }
  });

  test("takes no one else's win for a correction", () => {
    const friends = exportTopTen(withWins(initial, [win("Cy", 5), win("Di", 9), win("Ed", 8)])).text;
    expect(names(imported(exportTopTen(two).kept, friends))).toBe("Di Ed Ann Cy Bo");
    expect(names(imported(two, exportTopTen(withWins(initial, [win("Cy", 5)])).text))).toBe("Ann Cy Bo");
    expect(names(imported(exportTopTen(two).kept, "Ann 9\nBo 7"))).toBe("Ann Bo Ann Bo");
  });

  test.each([
    ["Dear Ada", "It holds no scores. Line 1:"],
    ["Dear Sam,\n\nSee you at 5", "It does not look like a Top 10."],
    ["Dear Sam\n\nWe moved to Elm Road 12\nCome and see us.\nLove, Ann", "It does not look like a Top 10."],
    ["PK\x03\x04\0\0", "It is damaged, or is not text."],
    [
      `Name,Score\nAl,7${Array.from({ length: 101 }, (_, row) => `\nRow ${row},none`).join("")}`,
      "At most 100 unreadable rows",
    ],
  ])("refuses what is no list of scores, case %#", (text, reason) => {
    expect(importTopTen(two, text).reason).toContain(reason);
  });

  test("gains nothing from a backup of any earlier moment, and nothing more from any backup twice", () => {
    const anyWin = fc.tuple(fc.constantFrom(..."abc"), fc.nat(9)).map((parts) => win(...parts));
    const change = fc.oneof(
      anyWin.map((entry) => (kept) => withWins(kept, [entry])),
      fc.nat(3).map((at) => (kept) => (kept.entries[at] ? removeScore(kept, kept.entries[at]) : kept)),
      fc
        .array(anyWin, { minLength: 1, maxLength: 2 })
        .map((wins) => (kept) => imported(kept, exportTopTen(withWins(initial, wins)).text)),
      fc.constant(undoEdit),
    );
    const moments = fc.array(change, { maxLength: 5 }).map((changes) => {
      const all = [initial];
      for (const next of changes) all.unshift(next(all[0]));
      return all;
    });
    const check = ([now, ...earlier], [other]) => {
      for (const backup of earlier) expect(merge(now, backup).entries).toEqual(now.entries);
      const merged = merge(now, other);
      expect(merge(merged, other)).toEqual(merged);
      expect(unwrap(format.parse(format.make(merged)))).toEqual(merged);
    };
    fc.assert(fc.property(moments, moments, check), { numRuns: 200 });
  });

  test("opens version 2, and takes in the three files of version 1", () => {
    expect(format.make(unwrap(format.parse(fixture("top-ten-v2.json"))))).toBe(fixture("top-ten-v2.json"));
    const old = ["top-ten", "top-ten-edit", "top-ten-unread"].map((name) => [
      `${name}.json`,
      fixture(`${name}-v1.json`),
    ]);
    const { storage } = historyOn(memoryStorage(Object.fromEntries(old)));
    carryOverTopTen(storage);
    expect(storage.list("").filter((name) => name.startsWith("top-ten"))).toEqual(["top-ten.json"]);
    const kept = storage.get(topTenDocument);
    expect([names(kept), kept.unreadRows]).toEqual(["Zoë Mary Ann", ["Ada\tplenty"]]);
    expect([names(undoEdit(kept)), undoEdit(kept).unreadRows]).toEqual(["Zoë Ann", []]);
  });
});
