import * as v from "valibot";
import { JsonFormat } from "../core/format.ts";
import { wholeNumber } from "../core/schema.ts";
import type { SavedGame } from "./storage/saved-game.ts";
import type { SafeStorage } from "./storage/storage.ts";

/** The player's wins and losses at one game. It is kept as a running count, so that no menu reads the history. */
export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

const SEEDS_REMEMBERED = 50;

const tallyFormat = new JsonFormat(
  "statistics",
  { format: "flotilla-statistics", version: 1 },
  // `counted` has the seeds of the latest games, so that one that is finished twice counts once.
  v.object({ wins: wholeNumber(0), losses: wholeNumber(0), counted: v.array(v.string()) }),
);

/** The count of the games in the history, and that of the games from before there was one. */
function countsOf(storage: SafeStorage, game: string) {
  const load = (name: string) => storage.load(name, tallyFormat) ?? { wins: 0, losses: 0, counted: [] };
  return { recent: load(`${game}-tally.json`), old: load(`${game}-statistics.json`) };
}

export function tallyOf(storage: SafeStorage, game: string): Tally {
  const { recent, old } = countsOf(storage, game);
  return { wins: recent.wins + old.wins, losses: recent.losses + old.losses };
}

/** The part of the tally that the first release counted. */
export function earlierTallyOf(storage: SafeStorage, game: string): Tally {
  const { wins, losses } = countsOf(storage, game).old;
  return { wins, losses };
}

export function isInTally(storage: SafeStorage, { game, record }: SavedGame): boolean {
  return Object.values(countsOf(storage, game)).some(({ counted }) => counted.includes(record?.seed ?? ""));
}

/** Adds finished games to their tallies, or with -1 takes them out. */
export function changeTally(storage: SafeStorage, games: readonly SavedGame[], step: 1 | -1): void {
  for (const game of new Set(games.map((saved) => saved.game))) {
    const own = games.filter((saved) => saved.game === game);
    const seeds = own.map(({ record }) => record?.seed ?? "");
    const change = { wins: 0, losses: 0 };
    for (const { outcome } of own) change[outcome === "won" ? "wins" : "losses"] += step;
    storage.exclusively(() => {
      const { wins, losses, counted } = countsOf(storage, game).recent;
      const remembered = step > 0 ? [...counted, ...seeds] : counted.filter((seed) => !seeds.includes(seed));
      storage.save(`${game}-tally.json`, tallyFormat, {
        wins: Math.max(0, wins + change.wins),
        losses: Math.max(0, losses + change.losses),
        counted: remembered.slice(-SEEDS_REMEMBERED),
      });
    });
  }
}
