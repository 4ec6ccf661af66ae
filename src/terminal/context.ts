import { SafeStorage } from "../play/storage.ts";
import { FolderStorage } from "./storage/folder-storage.ts";
import { Dialogue } from "./ui/dialogue.ts";
import { openTerminal } from "./ui/drivers/open.ts";
import { Detour, type Terminal } from "./ui/terminal.ts";

/** What every screen is handed: the player, and the player's data. */
export interface Context {
  readonly terminal: Terminal;
  readonly dialogue: Dialogue;
  readonly dataFolder: string;
  readonly storage: SafeStorage;
}

export interface TerminalOptions {
  readonly plain?: boolean;
  readonly mute?: boolean;
}

/** Holds the terminal while an activity runs or until the player quits, and then restores it. */
export async function inTerminal(
  dataFolder: string,
  { plain = false, mute = false }: TerminalOptions,
  activity: (context: Context) => Promise<void>,
): Promise<void> {
  const terminal = await openTerminal(plain);
  const storage = new SafeStorage(new FolderStorage(dataFolder), (notice) => terminal.warn(notice));
  try {
    await activity({ terminal, dialogue: new Dialogue(terminal, mute), dataFolder, storage });
  } catch (error) {
    if (!Detour.is(error, "quit") && !Detour.is(error, "menu")) throw error;
  } finally {
    terminal.close();
  }
}
