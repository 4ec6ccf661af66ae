// docs/development.md tells writers what each kind of fence promises.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { COMMAND } from "../support/server.ts";
import { blocksOf, PAGES } from "./pages.ts";

const blocks = PAGES.flatMap(blocksOf);
const programs = blocks.filter(({ fence }) => fence === "ts" || fence === "typescript");
const excerpts = blocks.filter(({ fence }) => fence.startsWith("ts from "));
const lines = blocks.flatMap(({ place, fence, code }) =>
  code
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => ({ place, fence, line: line.replace(/^\$ |\s+#\s.*$/g, "").trim() })),
);

let folder: string;

beforeAll(() => {
  // Inside the checkout, the package's own name leads to its build.
  mkdirSync("build", { recursive: true });
  folder = resolve(mkdtempSync("build/examples-"));
  for (const name of ["src", "examples"]) cpSync(name, join(folder, name), { recursive: true });
  for (const { place, code } of programs) writeFileSync(fileFor(place), code);
});

afterAll(() => rmSync(folder, { recursive: true }));

const fileFor = (place: string): string => join(folder, `${place.replace(/\W/g, "-")}.mts`);

function node(...args: string[]) {
  const env = { ...process.env, FLOTILLA_HOME: join(folder, "home") };
  return spawnSync(process.execPath, args, { cwd: folder, env, input: "", encoding: "utf8" });
}

describe("TypeScript examples", () => {
  test("they type-check against the built library", () => {
    const config = {
      extends: resolve("config/tsconfig.base.json"),
      compilerOptions: { lib: ["es2023"], types: ["node"] },
      files: programs.map(({ place }) => fileFor(place)),
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    expect(node(resolve("node_modules/@typescript/native/bin/tsc"))).toMatchObject({ stdout: "", status: 0 });
  });

  test.each(programs)("$place runs, and prints what it says", ({ place, output }) => {
    const stdout = output ?? expect.any(String);
    const outfile = `${fileFor(place)}.mjs`;
    buildSync({ entryPoints: [fileFor(place)], outfile, bundle: true, packages: "external", format: "esm" });
    expect(node(outfile)).toMatchObject({ stdout, stderr: "", status: 0 });
  });

  test.each(excerpts)("$place quotes the source as it is", ({ fence, code }) => {
    const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
    const source = linesOf(readFileSync(fence.slice("ts from ".length), "utf8"));
    let next = 0;
    for (const line of linesOf(code).filter(Boolean)) {
      next = source.indexOf(line, next) + 1;
      expect(next, line).toBeGreaterThan(0);
    }
  });
});

describe("shell examples", () => {
  const commands = lines.flatMap(({ place, fence, line }) => {
    const [, rest] = /^(?:[A-Z_]+=\S+ )*(?:npx )?(?:flotilla|node dist\/cli\.js)( .*|$)/.exec(line) ?? [];
    if (rest === undefined) return [];
    // The words up to a pipe or a redirection, without their quotes.
    const words = rest.replace(/ [|<>&].*/, "").match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    const args = words.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
    return [{ place, fence, line, args, command: args.slice(0, 1).filter((word) => /^[a-z]/.test(word)) }];
  });

  const helps = new Map<string, string>();

  test.each(commands)("$place: $line has a real command and options", ({ command, args }) => {
    const help = helps.get(command.join()) ?? node(COMMAND, ...command, "--help").stdout;
    helps.set(command.join(), help);
    expect(help).toContain(["Usage: flotilla", ...command].join(" "));
    const options = args.flatMap((word) => /^\[?(--[a-z-]+)/.exec(word)?.[1] ?? []);
    expect(help.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(options));
  });

  const runnable = commands
    .filter(
      ({ fence, line, args }) =>
        fence === "sh" && !["web", "join"].includes(args[0]) && !line.includes(" < "),
    )
    .filter(({ line }, index, all) => all.findIndex((other) => other.line === line) === index);

  test.each(runnable)("$place: $line runs", ({ args }) => {
    const { status, stderr } = node(
      COMMAND,
      ...args,
      ...(args[0] === "arena" ? ["--games", "1", "--jobs", "1"] : []),
    );
    // A file, or the id of a game in the history, that only the reader has.
    const readersFile = args.find(
      (word) => /^(\S+\.(json|txt)|[0-9a-z]{12})$/.test(word) && !existsSync(join(folder, word)),
    );
    if (readersFile && status === 1) expect(stderr).toContain(readersFile);
    else expect(status, stderr).toBe(0);
  });

  test("every npm script that a page names exists", () => {
    const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
    const named = PAGES.flatMap((page) => [
      ...readFileSync(page, "utf8").matchAll(/npm run (?:-\S+ )?([\w:-]+)/g),
    ]);
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining([...new Set(named.map(([, name]) => name))]));
  });
});
