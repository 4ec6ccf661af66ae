import { messageOf } from "../core/result.ts";
import { printable } from "../core/text.ts";

const QUIET_MS = 60_000;
const MOST_LINES_A_MINUTE = 20;

/** Warnings for whoever runs the server. A fault that meets every player is still told only once a minute. */
export class Warnings {
  private readonly recent = new Set<string>();

  constructor(private readonly print: (line: string) => void) {}

  warn(what: string, cause?: unknown): void {
    const line = printable(cause === undefined ? what : `${what} ${describe(cause)}`);
    if (this.recent.has(line) || this.recent.size >= MOST_LINES_A_MINUTE) return;
    this.recent.add(line);
    setTimeout(() => this.recent.delete(line), QUIET_MS).unref();
    this.print(line);
  }
}

/** A host name with several addresses fails with an error for each, and no message of its own. */
function describe(cause: unknown): string {
  return cause instanceof AggregateError ? cause.errors.map(messageOf).join("; ") : messageOf(cause);
}
