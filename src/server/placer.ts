import { randomUUID } from "node:crypto";
import { accept, type Result } from "../core/result.ts";
import type { Layout } from "../games/battleship/rules/fleet.ts";
import { presetOf } from "../games/battleship/rules/presets.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { JobThread } from "./job-thread.ts";

/** Checks that fleets fit, and places them at random. A tight fleet can take a second. */
export class Placer extends JobThread {
  async check(rules: Rules, asker: string): Promise<Result<unknown>> {
    return presetOf(rules) ? accept(undefined) : this.ask("fit", rules, asker);
  }

  /** For rules that have passed the check. */
  placeAtRandom(rules: Rules, draft?: Layout): Promise<Layout> {
    return this.ask("place", { rules, draft, seed: randomUUID() }, JSON.stringify(rules));
  }
}
