// Which games count. The menus, the history's list and the statistics all ask here, so they cannot disagree.
import { earlierTallyDocument } from "./storage/documents.ts";
import type { History } from "./storage/history.ts";
import type { Reading } from "./storage/results-index.ts";
import { canContinue } from "./storage/saved-game.ts";
import type { Summary } from "./storage/summary.ts";

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

/** The games in the tally, oldest first. Of several copies of one game, the first to be finished counts. */
export function countedAmong(summaries: readonly Summary[]): Summary[] {
  const first = new Map<string, Summary>();
  for (const summary of summaries) {
    if (summary.kind.isCounted && summary.time < (first.get(summary.key)?.time ?? Infinity))
      first.set(summary.key, summary);
  }
  return [...first.values()];
}

export function tallyAmong(results: readonly Summary[]): Tally {
  const wins = results.filter(({ kind }) => kind.outcome === "won").length;
  return { wins, losses: results.length - wins };
}

/** The part of a tally that the first release counted. */
export function earlierTallyOf({ storage }: History, game: string): Tally {
  const { wins, losses } = storage.get(earlierTallyDocument(game));
  return { wins, losses };
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce((sum, { wins, losses }) => ({ wins: sum.wins + wins, losses: sum.losses + losses }), {
    wins: 0,
    losses: 0,
  });
}

export function tallyIn(history: History, summaries: readonly Summary[], game: string): Tally {
  const counted = countedAmong(summaries.filter(({ kind }) => kind.game === game));
  return sumOfTallies([earlierTallyOf(history, game), tallyAmong(counted)]);
}

/** @param except The id of a game whose outcome is still to be shown. */
export async function readTally(
  history: History,
  game: string,
  { except, ...reading }: Reading & { except?: string } = {},
): Promise<Tally> {
  const summaries = history.isEmpty ? [] : await history.summaries(reading);
  return tallyIn(
    history,
    summaries.filter(({ id }) => id !== except),
    game,
  );
}

/** What a menu offers of a game. While the latest game's outcome is unseen, the tally would give it away. */
export function menuStatusOf(history: History, game: string): { canContinue: boolean; showsTally: boolean } {
  const latest = history.latest(game);
  return {
    canContinue: latest !== undefined && canContinue(latest) && latest.record?.moves.length !== 0,
    showsTally: !latest?.isOutcomeUnseen,
  };
}
