import { describe, expect, test } from "vitest";
import { describeContract } from "../../../../test/support/contract.ts";
import { across, down, STRIPES, square } from "../../../../test/support/squares.ts";
import { Match } from "../../../core/match.ts";
import { unwrap } from "../../../core/result.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { Fleet } from "./fleet.ts";
import { battleship } from "./game.ts";
import { tellShot } from "./narration.ts";
import { tellOutcome } from "./outcome.ts";
import { cellsMarked, markAt } from "./position.ts";
import { CLASSIC_RULES, FLEETS, fleetOfLengths, PRESETS } from "./presets.ts";
import { Ship } from "./ship.ts";
import { chooseMove } from "./turns.ts";

const start = (changes = {}) =>
  unwrap(
    Match.start(
      battleship,
      { rules: { ...CLASSIC_RULES, ...changes }, opponent: "normal", first: 0 },
      { seed: "" },
    ),
  );
const place = (match, seat, layout = STRIPES) => match.play(seat, { type: "place", layout, ready: true });
const battle = (changes?, layout?) => unwrap(place(unwrap(place(start(changes), 0, layout)), 1, layout));
const fire = (match, volley) =>
  match.play(match.status.toMove[0], { type: "fire", cells: volley.split(" ").map(square) });
const after = (match, ...volleys) => volleys.reduce((so, volley) => unwrap(fire(so, volley)), match);
const marksAt = (waters, names) => names.split(" ").map((name) => markAt(waters.marks, square(name)));

describeContract({
  game: battleship,
  setup: (random) => ({
    rules: random.pick(Object.values(PRESETS)),
    opponent: "easy",
    first: random.below(2),
  }),
  move: (view, random) => chooseMove(new EasyOpponent(), view, String(random.fraction())),
  // Moves each enemy ship that no shot has touched to some other place where none has fallen.
  changeSecret(match, random) {
    const { own, rules } = match.view(1);
    if (!own.ready) return undefined;
    const isUnseen = (spec, placement) =>
      new Ship(spec, placement).cells.every((cell) => markAt(own.marks, cell) === "untouched");
    let fleet = unwrap(
      Fleet.of(
        rules,
        own.ships.map((ship) => ship.placement),
      ),
    );
    for (const [index, ship] of own.ships.entries()) {
      if (!isUnseen(ship, ship.placement)) continue;
      fleet = unwrap(
        fleet.place(index, random.pick(fleet.placesFor(index).filter((other) => isUnseen(ship, other)))),
      );
    }
    const moves = match.record.moves.map(({ seat, move }) => ({
      seat,
      move: seat === 1 && move.type === "place" ? { ...move, layout: fleet.layout } : move,
    }));
    return { ...match.record, moves };
  },
});

describe("placing", () => {
  test("each side has a 10×10 field, and there are two classic fleets to choose from", () => {
    const { own, enemy } = start().view(0);
    expect([own, enemy].map(({ marks }) => [marks.length, marks[0].length])).toEqual([
      [10, 10],
      [10, 10],
    ]);
    const shipsOf = (fleet) =>
      start({ fleet })
        .view(0)
        .own.ships.map(({ name, length }) => `${name} ${length}`)
        .join(", ");
    expect(shipsOf(FLEETS.classic)).toBe(
      "Aircraft Carrier 5, Battleship 4, Cruiser 3, Submarine 3, Destroyer 2",
    );
    expect(shipsOf(FLEETS.patrol)).toBe(
      "Aircraft Carrier 5, Battleship 4, Destroyer 3, Submarine 3, Patrol Boat 2",
    );
  });

  test("ships stay inside the field and never overlap, but may touch", () => {
    expect(place(start(), 0, STRIPES.with(0, across("A7"))).reason).toMatch(/Carrier at A7 would stick out/);
    expect(place(start(), 0, STRIPES.with(4, down("J5"))).reason).toMatch(/Destroyer at J5 would stick out/);
    expect(place(start(), 0, STRIPES.with(4, down("B2"))).reason).toMatch(
      /Destroyer at B2 would overlap the Battleship/,
    );
    expect(place(start(), 0, STRIPES.with(4, across("B1"))).ok).toBe(true);
  });

  test("the whole fleet is placed before play, and is then fixed", () => {
    expect(place(start(), 0, STRIPES.with(2, null).with(4, null)).reason).toBe(
      "First place the Cruiser and Destroyer.",
    );
    expect(fire(start(), "A1").reason).toBe("First place your fleet.");
    expect(place(battle(), 0).reason).toMatch(/ships are fixed/);
  });
});

describe("firing", () => {
  test("the player fires first, and then the sides alternate, hit or miss", () => {
    const turns = [[], ["A1"], ["A1", "B1"], ["A1", "B1", "B1"]].map(
      (shots) => after(battle(), ...shots).status.toMove,
    );
    expect(turns).toEqual([[0], [1], [0], [1]]);
    expect(battle().play(1, { type: "fire", cells: [square("A1")] }).reason).toBe("It is not your turn.");
  });

  test("a repeated or off-board shot is explained", () => {
    const match = after(battle(), "B7", "J10");
    expect(fire(match, "B7").reason).toMatch(/^B7 is already marked as empty water/);
    expect(fire(match, "K1").reason).toMatch(/off the board/);
    expect(fire(match, "A1 A2").reason).toBe("This turn has 1 shot, not 2.");
  });

  test("every shot is told in words and marked on the right field", () => {
    const view = after(battle(), "B7", "C2", "I1", "J9", "I2").view(0);
    expect(view.shots.map((shot) => tellShot(view, shot))).toEqual([
      "You fire at B7: miss",
      "Computer fires at C2: hit",
      "You fire at I1: hit",
      "Computer fires at J9: miss",
      "You fire at I2: sunk Destroyer",
    ]);
    expect(marksAt(view.enemy, "B7 C2 I1 I2")).toEqual(["miss", "untouched", "sunk", "sunk"]);
    expect(marksAt(view.own, "B7 C2 J9")).toEqual(["untouched", "hit", "miss"]);
  });

  test("an enemy ship's place is known once it is sunk, and not before", () => {
    const known = (match) => match.view(0).enemy.ships.map((ship) => ship.placement);
    expect(known(after(battle(), "I1"))).toEqual([null, null, null, null, null]);
    expect(known(after(battle(), "I1", "J9", "I2"))).toEqual([null, null, null, null, across("I1")]);
  });

  test("whoever sinks the whole fleet first wins, and the loser is shown the rest", () => {
    const match = after(battle({ fleet: fleetOfLengths([2]) }, [across("A1")]), "J1", "A1", "J2", "A2");
    expect(tellOutcome(match.view(0))).toEqual({
      headline: "You lose",
      detail: "Your fleet was sunk in 2 shots.",
    });
    expect(tellOutcome(match.view(1)).headline).toBe("You win");
    expect(match.view(0).enemy.ships[0]).toMatchObject({ sunk: false, placement: across("A1") });
  });

  test("either side may resign at any time", () => {
    expect(unwrap(battle().play(1, { type: "resign" })).status).toEqual({ over: true, winner: 0 });
    expect(unwrap(start().play(0, { type: "resign" })).status).toEqual({ over: true, winner: 1 });
  });
});

describe("house rules", () => {
  test("shooting again keeps the turn after a hit or a sinking, and not after a miss", () => {
    const match = battle({ firing: "shoot-again" });
    expect([["I1"], ["I1", "I2"], ["I1", "B1"]].map((shots) => after(match, ...shots).status.toMove)).toEqual(
      [[0], [0], [1]],
    );
  });

  test("no touching forbids corners too, and marks the water around a wreck", () => {
    expect(place(start({ touching: false }), 0, STRIPES.with(4, across("B6"))).reason).toMatch(
      /would touch the Aircraft Carrier/,
    );
    const match = after(battle({ touching: false }), "I1", "J9", "I2", "J8");
    expect(cellsMarked(match.view(0).enemy.marks, "miss")).toEqual(
      "H1 H2 H3 I3 J1 J2 J3".split(" ").map(square),
    );
    expect(fire(match, "H3").ok).toBe(false);
  });

  test("a salvo has a shot for each ship afloat, at different squares", () => {
    const match = battle({ firing: "salvo" });
    expect(fire(match, "A1").reason).toBe("This turn has 5 shots, not 1.");
    expect(fire(match, "A1 A2 A3 A4 A1").reason).toBe("A1 is named twice.");
    const struck = after(match, "I1 I2 B1 B2 A1");
    expect(struck.view(0).shots.map((shot) => shot.outcome)).toEqual(["hit", "sunk", "miss", "miss", "hit"]);
    expect([struck.view(0).shotsDue, struck.view(1).shotsDue, struck.status.toMove]).toEqual([5, 4, [1]]);
  });

  test("a salvo may fall beside a wreck that it makes itself", () => {
    const match = after(battle({ firing: "salvo", touching: false }), "I1 I2 I3 J1 J10");
    expect(match.view(0).shots.map((shot) => shot.outcome)).toEqual(["hit", "sunk", "miss", "miss", "miss"]);
  });
});

describe("a solo game", () => {
  const solo = (firing) => {
    const setup = { rules: { ...CLASSIC_RULES, firing }, opponent: "nobody", first: 1 };
    return unwrap(Match.start(battleship, setup, { seed: "" }));
  };

  test("has a fleet in seat 1 alone, at which seat 0 fires until it is sunk", () => {
    expect(solo("single").status.toMove).toEqual([1]);
    expect(place(solo("single"), 0).ok).toBe(false);
    let match = unwrap(place(solo("single"), 1));
    while (!match.status.over) {
      expect(match.status.toMove).toEqual([0]);
      match = unwrap(match.play(0, chooseMove(new EasyOpponent(), match.view(0), "")));
    }
    expect(match.status.winner).toBe(0);
    expect(match.view(0).enemy.ships.filter((ship) => !ship.sunk)).toEqual([]);
  });

  test("gives a salvo a shot for every ship of the rules", () => {
    expect(after(unwrap(place(solo("salvo"), 1)), "A1 A2 A3 A4 A5").view(0).shotsDue).toBe(5);
  });
});
