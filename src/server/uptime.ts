const TICK_MS = 500;
/** A gap this long between ticks means that the process was frozen, as on a laptop whose lid was shut. */
const FROZEN_MS = 3000;

let lead = Number.NEGATIVE_INFINITY;

/**
 * The time for all that the server stamps and measures. It follows the computer's clock forward, as after a sleep,
 * but runs on evenly when that is set back.
 */
export function steadyNow(): number {
  lead = Math.max(lead, Date.now() - performance.now());
  return Math.floor(lead + performance.now());
}

/** Since when this server has been able to take moves without a break. Clocks count no time before that. */
export class Uptime {
  private steadySince = steadyNow();
  private tickedAt = steadyNow();
  private isTesting = false;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  /**
   * @param test Throws unless a move could be stored.
   * @param onRecovery Called when it passes again after a fault.
   */
  constructor(
    private readonly test: () => Promise<void>,
    private readonly onRecovery: () => void,
  ) {}

  /** Infinity while the server is down. */
  get since(): number {
    this.noteFreeze();
    return this.steadySince;
  }

  get isDown(): boolean {
    return this.steadySince === Number.POSITIVE_INFINITY;
  }

  noteFault(): void {
    this.steadySince = Number.POSITIVE_INFINITY;
  }

  /** The server is down from now on. */
  stop(): void {
    clearInterval(this.timer);
    this.isTesting = false;
    this.noteFault();
  }

  private noteFreeze(): void {
    const now = steadyNow();
    if (now - this.tickedAt > FROZEN_MS) this.steadySince = Math.max(this.steadySince, now);
    this.tickedAt = now;
  }

  private tick(): void {
    this.noteFreeze();
    if (this.isDown && !this.isTesting) void this.tryToRecover();
  }

  private async tryToRecover(): Promise<void> {
    this.isTesting = true;
    // The fault has been reported already, and the next tick tries again.
    const [outcome] = await Promise.allSettled([this.test()]);
    const hasRecovered = this.isTesting && outcome.status === "fulfilled";
    this.isTesting = false;
    if (!hasRecovered) return;
    this.steadySince = steadyNow();
    this.onRecovery();
  }
}
