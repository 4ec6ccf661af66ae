// What the outcome of a game of Battleship says of the player's progress.

import { playAlike } from "../../../games/battleship/rules/presets.ts";
import { LEVELS, type Level, levelNamed } from "../../../games/battleship/rules/state.ts";
import type { GameResult } from "../../statistics.ts";
import { bestOf, isRanked, isWon, longestRunIn } from "../../statistics.ts";
import type { History } from "../../storage/history.ts";
import { earlierTallyOf } from "../../tally.ts";
import { readResults } from "./progress.ts";

/** So many wins in a row make a run that is worth a word. */
const RUN = 3;

export type PersonalBest =
  | { readonly type: "fewest-shots"; readonly shots: number; readonly before: number }
  | { readonly type: "first-win"; readonly level: Level }
  | { readonly type: "longest-run"; readonly wins: number };

export interface Milestones {
  readonly best?: PersonalBest;
  /** After a run of wins at one level. */
  readonly stepUp?: { readonly wins: number; readonly level: Level; readonly next: Level };
}

/** What one game of the history achieved, beside all the others. Only a win without help achieves anything. */
export async function milestonesOf(history: History, id: string): Promise<Milestones> {
  const ranked = (await readResults(history)).filter(
    (one) => one.kind.game === "battleship" && isRanked(one),
  );
  const result = ranked.find((one) => one.id === id);
  const level = levelNamed(result?.kind.level ?? "");
  const rules = result?.kind.rules;
  if (!result || !isWon(result) || !level || !rules) return {};
  const atLevel = ranked.filter(({ kind }) => kind.level === level);

  const personalBest = (): PersonalBest | undefined => {
    const rivals = ranked.filter(
      (one) => one !== result && one.kind.rules && playAlike(one.kind.rules, rules),
    );
    const [shots, before] = [result.score, bestOf(rivals)?.score];
    if (shots && before && shots < before) return { type: "fewest-shots", shots, before };
    // The first release did not note the levels of its wins.
    const isFirstWin = atLevel.filter(isWon).length === 1;
    if (isFirstWin && earlierTallyOf(history, "battleship").wins === 0) return { type: "first-win", level };
    const wins = runEndingWith(result, ranked);
    return wins >= RUN && wins > longestRunIn(ranked.slice(0, -1))
      ? { type: "longest-run", wins }
      : undefined;
  };

  const wins = runEndingWith(result, atLevel);
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  return { best: personalBest(), stepUp: next && wins >= RUN ? { wins, level, next } : undefined };
}

/** The wins in a row at the end of some results, if this is the last of them. */
function runEndingWith(result: GameResult, results: readonly GameResult[]): number {
  return results.at(-1) === result ? results.length - 1 - results.findLastIndex((one) => !isWon(one)) : 0;
}
