import { clamp } from "../core/numbers.ts";
import type { Usage } from "./process-tree.ts";

const TICKS_ALLOWED = 10;
const LONGEST_TICK_MS = 100;
/** However little of a core a bot gets, its time is up after so many timeouts by the wall clock. */
const MOST_STRETCH = 30;

/**
 * Times one answer, leaving out the time that the bot spent waiting for a core, so that a loaded machine does
 * not make it stall. A busy bot is charged its CPU time, and an idle one the time that passes.
 */
export class AnswerClock {
  /** How often to call `tick`, in milliseconds. Most answers come before the first call, and so cost nothing to time. */
  readonly interval: number;
  private passed = 0;
  private charged = 0;
  private cpuBefore?: number;

  constructor(private readonly allowed: number) {
    this.interval = clamp(Math.ceil(allowed / TICKS_ALLOWED), 1, LONGEST_TICK_MS);
  }

  /** Whether the time is up. Where the system tells no usage, all of the time is charged. */
  tick(usage: Pick<Usage, "isBusy" | "cpuMilliseconds"> | undefined): boolean {
    const cpu = usage?.cpuMilliseconds ?? 0;
    this.passed += this.interval;
    this.charged += usage?.isBusy ? Math.max(0, cpu - (this.cpuBefore ?? cpu)) : this.interval;
    this.cpuBefore = cpu;
    // Several threads use CPU time faster than time passes.
    return Math.min(this.charged, this.passed) >= this.allowed || this.passed >= this.allowed * MOST_STRETCH;
  }
}
