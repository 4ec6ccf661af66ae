// What a player stored with any release must open in every later one. Never edit a fixture: add one.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { habitsDocument } from "../../src/play/battleship/computer.ts";
import { heldSeats } from "../../src/play/battleship/live/seats.ts";
import { carryOverOnce } from "../../src/play/storage/carry-over.ts";
import { COMMAND } from "../support/server.ts";
import { agreedTally, DATA_V1, gamesIn, historyOn, memoryStorage, textsIn } from "../support/storage.ts";

/** These held nothing that the games do not, so they are deleted unread. */
const RETIRED = ["flotilla-unfinished-games"];

function headersIn(folder, ending, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .flatMap((name) => [...readFileSync(join(folder, name), "utf8").matchAll(pattern)])
    .map(([, format, version]) => ({ format, version: Number(version) }));
}

describe("the stored formats", () => {
  const declared = headersIn("src", /(?<!\.test)\.tsx?$/, /format: "(flotilla-[a-z-]+)", version: (\d+)/g);
  const kept = headersIn("test/fixtures", /\.json$/, /"format": "(flotilla-[a-z-]+)",\s+"version": (\d+)/g);

  test("each have a fixture of every version, and a row in the manual", () => {
    const manual = readFileSync("docs/formats.md", "utf8");
    for (const { format, version } of declared) {
      for (let older = 1; older <= version; older++) expect(kept).toContainEqual({ format, version: older });
      expect(manual).toContain(`\`${format}\``);
    }
  });

  test("include every one that has a fixture", () => {
    const names = (headers) => new Set(headers.map(({ format }) => format));
    expect(new Set([...names(declared), ...RETIRED])).toEqual(names(kept));
  });
});

describe("a data folder of version 1", () => {
  test.each([
    [
      "battleship",
      ["E  #  o  .  .  .  .  .  .  .  o", "J  .  .  .  .  .  S  S  x  o  .", "Afloat: 5 4 3 3\n"],
    ],
    ["find", ["Lives: 14  Ships found: 1/5  Steps: 3"]],
    ["sticks", ["Turn: 5  Sum: 5"]],
    ["dice", ["Roll 2: 1  Sum: 5"]],
  ])("resumes its game of %s in the terminal", (game, lines) => {
    const home = mkdtempSync(join(tmpdir(), "flotilla-fixture-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    cpSync(DATA_V1, home, { recursive: true });
    const env = { ...process.env, FLOTILLA_HOME: home };
    const run = spawnSync(process.execPath, [COMMAND, game, "--resume"], {
      env,
      input: "",
      encoding: "utf8",
    });
    expect(run).toMatchObject({ status: 0, stderr: "" });
    for (const line of lines) expect(run.stdout).toContain(line);
  });

  test("keeps its tally and its learned habits", async () => {
    const history = historyOn(memoryStorage(textsIn(DATA_V1)));
    expect(await agreedTally(history, "battleship")).toEqual({ wins: 1, losses: 2 });
    const { games, recent } = history.storage.get(habitsDocument);
    expect({ games, recent }).toMatchObject({
      games: 3,
      recent: JSON.parse(textsIn(DATA_V1)[habitsDocument.name]).recent,
    });
  });
});

test("a data folder with a history of version 1 opens whole", async () => {
  const history = historyOn(memoryStorage(textsIn("test/fixtures/history-v1")));
  await carryOverOnce(history);
  const games = await gamesIn(history);
  expect(games.map(({ game, outcome }) => `${game} ${outcome}`)).toEqual([
    "battleship unfinished",
    "sticks unfinished",
    "dice won",
  ]);
  expect(history.latest("sticks").record.moves).toHaveLength(2);
  expect(heldSeats(history.storage)).toMatchObject([{ id: games[0].id, waitingFor: "fleets" }]);
  expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
});

test("a data folder with a deleted game and an index of version 2 opens whole", async () => {
  const storage = memoryStorage(textsIn("test/fixtures/history-v2"));
  const history = historyOn(storage);
  await carryOverOnce(history);
  expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
  history.restore(Object.keys(history.deletions)[0]);
  expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 1 });
});
