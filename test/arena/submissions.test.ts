import { readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { findOnPath } from "../../scripts/system.ts";
import { entrantsOf } from "../../src/arena/entrants.ts";
import { entryOf } from "../../src/arena/submissions/folder.ts";
import { unwrap } from "../../src/core/result.ts";
import { COMMAND } from "../support/server.ts";
import { botSource } from "./bot-source.ts";
import { folderMaker, playSubmission } from "./submissions.ts";

const folderOf = folderMaker();
const emptyFiles = (...paths) => folderOf(Object.fromEntries(paths.map((path) => [path, ""])));
const listed = (args, options = {}) => entrantsOf(args, { command: COMMAND, sandbox: false, ...options });
const example = (name) => readFileSync(`examples/${name}`, "utf8");

describe("a folder of bots", () => {
  test("gives each a name of its own, and says what it skips", () => {
    const said = vi.spyOn(console, "error").mockImplementation(() => {});
    const litter = [".DS_Store", "__MACOSX/x.js", "marks.csv"];
    const folder = emptyFiles(
      "Seán O'Brien.js",
      "J. R. Smith/bot.js",
      "li.js",
      "li.ts",
      "easy.js",
      ...litter,
    );
    const entrants = unwrap(listed([folder, "easy"], { outputs: [join(folder, "marks.csv")] }));
    expect(entrants.map(({ name }) => name)).toEqual([
      "J. R. Smith",
      "Seán O'Brien",
      "easy",
      "li",
      "li (2)",
      "easy (2)",
    ]);
    expect(entrants.map(({ level }) => level).filter(Boolean)).toEqual(["easy"]);
    expect(said.mock.calls).toEqual([[`Skipped in ${folder}: .DS_Store, __MACOSX, marks.csv`]]);
  });

  test("holds up to 500, and one can be picked out of more by its name as it is typed", () => {
    const names = Array.from({ length: 499 }, (_, at) => `${at}.js`);
    const folder = emptyFiles(...names, "José.js".normalize("NFD"));
    expect(unwrap(listed([folder]))).toHaveLength(500);
    expect(listed([folder, "easy"]).reason).toBe("the arena takes at most 500 players, not 501.");
    expect(unwrap(listed([folder, "easy"], { only: ["José".normalize("NFC")] }))).toHaveLength(1);
  });

  test.each([
    [["a/bot.py", "a/helper.py", "a/essay.pdf"], "a/bot.py"],
    [["a/bot.py", "a/Main.java"], "a/Main.java"],
    [["a/bot.py", "a/main.py", "a/run"], "a/run"],
    [["a/anything.ts", "a/.hidden.js"], "a/anything.ts"],
    [["a/homework/src/bot.js", "a/__MACOSX/bot.js"], "a/homework/src/bot.js"],
  ])("finds the program among %j", (paths, expected) => {
    const root = emptyFiles(...paths);
    const { folder, file } = unwrap(entryOf(join(root, "a")));
    expect(relative(root, join(folder, file))).toBe(join(expected));
  });

  test("keeps whatever cannot be started, with the reason", () => {
    const folder = emptyFiles(
      "a.docx",
      "b.zip",
      "c/bot.zip",
      "d/one.py",
      "d/two.py",
      "e/bot.c",
      "f.py",
      "g.java",
    );
    symlinkSync("f.py", join(folder, "h.py"));
    vi.stubEnv("PATH", "");
    expect(unwrap(listed([folder])).map(({ fault }) => fault)).toEqual(
      [
        "is no program",
        "is an archive",
        "holds an archive",
        "has several programs, such as one.py and two.py",
        "has no bot.*, main.* or run script",
        "needs Python 3, which is not installed",
        "needs a Java Development Kit, which is not installed",
        "is a link",
      ].map((reason) => expect.stringContaining(reason)),
    );
  });
});

describe("a submission plays", () => {
  const TWO_JAVA_FILES = {
    "a/Main.java": "public class Main { public static void main(String[] words) { Bot.main(words); } }",
    "a/Bot.java": example("Bot.java"),
  };

  test.for([
    [
      "in TypeScript, over two files",
      "node",
      { "a/main.ts": 'enum Unused {}\nimport "./lib/play.js";', "a/lib/play.ts": example("bot.ts") },
    ],
    [
      "in Python, over two files",
      "python3",
      { "a/main.py": "import helper", "a/helper.py": example("bot.py") },
    ],
    [
      "by a script with Windows' line ends",
      "sh",
      { "a/run": "#!/bin/sh\r\nnode x.cjs\r\n", "a/x.cjs": botSource() },
    ],
    ["in Java", "javac", { "a/Zoe's bot.java": example("Bot.java") }],
    ["in Java, over two files", "javac", TWO_JAVA_FILES],
  ])("%s", async ([, program, files], { skip }) => {
    skip(!findOnPath([program]), `${program} is not installed`);
    const { forfeit, transcript } = await playSubmission(join(folderOf(files), "a"), {
      kind: "duel",
      rival: ["easy"],
    });
    expect(forfeit).toBeUndefined();
    expect(transcript.at(-1)).toMatch(/^> {"type":"end"/);
  });

  test.for([
    ["python3", "a.py", example("bot.py").replace("random.seed(1)", "")],
    ["node", "a.js", botSource("console.error(Math.random())")],
  ])(
    "the same game again in %s though it has no seed, and whatever lies beside it",
    async ([program, name, source], { skip }) => {
      skip(!findOnPath([program]), `${program} is not installed`);
      const path = join(folderOf({ [name]: source, "random.py": "exit(1)", "json.py": "exit(1)" }), name);
      const [first, second] = [await playSubmission(path), await playSubmission(path, { sandbox: false })];
      expect(first.forfeit).toBeUndefined();
      expect(second.transcript).toEqual(first.transcript);
    },
  );

  test("or is told which interpreter is missing", async () => {
    const { forfeit } = await playSubmission(folderOf({ run: "#!/usr/bin/env cobol85\n" }));
    expect(forfeit.reason).toMatch(/^needs a program that is not installed\..*cobol85/);
  });
});
