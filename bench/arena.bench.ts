// Marks classes of copies of examples/bot.py, on Linux. `npx tsx bench/arena.bench.ts 100` compares 400 with 40 at 100 games a series.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Results } from "../src/arena/results.ts";
import { report } from "./report.ts";
import { timed } from "./timed.ts";

const FEW_GAMES = process.argv[2] ?? "5";
const OUTPUTS = ["--csv", "marks.csv", "--report", "report"];

/** The sandbox leaves its processes as orphans, whose CPU time only a process that adopts them can count. Node cannot. */
const CPU_COUNTER = `
import ctypes, os, subprocess, sys
PR_SET_CHILD_SUBREAPER = 36
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
subprocess.run(sys.argv[1:], check=True)
try:
    while True: os.wait()
except ChildProcessError:
    open("cpu", "w").write(str(os.times().children_user + os.times().children_system))`;

/** Loaded into the arena and its workers. */
const USAGE_PROBE = `process.on("exit", () => require("node:fs").appendFileSync("usage", JSON.stringify(process.resourceUsage()) + "\\n"));`;

function mark(bots: number, options: readonly string[]) {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-bench-"));
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  try {
    mkdirSync(join(folder, "class"));
    for (let bot = 1; bot <= bots; bot++)
      copyFileSync("examples/bot.py", join(folder, "class", `student ${bot}.py`));
    writeFileSync(join(folder, "probe.cjs"), USAGE_PROBE);
    const arena = [process.execPath, "--require=./probe.cjs", resolve("dist/cli.js"), "arena", "class"];
    const { value: json, time } = timed(() =>
      execFileSync(
        "python3",
        ["-c", CPU_COUNTER, ...arena, "--seed", "bench", "--jobs", "2", "--json", ...options],
        {
          cwd: folder,
          encoding: "utf8",
          stdio: "pipe",
          maxBuffer: Number.POSITIVE_INFINITY,
        },
      ),
    );
    const { ranking }: Results = JSON.parse(json);
    if (ranking.length !== bots || ranking.some(({ forfeits }) => forfeits > 0))
      throw new Error("Not every bot finished its games, so the times would mean nothing.");
    const usages = read("usage")
      .split("\n")
      .map((line): NodeJS.ResourceUsage => JSON.parse(line));
    const megabytes = usages.map(({ maxRSS }) => maxRSS / 1024);
    return {
      seconds: time / 1000,
      cpu: Number(read("cpu")),
      ownCpu: usages.reduce((sum, usage) => sum + (usage.userCPUTime + usage.systemCPUTime) / 1e6, 0),
      // The arena exits last.
      megabytes: megabytes.at(-1) ?? Number.NaN,
      workerMegabytes: Math.max(...megabytes.slice(0, -1)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function show(title: string, run: ReturnType<typeof mark>, mostSeconds?: number): void {
  console.log(title);
  report("  by the clock", run.seconds, "s", mostSeconds ? { atMost: mostSeconds } : undefined);
  report("  CPU time, with the bots'", run.cpu, "s", mostSeconds ? { atMost: 2 * mostSeconds } : undefined);
  report("  of that, the arena's and its workers'", run.ownCpu, "s");
  report("  the arena's peak memory", run.megabytes, "MB", { atMost: 300 });
  report("  a worker's", run.workerMegabytes, "MB");
}

show("40 bots at the default settings, with the CSV and the report", mark(40, OUTPUTS), 300);
show("The same with --no-sandbox", mark(40, [...OUTPUTS, "--no-sandbox"]));

const short = ["--games", FEW_GAMES, "--csv", "marks.csv"];
const forty = mark(40, short);
show(`40 bots at ${FEW_GAMES} games a series, with the CSV`, forty);
show("The same with --no-sandbox", mark(40, [...short, "--no-sandbox"]));
const fourHundred = mark(400, short);
show("400 bots, in the sandbox", fourHundred);
report("  as many times as long as 40, by the clock", fourHundred.seconds / forty.seconds, "", {
  atMost: 12,
});
report("  in CPU time", fourHundred.cpu / forty.cpu, "", { atMost: 12 });
