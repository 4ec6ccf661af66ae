import { describe, expect, test } from "vitest";
import { makeCoordinate } from "../../../core/coordinates.ts";
import { unwrap } from "../../../core/result.ts";
import { oddsOf } from "../odds/odds.ts";
import { Fleet } from "../rules/fleet.ts";
import { CLASSIC_RULES } from "../rules/presets.ts";
import { positionOf } from "../rules/view.ts";
import { dailyLayout } from "./daily-fleet.ts";
import { playRound } from "./round.ts";

describe("a date's fleet", () => {
  // People have played these. If this test fails, the code is wrong: never change a row.
  test.each([
    ["1999-12-31", "B7v C9v E1h B8v I7v"],
    ["2026-12-25", "D6h G2v D1v B2h A5v"],
    ["2026-12-26", "J1h F10v D6h H1h C3v"],
    ["2027-01-01", "D3h H3h B6h J5h C8v"],
    ["2028-02-29", "F4v A2v I1h B4h J5h"],
    ["2099-07-04", "F2v I3h D8h D6v G6h"],
  ])("on %s is always %s", (date, ships) => {
    expect(
      dailyLayout(date)
        .map((ship) => makeCoordinate(ship) + ship.direction[0])
        .join(" "),
    ).toBe(ships);
  });

  test("is legal, new every day, and covers each square as often as the odds say", () => {
    const dates = Array.from({ length: 2000 }, (_, day) =>
      new Date(Date.UTC(2026, 0, 1 + day)).toJSON().slice(0, 10),
    );
    const layouts = dates.map(dailyLayout);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(dates.length);

    const cells = layouts.flatMap((layout) =>
      unwrap(Fleet.of(CLASSIC_RULES, layout)).ships.flatMap((ship) => ship.cells),
    );
    const { chances } = unwrap(
      oddsOf(positionOf(unwrap(playRound({ layout: layouts[0], shots: [] })).view(0))),
    );
    const shares = chances.map((row) => row.map(() => 0));
    for (const { row, column } of cells) shares[row][column] += 1 / dates.length;
    const errors = shares.flat().map((share, index) => Math.abs(share - chances.flat()[index]));
    // Four standard errors of the likeliest square.
    expect(Math.max(...errors)).toBeLessThan(0.037);
  });
});
