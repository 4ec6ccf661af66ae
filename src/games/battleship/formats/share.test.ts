import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { unwrap } from "../../../core/result.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { CLASSIC_RULES, FLEETS, PRESETS } from "../rules/presets.ts";
import { CAPTAINS, LEVELS } from "../rules/state.ts";
import { makeShareCode, parseShareCode } from "./share.ts";
import { BitWriter } from "./share-bits.ts";

const classic = playedMatch("share");
const code = makeShareCode(classic);
const reopened = (match, seat?) => unwrap(parseShareCode(makeShareCode(match, seat)));

function expectToSurvive(match) {
  const { setup, moves } = match.record;
  expect(reopened(match).record).toMatchObject({ setup, moves });
}

describe("a share code", () => {
  test("is short and safe in a link", () => {
    expect(code).toMatch(/^2[\w-]{50,250}[a-z\d]$/);
  });

  test("brings back a game under any house rules", () => {
    const options = fc.record({
      opponent: fc.constantFrom(...LEVELS, ...CAPTAINS, "friend", "bot", "nobody"),
      first: fc.nat(1),
    });
    fc.assert(
      fc.property(fc.string(), smallRules, options, (...game) => expectToSurvive(playedMatch(...game))),
      { numRuns: 20 },
    );
    for (const rules of [...Object.values(PRESETS), { ...CLASSIC_RULES, fleet: FLEETS.patrol }]) {
      expectToSurvive(playedMatch("preset", rules));
    }
  });

  test("brings back the largest game, with ships' own names", () => {
    const fleet = Array.from({ length: 15 }, (_, index) => ({
      name: `船🚢 ${index}`.padEnd(30, "é"),
      length: 3,
    }));
    const players = [new EasyOpponent(), new EasyOpponent()];
    const match = playedMatch("large", { size: 20, fleet, touching: true, firing: "single" }, { players });
    expectToSurvive(match);
    expect(makeShareCode(match).length).toBeLessThan(3000);
  });

  test("brings back a resignation at any moment", () => {
    for (const moves of [0, 1, 2, 9]) {
      for (const seat of [0, 1])
        expectToSurvive(unwrap(classic.rewind(moves).play(seat, { type: "resign" })));
    }
  });

  test("leaves out drafts of a layout", () => {
    const drafted = unwrap(
      classic.rewind(0).play(0, { type: "place", layout: Array(5).fill(null), ready: false }),
    );
    const { moves } = reopened(unwrap(drafted.play(0, { type: "resign" }))).record;
    expect(moves).toEqual([{ seat: 0, move: { type: "resign" } }]);
  });

  test("keeps the mark of the coach's help, and opens as practice", () => {
    expect(reopened(classic.withAssistance(true)).record).toMatchObject({ assisted: true, practice: true });
    expect(reopened(classic).record.assisted).toBeUndefined();
  });

  test("shows a game between friends from the sharer's side", () => {
    const match = playedMatch("friends", CLASSIC_RULES, { opponent: "friend" });
    const [shown, seen] = [reopened(match, 1).view(0), match.view(1)];
    expect([shown.own, shown.enemy]).toEqual([seen.own, seen.enemy]);
  });

  test("is never made while the fleets are secret", () => {
    expect(() => makeShareCode(classic.rewind(9))).toThrow("unfinished");
  });

  test.each([
    [1, 5],
    [2, 2],
    [3, 12],
  ])("of version %i still opens", (version, count) => {
    const links = JSON.parse(readFileSync(`test/fixtures/share-codes-v${version}.json`, "utf8"));
    expect(links).toHaveLength(count);
    for (const { code, setup, moves } of links) {
      expect(unwrap(parseShareCode(code)).record).toMatchObject({ setup, moves });
    }
  });
});

describe("a bad share code", () => {
  test("is told from a newer one and an oversized one", () => {
    expect(parseShareCode("").reason).toContain("damaged or cut short");
    expect(parseShareCode(`5${code.slice(1)}`).reason).toContain("newer version");
    expect(parseShareCode(code.repeat(1000)).reason).toContain("too long");
  });

  test("is refused when it is cut short, or any one character is wrong", () => {
    for (let at = 1; at < code.length; at++) {
      expect(parseShareCode(code.slice(0, at)).ok).toBe(false);
      expect(parseShareCode(code.slice(0, at) + (code[at] === "k" ? "m" : "k") + code.slice(at + 1)).ok).toBe(
        false,
      );
    }
  });

  test("gives a finished game or a refusal, also with a sound checksum", () => {
    const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"];
    const character = fc.constantFrom(...alphabet);
    const small = makeShareCode(playedMatch("small", { ...CLASSIC_RULES, size: 6, firing: "salvo" }));
    const sealed = fc
      .oneof(fc.string({ unit: character }), mutated(small.slice(1, -2), character))
      .map((body) => {
        const bits = new BitWriter();
        for (const next of body) bits.choose(next, alphabet);
        return `1${bits.text()}`;
      });
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), sealed), (text) => {
        const match = parseShareCode(text);
        if (match.ok) expect(match.value.status.over).toBe(true);
        else expect(match.reason).toMatch(/^This link /);
      }),
      { numRuns: 1500 },
    );
  });
});
