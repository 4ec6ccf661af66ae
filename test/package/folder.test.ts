// The download for this system, unpacked where a person might, and run with no Node on the path.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { findOnPath, freePort } from "../../scripts/system.ts";
import { HAS_SANDBOX, SANDBOX_IF_ANY } from "../arena/submissions.ts";
import { gather } from "../server/visitors.ts";

const PATIENCE = { timeout: 60_000 };

describe.runIf(process.platform === "linux")("the Linux folder", () => {
  const name = `flotilla-linux-${process.arch}`;
  let root: string;
  let folder: string;
  let env: NodeJS.ProcessEnv;

  beforeAll(() => {
    root = mkdtempSync(join(tmpdir(), "flotilla-folder-"));
    const [out, place, bin] = ["downloads", "Mes jeux d'été", "bin"].map((part) => join(root, part));
    execFileSync(process.execPath, ["--import=tsx", "scripts/package/write.ts", "--out", out], {
      env: { ...process.env, NODE_EXTRA_CA_CERTS: inject("extraCertificates") },
    });
    for (const made of [place, bin]) mkdirSync(made);
    execFileSync("tar", ["-xf", join(out, `${name}.tar.gz`), "-C", place]);
    folder = join(place, name);
    // What the scripts use, and the one that opens a browser.
    for (const tool of ["readlink", "sed", "grep", "cut", "uname", "ps"])
      if (findOnPath([tool])) symlinkSync(findOnPath([tool]), join(bin, tool));
    writeFileSync(join(bin, "browser"), `#!/bin/sh\necho "$1" >> "${root}/opened"\n`, { mode: 0o755 });
    env = { PATH: bin, HOME: join(root, "home"), BROWSER: "browser", XDG_CURRENT_DESKTOP: "X-Generic" };
  }, 900_000);
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  function doubleClick(port: number) {
    const child = spawn(join(folder, "Start Flotilla.sh"), ["--port", String(port)], {
      env,
      cwd: "/",
      detached: true,
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        output += text;
      });
    const closed = once(child, "close");
    const closeWindow = async () => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGHUP");
      await closed;
    };
    onTestFinished(closeWindow);
    return { output: () => output, closed, closeWindow };
  }

  test("lies beside the one file, and holds Node's licence", () => {
    expect(readdirSync(join(root, "downloads")).sort()).toEqual([name, `${name}.tar.gz`, "flotilla.html"]);
    expect(readFileSync(join(folder, "node/LICENSE.txt"), "utf8")).toContain(
      "Copyright Node.js contributors",
    );
  });

  test("its command plays, saves and runs a bot on its own Node, through a link too", () => {
    const link = join(root, "bin/flotilla");
    symlinkSync(join(folder, "flotilla"), link);
    const flotilla = (args: string[], input = "") => spawnSync(link, args, { env, input, encoding: "utf8" });
    expect(flotilla(["sticks", "--level", "perfect"], "1\n".repeat(11)).stdout).toContain("You lose");
    expect(flotilla(["history"]).stdout).toContain("21 Sticks");
    const arena = flotilla(["arena", `node "${folder}/app/dist/cli.js" bot easy`, "--games", "1", "--json"]);
    expect(JSON.parse(arena.stdout).players[0].forfeits).toEqual([]);
    expect(flotilla(["--no-such-option"]).status).toBe(2);
  });

  test("its command marks a submission in TypeScript, in the sandbox", () => {
    if (HAS_SANDBOX) symlinkSync(findOnPath(["bwrap"]), join(root, "bin/bwrap"));
    const args = [
      "arena",
      "examples/bot.ts",
      "--games",
      "1",
      "--json",
      "--timeout",
      "60000",
      ...SANDBOX_IF_ANY,
    ];
    const { stdout } = spawnSync(join(folder, "flotilla"), args, { env, encoding: "utf8" });
    expect(JSON.parse(stdout).ranking).toMatchObject([{ name: "bot", forfeits: 0 }]);
  });

  test("a double click hosts a room and opens the browser, a second opens the first, and the window stops it", async () => {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}/`;
    const opened = () => readFileSync(join(root, "opened"), "utf8").split(address).length - 1;
    const first = doubleClick(port);
    await expect.poll(opened, PATIENCE).toBe(1);
    await expect.poll(first.output, PATIENCE).toContain("To stop Flotilla, close it");
    await gather([address], ["Иван", "Zoë"]);
    expect(existsSync(join(root, "home/.local/share/flotilla/matches.sqlite"))).toBe(true);

    const second = doubleClick(port);
    expect([(await second.closed)[0], second.output()]).toEqual([
      0,
      `Flotilla is running already, at ${address}\n`,
    ]);
    await expect.poll(opened, PATIENCE).toBe(2);
    await first.closeWindow();
    await expect(fetch(address)).rejects.toThrow();
  });

  test("a port that another program holds is explained, and the next is taken", async () => {
    const other = createServer((_request, response) => response.end("Hello")).listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { output } = doubleClick(other.address().port);
    await expect
      .poll(output, PATIENCE)
      .toContain(`Port ${other.address().port} is already in use by another program`);
    expect(await (await fetch(/http:\S+/.exec(output())[0])).text()).toContain("<title>Flotilla");
  });
});
