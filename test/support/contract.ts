import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { Random } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { mutated } from "./matches.ts";

/**
 * What every game promises. A subject supplies:
 * - `game`
 * - `setup(random)`: a setup to play
 * - `move(view, random)`: a legal move, chosen from the view alone
 * - `changeSecret(match, random)`: its record with everything that seat 0 has not yet seen changed,
 *   or undefined where nothing can be changed; left out for a game with no secrets
 */
export function describeContract({ game, setup, move, changeSecret }) {
  const MOST_MOVES = 2000;
  const GAMES = 16;

  function playOut(seed) {
    const random = new Random(seed);
    let match = unwrap(Match.start(game, setup(random), { seed }));
    while (!match.status.over && match.record.moves.length < MOST_MOVES) {
      const seat = random.pick(match.status.toMove);
      match = unwrap(match.play(seat, move(match.view(seat), random)));
    }
    return match;
  }

  const games = [];
  /** One set of finished games serves every promise. */
  function forGames(check) {
    if (games.length === 0) games.push(...fc.sample(fc.uuid(), GAMES).map(playOut));
    for (const finished of games) {
      const random = new Random(`${finished.record.seed}/${expect.getState().currentTestName}`);
      check(finished, random);
    }
  }
  const someMoment = (match, random) => match.rewind(random.below(match.record.moves.length + 1));

  describe(`${game.title} keeps the contract of a game`, () => {
    test("random play ends, and no move follows the end", () => {
      forGames((match) => {
        expect(match.status.over).toBe(true);
        const last = match.record.moves.at(-1);
        expect(match.play(last.seat, last.move)).toEqual({
          ok: false,
          reason: "The game is over.",
          code: "game-over",
          values: {},
        });
      });
    });

    test("a record saved at any moment replays to the same state", () => {
      forGames((finished, random) => {
        const format = Match.format(game);
        const match = someMoment(finished, random);
        // Much quicker than `toEqual` on a map of 1,200 squares.
        deepStrictEqual(unwrap(format.parse(format.make(match))), match);
      });
    });

    test("a record that was altered at random is refused in words, or can be played on", () => {
      const format = Match.format(game);
      const whole = playOut("altered");
      const text = format.make(whole.rewind(Math.min(6, whole.record.moves.length - 1)));
      fc.assert(
        fc.property(mutated(text, fc.constantFrom(...'0123456789-.e,"[]{}')), (altered) => {
          const read = format.parse(altered);
          if (!read.ok) expect(read.reason).toMatch(/^\P{Cc}{10,}$/u);
          for (const seat of read.value?.status.toMove ?? []) {
            expect(read.value.play(seat, move(read.value.view(seat), new Random(""))).reason).toBeUndefined();
          }
        }),
        { numRuns: 300 },
      );
    });

    test("a view is plain data", () => {
      forGames((finished, random) => {
        const view = someMoment(finished, random).view(0);
        expect(JSON.parse(JSON.stringify(view))).toEqual(view);
      });
    });

    test("anything that is not a move is refused", () => {
      const match = unwrap(Match.start(game, setup(new Random("junk")), { seed: "junk" }));
      for (const junk of [undefined, null, -7, "junk", [], { type: "junk" }]) {
        expect(match.play(0, junk).ok).toBe(false);
      }
    });

    if (changeSecret) {
      test("changing a secret changes no view", () => {
        let compared = 0;
        forGames((finished, random) => {
          const match = finished.rewind(random.below(finished.record.moves.length));
          const record = changeSecret(match, random);
          if (!record || JSON.stringify(record) === JSON.stringify(match.record)) return;
          expect(unwrap(Match.replay(game, record)).view(0)).toEqual(match.view(0));
          compared++;
        });
        expect(compared).toBeGreaterThan(GAMES / 3);
      });
    }
  });
}
