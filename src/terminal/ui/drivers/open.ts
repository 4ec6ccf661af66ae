import type { Terminal } from "../terminal.ts";
import { LineTerminal } from "./line-terminal.ts";

/** By custom, 128 and the signal's number. */
const STATUS_AFTER = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** A full screen where a person sits at a capable terminal, and otherwise plain lines. */
export async function openTerminal(isPlain: boolean): Promise<Terminal> {
  for (const [signal, status] of Object.entries(STATUS_AFTER)) process.on(signal, () => process.exit(status));
  const isCapable = process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== "dumb";
  if (isPlain || !isCapable) return new LineTerminal();
  const { FullScreenTerminal } = await import("./full-screen-terminal.ts");
  return new FullScreenTerminal();
}
