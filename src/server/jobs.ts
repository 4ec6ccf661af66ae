/** Work that can take a second, and so is done on a thread of its own. This is that thread's side. */
import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { SEATS } from "../core/game.ts";
import { Match } from "../core/match.ts";
import { Random } from "../core/random.ts";
import type { MatchRecord } from "../core/record.ts";
import { accept, type Result, unwrap } from "../core/result.ts";
import { pack } from "../games/battleship/placement/packing.ts";
import { scatter } from "../games/battleship/placement/scatter.ts";
import { reviewOf } from "../games/battleship/review/review.ts";
import type { SideReview } from "../games/battleship/review/types.ts";
import { Fleet, type Layout } from "../games/battleship/rules/fleet.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";

const LOW_PRIORITY = constants.priority.PRIORITY_BELOW_NORMAL;

const JOBS = {
  fit(rules: Rules): Result<unknown> {
    const fleet = pack(Fleet.empty(rules));
    return fleet.ok ? accept(undefined) : fleet;
  },

  /** A whole layout, for rules that fit. It keeps the ships of a draft, unless they leave the rest no room. */
  place({ rules, seed, draft }: { rules: Rules; seed: string; draft?: Layout }): Layout {
    const begun = draft && Fleet.of(rules, draft);
    const finished = begun?.ok ? scatter(begun.value, new Random(seed)) : undefined;
    return unwrap(finished?.ok ? finished : scatter(Fleet.empty(rules), new Random(seed))).layout;
  },

  /** What each seat's aim and luck add up from. */
  review(
    record: MatchRecord,
  ): Pick<SideReview, "shots" | "aimEarned" | "aimOnOffer" | "bestSkill" | "luck">[] {
    // Reviews have their own thread, which gives way to moves. Only Linux has a priority for each thread.
    if (process.platform === "linux" && getPriority() < LOW_PRIORITY) setPriority(LOW_PRIORITY);
    const { sides } = reviewOf(unwrap(Match.replay(battleship, record)), 0);
    return SEATS.map((seat) => {
      const { shots, aimEarned, aimOnOffer, bestSkill, luck } = sides[seat];
      return { shots, aimEarned, aimOnOffer, bestSkill, luck };
    });
  },
};

export type Jobs = typeof JOBS;

export function serveJobs(): void {
  parentPort?.on("message", ({ job, input }: { job: keyof Jobs; input: never }) =>
    parentPort?.postMessage(JOBS[job](input)),
  );
}
