import { join } from "node:path";
import type { GameTypes } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { Progress, type Tally } from "../play/progress.ts";
import type { Context } from "./context.ts";
import type { Screen } from "./screen.ts";
import { whileLocked } from "./storage/disk.ts";
import { readMatch } from "./storage/record-file.ts";
import { parseWord } from "./ui/choices.ts";
import type { Scene } from "./ui/terminal.ts";

export interface KeeperOptions {
  /** Makes every game practice. */
  readonly seed?: string;
  readonly resume?: boolean;
  /** The file of a saved game to go on with. */
  readonly open?: string;
  /** Whether any option was typed that says what kind of game to start. */
  readonly hasGameOptions?: boolean;
}

/** Looks after a sitting's games: it resumes, saves and tallies them, and puts aside one that would be lost. */
export class Keeper<Types extends GameTypes> {
  /** The match on the screen. */
  match?: Match<Types>;
  /** The match that is in the ordinary save, as far as this sitting knows. */
  private kept?: Match<Types>;
  private readonly progress: Progress<Types>;

  constructor(
    private readonly context: Context,
    private readonly screen: Screen<Types>,
    private readonly options: KeeperOptions,
  ) {
    this.progress = new Progress(screen.game, context.storage);
  }

  /** @returns Whether this ended a game that counts. */
  async keep(match: Match<Types>): Promise<boolean> {
    if (match.record.practice) return false;
    this.kept = match;
    const keep = (): boolean => this.progress.keep(match);
    if (!match.status.over) return keep();
    // Two games that end together must both be counted. Where no lock can be had, the storage says why.
    return whileLocked(join(this.context.dataFolder, this.progress.saveName), keep).catch(keep);
  }

  tallyAfter({ record, game }: Match<Types>): string[] {
    return record.practice || game.isTallied?.(record.setup) === false
      ? []
      : [tellTally(this.progress.tally())];
  }

  /** The game that a file, `--resume` or the player says to go on with, if any. */
  async earlierMatch(): Promise<Match<Types> | undefined> {
    const { terminal } = this.context;
    const { open, resume, seed, hasGameOptions } = this.options;
    if (open !== undefined) return this.openFile(open);
    if (!resume && !terminal.isFullScreen) return undefined;
    const latest = seed === undefined ? this.progress.latest() : undefined;
    if (!latest || latest.status.over) {
      const why = seed === undefined ? "There is no game to resume" : "A seeded game starts afresh";
      if (resume) terminal.say(`${why}, so this is a new one.`);
      return undefined;
    }
    this.match = latest;
    this.kept = latest;
    const dropsOptions = hasGameOptions === true && !this.screen.isAsAsked(latest);
    if (resume && dropsOptions)
      terminal.say("This game goes on as it began, without the options that you typed.", "notice");
    if (resume || (await this.askToContinue(latest, dropsOptions))) return latest;
    // Enter alone may have said no, and that must not cost a game.
    if (dropsOptions) this.putAside(latest, "Your unfinished game is put aside.");
    return undefined;
  }

  private async askToContinue(match: Match<Types>, dropsOptions: boolean): Promise<boolean> {
    const scene: Scene = (canvas) => ({
      ...this.screen.draw(match, canvas),
      caption: `This game is unfinished.${dropsOptions ? " Continuing it drops the options that you typed." : ""}`,
      prompt: "Continue it? (yes or no)",
      preset: dropsOptions ? "no" : "yes",
      keys: dropsOptions ? "Enter start the new game   yes continue" : "Enter continue   no start a new game",
    });
    return (await this.context.dialogue.askFor(scene, (text) => parseWord(text, ["yes", "no"]))) === "yes";
  }

  private openFile(path: string): Match<Types> {
    const match = readMatch(this.screen.game, path);
    if (this.options.seed !== undefined) return match.asPractice();
    const latest = match.record.practice ? undefined : this.progress.latest();
    if (latest && !latest.status.over && latest.record.seed !== match.record.seed) {
      this.putAside(latest, "Your unfinished game is put aside.");
    }
    return match;
  }

  tellHowToContinue(): void {
    const { kept, progress } = this;
    if (!kept || kept !== this.match || kept.status.over || !this.context.storage.isSaved(progress.saveName))
      return;
    if (progress.latest()?.record.seed !== kept.record.seed) {
      this.putAside(kept, "Another window has saved its game over this one, which is put aside.");
    } else {
      this.context.terminal.say(`To continue this game: flotilla ${kept.game.id} --resume`);
    }
  }

  private putAside(match: Match<Types>, news: string): void {
    const { terminal, storage, dataFolder } = this.context;
    const { asideName } = this.progress;
    this.progress.putAside(match);
    const command = `flotilla ${match.game.id} --open "${join(dataFolder, asideName)}"`;
    if (storage.isSaved(asideName)) terminal.say(`${news} To return to it: ${command}`, "notice");
  }
}

/** "Wins: 3  Losses: 1". */
export function tellTally({ wins, losses }: Tally): string {
  return `Wins: ${wins}  Losses: ${losses}`;
}
