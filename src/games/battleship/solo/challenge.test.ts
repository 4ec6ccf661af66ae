import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { roundIn } from "../../../../test/support/solo.ts";
import { unwrap } from "../../../core/result.ts";
import { CHALLENGE_IDS, makeChallengeCode, parseChallengeCode } from "./challenge.ts";
import { dailyLayout } from "./daily-fleet.ts";

const sunk = (shots, date = "2026-01-01") => roundIn(dailyLayout(date), shots);
const unplayed = (round) => ({ ...round, shots: [] });
const stagesOf = (id, first, second) => [
  { id, first: unplayed(first) },
  { id, first, second: unplayed(second) },
  { id, first, second },
];
const codeOf = (challenge) => parseChallengeCode(makeChallengeCode(challenge)).code;

describe("a challenge's code", () => {
  test("brings back an invitation, a reply and a result, up to the longest", () => {
    const round = fc
      .tuple(fc.integer({ min: 17, max: 100 }), fc.nat().map(String))
      .map(([shots, date]) => sunk(shots, date));
    fc.assert(
      fc.property(fc.nat(CHALLENGE_IDS - 1), round, round, (...parts) => {
        for (const challenge of stagesOf(...parts))
          expect(unwrap(parseChallengeCode(makeChallengeCode(challenge)))).toEqual(challenge);
      }),
      { numRuns: 15, examples: [[0, sunk(100), sunk(100)]] },
    );
  });

  test("of version 1 still opens", () => {
    const links = JSON.parse(readFileSync("test/fixtures/challenge-codes-v1.json", "utf8"));
    expect(links).toHaveLength(3);
    for (const { code, challenge } of links) expect(unwrap(parseChallengeCode(code))).toEqual(challenge);
  });

  test("is refused when it is cut short anywhere, or has any one character changed", () => {
    for (const code of stagesOf(7, sunk(20), sunk(25)).map(makeChallengeCode)) {
      for (let at = 0; at < code.length; at++) {
        expect(parseChallengeCode(code.slice(0, at)).code).toBe("damaged-link");
        const changed = code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
        expect(parseChallengeCode(changed).code).toBe("damaged-link");
      }
    }
  });

  test("is refused, checksum and all, when it holds what could not have happened", () => {
    const round = sunk(20);
    const reply = (shots) => ({ id: 0, first: { ...round, shots }, second: unplayed(round) });
    const overlapping = round.layout.map(() => round.layout[0]);
    expect(codeOf({ id: 0, first: { layout: overlapping, shots: [] } })).toBe("damaged-link");
    expect(codeOf(reply(round.shots.slice(0, -1)))).toBe("damaged-link");
    expect(codeOf(reply([round.shots[0], ...round.shots]))).toBe("damaged-link");
    expect(codeOf({ id: 0, first: round })).toBe("damaged-link");
  });

  test("is told from a newer one and an oversized one, and survives a full stop", () => {
    const code = makeChallengeCode({ id: 0, first: unplayed(sunk()) });
    expect(parseChallengeCode(`2${code.slice(1)}`).reason).toContain("newer version");
    expect(parseChallengeCode(code.repeat(100_000)).reason).toContain("too long");
  });
});
