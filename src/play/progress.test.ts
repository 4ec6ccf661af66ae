import { describe, expect, test } from "vitest";
import { playedMatch } from "../../test/support/matches.ts";
import { memoryStorage } from "../../test/support/storage.ts";
import { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { Progress } from "./progress.ts";
import { SafeStorage } from "./storage.ts";

const progressOn = (kept) =>
  new Progress(battleship, new SafeStorage(kept, (notice) => expect.unreachable(notice)));

describe("progress", () => {
  const finished = playedMatch("progress");

  test("resumes the latest match, and does not tally an unfinished one", () => {
    const kept = memoryStorage();
    expect(progressOn(kept).keep(finished.rewind(9))).toBe(false);
    expect(progressOn(kept).latest()).toEqual(finished.rewind(9));
    expect(progressOn(kept).tally()).toEqual({ wins: 0, losses: 0 });
  });

  test("tallies each finished match once", () => {
    const kept = memoryStorage();
    const matches = ["a", "b", "c", "d", "e"].map((seed) => playedMatch(seed));
    const wins = matches.filter((match) => match.status.winner === 0).length;
    expect(matches.map((match) => progressOn(kept).keep(match))).not.toContain(false);
    expect(matches.map((match) => progressOn(kept).keep(match))).not.toContain(true);
    expect(progressOn(kept).tally()).toEqual({ wins, losses: 5 - wins });
  });

  test("keeps no trace of practice", () => {
    const kept = memoryStorage();
    progressOn(kept).keep(unwrap(Match.replay(battleship, { ...finished.record, practice: true })));
    expect(kept.texts).toEqual({});
  });

  test("does not tally a game between two people", () => {
    const progress = progressOn(memoryStorage());
    progress.keep(playedMatch("two", undefined, { opponent: "friend" }));
    expect(progress.tally()).toEqual({ wins: 0, losses: 0 });
  });
});
