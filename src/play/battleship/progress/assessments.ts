// What the reviews of the player's games found. Each takes a moment to work out, so it is kept.

import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { meanOf } from "../../../core/numbers.ts";
import type { MatchRecord } from "../../../core/record.ts";
import { wholeNumber } from "../../../core/schema.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import { isCaptain } from "../../../games/battleship/rules/state.ts";
import type { Assessment } from "../../../games/battleship/training/assess.ts";
import type { GameResult } from "../../statistics.ts";
import type { History } from "../../storage/history.ts";

const ASSESSMENTS_NAME = "summaries/assessments.json";
const MOST_KEPT = 200;
/** The review of a game on a larger board takes several seconds. */
const LARGEST_ASSESSED = 12;
/** Aim is followed over the latest games, and set against the first. */
const FIRST_GAMES = 10;
const LATEST_GAMES = 30;
const MOST_AVERAGED = 10;
const FEWEST_AVERAGED = 3;

const gameSchema = v.object({
  id: v.string(),
  aim: v.optional(wholeNumber(0, 100)),
  movesToRetry: v.array(wholeNumber(0)),
});

/** Version 1 gave aim no credit for a search pattern, so its games are reviewed again. */
const assessmentsFormat = new JsonFormat(
  "the summary of your reviews",
  { format: "flotilla-assessments", version: 2 },
  v.pipe(
    v.object({ version: v.number(), games: v.array(gameSchema) }),
    v.transform(({ version, games }) => ({ games: version === 1 ? [] : games })),
  ),
);

/** Reviews a record, here or in a worker. */
export type Assess = (record: MatchRecord) => Assessment | Promise<Assessment>;

export interface AimPoint {
  readonly id: string;
  /** Its place among the games whose aim can be measured, counted from 1. */
  readonly number: number;
  readonly aim: number;
}

/** The mean aim of so many games at the start, and of as many at the end. */
export interface AimTrend {
  readonly games: number;
  readonly first: number;
  readonly latest: number;
}

/** The assessments of one history. */
export class Assessments {
  private readonly known: Map<string, Assessment>;

  constructor(
    private readonly history: History,
    private readonly assess: Assess,
  ) {
    const games = history.storage.load(ASSESSMENTS_NAME, assessmentsFormat)?.games ?? [];
    this.known = new Map(games.map(({ id, ...assessment }) => [id, assessment]));
  }

  /** Undefined for a game that has gone from the history. */
  async of(id: string): Promise<Assessment | undefined> {
    const record = this.known.has(id) ? undefined : (await this.history.read(id))?.record;
    if (record) {
      this.known.set(id, await this.assess(record));
      const games = Array.from(this.known, ([key, assessment]) => ({ id: key, ...assessment }));
      this.history.storage.save(ASSESSMENTS_NAME, assessmentsFormat, { games: games.slice(-MOST_KEPT) });
    }
    return this.known.get(id);
  }

  /**
   * The aim of the first and the latest games without help, oldest first. A game too short to judge is left out.
   * @param onProgress Hears the share that is done, and the points so far, before each game that needs reviewing.
   */
  async aimOverTime(
    results: readonly GameResult<Rules>[],
    onProgress?: (done: number, points: AimPoint[]) => void,
  ): Promise<AimPoint[]> {
    const games = assessable(results).filter(({ kind }) => !kind.isAssisted);
    const wanted = games
      .map(({ id }, index) => ({ id, number: index + 1 }))
      .filter(({ number }) => number <= FIRST_GAMES || number > games.length - LATEST_GAMES);
    const points = (): AimPoint[] =>
      wanted.flatMap((game) => {
        const aim = this.known.get(game.id)?.aim;
        return aim === undefined ? [] : [{ ...game, aim }];
      });
    const unknown = wanted.filter(({ id }) => !this.known.has(id));
    for (const [index, { id }] of unknown.entries()) {
      onProgress?.(index / unknown.length, points());
      await this.of(id);
    }
    return points();
  }
}

/** The games of Battleship that are small enough to review in passing. The odds know no habit, so a captain's are left out. */
export function assessable(results: readonly GameResult<Rules>[]): GameResult<Rules>[] {
  return results.filter(
    ({ kind }) => kind.rules && kind.rules.size <= LARGEST_ASSESSED && !isCaptain(kind.level ?? ""),
  );
}

/** Undefined until there are enough games to compare. */
export function trendOf(points: readonly AimPoint[]): AimTrend | undefined {
  const games = Math.min(MOST_AVERAGED, Math.floor(points.length / 2));
  if (games < FEWEST_AVERAGED) return undefined;
  const aimOf = (some: readonly AimPoint[]): number => Math.round(meanOf(some.map(({ aim }) => aim)));
  return { games, first: aimOf(points.slice(0, games)), latest: aimOf(points.slice(-games)) };
}
