import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, smallRules } from "../../test/support/matches.ts";
import { playOut } from "../arena/batch.ts";
import { makeCoordinate } from "../core/coordinates.ts";
import { Grid } from "../core/grid.ts";
import { Match } from "../core/match.ts";
import { Random } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { EasyOpponent } from "../games/battleship/opponents/easy.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { BotOutput } from "./bot-output.ts";
import { BotPlayer } from "./bot-player.ts";
import { BotError, parseShips } from "./protocol.ts";

const RULES = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([2, 1]) };
const ship = (at, length, direction = "horizontal") => ({ at, direction, length });
const SHIPS = [ship("A1", 2), ship("C1", 1)];
const START = { type: "start", size: 6, ships: [2, 1], touching: true };
const cells = (...names) => names.map((cell) => ({ cell }));

/** A bot that gives these answers, and keeps all that it is sent. */
function scripted(...answers) {
  const heard = [];
  const send = (message) => heard.push(message);
  return { heard, send, kill() {}, ask: async (question) => send(question) && answers.shift() };
}

const start = (setup) =>
  unwrap(Match.start(battleship, { rules: RULES, opponent: "bot", first: 0, ...setup }, { seed: "" }));
const playDuel = (bots, rules, first) =>
  playOut(
    start({ rules, first }),
    bots.map((bot) => new BotPlayer(bot)),
  );

function playAlone(bot, { rules, layout }) {
  const match = unwrap(start({ rules, opponent: "nobody" }).play(1, { type: "place", layout, ready: true }));
  return playOut(match, [new BotPlayer(bot)]);
}

describe("a game with bots", () => {
  test("asks a bot that only shoots for no fleet, and tells it each result", async () => {
    const bot = scripted(...cells("f6", "A2", "A1", "C1"));
    const result = await playAlone(bot, unwrap(parseShips(SHIPS, RULES)));
    expect(result).toMatchObject({ winner: 0, shots: 4, clocks: [{ moves: 3 }] });
    expect(bot.heard).toEqual([
      START,
      ...[
        { cell: "F6", outcome: "miss" },
        { cell: "A2", outcome: "hit" },
        { cell: "A1", outcome: "sunk", cells: ["A1", "A2"] },
        { cell: "C1", outcome: "sunk", cells: ["C1"] },
      ].flatMap((told) => [{ type: "shoot" }, { type: "result", ...told }]),
      { type: "end", won: true, ships: SHIPS },
    ]);
  });

  test("alternates a duel's shots, and shows the other's fleet only at the end", async () => {
    const theirs = [ship("E5", 2, "vertical"), ship("B2", 1)];
    const loser = scripted({ ships: SHIPS.toReversed() }, ...cells("D1", "D2"));
    const winner = scripted({ ships: theirs }, ...cells("A1", "A2", "C1"));
    expect(await playDuel([loser, winner], RULES, 1)).toMatchObject({ winner: 1, shots: 3 });
    const turn = (cell) => [{ type: "shoot" }, { type: "result", cell, outcome: "miss" }];
    const incoming = (cell) => ({ type: "incoming", cell });
    expect(loser.heard).toEqual([
      START,
      { type: "place" },
      incoming("A1"),
      ...turn("D1"),
      incoming("A2"),
      ...turn("D2"),
      incoming("C1"),
      { type: "end", won: false, ships: theirs },
    ]);
  });

  test.each([
    [[{ ships: [ship("A1", 2), ship("A2", 1)] }], "would overlap the Destroyer"],
    [[{ ships: [ship("A6", 2), ship("C1", 1)] }], "would stick out of the"],
    [[{ ships: [ship("A1", 2), ship("C1", 2)] }], "The ships' lengths must be 2-1, not 2-2."],
    [[{ ships: [ship("A1", 2, "diagonal")] }], "ships.0.direction is missing or wrong"],
    [[{ ships: [ship("Z1", 2), ship("C1", 1)] }], "Z1 is off the board"],
    [[{ ships: SHIPS }, { square: "A1" }], 'gave a wrong answer to "shoot". Its field cell'],
    [[{ ships: SHIPS }, ...cells("G1")], "fired an illegal shot. G1 is off the board"],
    [[{ ships: SHIPS }, ...cells("F6", "F6")], "fired an illegal shot at F6, which it had already tried."],
  ])("gives the game to the other side for illegal play, case %#", async (answers, reason) => {
    const honest = scripted({ ships: SHIPS }, ...cells("D1", "D2"));
    expect(await playDuel([honest, scripted(...answers)], RULES, 0)).toMatchObject({
      winner: 0,
      forfeit: { seat: 1, offence: "illegal", reason: expect.stringContaining(reason) },
    });
    expect(honest.heard.at(-1)).toMatchObject({ type: "end", won: true });
  });

  test("ends a game with a result or a printable reason, whatever a bot writes", async () => {
    const honest = [{ ships: SHIPS }, ...cells("A1", "A2", "C1")];
    const clean = honest.map((answer) => `${JSON.stringify(answer)}\n`).join("");
    const texts = fc.oneof(fc.json(), mutated(clean, fc.constantFrom(...'{}[]",:\n\u001b09AZ ')));
    const check = async (text) => {
      const output = new BotOutput();
      output.add(`${text}\n`);
      const ask = async () => output.takeAnswer() ?? Promise.reject(new BotError("stall", "stalled"));
      const { winner, forfeit } = await playDuel([{ ...scripted(), ask }, scripted(...honest)], RULES, 0);
      if (!forfeit) return;
      expect([winner, forfeit.seat]).toEqual([1, 0]);
      expect(printable(forfeit.reason)).toBe(forfeit.reason);
    };
    await fc.assert(fc.asyncProperty(texts, check), { numRuns: 1000 });
  });
});

describe("a bot under house rules", () => {
  const fleetUnder = (changes) => unwrap(parseShips(SHIPS, { ...RULES, ...changes }));

  test("is asked for a salvo a square at a time, and hears its results only afterwards", async () => {
    const bot = scripted(...cells("A1", "C1", "F6", "A2"));
    expect(await playAlone(bot, fleetUnder({ firing: "salvo" }))).toMatchObject({ winner: 0, shots: 4 });
    expect(bot.heard.slice(0, 6)).toEqual([
      { ...START, firing: "salvo" },
      { type: "shoot", shots: 2, chosen: [] },
      { type: "shoot", shots: 2, chosen: ["A1"] },
      { type: "result", cell: "A1", outcome: "hit" },
      { type: "result", cell: "C1", outcome: "sunk", cells: ["C1"] },
      { type: "shoot", shots: 2, chosen: [] },
    ]);
  });

  test("loses no shot on a square beside a sunk ship, unless it names that square again", async () => {
    const bot = scripted(...cells("C1", "D2", "A1", "A2"));
    expect(await playAlone(bot, fleetUnder({ touching: false }))).toMatchObject({ winner: 0, shots: 3 });
    expect(bot.heard).toContainEqual({ type: "result", cell: "D2", outcome: "miss" });
    const { forfeit } = await playAlone(
      scripted(...cells("C1", "D2", "D2")),
      fleetUnder({ touching: false }),
    );
    expect(forfeit.reason).toContain("D2, which it had already tried");
  });

  /** It fires in reading order, and notes a square as tried either when it names it or when it hears of it. */
  function classicBot(notesOn) {
    let untried = [];
    const strike = (cell) => (untried = untried.filter((other) => other !== cell));
    return {
      send({ type, size, cell }) {
        if (type === "start") untried = new Grid(size).cells().map(makeCoordinate);
        if (type === "result" && notesOn === "result") strike(cell);
      },
      ask: () => ({ cell: notesOn === "shoot" ? untried.shift() : untried[0] }),
    };
  }

  test("finishes any game though it knows only the classic rules, even if it joins midway", async () => {
    const check = async (rules, notesOn, seed, kept) => {
      const fleet = new EasyOpponent().hide(rules, new Random(seed));
      const { forfeit, match } = await playAlone(classicBot(notesOn), fleet);
      expect(forfeit).toBeUndefined();
      const midway = match.rewind(1 + (kept % (match.record.moves.length - 1)));
      expect((await playOut(midway, [new BotPlayer(classicBot(notesOn))])).forfeit).toBeUndefined();
    };
    await fc.assert(
      fc.asyncProperty(smallRules, fc.constantFrom("shoot", "result"), fc.string(), fc.nat(), check),
    );
  });
});

test("a crash's last lines keep the bot's own file and line, however much came before", () => {
  const output = new BotOutput();
  output.addError("note\n".repeat(10_000));
  output.addError("\u001b[31mError: lost\u001b[0m\r\n    at aim (/home/bot.js:7:3)\n");
  output.addError("    at Socket.emit (node:events:524:28)\n    at node:internal/x:1:2\n".repeat(20));
  expect(output.errorLines).toEqual([
    ...Array(13).fill("note"),
    "Error: lost",
    "    at aim (/home/bot.js:7:3)",
  ]);
});
