import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, smallRules } from "../../test/support/matches.ts";
import { playOut } from "../arena/batch.ts";
import { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { LEVELS } from "../games/battleship/rules/state.ts";
import { BotPlayer } from "./bot-player.ts";
import { LevelBot } from "./level-bot.ts";
import { parseMessage } from "./protocol.ts";

const START = { type: "start", size: 6, ships: [3, 2], touching: true };

function playerOf(bot) {
  const send = (message) => unwrap(bot.receive(message));
  return new BotPlayer({ send, ask: send, kill() {} });
}

describe("a built-in bot", () => {
  test("plays legally at every level, under any house rules", async () => {
    const level = fc.constantFrom(...LEVELS);
    const check = async (rules, levels, seed) => {
      const bots = levels.map((name) => playerOf(new LevelBot(name, { seed, learn: true })));
      for (const first of [0, 1]) {
        const setup = { rules, opponent: "bot", first };
        const match = unwrap(Match.start(battleship, setup, { seed }));
        expect((await playOut(match, bots)).forfeit).toBeUndefined();
      }
    };
    await fc.assert(fc.asyncProperty(smallRules, fc.tuple(level, level), fc.string(), check), {
      numRuns: 10,
    });
  });

  test.each([
    [{ ...START, ships: [7] }, "too long for a 6×6"],
    [{ type: "result", cell: "G1", outcome: "hit" }, "G1 is off the board"],
    [{ type: "result", cell: "A1", outcome: "sunk" }, 'A sinking needs "cells"'],
    [{ type: "result", cell: "A1", outcome: "sunk", cells: ["A1"] }, "No ship of length 1 is afloat."],
  ])("explains a message that makes no sense, case %#", (message, reason) => {
    const bot = new LevelBot("easy", { seed: "" });
    bot.receive(START);
    expect(bot.receive(message).reason).toContain(reason);
  });

  test("answers or refuses any lines, true or not, at every level", () => {
    const cell = fc.constantFrom("A1", "A2", "A3", "B1", "B2", "C3", "F6", "Z9");
    const outcome = fc.constantFrom("miss", "hit", "sunk");
    const ship = fc.record({
      at: cell,
      direction: fc.constant("vertical"),
      length: fc.integer({ min: 2, max: 3 }),
    });
    const message = fc.oneof(
      fc.constantFrom({ ...START, touching: false }, { type: "place" }, { type: "shoot" }, { type: "shoot" }),
      fc.record({
        type: fc.constant("shoot"),
        shots: fc.integer({ min: 1, max: 15 }),
        chosen: fc.array(cell),
      }),
      fc.record({ type: fc.constant("result"), cell, outcome, cells: fc.array(cell, { maxLength: 3 }) }),
      fc.record({
        type: fc.constantFrom("incoming", "incoming", "end"),
        cell,
        ships: fc.array(ship, { maxLength: 2 }),
      }),
    );
    const clean = message.map((sent) => JSON.stringify(sent));
    const line = fc.oneof(
      { arbitrary: clean, weight: 6 },
      clean.chain((text) => mutated(text, "binary-ascii")),
      fc.json(),
    );
    const check = (level, lines) => {
      const bot = new LevelBot(level, { seed: "fuzz", learn: true });
      for (const text of [JSON.stringify(START), ...lines]) {
        const parsed = parseMessage(text);
        const answer = parsed.value ? bot.receive(parsed.value) : parsed;
        if (!answer.ok) expect(answer.reason).toMatch(/^["A-Z].*\.$/);
        else if (parsed.value?.type === "shoot") expect(answer.value.cell).toMatch(/^[A-T]\d+$/);
      }
    };
    fc.assert(
      fc.property(fc.constantFrom(...LEVELS), fc.array(line, { maxLength: 40, size: "max" }), check),
      { numRuns: 200 },
    );
  });
});
