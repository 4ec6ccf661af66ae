import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { unguarded } from "../core/spreadsheet.ts";
import { standingsOf } from "./room.ts";
import { makeStandingsCsv } from "./standings-csv.ts";

const player = (name: string, wins = 0, losses = 0, isBot = false) => ({
  id: 0,
  name,
  wins,
  losses,
  score: [wins, -losses],
  isBot,
  state: "waiting" as const,
});

test("has a row for each player, in the order of the standings", () => {
  const csv = makeStandingsCsv(
    standingsOf([player("=1+1", 1, 2, true), player("Zoë", 3), player("007", 1, 2)]),
  );
  expect(csv.split("\r\n")).toEqual([
    '\ufeff"Name",Rank,Wins,Losses,Games,Bot',
    '"Zoë",1,3,0,3,no',
    `"'=1+1",2,1,2,3,yes`,
    `"'007",2,1,2,3,no`,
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
      expect([unguarded(cell), rest.length]).toEqual([name, 5]);
    }),
  );
});
