import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { parseCoordinate } from "../../../core/coordinates.ts";
import { Grid } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import { namingOf } from "../../../core/naming.ts";
import { unwrap } from "../../../core/result.ts";
import { oddsOf } from "../odds/odds.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { Opponent } from "../opponents/opponent.ts";
import { battleship } from "../rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { reviewOf } from "./review.ts";
import {
  tellAim,
  tellAimScale,
  tellLuck,
  tellNoCostlyShot,
  tellReviewedShot,
  tellSide,
  tellVerdict,
} from "./words.ts";

const LETTERS = namingOf("letters", 10);

class Likeliest extends Opponent {
  aim(position) {
    return [unwrap(oddsOf(position)).best];
  }
}

const square = (name) => unwrap(parseCoordinate(name, new Grid(6)));
const SMALL = { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([4, 3, 2]) };

/** A 6×6 game in which both sides lay their ships along the top rows, and fire in turn. */
function scripted(lengths, firing, volleys) {
  const rules = { size: 6, fleet: fleetOfLengths(lengths), touching: true, firing };
  const layout = lengths.map((_, row) => ({ row, column: 0, direction: "horizontal" }));
  const moves = [
    ...[0, 1].map(() => ({ type: "place", layout, ready: true })),
    ...volleys.map((volley) => ({ type: "fire", cells: volley.split(" ").map(square) })),
  ].map((move, index) => ({ seat: index % 2, move }));
  const setup = { rules, opponent: "normal", first: 0 };
  return unwrap(Match.replay(battleship, { game: "battleship", seed: "", setup, moves }));
}

describe("a review", () => {
  // A destroyer has 60 places on 6×6: two cover a corner, three an edge square and four any other.
  const match = scripted([2], "single", ["A1", "C3", "B1", "F6", "A2"]);
  const review = reviewOf(match, 0);

  test("sets each shot's chance beside the best, as worked out by hand", () => {
    expect(
      review.shots.map(({ move, number, chance, bestChance }) => [move, number, chance, bestChance]),
    ).toEqual([
      [2, 1, 2 / 60, 4 / 60],
      [3, 1, 4 / 60, 4 / 60],
      [4, 2, 1 / 2, 1 / 2],
      [5, 2, 2 / 56, 4 / 56],
      [6, 3, 1, 1],
    ]);
    expect(review).toMatchObject({ winner: 0, exact: true, hitsToWin: 2, costliest: [0] });
    expect(review.sides.map((side) => side.race)).toEqual([
      [0, 1, 1, 2],
      [0, 0, 0],
    ]);
    expect(review.sides[0].blindHits).toBeCloseTo(2 / 36 + 1 / 35 + 1 / 34);
    expect(review.sides[0].luck).toBeCloseTo(2 - (2 / 60 + 1 / 2 + 1));
  });

  test("tells shots and sides in plain words", () => {
    expect([0, 1, 4].map((index) => tellReviewedShot(review, review.shots[index], LETTERS))).toEqual([
      "You fired at A1 (chance 3%) and hit. The best was B2, at 7%.",
      "The computer fired at C3 (chance 7%) and missed. No square was more likely.",
      "You fired at A2 (chance 100%) and sank the Destroyer. No square was more likely.",
    ]);
    const side = { ...review.sides[0], shots: 5 };
    const longer = { ...review, sides: [side, side] };
    expect(tellSide(longer, 0)).toBe(
      `You scored 2 hits in 5 shots. Guessing would have scored 0.1. Aim added 1.4. Luck added 0.5. ${tellAimScale()}`,
    );
    expect(tellAim(side)).toBe("Aim 99/100: excellent");
    expect(tellLuck({ ...side, luck: -0.1 })).toBe("Luck -0.1 hits: about average");
  });

  test("passes no judgement on too few shots", () => {
    const [side] = review.sides;
    expect([tellVerdict(review), tellAim(side), tellLuck(side), tellSide(review, 0)]).toEqual([
      "There are too few shots to tell aim from luck.",
      "Aim: too few shots to judge",
      "Luck: too few shots to judge",
      "You scored 2 hits in 3 shots.",
    ]);
    expect(tellVerdict({ ...review, sides: [{ ...side, shots: 17 }, side] })).toBe(
      "One side fired too few shots to compare the two.",
    );
  });

  test("praises no aim in a game that was resigned before a shot, or after a few", () => {
    const resigned = (volleys) =>
      reviewOf(unwrap(scripted([2], "single", volleys).play(0, { type: "resign" })), 0);
    const none = resigned([]);
    expect([tellVerdict(none), tellSide(none, 0), tellNoCostlyShot(none)]).toEqual([
      "There are too few shots to tell aim from luck.",
      "You fired no shot.",
      "There is no shot to judge.",
    ]);
    expect(tellNoCostlyShot(resigned(["C3"]))).toBe("There are too few shots to judge.");
    const perfect = reviewOf(
      playedMatch("perfect", SMALL, { players: [new Likeliest(), new EasyOpponent()] }),
      0,
    );
    expect(tellNoCostlyShot(perfect)).toBe("Every shot was the best, or close to it.");
  });

  test("compares no sides where only one fired", () => {
    const sides = [
      { ...review.sides[0], shots: 40, hits: 17 },
      { ...review.sides[1], shots: 0 },
    ];
    for (const winner of [0, undefined])
      expect(tellVerdict({ ...review, winner, sides })).toBe("You scored 17 hits in 40 shots.");
  });

  test("speaks to the seat that it is for", () => {
    const friends = reviewOf(playedMatch("seat", SMALL, { opponent: "friend" }), 1);
    expect(tellSide(friends, 1)).toMatch(/^You scored/);
    expect(tellSide(friends, 0)).toMatch(/^Your friend scored/);
    expect(friends.costliest.map((index) => friends.shots[index].by)).toEqual([1, 1, 1]);
  });

  test("judges a salvo by what was known before it, and offers each better square once", () => {
    const [corner, otherCorner, centre] = reviewOf(scripted([2, 2, 2], "salvo", ["A1 F6 C3"]), 0).shots;
    expect(otherCorner.chance).toBe(corner.chance);
    expect(corner.bestChance).toBeGreaterThan(corner.chance);
    expect(new Set([corner, otherCorner, centre].map((shot) => JSON.stringify(shot.best))).size).toBe(3);
  });

  test.each([11, 13])(
    "saves time with estimates on an open board of %i, and reports its progress",
    (size) => {
      const progress = [];
      const large = playedMatch("large", { ...CLASSIC_RULES, size }).rewind(6);
      const estimated = reviewOf(large, 0, (done) => progress.push(done));
      expect(progress).toEqual([0.25, 0.5, 0.75, 1]);
      expect(estimated.exact).toBe(false);
      expect(estimated.shots[0].bestChance).toBeGreaterThan(17 / size ** 2);
      expect(estimated.shots[0].bestChance).toBeLessThan(0.25);
      expect(tellReviewedShot(estimated, estimated.shots[0], LETTERS)).toContain("estimated chance");
    },
  );

  test("tells a perfect aim from a blind one, and credits neither with luck in the long run", () => {
    const players = [new Likeliest(), new EasyOpponent()];
    const reviews = Array.from({ length: 60 }, (_, seed) =>
      reviewOf(playedMatch(`${seed}`, SMALL, { players }), 0),
    );
    const mean = (measure) => reviews.reduce((sum, one) => sum + measure(one), 0) / reviews.length;
    expect(mean(({ sides }) => sides[0].aim)).toBeCloseTo(1);
    expect(mean(({ sides }) => sides[1].aim)).toBeLessThan(0.1);
    expect(mean(({ costliest }) => costliest.length)).toBe(0);
    expect(mean(({ sides }) => sides[0].skill)).toBeGreaterThan(4);
    // One game's luck has a standard deviation under 2 hits, so these bounds are three standard errors.
    for (const figure of [
      ({ sides }) => sides[0].luck,
      ({ sides }) => sides[1].luck,
      ({ sides }) => sides[1].skill,
    ]) {
      expect(Math.abs(mean(figure))).toBeLessThan(0.75);
    }
  });

  test("credits a search that keeps to one colour of a chessboard above one that has the same chances", () => {
    // F5 and F4 are both on the edge, but only F5 has the colour of C2 and E2.
    const thirdShot = (name) =>
      reviewOf(scripted([2], "single", ["C2", "F6", "E2", "F5", name]), 0).shots.at(-1);
    const [onColour, offColour] = [thirdShot("F5"), thirdShot("F4")];
    expect(onColour.chance).toBe(offColour.chance);
    expect(onColour.aimEarned).toBeGreaterThan(0);
    expect(offColour.aimEarned).toBeLessThan(0);
  });

  test("is sound, plain data at any moment of a game under any rules", () => {
    const check = (rules, seed, moves, seat) => {
      const played = playedMatch(seed, rules).rewind(moves);
      const made = reviewOf(played, seat);
      expect(JSON.parse(JSON.stringify(made))).toEqual(made);
      expect(made.shots).toMatchObject(played.view(seat).shots);
      for (const shot of made.shots) {
        expect(played.record.moves[shot.move].move.cells).toContainEqual(shot.cell);
        expect(shot.bestChance).toBeGreaterThanOrEqual(shot.chance);
        if (shot.outcome !== "miss") expect(shot.chance).toBeGreaterThan(0);
      }
      for (const side of made.sides) expect(side.blindHits + side.skill + side.luck).toBeCloseTo(side.hits);
      if (made.winner !== undefined) expect(made.sides[made.winner].race.at(-1)).toBe(made.hitsToWin);
      for (const [at, side] of made.sides.entries()) {
        if (tellSide(made, at).includes("aim cost")) expect(tellAim(side)).toContain("close to guessing");
      }
      const words = [
        tellVerdict(made),
        ...made.sides.flatMap((side, at) => [tellSide(made, at), tellAim(side), tellLuck(side)]),
        ...made.shots.map((shot) => tellReviewedShot(made, shot, LETTERS)),
      ];
      expect(words.join("\n")).not.toMatch(/You win|You lose|NaN|undefined|Infinity|: $/im);
    };
    const moves = fc.constantFrom(0, 2, 3, 20, 1000);
    fc.assert(fc.property(smallRules, fc.string(), moves, fc.nat(1), check), { numRuns: 40 });
  });

  test.each([
    [{ winner: 0 }, 0.9, 3, "You won with better aim and better luck."],
    [{ winner: 0 }, 0.9, -3, "You won with better aim."],
    [{ winner: 1 }, 0.9, -3, "You aimed better, but lost to luck."],
    [{ winner: 1 }, 0.9, 0, "You aimed better, but still lost."],
    [{ winner: 0 }, 0.5, 3, "The computer aimed better, but lost to luck."],
    [{ winner: 1 }, 0.5, 0, "The computer won with better aim."],
    [{ winner: 0 }, 0.78, 0, "Either side could have won."],
    [{ winner: 0 }, 0.7, 3, "You won with better luck."],
    // A lead of 1.8 hits, but both lucks are told as "about average".
    [{ winner: 0 }, 0.7, 1.8, "Either side could have won."],
    [{ winner: undefined }, 0.5, 3, "The game is not over yet. The computer aimed better."],
    [{ winner: 1, resigned: 0 }, 0.7, 0, "The game ended early. Neither side aimed clearly better."],
  ])("gives a verdict that fits the figures, case %#", (ending, aim, luck, verdict) => {
    const level = { ...review.sides[0], shots: 40, aim: 0.7, aimError: 0.04, luck: 0, usualLuck: 2.5 };
    expect(tellVerdict({ ...review, ...ending, sides: [{ ...level, aim, luck }, level] })).toBe(verdict);
  });
});
