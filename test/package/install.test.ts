// Installs the package as its users do. All of it happens in a temporary folder, on a copy of the checkout.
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
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { blocksOf } from "../docs/pages.ts";

const SLOW_INSTALL_MS = 900_000;
const NPM = process.env.npm_execpath?.replace("npx-cli", "npm-cli");
const { dependencies, optionalDependencies, version } = JSON.parse(readFileSync("package.json", "utf8"));

const root = mkdtempSync(join(tmpdir(), "flotilla-package-"));
const env = {
  ...process.env,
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

/** The checkout as git would clone it once its changes were committed. */
function copyOfCheckout(name: string): string {
  const isLeftOut = (entry: string): boolean => /^(\.git|node_modules|dist|build|test-results)$/.test(entry);
  for (const entry of readdirSync(".").filter((entry) => !isLeftOut(entry))) {
    cpSync(entry, join(root, name, entry), { recursive: true });
  }
  return join(root, name);
}

async function installInto(project: string, ...source: string[]): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  await npm(project, "install", ...source);
}

const INSTALLS = {
  async "a tarball"(project: string): Promise<void> {
    const clone = copyOfCheckout("packed");
    const tarball = (await npm(clone, "pack", "--silent")).trim();
    await installInto(project, join(clone, tarball));
  },

  async "a git URL"(project: string): Promise<void> {
    const clone = copyOfCheckout("repository");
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
    await installInto(project, "--allow-git=root", `git+${pathToFileURL(clone)}`);
  },
};

const projectFor = (source: string): string => join(root, `from ${source}`);

beforeAll(async () => {
  const installs = Object.entries(INSTALLS).map(([source, install]) => install(projectFor(source)));
  await Promise.allSettled(installs);
  await Promise.all(installs);
}, SLOW_INSTALL_MS);

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe.each(Object.keys(INSTALLS))("installed from %s", (source) => {
  const project = projectFor(source);
  const installed = join(project, "node_modules/flotilla-games");

  test("the command plays a game in the terminal", async () => {
    const flotilla = (args: string[], input = "") =>
      run(
        project,
        process.execPath,
        [NPM ?? join(dirname(process.execPath), "npm"), "exec", "--no", "--", "flotilla", ...args],
        input,
      );
    expect(await flotilla(["--version"])).toBe(`${version}\n`);
    expect(await flotilla(["sticks", "--level", "perfect"], "1\n".repeat(11))).toContain("You lose");
    expect(JSON.parse(await flotilla(["arena", "easy", "--games", "2", "--json"])).games).toBe(2);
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

  test("the library's examples compile strictly, with no other types installed, and run", async () => {
    const examples = blocksOf("docs/library.md").filter(({ fence }) => fence === "ts");
    const files = examples.map((_, index) => `example-${index}.ts`);
    for (const [index, { code }] of examples.entries()) writeFileSync(join(project, files[index]), code);
    const misuse =
      'import { opponentFor } from "flotilla-games";\n// @ts-expect-error\nopponentFor("admiral");';
    writeFileSync(join(project, "misuse.ts"), misuse);
    const tsc = [
      resolve("node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipDefaultLibCheck",
    ];
    await run(project, process.execPath, [...tsc, ...files, "misuse.ts"]);
    for (const [index, { output }] of examples.entries()) {
      expect(await run(project, process.execPath, [`example-${index}.js`])).toBe(output);
    }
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
      expect(new RegExp(`(require\\(|import\\(|from )"${name}["/]`).test(code), `${name} is loaded`).toBe(
        true,
      );
    }
    expect(existsSync(join(project, "node_modules/typescript"))).toBe(false);
  });
});
