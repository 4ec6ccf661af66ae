import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { makePosition } from "../../src/games/battleship/formats/notation.ts";
import { run } from "../arena/command.ts";
import { knownPositions } from "../support/known-positions.ts";

const folder = mkdtempSync(join(tmpdir(), "flotilla-odds-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALL = "afloat: 3\no...\n.x..\n....\n.o##\n";

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

describe("flotilla odds", () => {
  test.each(["classic", "no-touch"])("prints the known counts of a %s position as JSON", async (kind) => {
    const { position, total, counts } = knownPositions().findLast((known) => known.kind === kind);
    const { stdout } = await run(["odds", "--json"], makePosition(position));
    const chances = counts.map((row) => row.map((count) => count / total));
    expect(JSON.parse(stdout)).toEqual({
      exact: true,
      total,
      counts,
      chances,
      best: expect.stringMatching(/^[A-J]\d+$/),
    });
  });

  test("draws a heat map, from a file in UTF-16 too", async () => {
    const { stdout } = await run(["odds", saved("wide.txt", Buffer.from(`\ufeff${SMALL}`, "utf16le"))]);
    expect(stdout.split("\n").slice(0, 8)).toEqual([
      "    1   2   3   4",
      "A   o  33   .   .",
      "B  33   x *67  33",
      "C   .  33   .   .",
      "D   .   o   #   #",
      "",
      "Best shot: B3 (67%)",
      "Next best: A2 (33%), B1 (33%), B4 (33%) and C2 (33%)",
    ]);
    expect(stdout).toContain("Counted exactly, over 3 possible layouts.");
  });

  test("answers in the file's own labels, and reads a board from plain mode", async () => {
    const lettered = "test/fixtures/positions/letter-columns.txt";
    const { stdout } = await run(["odds", lettered]);
    expect(stdout).toMatch(/^ +A +B +C +D +E +F\n1 .*Best shot: E3 \(36%\).*over 378 possible/s);
    expect(JSON.parse((await run(["odds", lettered, "--json"])).stdout).best).toBe("E3");
    expect((await run(["odds", "test/fixtures/positions/own-board.txt"])).stdout).toContain("B6 (54%)");
  });

  test("says how it read an unusual mark", async () => {
    const [text, reading] = [SMALL.replace(/\bo\b/g, "0"), '"0" was read as a miss.'];
    expect((await run(["odds"], text)).stdout).toContain(reading);
    expect(JSON.parse((await run(["odds", "--json"], text)).stdout).readings).toEqual([reading]);
  });

  test("marks an estimate as one, and fits the largest board in 80 columns", async () => {
    // Fifteen ships have too many layouts to count exactly, even in this corner.
    const rows = [...Array(12).fill("o".repeat(20)), ...Array(8).fill(".".repeat(8).padStart(20, "o"))];
    const large = `afloat: ${"1 ".repeat(15)}\n${rows.join("\n")}\n`;
    const json = JSON.parse((await run(["odds", "--json"], large)).stdout);
    expect(Object.keys(json)).toEqual(["exact", "chances", "best"]);
    expect(json.exact).toBe(false);
    const { stdout } = await run(["odds"], large);
    expect(stdout).toContain("Estimated from samples");
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  test("has no best shot once no ship is afloat", async () => {
    expect(JSON.parse((await run(["odds", "--json"], "afloat: none\n##\n..")).stdout).best).toBeNull();
  });

  test.each([
    [
      "a malformed file",
      () => saved("bad.txt", SMALL.replace("x", "%")),
      'bad.txt: Line 3: "%" at B2 is not a mark.',
    ],
    [
      "ships that fit only one at a time",
      () => saved("tight.txt", "afloat: 3 3\no.o\n...\no..\n"),
      /no layout/i,
    ],
    ["a missing file", () => join(folder, "lost.txt"), "lost.txt: There is no such file."],
    ["a folder", () => folder, "It is a folder, not a file."],
    ["a huge file", () => saved("huge.txt", ".".repeat(2_000_000)), "huge.txt: The position is larger than"],
  ])("explains %s in a line", async (_, file, reason) => {
    const { status, stdout, stderr } = await run(["odds", file(), "--json"]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(reason);
    expect(stderr).toMatch(/^flotilla: .*\n$/);
  });
});
