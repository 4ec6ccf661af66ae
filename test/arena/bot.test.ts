import { expect, test } from "vitest";
import { run } from "./command.ts";

const START = '{"type":"start","size":10,"ships":[5,4,3,3,2],"touching":true}';
const GAME = `${START}\n{"type":"place"}\n{"type":"shoot"}\n`;

test("flotilla bot answers each question on a line, the same for a seed, and exits at end of input", async () => {
  const ran = await run(["bot", "hard", "--seed", "one"], GAME.repeat(2));
  expect(ran).toMatchObject({ status: 0, stderr: "" });
  const answers = ran.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers.map((answer) => Object.keys(answer))).toEqual([["ships"], ["cell"], ["ships"], ["cell"]]);
  expect(answers[0].ships.map((ship) => ship.length)).toEqual([5, 4, 3, 3, 2]);
  expect(answers[2]).not.toEqual(answers[0]);
  const fromWindows = `\ufeff${GAME.repeat(2).trim().replaceAll("\n", "\r\n")}`;
  expect(await run(["bot", "hard", "--seed", "one"], fromWindows)).toEqual(ran);
  expect((await run(["bot", "hard", "--seed", "two"], GAME.repeat(2))).stdout).not.toBe(ran.stdout);
});

test("flotilla bot ignores what it does not know, and explains and skips a bad line", async () => {
  const lines = [
    '{"type":"shoot"}',
    "junk",
    "x".repeat(3_000_000),
    START,
    '{"type":"chat"}',
    "",
    '{"type":"shoot","by":1}',
  ];
  const { status, stdout, stderr } = await run(["bot", "easy"], lines.join("\n"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\{"cell":"[A-J]\d+"\}\n$/);
  expect(stderr.trim().split("\n")).toEqual([
    'flotilla bot: skipped line 1. No game is under way: "start" comes before "shoot".',
    "flotilla bot: skipped line 2. It is damaged, or is not JSON.",
    "flotilla bot: skipped line 3. It is longer than the limit of 64 kB.",
  ]);
});

test("flotilla bot names the levels when given another", async () => {
  expect(await run(["bot", "wizard"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"wizard" is not a level. Choose easy, normal, skilled, hard or expert.'),
  });
});
