import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, playedMatch } from "../../../../test/support/matches.ts";
import { Match } from "../../../core/match.ts";
import { battleship } from "./game.ts";
import { PRESETS } from "./presets.ts";

const format = Match.format(battleship);
const match = playedMatch("record", PRESETS.Salvo).rewind(6);
const text = format.make(match);
const reasonAfter = (change) => {
  const record = JSON.parse(text);
  change(record);
  return format.parse(JSON.stringify(record)).reason;
};

describe("a record", () => {
  test("reads the same with a byte order mark, other line ends and unknown fields", () => {
    expect(format.parse(`\ufeff${text.replaceAll("\n", "\r\n").replace("{", '{"note": 1,')}`).value).toEqual(
      match,
    );
  });

  test.each([
    [(record) => record.version++, "It comes from a newer version of Flotilla."],
    [(record) => Object.assign(record, { game: "dice" }), 'It is a game of "dice", not Battleship.'],
    [(record) => record.moves.splice(3, 1), "Its move 4 cannot be played. It is not your turn."],
    [
      (record) => Object.assign(record.setup.rules, { size: 1e9 }),
      "The setup cannot be used. Its field rules.size may be at most 20.",
    ],
  ])("that was altered is refused with the cause: %#", (change, reason) => {
    expect(reasonAfter(change)).toBe(reason);
  });

  test("never carries an escape code in a ship's name", () => {
    const hostile = format.parse(text.replace("Cruiser", "\\u001b[2J"));
    expect(hostile.value.view(0).own.ships[2].name).toBe(" [2J");
  });

  test("gives a match or a printable refusal, however it is damaged", () => {
    const unit = fc.constantFrom(...'0123456789-.e"{}[],:\\ ', "null", "true");
    const pieces = text.split(/(\d+|"[a-z]+"(?!:)|true)/);
    const swapped = fc
      .tuple(fc.nat((pieces.length - 3) / 2), fc.oneof(fc.jsonValue(), fc.nat(25)))
      .map(([place, value]) => pieces.with(place * 2 + 1, JSON.stringify(value)).join(""));
    fc.assert(
      fc.property(fc.oneof(mutated(text, unit), swapped, fc.json()), (damaged) => {
        const opened = format.parse(damaged);
        if (opened.ok) expect(format.parse(format.make(opened.value))).toEqual(opened);
        else expect(opened.reason).toMatch(/^\P{Cc}{10,200}$/u);
      }),
      { numRuns: 600 },
    );
  });
});
