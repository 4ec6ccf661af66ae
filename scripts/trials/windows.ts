// Runs the Windows download under Wine. docs/downloads.md has the command.
// Wine 8 is too old: it lacks TCP_KEEPALIVE, which Node's `fetch` sets, and the SQLite driver's bcryptprimitives.dll.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chromium, expect as expectSoon } from "@playwright/test";
import { chromiumOptions } from "../chromium.ts";
import { filesUnder } from "../files.ts";
import { freePort } from "../system.ts";

const [archive] = process.argv.slice(2);
if (!archive) throw new Error("Give the path of the zip file.");

const PATIENCE_MS = 180_000;
const expect = expectSoon.configure({ timeout: PATIENCE_MS });
const root = mkdtempSync(join(tmpdir(), "flotilla-wine-"));
const place = join(root, "drive_c", "Mes jeux d'été (2) & co");
const env = {
  ...process.env,
  WINEPREFIX: root,
  WINEDEBUG: "-all",
  LANG: "C.UTF-8",
  FLOTILLA_HOME: "",
  DATABASE_URL: "",
};
let runs = 0;

/** Runs a line in the unpacked folder. Its streams are files, because Node under Wine cannot use a Unix pipe. */
function cmd(line: string, input = ""): { output(): string; ended: Promise<unknown[]> } {
  const [script, typed, printed] = ["cmd", "in", "out"].map((kind) =>
    join(root, "drive_c", `${runs}.${kind}`),
  ) as [string, string, string];
  writeFileSync(script, `@${line}\r\n`);
  writeFileSync(typed, input);
  const [from, to] = [openSync(typed, "r"), openSync(printed, "w")];
  const child = spawn("wine", ["cmd", "/c", `C:\\${runs++}.cmd`], {
    cwd: join(place, basename(String(archive), ".zip")),
    // Wine has a C runtime of its own, which a new Windows has not.
    env: { ...env, WINEDLLOVERRIDES: "vcruntime140=n" },
    stdio: [from, to, to],
    timeout: PATIENCE_MS,
  });
  for (const file of [from, to]) closeSync(file);
  return { output: () => readFileSync(printed, "utf8"), ended: once(child, "exit") };
}

async function outputOf(line: string, input?: string): Promise<string> {
  const { output, ended } = cmd(line, input);
  assert.equal((await ended)[0], 0, output());
  return output();
}

async function playInTerminal(): Promise<void> {
  assert.match(await outputOf("flotilla battleship", "random\r\n\r\nb7\r\n"), /You fire at B7/);
  assert.match(await outputOf("flotilla battleship --resume", "b7\r\nc3\r\n"), /You fire at C3/);
  assert.match(await outputOf("flotilla sticks --level perfect", "1\r\n".repeat(11)), /You lose/);
  assert.match(await outputOf("flotilla history"), /21 Sticks/);
  assert.match(filesUnder(join(root, "drive_c/users")).join(), /AppData\/Local\/flotilla\/Data\/history/);
}

async function hostRoom(): Promise<void> {
  const port = await freePort();
  const start = `call "Start Flotilla.cmd" --port ${port}`;
  const server = cmd(start);
  await expect.poll(server.output).toContain("To stop Flotilla");
  assert.match(await outputOf(start), /running already/);

  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    page.setDefaultTimeout(PATIENCE_MS);
    const press = (name: string): Promise<void> =>
      page.getByRole("button", { name, exact: true }).last().click();
    await page.goto(`http://127.0.0.1:${port}/?lang=en#/room`);
    await press("Make a room");
    await page.waitForURL(/room\/\d+/);
    const link = page.url().replace("?lang=en", "");
    const bots = ["Ana", "Ben"].map((name) =>
      cmd(`flotilla join "${link}" --name ${name} --bot "flotilla bot hard" --timeout 60000`),
    );
    const standings = page.getByRole("table", { name: "Standings" });
    await expect(standings.getByRole("rowheader")).toHaveCount(2);
    await press("Start");
    await expect.poll(() => bots.map(({ output }) => output()).join()).toMatch(/You win/);
    await press("End room");
    await press("Yes, end it");
    await expect(page.getByRole("link", { name: "Make another room" })).toBeVisible();
    for (const { ended, output } of bots) assert.equal((await ended)[0], 0, output());
    console.log(server.output(), await standings.innerText());
  } finally {
    await browser.close();
  }
}

try {
  spawnSync("winecfg", ["-v", "win10"], { env, stdio: "ignore" });
  assert.equal(spawnSync("unzip", ["-q", archive, "-d", place]).status, 0);
  for (const step of [playInTerminal, hostRoom]) {
    await step();
    console.log(`${step.name} passed.`);
  }
} finally {
  // This ends the programs of this trial's own Wine folder, and no others.
  spawnSync("wineserver", ["--kill"], { env });
  spawnSync("wineserver", ["--wait"], { env });
  rmSync(root, { recursive: true });
}
