import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import type { Results } from "../../src/arena/results.ts";
import { COMMAND } from "../support/server.ts";
import { botSource } from "./bot-source.ts";
import { run, start } from "./command.ts";
import { NODE } from "./processes.ts";
import { folderMaker, SANDBOX_IF_ANY, SMALL } from "./submissions.ts";

const folderOf = folderMaker();
const PATIENT = ["--timeout", "60000", ...SMALL, ...SANDBOX_IF_ANY];

describe("a class is marked with one command", () => {
  const CRASHER = "Zoë O'Neil";
  const out = folderOf({});
  const read = (...path) => readFileSync(join(out, ...path), "utf8");
  let results: Results;

  beforeAll(async () => {
    const folder = folderOf({
      "=SUM(1;2).js": botSource(),
      [`${CRASHER}/bot.js`]: botSource(
        'console.error("aiming", at); if (game === 2 && at === 1) throw new Error("<b>lost</b>;=1+1")',
      ),
      "Essay writer.docx": "",
    });
    const outputs = [
      "--csv",
      join(out, "marks.csv"),
      "--report",
      join(out, "report"),
      "--save",
      join(out, "games"),
    ];
    const { status, stdout, stderr } = await run([
      "arena",
      folder,
      "--games",
      "2",
      "--seed",
      "it's",
      "--json",
      ...outputs,
      ...PATIENT,
    ]);
    expect(status, stderr).toBe(0);
    results = JSON.parse(stdout);
  });

  test("in a ranking, where forfeits cost and what cannot start is last", () => {
    expect(results.ranking).toMatchObject([
      { name: "=SUM(1;2)", rank: 1, forfeits: 0, hides: expect.any(Number) },
      { name: CRASHER, rank: 2, forfeits: 5, reason: expect.stringContaining("<b>lost</b>") },
      {
        name: "Essay writer",
        rank: 3,
        mean: 36,
        beats: "none",
        reason: expect.stringContaining("is no program"),
      },
    ]);
    expect(results.headToHead).toMatchObject([{ players: ["=SUM(1;2)", CRASHER] }]);
  });

  test("in a CSV, where no name or output is a formula, even if it is split at semicolons", () => {
    const { data } = Papa.parse(read("marks.csv"), { header: true, skipEmptyLines: true });
    expect(data.map((row) => [row.Name, row.Rank, row.Mean])).toEqual(
      results.ranking.map(({ name, rank, mean }) => [name.replace(/^=/, "'="), `${rank}`, mean.toFixed(2)]),
    );
    expect(read("marks.csv")).not.toContain(";=");
  });

  test("in a page for each student, which names no other", () => {
    const pages = readdirSync(join(out, "report", "students"));
    expect(pages).toEqual(["Essay-writer.html", "SUM-1-2.html", "Zoë-O-Neil.html"]);
    for (const page of pages) {
      const text = read("report", "students", page);
      expect(results.ranking.filter(({ name }) => text.includes(name))).toHaveLength(1);
      expect(text).not.toMatch(/href=|<b>lost/);
    }
  });

  test("and a forfeit's command plays that game again, with the bot's notes at their place", () => {
    const { replay } = results.players.find(({ name }) => name === CRASHER).forfeits[0];
    const transcript = execSync(replay.replace("flotilla", `${NODE} "${COMMAND}"`), { encoding: "utf8" });
    expect(transcript).toMatch(
      /\n> {"type":"shoot"}\n! aiming 0\n< {"cell":"A1"}\n> {"type":"result","cell":"A1".*\n> {"type":"shoot"}\n! aiming 1\n[\s\S]*! Error: <b>lost/,
    );
    expect(read("games", "3-Zoë-O-Neil-vs-uniform-forfeit-2.txt")).toBe(
      `${transcript}\nTo play it again:\n${replay}\n`,
    );
  });
});

test("Ctrl-C keeps the marks of those that have finished", async () => {
  const folder = folderOf({ "ana.js": botSource(), "ben.js": botSource("if (game === 2) return") });
  const csv = join(folderOf({}), "marks.csv");
  const { child, ended } = start(["arena", folder, "--games", "2", "--jobs", "1", "--csv", csv, ...PATIENT]);
  onTestFinished(() => void child.kill());
  // Ana's eight games are over, and Ben's first.
  child.stderr.on("data", (text) => text.includes("Played 9 of") && child.kill("SIGINT"));
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(stdout).toMatch(/stopped early\n.*\n +1 ana .*\n +- ben /);
  expect(readFileSync(csv, "utf8")).toMatch(/\n"ana",1,.*\r\n"ben",,.*stopped before it had finished/);
});

describe("flotilla check", () => {
  const check = (source) => run(["check", folderOf({ "bot.js": source }), ...PATIENT]);

  test("passes a sound bot, with hints and the command that scores it", async () => {
    const { status, stdout } = await check(botSource());
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^(✓ .*\n){4}[\s\S]*! It places the same fleet each time[\s\S]*flotilla arena \S+ --only class-/,
    );
  });

  test.each([
    [
      `return console.log("{'cell': 'A1', 'because': 'it is the very first square'}")`,
      /double quotes[\s\S]*< {'cell': 'A1', 'because': 'it is the very first square'}/,
    ],
    ["at = 0", /at A1, which it had already\s+tried[\s\S]*Remember every square/],
    ["if (game === 2) process.exit()", /In game 2 your bot exited[\s\S]*do not stop after one game/],
  ])("explains `%s`", async (fault, explanation) => {
    expect(await check(botSource(fault))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(explanation),
    });
  });
});
