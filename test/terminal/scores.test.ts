import { chmodSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect } from "vitest";
import type { Home } from "./home.ts";
import { ENDINGS, findWin } from "./scripts.ts";
import { it } from "./with-home.ts";

const FILE = "family.txt";
const HEADER = "Name\tScore\tSteps\tDifficulty\tDate\n";
const findAs = (name: string): string[] => [
  "find",
  "--seed",
  "a",
  "--scores",
  FILE,
  "--difficulty",
  "beginner",
  "--name",
  name,
];
const listIn = async (home: Home, file = FILE) =>
  JSON.parse((await home.run(["scores", "--scores", file, "--json"])).stdout);

/** Brings twelve games to their last step, and then takes that step in all of them. Player N takes N steps. */
async function winTogether(home: Home, meanwhile?: () => Promise<unknown>): Promise<void> {
  const games = Array.from({ length: 12 }, (_, index) => {
    const steps = 5 + ((index * 7) % 12);
    return { ...home.start(findAs(`Player ${steps}`)), lines: findWin("a", steps) };
  });
  for (const { send, lines } of games) send(lines.slice(0, -1));
  await Promise.all(games.map(({ waitFor }) => waitFor("Ships found: 4/5")));
  await meanwhile?.();
  for (const { send, lines } of games) send(lines.slice(-1));
  for (const { ended } of games) expect(await ended).toMatchObject({ status: 0, stderr: "" });
}

const BEST_TEN = Array.from({ length: 10 }, (_, index) => ({
  name: `Player ${index + 5}`,
  score: Math.round(18_000 / (index + 5)),
}));

describe("storing a score", () => {
  it.for([["missing"], ["empty", ""]])(
    "fills a file that is %s with the first win",
    async ([, text], { home }) => {
      if (text !== undefined) home.write(FILE, text);
      const { stdout } = await home.run(findAs("Zoë"), findWin("a", 12));
      expect(stdout).toContain("Place 1 in the Top 10");
      expect(home.read(FILE)).toMatch(
        new RegExp(`^${HEADER}Zoë\t1500\t12\tbeginner\t\\d{4}-\\d\\d-\\d\\d\n$`),
      );
    },
  );

  it("leaves alone a file that may be something else, and shows the score", async ({ home }) => {
    const list = "Shopping\n\neggs, 12\nmilk\n";
    home.write(FILE, list);
    const { stdout, stderr } = await home.run(findAs("Zoë"), findWin("a", 12));
    expect(stdout + stderr).toMatch(/score of 1500 could not be stored.*does not look like a Top 10/s);
    expect(home.read(FILE)).toBe(list);
  });

  it("keeps the original of a file that is not in its own form, and says so", async ({ home }) => {
    const tally = "Ann wins: 2\nComputer wins: 0\n";
    home.write(FILE, tally);
    home.write(`${FILE}.original-1`, "An earlier one");
    const { stderr } = await home.run(findAs("Al"), findWin("a"));
    expect(stderr).toMatch(/no header.*family.txt.original-2/s);
    expect(home.read(`${FILE}.original-2`)).toBe(tally);
    expect((await home.run(findAs("Bo"), findWin("a"))).stderr).toBe("");
    expect(home.files()).toHaveLength(3);
  });

  it("keeps the earlier of two equal scores ahead, and never a loss or an unranked win", async ({ home }) => {
    for (const name of ["Zed", "Abe"]) await home.run(findAs(name), findWin("a"));
    await home.run(["find", "--seed", "a", "--scores", FILE], ENDINGS.find.lose.lines);
    expect((await home.run([...findAs("Sonar"), "--sonar"], findWin("a"))).stdout).toContain("You win");
    expect(await listIn(home)).toMatchObject([{ name: "Zed" }, { name: "Abe" }]);
  });

  it("leaves a whole file when killed in mid-write, and the right ten when twelve more games end at once", async ({
    home,
  }) => {
    const before = `${HEADER}Old\t1\n`;
    home.write(FILE, before);
    await winTogether(home, async () => {
      const preload = {
        NODE_OPTIONS: `--require ${JSON.stringify(resolve("test/fixtures/die-in-mid-write.cjs"))}`,
      };
      expect((await home.run(findAs("Doomed"), findWin("a"), preload)).status).toBe(null);
      expect(home.read(FILE)).toBe(before);
      expect(home.files()).toContain(`${FILE}.lock`);
    });
    expect(await listIn(home)).toMatchObject(BEST_TEN);
    expect(home.read(FILE).split("\n")).toHaveLength(12);
    expect(home.files().filter((name) => name.includes(FILE))).toEqual([FILE]);
  });

  it("tries again when a rename fails for a moment", async ({ home }) => {
    const preload = {
      NODE_OPTIONS: `--require ${JSON.stringify(resolve("test/fixtures/refuse-renames.cjs"))}`,
    };
    expect((await home.run(findAs("Al"), findWin("a"), preload)).stderr).toBe("refused\n".repeat(3));
    expect(home.read(FILE)).toContain("Al\t3600");
  });

  it("writes through a link to the file", async ({ home }) => {
    home.write("real.txt", HEADER);
    symlinkSync("real.txt", home.path(FILE));
    await home.run(findAs("Al"), findWin("a"));
    expect(lstatSync(home.path(FILE)).isSymbolicLink()).toBe(true);
    expect(home.read("real.txt")).toContain("Al\t3600");
  });

  it("reports a row that it cannot read by its line, and keeps it", async ({ home }) => {
    home.write(FILE, "Name,Score\nAl,many\nBo,12\n");
    const { stderr } = await home.run(findAs("Cy"), findWin("a"));
    expect(stderr).toMatch(/family.txt.*Line 2.*"many"/);
    expect(home.read(FILE)).toMatch(/Cy\t3600.*Bo\t12\nAl\tmany\n/s);
  });

  it.for([
    ["damaged", "PK\x03\x04\0\0\0junk", 0o644, "damaged"],
    ["in Windows-1251", Buffer.from("\xc0\xed\xff 900\n", "latin1"), 0o644, "UTF-8"],
    ["over 1 MB", "Al\t1\n".repeat(200_001), 0o644, "1 MB"],
    ["read-only", HEADER, 0o444, "read-only"],
  ] as const)(
    "shows the score and leaves the file alone when it is %s",
    async ([, text, mode, cause], { home }) => {
      home.write(FILE, text);
      chmodSync(home.path(FILE), mode);
      const { status, stdout, stderr } = await home.run(findAs("Al"), findWin("a"));
      expect({ status, stdout }).toEqual({
        status: 0,
        stdout: expect.stringMatching(/You win.*Score: 3600/),
      });
      expect(stderr).toMatch(new RegExp(`3600 could not be stored in ${FILE}.*${cause}`));
      expect(readFileSync(home.path(FILE)).equals(Buffer.from(text))).toBe(true);
    },
  );
});

describe("a name", () => {
  it("comes back whole, and stays text", async ({ home }) => {
    const names = [`李雷 O'Neil; "Doc"`, "=1+1 <b>x</b>"];
    const args = ["find", "--seed", "a", "--scores", FILE];
    for (const name of names) await home.run(args, [name, "beginner", ...findWin("a")]);
    expect((await listIn(home)).map(({ name }) => name)).toEqual(names);
    const { stdout } = await home.run(["scores", "--scores", FILE]);
    for (const name of names) expect(stdout).toContain(`  ${name}  `);
    expect(home.read(FILE)).not.toMatch(/^"?=/m);
  });

  it("never brings an escape code to the terminal, from a flag, a prompt or the file", async ({ home }) => {
    const name = "\x1b]0;owned\x07\x1b[41mRed\x9b2J";
    home.write(FILE, `${HEADER}${name}\t9\t1\t\x1b[5m\t\x1b[8m\nAl\t\x1b[2J\n`);
    const runs = [
      await home.run(findAs(name), findWin("a")),
      await home.run(["find", "--seed", "a", "--scores", FILE], [name, "1", ...findWin("a")]),
      await home.run(["scores", "--scores", FILE]),
    ];
    for (const { stdout, stderr } of runs) {
      expect(stdout).toContain("Red");
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
    const terminal = home.open(["find", "--scores", FILE]);
    await terminal.waitFor(/Red.*Your name/s);
    expect(terminal.output).not.toMatch(/owned|\[41m|\[5m|\[8m|\x9b/);
  });
});

describe("flotilla scores", () => {
  it("gives null for what a row lacks, and an empty list for no file", async ({ home }) => {
    expect(await home.run(["scores", "--json"])).toEqual({ status: 0, stdout: "[]\n", stderr: "" });
    home.write("top10.txt", "score;name\n7;Al\n");
    const { stdout } = await home.run(["scores", "--json"]);
    expect(JSON.parse(stdout)).toEqual([{ name: "Al", score: 7, steps: null, difficulty: null, date: null }]);
  });

  it("fails on a file that is not text", async ({ home }) => {
    home.write("top10.txt", "PK\x03\x04\0\0");
    expect(await home.run(["scores"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("top10.txt"),
    });
  });

  it("reads UTF-16, and names the cause for an older encoding", async ({ home }) => {
    const file = (name) => resolve("test/fixtures/top10", name);
    expect((await listIn(home, file("utf-16-big-endian.txt")))[0].name).toBe("Zoë");
    const { status, stderr } = await home.run(["scores", "--scores", file("windows-1252.txt")]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("save it again as UTF-8")]);
  });
});
