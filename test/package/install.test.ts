// Installs the package as its users do. All of it happens in a temporary folder, on a copy of what `npm test` has built.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { SANDBOX_IF_ANY } from "../arena/submissions.ts";

const SLOW_INSTALL_MS = 900_000;
const NPM = process.env.npm_execpath?.replace("npx-cli", "npm-cli");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const { dependencies, optionalDependencies, version } = manifest;

const root = mkdtempSync(join(tmpdir(), "flotilla-package-"));
const env = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: inject("extraCertificates"),
  DATABASE_URL: "",
  FLOTILLA_HOME: join(root, "home"),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

async function run(cwd: string, program: string, args: readonly string[], input = ""): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd, env });
  running.child.stdin.on("error", () => {}).end(input);
  const { stdout } = await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  return stdout;
}

const npm = (cwd: string, ...args: string[]) =>
  NPM ? run(cwd, process.execPath, [NPM, ...args]) : run(cwd, "npm", args);

/** A folder with these parts of the checkout, and the package's manifest with these changes. */
function copyOf(name: string, entries: readonly string[], changes: object): string {
  const copy = join(root, name);
  for (const entry of entries) cpSync(entry, join(copy, entry), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, ...changes }));
  return copy;
}

async function installInto(project: string, ...source: string[]): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  await npm(project, "install", ...source);
}

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe("a clone that has not been built", () => {
  /** The package's own way to prepare itself, around a build that needs no tools and takes no time. */
  function unbuiltClone(name: string): string {
    const none = { dependencies: {}, optionalDependencies: {}, devDependencies: {} };
    const scripts = { ...manifest.scripts, build: "node build.cjs" };
    const clone = copyOf(name, [".gitignore", "scripts/install.mjs"], { ...none, scripts });
    writeFileSync(
      join(clone, "package-lock.json"),
      JSON.stringify({ lockfileVersion: 3, packages: { "": {} } }),
    );
    writeFileSync(join(clone, "build.cjs"), 'require("node:fs").cpSync(__filename, "dist/cli.js");');
    return clone;
  }

  test("is built by `npm pack`, which prints the tarball's name alone", async () => {
    const clone = unbuiltClone("unbuilt");
    expect(await npm(clone, "pack", "--silent")).toBe(`flotilla-games-${version}.tgz\n`);
    expect(existsSync(join(clone, "dist/cli.js"))).toBe(true);
  });

  test("is built as it is installed from a git URL, although git ignores the build", async () => {
    const clone = unbuiltClone("repository");
    const author = [
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "commit.gpgsign=false",
    ];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]])
      await run(clone, "git", args);
    const project = join(root, "from git");
    await installInto(project, "--allow-git=root", `git+${pathToFileURL(clone)}`);
    expect(existsSync(join(project, "node_modules/flotilla-games/dist/cli.js"))).toBe(true);
  });
});

describe("installed from a tarball", () => {
  const project = join(root, "from a tarball");
  const installed = join(project, "node_modules/flotilla-games");

  beforeAll(async () => {
    const entries = readdirSync(".").filter(
      (entry) => !/^(\.git|node_modules|build|test-results)$/.test(entry),
    );
    // Without its scripts, so that npm packs the build that is there and does not make another.
    const clone = copyOf("built", entries, { scripts: {} });
    await installInto(project, join(clone, (await npm(clone, "pack", "--silent")).trim()));
  }, SLOW_INSTALL_MS);

  test("the command plays a game in the terminal, and marks a submission in TypeScript", async () => {
    expect(await npm(project, "exec", "--no", "--", "flotilla", "--version")).toBe(`${version}\n`);
    const flotilla = (args: string[], input = "") =>
      run(project, process.execPath, [join(installed, manifest.bin.flotilla), ...args], input);
    expect(await flotilla(["sticks", "--level", "perfect"], "1\n".repeat(11))).toContain("You lose");
    const arena = ["arena", resolve("examples/bot.ts"), "--games", "1", "--json", "--timeout", "60000"];
    expect(JSON.parse(await flotilla([...arena, ...SANDBOX_IF_ANY])).ranking).toMatchObject([
      { name: "bot", forfeits: 0 },
    ]);
  });

  test("the command serves the page, with a working store", async () => {
    const args = [join(installed, "dist/cli.js"), "web", "--port", "0", "--no-open"];
    const server = spawn(process.execPath, args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(server, "close");
    try {
      const [address] = /http:\S+/.exec(String(await Promise.race([once(server.stdout, "data"), closed])));
      const page = await (await fetch(address)).text();
      const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], address));
      expect(script.headers.get("content-type")).toContain("text/javascript");
      expect(await (await fetch(new URL("health", address))).json()).toEqual({ status: "ok" });
    } finally {
      server.kill();
      await closed;
    }
  });

  test("the library's types compile strictly, with no other types installed, and it runs", async () => {
    const program = [
      'import { opponentFor } from "flotilla-games";',
      "// @ts-expect-error",
      'export const misuse = () => opponentFor("admiral");',
      'opponentFor("expert");',
    ];
    writeFileSync(join(project, "program.ts"), program.join("\n"));
    const tsc = [
      resolve("node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipDefaultLibCheck",
    ];
    await run(project, process.execPath, [...tsc, "program.ts"]);
    await run(project, process.execPath, ["program.js"]);
  });

  test.each([
    ["dist", /commander \d.*Permission is hereby granted/s, "preact"],
    ["dist/web", /preact \d.*Permission is hereby granted.*workbox-core \d/s, "commander"],
  ])("%s has the licences of what is bundled in it", (folder, bundled, other) => {
    const notices = readFileSync(join(installed, folder, "THIRD-PARTY-LICENSES.txt"), "utf8");
    expect(notices).toMatch(bundled);
    expect(notices).not.toContain(other);
  });

  test("it holds the build alone, and brings only the packages that the build loads", () => {
    const entries = readdirSync(installed).filter((name) => !["README.md", "node_modules"].includes(name));
    expect(entries.sort()).toEqual(["LICENSE", "dist", "package.json"]);
    const files = readdirSync(join(installed, "dist"), { recursive: true, encoding: "utf8" });
    expect(files.filter((file) => /\.(test\.|map$|tsbuildinfo$)/.test(file))).toEqual([]);
    const code = files
      .filter((file) => file.endsWith(".js"))
      .map((file) => readFileSync(join(installed, "dist", file), "utf8"))
      .join("\n");
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const loading = new RegExp(`(\\(|from )["\`]${name}["\`/]`);
      expect(loading.test(code), `${name} is loaded`).toBe(true);
    }
    expect(existsSync(join(project, "node_modules/typescript"))).toBe(false);
  });
});
