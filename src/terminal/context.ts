import { CATALOGUE } from "../catalogue/catalogue.ts";
import type { Coordinates } from "../core/naming.ts";
import { carryOverOnce } from "../play/storage/carry-over.ts";
import { History } from "../play/storage/history.ts";
import { SafeStorage } from "../play/storage/storage.ts";
import { FolderStorage } from "./storage/folder-storage.ts";
import { Dialogue } from "./ui/dialogue.ts";
import { LineTerminal } from "./ui/drivers/line-terminal.ts";
import { Interruption, type Terminal } from "./ui/terminal.ts";

/** What every screen is handed: the player, and the player's data. */
export interface Context {
  readonly terminal: Terminal;
  readonly dialogue: Dialogue;
  readonly dataFolder: string;
  readonly history: History;
  /** How squares are named. A room hands its screens a context with its own. */
  readonly coordinates: Coordinates;
}

export interface TerminalOptions {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly mute?: boolean;
  readonly coordinates?: Coordinates;
  /** Makes every game practice, which writes nothing. */
  readonly seed?: string;
}

/** Holds the terminal while an activity runs or until the player quits, and then restores it. */
export async function inTerminal(
  dataFolder: string,
  { plain = false, brief = false, mute = false, coordinates = "letters", seed }: TerminalOptions,
  activity: (context: Context) => Promise<void>,
): Promise<void> {
  const terminal = await openTerminal(plain, brief);
  const storage = new SafeStorage(new FolderStorage(dataFolder), (notice) => terminal.warn(notice));
  const history = new History(storage, CATALOGUE, () => new Date());
  try {
    if (seed === undefined) await carryOverOnce(history);
    await activity({ terminal, dialogue: new Dialogue(terminal, mute), dataFolder, history, coordinates });
  } catch (error) {
    if (!Interruption.is(error, "quit") && !Interruption.is(error, "menu")) throw error;
  } finally {
    terminal.close();
  }
}

/** By custom, 128 and the signal's number. */
const STATUS_AFTER = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** A full screen where a person sits at a capable terminal, and otherwise plain lines. */
async function openTerminal(isPlain: boolean, isBrief: boolean): Promise<Terminal> {
  for (const [signal, status] of Object.entries(STATUS_AFTER)) process.on(signal, () => process.exit(status));
  const isCapable = process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== "dumb";
  if (isPlain || isBrief || !isCapable) return new LineTerminal(isBrief);
  const { FullScreenTerminal } = await import("./ui/drivers/full-screen-terminal.ts");
  return new FullScreenTerminal();
}
