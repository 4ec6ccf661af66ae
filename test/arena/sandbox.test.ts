// Every guard is tried on this test's own files, process and server.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BotProcess } from "../../src/bots/bot-process.ts";
import { botSource } from "./bot-source.ts";
import { run, start } from "./command.ts";
import { PATIENCE } from "./processes.ts";
import { folderMaker, HAS_SANDBOX, playSubmission } from "./submissions.ts";

const folderOf = folderMaker();

/** A command that waits, and that no other process on the machine is running. */
const newSleeper = () => `sleep 300.${randomInt(1e9)}`;
const isRunning = (command) =>
  execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n").includes(command);

describe.runIf(HAS_SANDBOX)("the sandbox", () => {
  test.each(["ana.js", "ana/bot.js"])(
    "lets %s read itself and write to a scratch folder, and no more",
    async (file) => {
      const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
      onTestFinished(() => void server.close());
      await once(server, "listening");
      vi.stubEnv("MARKERS_VARIABLE", "private");
      const elsewhere = folderOf({ "marks.txt": "private" });
      const tries = {
        "read itself": "fs.readFileSync(__filename)",
        "write to scratch": 'fs.writeFileSync(process.env.TMPDIR + "/notes", "x")',
        "read a classmate's": `fs.readFileSync(__dirname + "${file.includes("/") ? "/.." : ""}/ben.js")`,
        "read the marker's": `fs.readFileSync("${elsewhere}/marks.txt")`,
        "write the marker's": `fs.appendFileSync("${elsewhere}/marks.txt", "x")`,
        "change itself": 'fs.appendFileSync(__filename, " ")',
        "write beside itself": 'fs.writeFileSync(__dirname + "/notes", "x")',
        "read a variable": "process.env.MARKERS_VARIABLE.length",
        "see the arena": `assert(fs.readFileSync("/proc/${process.pid}/cmdline", "utf8").includes("vitest"))`,
        connect: `await events.once(net.connect(${server.address().port}, "127.0.0.1").on("error", () => {}), "connect")`,
      };
      const probe = `if (shots === 1) {
      const [fs, net, events, assert] = ["fs", "net", "events", "assert"].map((name) => require(name));
      ${Object.entries(tries)
        .map(([name, code]) => `try { ${code}; console.error("${name}"); } catch {}`)
        .join("\n")}
    }`;
      const path = join(folderOf({ [file]: botSource(probe), "ben.js": "" }), file.split("/")[0]);
      const succeeded = async (sandbox) => {
        const { transcript, forfeit } = await playSubmission(path, { sandbox });
        expect(forfeit).toBeUndefined();
        expect(transcript.join()).not.toContain("secret-seed");
        return transcript.filter((line) => line.startsWith("!")).map((line) => line.slice(2));
      };
      expect(await succeeded(true)).toEqual(["read itself", "write to scratch"]);
      expect(await succeeded(false)).toEqual(Object.keys(tries));
    },
  );

  test.each([
    ["memory", { "bot.js": botSource("Buffer.allocUnsafe(1.5 * 2 ** 30)") }, /allocation failed/],
    [
      "standard error",
      { "bot.js": botSource('await new Promise(() => console.error("x".repeat(2e6)))') },
      /^flooded its standard error/,
    ],
    [
      "scratch folder",
      { run: 'for n in 1 2; do head -c 40000000 /dev/zero > "$TMPDIR/$n" || exit 1; done' },
      /No space left/,
    ],
    [
      "processes",
      { run: "for n in $(seq 40); do sleep 300 & done; wait" },
      /^started more than 32 processes/,
    ],
  ])("limits a bot's %s", async (_, files, reason) => {
    expect((await playSubmission(folderOf(files))).forfeit.reason).toMatch(reason);
  });

  test("counts the memory of all its processes together", async () => {
    const args = ["-c", `"${process.execPath}" -e "setInterval(() => {}, 1000)" & wait`];
    const bot = new BotProcess(
      { command: "sh", args, limits: { megabytes: 10, processes: 5, noteMegabytes: 1 } },
      60_000,
    );
    await expect(bot.ask({ type: "shoot" })).rejects.toThrow("used more than 10 MB of memory.");
  });

  test.each(["SIGINT", "SIGKILL"])("leaves not even a daemon when the arena gets %s", async (signal) => {
    const sleeper = newSleeper();
    const folder = folderOf({ "ana/run": `(setsid ${sleeper} &); cat > /dev/null` });
    const { child, ended } = start(["arena", folder, "--timeout", "600000", "--jobs", "1"]);
    onTestFinished(() => void child.kill());
    await expect.poll(() => isRunning(sleeper), PATIENCE).toBe(true);
    child.kill(signal);
    await ended;
    await expect.poll(() => isRunning(sleeper), PATIENCE).toBe(false);
  });

  test("nor when a bot ends by itself", async () => {
    const sleeper = newSleeper();
    const files = { run: `(setsid ${sleeper} &); node play.cjs`, "play.cjs": botSource() };
    expect((await playSubmission(folderOf(files))).forfeit).toBeUndefined();
    await expect.poll(() => isRunning(sleeper), PATIENCE).toBe(false);
  });
});

test("where there is no sandbox, a folder is refused with the way forward", async () => {
  const folder = folderOf({ "ana.js": botSource() });
  vi.stubEnv("PATH", "");
  expect(await run(["arena", folder])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("--no-sandbox"),
  });
  const { stdout } = await run(["arena", folder, "--no-sandbox", "--games", "1", "--jobs", "1", "--json"]);
  expect(JSON.parse(stdout).ranking).toMatchObject([{ name: "ana", rank: 1, forfeits: 0 }]);
});
