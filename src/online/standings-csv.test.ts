import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { guarded, unguarded } from "../core/spreadsheet.ts";
import { standingsOf } from "./room.ts";
import { makeStandingsCsv } from "./standings-csv.ts";

const player = (name: string, wins = 0, losses = 0, isBot = false) => ({
  id: 0,
  name,
  wins,
  losses,
  draws: 1,
  shots: 30,
  hits: 9,
  score: [wins, -losses],
  isBot,
  state: "waiting" as const,
});

test("has a row for each player, in the order of the standings", () => {
  const csv = makeStandingsCsv(
    standingsOf([
      player("=1+1", 1, 2, true),
      { ...player("Zoë", 3), aim: 71, luck: -1.5, slips: { swapped: 2, sign: 1, "off-by-one": 0, other: 0 } },
      player("007", 1, 2),
    ]),
  );
  expect(csv.split("\r\n")).toEqual([
    '\ufeff"Name",Rank,Wins,Losses,Games,Bot,Draws,Shots,Hits,Aim,Luck,Slips,Swapped,Sign,Off by one,Other',
    '"Zoë",1,3,0,4,no,1,30,9,71,-1.5,3,2,1,0,0',
    `"'=1+1",2,1,2,4,yes,1,30,9,,,,,,,`,
    `"'007",2,1,2,4,no,1,30,9,,,,,,,`,
    "",
  ]);
});

test("any name stays one cell of text", () => {
  const names = fc.string({ unit: fc.constantFrom(..."=+-@'\",; a1é"), minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(names, (name) => {
      const { data } = Papa.parse<string[]>(makeStandingsCsv(standingsOf([player(name)])), {
        delimiter: ",",
      });
      const [cell = "", ...rest] = data[1] ?? [];
      expect(cell).not.toMatch(/^[=+\-@]/);
      expect([unguarded(cell), rest.length]).toEqual([name, 15]);
    }),
  );
});

test("a name that a spreadsheet would read as a date, a number or a truth is marked as text, and no other is", () => {
  for (const name of [
    "May 5",
    "(5)",
    "5 May",
    "Mar-3",
    "1/2",
    "$5",
    "50%",
    "1e3",
    "3:15",
    "TRUE",
    "#N/A",
    "мая 5",
    "５",
  ])
    expect(guarded(name)).toBe(`'${name}`);
  for (const name of ["May", "Ada 2", "R2", "(Ada)", "O'Neil", "Trudy"]) expect(guarded(name)).toBe(name);
  for (const name of ["Maria2", "Mario (2)", "20231234_Ana", "7 Wonders", "martinezana_123_456_bot"])
    expect(guarded(name)).toBe(name);
});
