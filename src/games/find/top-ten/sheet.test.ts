import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../../core/encoding.ts";
import { parseName } from "../../../core/name.ts";
import { unwrap } from "../../../core/result.ts";
import { TopTen } from "./list.ts";
import { ScoreSheet } from "./sheet.ts";

const entry = (name, score) => ({ name, score, steps: null, difficulty: null, date: null });
const names = (list) => list.entries.map((each) => each.name).join("");
const read = (text) => unwrap(ScoreSheet.parse(text));
const fixture = (name) => unwrap(decodeText(readFileSync(`test/fixtures/${name}`)));

describe("the list", () => {
  const full = new TopTen([..."abcdefghij"].map((name, at) => entry(name, 100 - at * 10)));

  test("keeps the best ten, highest first, and in a tie the earlier entry stays ahead", () => {
    expect(names(full.add(entry("X", 90)))).toBe("abXcdefghi");
    expect(names(full.add(entry("X", 10)))).toBe("abcdefghij");
    expect([101, 90, 11, 10].map((score) => full.rank(score))).toEqual([1, 3, 10, undefined]);
  });
});

describe("the file", () => {
  test.each(readdirSync("test/fixtures/top10").filter((file) => file !== "windows-1252.txt"))(
    "reads the same saved as %s",
    (file) => {
      const sheet = read(fixture(`top10/${file}`));
      expect(sheet.problems).toEqual([]);
      expect(sheet.list.entries).toEqual([
        { name: "Zoë", score: 1500, steps: 12, difficulty: "beginner", date: "2026-12-25" },
        { name: "Mary Ann", score: 1400, steps: 20, difficulty: "intermediate", date: "2026-11-30" },
        { name: 'O’Neil; "Doc"', score: 875, steps: 80, difficulty: "advance", date: "2026-10-14" },
      ]);
      expect(ScoreSheet.EMPTY.make(sheet.list)).toBe(fixture("top10/clean.txt"));
    },
  );

  const pairs = (sheet) => sheet.list.entries.map(({ name, score }) => `${name}=${score}`).join();

  test.each([
    [fixture("top10-typed/space.txt"), "Ann=22,Mary Lou=19,Bo=4"],
    [fixture("top10-typed/colon.txt"), "Ann=2400,Mary Lou=1300,Bo=700"],
    [fixture("top10-typed/dash.txt"), "Ann=760,Mary Lou=450,Bo=50"],
    [fixture("top10-typed/space-header.txt"), "Ann=22,Bo=4"],
    [fixture("top10-typed/own-table.txt"), "Ann=3400,Bo=2400"],
    [fixture("top10-typed/player-header.csv"), "Ann=9,Bo=5"],
    [fixture("top10-typed/username-header.csv"), "Ann=30,Bo=20"],
    [fixture("top10-typed/date-third.txt"), "Ann=3340,Bo=900"],
    [
      "Top 10\n======\n1. Ann - 760 points\n2) Player 2: 450\n#3 R2D2 ... 90\n4 Bo=7\n5.Al-6",
      "Ann=760,Player 2=450,R2D2=90,Bo=7,Al=6",
    ],
    ["```text\n\x1b[1mName  Score\x1b[0m\nAnn  22\n```", "Ann=22"],
    ["Our family\n\nAnn 22", "Ann=22"],
    ["Spieler;Schritte;Punkte\nAnn;12;900", "Ann=900"],
    ["Ann: 2,400\nBo: 1,300", "Ann=2400,Bo=1300"],
    ["Ann 2,400\nBo 700", "Ann=2400,Bo=700"],
    ["Ann, 400\nPlayer 2, 300", "Ann=400,Player 2=300"],
    ["1,Ann,400\n2,Bo,300", "Ann=400,Bo=300"],
    ["Name,Steps,Points\nAnn,12,900", "Ann=900"],
    ["Name Steps Points\nMary Lou 12 900", "Mary Lou=900"],
    ["Rank  Player name  High score\n1     Mary Lou     900", "Mary Lou=900"],
    ["Name     Score Steps\nMary Lou 1900  12\nBo       50    3", "Mary Lou=1900,Bo=50"],
    ["Score Name\n900 Mary Lou\n1200 Bo", "Bo=1200,Mary Lou=900"],
    ["| Player | Score (pts) |\n|---|---|\n| Ann | 9 |", "Ann=9"],
    ["Each player and her best score\nName,Score\nAnn,9", "Ann=9"],
  ])("reads %j, and can store a win in it", (text, expected) => {
    const sheet = read(text);
    expect([pairs(sheet), sheet.problems, sheet.doubt]).toEqual([expected, [], undefined]);
    expect(pairs(read(sheet.make(sheet.list.add(entry("New", 1)))))).toBe(`${expected},New=1`);
  });

  test("tells steps, difficulty and date apart where a row lacks some", () => {
    const table =
      "    Name  Score  Steps  Difficulty  Date\n1.  Player 2  34  beginner\n2.  Bo  24  7  2026-01-02";
    expect(read(table).list.entries).toEqual([
      { ...entry("Player 2", 34), difficulty: "beginner" },
      { ...entry("Bo", 24), steps: 7, date: "2026-01-02" },
    ]);
    expect(read(fixture("top10-typed/date-third.txt")).list.entries[0].date).toBe("2024-03-09");
  });

  test.each([
    [
      fixture("top10-typed/two-lines.txt"),
      "Line 2: It has no name. A name and its score belong on one line.",
    ],
    [fixture("top10-typed/two-numbers.txt"), "Line 1: It has no name."],
    ["Player 2 300", "Line 1: It has several numbers"],
    ["2400 Ann", "Line 1: Its score comes before its name"],
    ["Ann -5", 'Line 1: The score "-5" is not a whole number.'],
    ["This line is far longer than any name", "Line 1: It has no score."],
  ])("says why %j is in doubt, and leaves it alone", (text, problem) => {
    const sheet = read(text);
    expect([pairs(sheet), sheet.doubt.code]).toEqual(["", "not-scores"]);
    expect(sheet.problems.join()).toContain(problem);
  });

  test.each([
    ["Name,Steps\nAnn,12", /header in line 1/],
    ["Our games\nName Steps\nAnn 12", /header in line 2/],
    ["Gracz;Kroki;Wynik\nAnn;12;900", /header in line 1/],
    ["Name  Steps  Wynik\nAnn  12  900", /header in line 1/],
    ["Player 1,400\nPlayer 2,300", /commas could end the names or mark thousands/],
    ['Name,Score\nAnn,7\n"Doc,5\nBo,3', /^Line 3: A cell opens with a quotation mark/],
  ])("refuses to guess which is the score in %j", (text, reason) => {
    expect(ScoreSheet.parse(text).reason).toMatch(reason);
  });

  test("may have exactly 1,000 lines and 100 columns", () => {
    expect(read("Ann,7\r\n".repeat(1000)).list.entries).toHaveLength(10);
    const wide = (columns) => `Name,Score${",Note".repeat(columns - 2)}\nAnn,7`;
    expect(pairs(read(wide(100)))).toBe("Ann=7");
    for (const text of [wide(101), `Ann,7${",1".repeat(99)}`]) {
      expect(ScoreSheet.parse(text).reason).toBe("It has more than 100 columns.");
    }
  });

  test("needs only Name and Score, and may be empty", () => {
    expect(read("score,name\n7,Ann").list.entries).toEqual([entry("Ann", 7)]);
    expect(read("")).toEqual(ScoreSheet.EMPTY);
  });

  test.each([
    ["01/02/2026", "01/02/2026"],
    ["26/12/05", "26/12/05"],
    ["31/02/2026", "31/02/2026"],
    ["round 3 2026", "round 3 2026"],
    ["05/05/2026", "2026-05-05"],
    ["01.02.26", "2026-02-01"],
    ["Dec 5, 2026", "2026-12-05"],
    ["5 December 2026 10:15", "2026-12-05"],
    ["2026-01-02T10:15:00Z", "2026-01-02"],
  ])("reads the date %s as %s, so never as one of two days", (written, date) => {
    expect(read(`Name\tScore\tDate\nAnn\t7\t${written}`).list.entries[0].date).toBe(date);
  });

  test("with no header says what it assumed, and moves nothing to a wrong column", () => {
    const sheet = read("Ann|73|11/15|2025-11-28\nBo|80|blue");
    expect(sheet.make(sheet.list)).toContain("\nBo\t80\t\t\t\tblue\nAnn\t73\t\t\t2025-11-28\t11/15\n");
    expect([sheet.guess, read("Name,Score\nAnn,7").guess]).toEqual([
      expect.stringContaining("no header"),
      undefined,
    ]);
  });

  test("reports a spreadsheet's total, and still ranks a player of that name", () => {
    const sheet = read("Name,Score,Difficulty\nAnn,7\nTotal,5,beginner\nTotal,12");
    expect(sheet.list.entries.map(({ score }) => score)).toEqual([7, 5]);
    expect(sheet.problems).toEqual(["Line 4: It sums up other rows, and is not a win."]);
  });

  test("reads a spreadsheet's number for a day as that day", () => {
    const check = (days) => {
      const day = new Date(Date.UTC(2000, 0, 1 + days)).toISOString().slice(0, 10);
      expect(read(`Name,Score,Date\nAnn,7,${36_526 + days}`).list.entries[0].date).toBe(day);
    };
    fc.assert(fc.property(fc.nat(36_524), check));
  });

  test("keeps a note that has line breaks with its row", () => {
    const sheet = read('Name,Score,Notes\nAnn,7,"first\n\nsecond"\nBob,x');
    expect(sheet.problems).toEqual([expect.stringMatching(/^Line 5:/)]);
    expect(sheet.make(sheet.list)).toContain('Ann\t7\t\t\t\t"first\n\nsecond"\n');
  });

  test("reports an unreadable row by line, and keeps it, the title and other columns", () => {
    const sheet = read("Family records\nScore,Notes,Name\nlots,typo,Bob\n5,at last,Doc\n9,,Ann");
    expect(sheet.problems).toEqual(['Line 3: The score "lots" is not a whole number.']);
    expect(sheet.make(sheet.list.add(entry("New", 7))).split("\n")).toEqual([
      "Family records",
      "Name\tScore\tSteps\tDifficulty\tDate\tNotes",
      "Ann\t9",
      "New\t7",
      "Doc\t5\t\t\t\tat last",
      "Bob\tlots\t\t\t\ttypo",
      "",
    ]);
  });

  test("gives every name back whole, and none as a formula", () => {
    const check = (text) => {
      const name = parseName(text);
      fc.pre(name.ok);
      const file = ScoreSheet.EMPTY.make(new TopTen([entry(name.value, 1)]));
      expect(read(file).list.entries).toEqual([entry(name.value, 1)]);
      expect(file.split("\n")[1]).not.toMatch(/^"?[=+\-@]/);
    };
    const examples = [
      "Mary Ann",
      "李雷",
      `O'Neil; "Doc"`,
      "=1+1",
      "'=1",
      "<b>x</b>",
      "007",
      "Name",
      "a\ufffd",
    ].map((name) => [name]);
    fc.assert(fc.property(fc.string(), check), { examples, numRuns: 300 });
  });

  test("is refused when it is not text, or is far too long", () => {
    expect(ScoreSheet.parse("PK\x03\x04\0\0").reason).toMatch(/not text/);
    expect(ScoreSheet.parse("x".repeat(1_000_001)).reason).toMatch(/1 MB/);
    expect(ScoreSheet.parse("\n".repeat(1001)).reason).toMatch(/lines/);
  });

  test("loses no entry and no unreadable row on being written back, whatever it holds", () => {
    const unit = fc.constantFrom(
      "Name",
      "Score",
      "Ann",
      "12",
      "\t",
      "\t",
      ",",
      ";",
      '"',
      "\n",
      "\r",
      " ",
      "\x1b[2J",
      "=",
    );
    fc.assert(
      fc.property(
        fc.constantFrom("", "Name\tScore\n", "Score,Name\n"),
        fc.string({ unit, maxLength: 40, size: "max" }),
        (head, body) => {
          // A file that is refused as a whole is never written back.
          fc.pre(ScoreSheet.parse(head + body).ok);
          const sheet = read(head + body);
          const again = read(sheet.make(sheet.list));
          expect(again.list).toEqual(sheet.list);
          expect(again.problems.length).toBe(sheet.problems.length);
        },
      ),
      { numRuns: 300 },
    );
  });
});
