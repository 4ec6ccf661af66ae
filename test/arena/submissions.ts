import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { findOnPath } from "../../scripts/system.ts";
import { playBatch } from "../../src/arena/batch.ts";
import { entrantsOf } from "../../src/arena/entrants.ts";
import { unwrap } from "../../src/core/result.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { COMMAND } from "../support/server.ts";

/** Under CI=true a missing sandbox fails its tests, where otherwise it skips them. */
export const HAS_SANDBOX = process.platform === "linux" && Boolean(findOnPath(["bwrap"]) ?? process.env.CI);
export const SANDBOX_IF_ANY = HAS_SANDBOX ? [] : ["--no-sandbox"];
export const SMALL = ["--size", "6", "--fleet", "3,2"];
const SMALL_RULES = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };

/** Gives a function that writes files, by their paths, into a new folder that lasts as long as the test file. */
export function folderMaker() {
  const root = mkdtempSync(join(tmpdir(), "flotilla-class-"));
  afterAll(() => rmSync(root, { recursive: true }));
  return (files) => {
    const folder = mkdtempSync(join(root, "class-"));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  };
}

/** Plays one game on a small board, with a real process for the submission but without the rest of the arena. */
export async function playSubmission(path, { sandbox = HAS_SANDBOX, kind = "uniform", rival = [] } = {}) {
  const players = unwrap(entrantsOf([path, ...rival], { command: COMMAND, sandbox, isFolderOneBot: true }));
  const settings = { seed: "secret-seed", rules: SMALL_RULES, timeout: 60_000, keepsGames: true };
  const reports = [];
  for await (const report of playBatch(
    { series: { kind, players, games: 1 }, firstGame: 0, games: 1 },
    settings,
  ))
    reports.push(report);
  return { ...reports[0], transcript: reports[0].kept.transcripts[0] };
}
