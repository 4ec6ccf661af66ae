/** The solver's steps in words, one sentence each. */

import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import { listed } from "../../core/text.ts";
import { numbersOf, type Puzzle, squareName } from "./puzzle.ts";
import type { Step } from "./solver/steps.ts";
import type { Claim } from "./solver/suppositions.ts";
import { lineName, placeName, tellFault, tellSquares } from "./words.ts";

const MOST_PLACES_NAMED = 3;

/** Where to look for a step, without what it settles. */
export function tellWhere(puzzle: Puzzle, { rule, subject }: Step): string {
  switch (rule) {
    case "line":
      return t("{line} can be finished.", { line: lineName(puzzle, subject) });
    case "shape":
    case "corners":
    case "piece":
      return t("Look round the piece at {square}.", { square: squareName(puzzle, subject) });
    case "whole":
      return t("Look for a ship that cannot grow any longer.");
    case "length":
      return t("Where could a ship of length {length} still lie?", { length: subject });
    case "unreachable":
      return t("Look for squares that no missing ship can reach.");
    case "opposite":
      return t("Try both marks at {square}, and see which breaks a rule.", {
        square: squareName(puzzle, subject),
      });
  }
}

export function tellClaim(puzzle: Puzzle, { ships, water, place }: Claim): string {
  if (place)
    return t("Suppose that a ship of length {length} lies at {place}.", {
      length: place.length,
      place: placeName(puzzle, place.squares),
    });
  return ships.length > 0
    ? t("Suppose that {square} is a ship.", { square: tellSquares(puzzle, ships) })
    : t("Suppose that {square} is water.", { square: tellSquares(puzzle, water) });
}

export function tellStep(puzzle: Puzzle, step: Step): string {
  if (step.isBreach) return tellBreach(puzzle, step);
  const { rule, subject, wanted } = step;
  switch (rule) {
    case "line":
      return tellLine(puzzle, step);
    case "shape":
      return tellShape(puzzle, subject);
    case "corners":
      return t("Ships never touch, so the squares at the corners of {square} are water.", {
        square: squareName(puzzle, subject),
      });
    case "whole":
      return t("No missing ship is longer than {length}, so {place} is a whole ship, with water all round.", {
        length: subject,
        place: firstPlace(puzzle, step),
      });
    case "length":
      if (step.suppositions) return tellRuledOut(puzzle, step);
      if (wanted > 0)
        return t(
          "{count, plural, one {The missing ship of length {length} fits only at {place}} other {The # missing ships of length {length} have only # places, so one lies at {place}}}, with water all round.",
          { count: wanted, length: subject, place: firstPlace(puzzle, step) },
        );
      return t(
        "Every place left for a ship of length {length} {settles, select, ships {covers {ships}} water {touches {water}, which must be water} other {covers {ships}, and touches {water}, which must be water}}.",
        { length: subject, ...settledBy(puzzle, step) },
      );
    case "piece":
      return t(
        "However the ship at {square} lies, it {settles, select, ships {covers {ships}} water {touches {water}, which must be water} other {covers {ships}, and touches {water}, which must be water}}.",
        { square: squareName(puzzle, subject), ...settledBy(puzzle, step) },
      );
    case "unreachable":
      return t("No missing ship fits over {water}, which must be water.", {
        water: tellSquares(puzzle, step.water),
      });
    case "opposite":
      return step.water.length > 0
        ? t("A ship at {square} would break the rules, so it is water.", {
            square: squareName(puzzle, subject),
          })
        : t("Water at {square} would break the rules, so it is a ship.", {
            square: squareName(puzzle, subject),
          });
  }
}

function tellLine(puzzle: Puzzle, { subject, wanted }: Step): string {
  const line = lineName(puzzle, subject);
  if (wanted > 0)
    return t(
      "{line} needs {count, plural, one {one more ship square, and has only one left} other {# more ship squares, and has only # left}}.",
      { line, count: wanted },
    );
  return t(
    "{line} {count, plural, =0 {holds no ship, so it is all water} one {already has its one ship square, so the rest is water} other {already has its # ship squares, so the rest is water}}.",
    { line, count: numbersOf(puzzle)[subject] ?? 0 },
  );
}

function tellShape(puzzle: Puzzle, subject: number): string {
  const square = squareName(puzzle, subject);
  const symbol = puzzle.given.charAt(subject);
  if (symbol === "o") return t("{square} is a whole ship, so it has water all round.", { square });
  if (symbol === "#")
    return t("{square} is the middle of a ship that can lie only one way, with water along its sides.", {
      square,
    });
  const width = puzzle.columns.length;
  const onward = itemAt([1, -1, width, -width], "<>^v".indexOf(symbol));
  return t("{square} is the end of a ship, which goes on to {next} and has water round that end.", {
    square,
    next: squareName(puzzle, subject + onward),
  });
}

function tellRuledOut(puzzle: Puzzle, step: Step): string {
  const values = { length: step.subject, places: tellRefuted(puzzle, step) };
  if (step.wanted > 0)
    return t("A ship of length {length} would break the rules at {places}, so one lies at {place}.", {
      ...values,
      place: firstPlace(puzzle, step),
    });
  return t(
    "A ship of length {length} would break the rules at {places}, and every other place {settles, select, ships {covers {ships}} water {touches {water}, which must be water} other {covers {ships}, and touches {water}, which must be water}}.",
    { ...values, ...settledBy(puzzle, step) },
  );
}

function tellBreach(puzzle: Puzzle, step: Step): string {
  const { rule, subject, wanted } = step;
  switch (rule) {
    case "line":
      return tellFault(puzzle, { kind: wanted < 0 ? "over" : "short", line: subject });
    case "shape":
      return tellFault(puzzle, { kind: "shape", squares: [subject] });
    case "corners":
      return t("The ship at {square} touches another.", { square: squareName(puzzle, subject) });
    case "piece":
      return t("No missing ship fits over the piece at {square}.", { square: squareName(puzzle, subject) });
    case "length":
      return t(
        "{count, plural, one {No place is left for the missing ship of length {length}} other {Too few places are left for the # missing ships of length {length}}}.",
        { count: wanted, length: subject },
      );
    default:
      return t("That breaks the rules.");
  }
}

function tellRefuted(puzzle: Puzzle, { suppositions = [] }: Step): string {
  const names = suppositions.map(({ claim }) => placeName(puzzle, claim.ships));
  if (names.length <= MOST_PLACES_NAMED) return listed(names, "or");
  return t("{count} of its places", { count: names.length });
}

function firstPlace(puzzle: Puzzle, { places }: Step): string {
  return placeName(puzzle, itemAt(places, 0).squares);
}

function settledBy(
  puzzle: Puzzle,
  { ships, water }: Step,
): { settles: string; ships: string; water: string } {
  const settles = water.length === 0 ? "ships" : ships.length === 0 ? "water" : "both";
  return { settles, ships: tellSquares(puzzle, ships), water: tellSquares(puzzle, water) };
}
