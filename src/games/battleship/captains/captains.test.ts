import { describe, expect, test } from "vitest";
import { playedMatch } from "../../../../test/support/matches.ts";
import { meanOf } from "../../../core/numbers.ts";
import { Random } from "../../../core/random.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { HardOpponent } from "../opponents/hard.ts";
import { cellsOf } from "../rules/ship.ts";
import { assess } from "../training/assess.ts";
import { aimAgainstCaptain } from "./aim.ts";
import { CaptainOpponent } from "./opponent.ts";
import { ROSTER } from "./roster.ts";

const isOnEdge = ({ row, column }, size) => [row, column].some((at) => at === 0 || at === size - 1);
const ofLength = (ships, length) =>
  ships.filter((ship) => ship.cells.length === length).flatMap(({ cells }) => cells);
const squaresOf = (ships) => ships.flatMap(({ cells }) => cells);

function gameAgainst(captain, seed, player = new EasyOpponent()) {
  const players = [player, new CaptainOpponent(ROSTER[captain])];
  return playedMatch(seed, ROSTER[captain].sea, { players, opponent: captain });
}

describe("a captain keeps to the habit that the review tells of", () => {
  test.each([
    ["pip", (ships) => ships.every(({ cells }) => cells[0].row === cells[1].row)],
    ["rocco", (ships) => squaresOf(ships).every((cell) => isOnEdge(cell, 7))],
    [
      "bruno",
      (ships) => ships.every((one) => ships.every((other) => one === other || one.distanceTo(other) > 1)),
    ],
    ["penny", (ships) => !squaresOf(ships).some((cell) => isOnEdge(cell, 9))],
    ["nanuk", (ships) => squaresOf(ships).every(({ row }) => row < 7)],
    ["kai", (ships) => ofLength(ships, 2).some(({ row, column }) => row % 9 === 0 && column % 9 === 0)],
    [
      "finn",
      (ships) =>
        ofLength(ships, 5).some(({ row, column }) => [row, column].every((at) => at === 4 || at === 5)),
    ],
  ])("%s, in hiding", (captain, holds) => {
    const hide = (seed) =>
      new CaptainOpponent(ROSTER[captain]).hide(ROSTER[captain].sea, new Random(`${seed}`));
    const fleets = Array.from({ length: 40 }, (_, seed) => hide(seed));
    expect(fleets.filter(({ ships }) => !holds(ships))).toEqual([]);
    expect(new Set(fleets.map(({ layout }) => JSON.stringify(layout))).size).toBeGreaterThan(35);
  });

  test.each([
    ["otto", 9, ({ row, column }) => [row, column].every((at) => at >= 2 && at <= 4)],
    ["tula", 32, ({ row }, shot) => row === Math.floor(shot / 4)],
    ["gus", 16, (cell) => isOnEdge(cell, 9)],
    ["vesper", 32, ({ row, column }) => (row + column) % 2 === 0],
  ])("%s, in up to %i shots before a hit", (captain, most, holds) => {
    for (const seed of ["a", "b", "c"]) {
      const shots = gameAgainst(captain, seed)
        .view(0)
        .shots.filter(({ by }) => by === 1);
      const opening = shots.slice(
        0,
        Math.min(most, 1 + shots.findIndex(({ outcome }) => outcome !== "miss")),
      );
      expect(opening.map(({ cell }, shot) => holds(cell, shot))).toEqual([
        true,
        ...opening.slice(1).map(() => true),
      ]);
    }
  });
});

test("a player who uses a habit is marked down by the review's odds, but not for stars", () => {
  const roundTheEdge = new HardOpponent((hull, size) =>
    Number(cellsOf(hull).every((cell) => isOnEdge(cell, size))),
  );
  const records = [..."abcde"].map((seed) => gameAgainst("rocco", seed, roundTheEdge).record);
  expect(meanOf(records.map((record) => assess(record).aim))).toBeLessThan(93);
  expect(meanOf(records.map(aimAgainstCaptain))).toBeGreaterThan(95);
});
