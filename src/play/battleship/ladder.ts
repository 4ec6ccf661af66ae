// How far the player has come against the captains. It is worked out from the history, and stored nowhere.

import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { CAPTAINS, type CaptainId } from "../../games/battleship/rules/state.ts";
import { isWon } from "../statistics.ts";
import type { History } from "../storage/history.ts";
import type { Summary } from "../storage/summary.ts";
import { countedAmong, type Tally, tallyAmong } from "../tally.ts";
import { Assessments } from "./progress/assessments.ts";

/** The aim that earns the second star, and the third. They are the review's "good" and "very good". */
const AIM_FOR_STARS = { second: 55, third: 80 };
export const MOST_STARS = 3;

/** One captain's place on the ladder. */
export interface Rung extends Tally {
  readonly captain: CaptainId;
  readonly isOpen: boolean;
  /** The ids of the wins without help, newest first. Only their aim earns stars. */
  readonly unaidedWins: readonly string[];
  /** The id of the newest game that is still under way. */
  readonly unfinished?: string;
}

/** A win opens the next captain, and with that one every earlier one, whichever games are deleted later. */
export async function readLadder(history: History): Promise<Rung[]> {
  const summaries = history.isEmpty ? [] : await history.summaries();
  const against = (games: readonly Summary[], captain: CaptainId): Summary[] =>
    games.filter(({ kind }) => kind.game === "battleship" && kind.level === captain);
  const counted = countedAmong(summaries);
  const furthest = CAPTAINS.findLastIndex((captain) => against(counted, captain).some(isWon));
  return CAPTAINS.map((captain, index) => {
    const [results, latest] = [against(counted, captain), against(summaries, captain).at(-1)];
    const unaided = results.filter((result) => isWon(result) && !result.kind.isAssisted);
    return {
      captain,
      isOpen: index <= furthest + 1,
      ...tallyAmong(results),
      unaidedWins: unaided.map(({ id }) => id).reverse(),
      unfinished: latest?.kind.outcome === "unfinished" ? latest.id : undefined,
    };
  });
}

/** The captain to play now: the last who is open. */
export function nextOn(ladder: readonly Rung[]): CaptainId {
  return ladder.findLast(({ isOpen }) => isOpen)?.captain ?? CAPTAINS[0];
}

export function captainAfter(captain: CaptainId): CaptainId | undefined {
  return CAPTAINS[CAPTAINS.indexOf(captain) + 1];
}

/** The stars of a win. */
export function starsFor(aim = 0): number {
  return 1 + Object.values(AIM_FOR_STARS).filter((least) => aim >= least).length;
}

/** Why a win without help has its stars, and what the next would take. */
export function tellStarsOfWin(aim?: number): string {
  if (aim === undefined) return t("Aim: too few shots to judge");
  const needed = Object.values(AIM_FOR_STARS).find((least) => aim < least);
  return needed
    ? t("Aim {aim}, counting the habit. The next star needs {needed}.", { aim, needed })
    : t("Aim {aim}, counting the habit, earns every star.", { aim });
}

export function tellStarRule(): string {
  return t("A win earns a star. Without the coach, an aim of {second} earns a second, and {third} a third.", {
    ...AIM_FOR_STARS,
  });
}

/** Judges the aim of games against captains. That takes a moment, so each answer joins the other assessments. */
export class StarJudge {
  private readonly assessments: Assessments;

  /** @param measure `aimAgainstCaptain`, here or in a worker. */
  constructor(history: History, measure: (record: MatchRecord) => Promise<number | undefined>) {
    this.assessments = new Assessments(history, async (record) => ({
      aim: await measure(record),
      movesToRetry: [],
    }));
  }

  /** The stars of the best win. */
  async starsOn({ wins, unaidedWins }: Rung): Promise<number> {
    let stars = Math.min(1, wins);
    for (const id of unaidedWins) {
      if (stars < MOST_STARS) stars = Math.max(stars, starsFor((await this.assessments.of(id))?.aim));
    }
    return stars;
  }
}
