import { listingOf } from "../catalogue/catalogue.ts";
import type { Game, GameTypes } from "../core/game.ts";
import { CurrentGame, newDetails } from "../play/current-game.ts";
import type { LocalGame } from "../play/local-game.ts";
import type { Player } from "../play/player.ts";
import { canContinue } from "../play/storage/saved-game.ts";
import type { Tally } from "../play/tally.ts";
import { readTally } from "../play/tally.ts";
import type { Context } from "./context.ts";
import { pastOf } from "./replay.ts";
import type { Screen, TerminalGame } from "./screen.ts";
import { cannotOpen, openNamed, saveCommand } from "./storage/record-file.ts";
import { playTurns } from "./turns.ts";
import { type Command, leavingCommand } from "./ui/dialogue.ts";
import { browse, printReview, type Replay } from "./ui/replay.ts";
import { Interruption, type Scene } from "./ui/terminal.ts";
import { withProgress } from "./ui/with-progress.ts";

export interface PlayOptions {
  /** Makes every game practice. */
  readonly seed?: string;
  readonly resume?: boolean;
  /** The file or the id of a game to go on with. */
  readonly open?: string;
  /** Whether any option was typed that says what kind of game to start. */
  readonly hasGameOptions?: boolean;
  /** Further commands from whoever started the game. */
  readonly commands?: readonly Command[];
}

/** Games of one kind in the terminal, one after another: which to begin with, the ending and playing again. */
export class LocalPlay<Types extends GameTypes> {
  private readonly game: Game<Types>;
  private readonly screen: Screen<Types>;
  private readonly computer?: Player<Types>;
  private readonly current: CurrentGame<Types>;

  /** @param options With the game's own among them. */
  constructor(
    private readonly context: Context,
    entry: TerminalGame<Types>,
    private readonly options: PlayOptions,
  ) {
    this.game = entry.game;
    this.screen = entry.screen(context, options);
    this.computer = entry.computer?.(context, options);
    this.current = new CurrentGame(context.history, entry.game, this.computer, options.seed);
  }

  async run(): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { screen } = this;
    dialogue.offer(
      () => screen.help,
      [
        ...screen.commands(() => this.current.game?.snapshot),
        saveCommand(terminal, () => this.current.game?.record),
        leavingCommand("restart", "start a new game; this one stays in the history"),
        ...(this.options.commands ?? []),
      ],
    );
    try {
      for (let isFirst = true; await this.playOne(isFirst); isFirst = false);
    } finally {
      await this.computer?.close?.();
    }
  }

  /** @returns Whether another game is wanted. */
  private async playOne(isFirst: boolean): Promise<boolean> {
    const { terminal } = this.context;
    try {
      const game = (isFirst && (await this.earlierGame())) || (await this.newGame());
      const flags = this.screen.flagsFor(game.snapshot.view);
      if (flags?.areGiven === false) throw new Error(`This game cannot go on without ${flags.usage}.`);
      // Another copy of an earlier game may be in the tally already.
      if (game.record.moves.length > 0) await this.tellTallyOf(game);
      game.goOn();
      await playTurns(this.context, this.screen, game);
      game.markOutcomeSeen();
      await (terminal.isFullScreen ? this.offerAnother(game) : this.printEnding(game));
      return terminal.isFullScreen;
    } catch (error) {
      if (!Interruption.is(error, "menu")) this.announceHowToContinue(Interruption.is(error, "restart"));
      if (!Interruption.is(error, "restart")) throw error;
      if (!terminal.isFullScreen) terminal.say("Starting a new game.");
      return true;
    } finally {
      this.current.close();
    }
  }

  private async newGame(): Promise<LocalGame<Types>> {
    this.current.close();
    const details = newDetails(this.options.seed);
    const setup = await this.screen.setUp(details.seed);
    return this.current.startWith({ ...details, seed: this.screen.seedOf(setup) ?? details.seed }, setup);
  }

  /** The game that `--open`, `--resume` or the player says to go on with, if any. */
  private async earlierGame(): Promise<LocalGame<Types> | undefined> {
    const { terminal, history } = this.context;
    const { open, resume, seed, hasGameOptions } = this.options;
    if (open !== undefined) return openNamed(this.current, history, open);
    if (!resume && !terminal.isFullScreen) return undefined;
    const latest = this.current.resume();
    if (latest?.ok === false)
      terminal.warn(cannotOpen(`the game ${history.latest(this.game.id)?.id}`, latest.reason).message);
    if (!latest?.ok) {
      if (resume && seed !== undefined) terminal.say("A seeded game starts afresh, so this is a new one.");
      else if (resume)
        terminal.say("There is no game to resume, so this is a new one. For older ones: flotilla history");
      return undefined;
    }
    const game = latest.value;
    const dropsOptions = hasGameOptions === true && !this.screen.isAsAsked(game.snapshot.view);
    if (resume && dropsOptions)
      terminal.say("This game goes on as it began, without the options that you typed.", "notice");
    if (resume || game.snapshot.status.over) return game;
    // A saved game does not hold its flags, so those that were typed may name another bot.
    const needsFlags = this.screen.flagsFor(game.snapshot.view) !== undefined;
    if (!needsFlags && (await this.askToContinue(game, dropsOptions))) return game;
    this.announceHowToContinue(true);
    return undefined;
  }

  private async askToContinue(game: LocalGame<Types>, dropsOptions: boolean): Promise<boolean> {
    const scene: Scene = (canvas) => ({
      ...this.screen.draw(game.snapshot, canvas),
      caption: `This game is unfinished.${dropsOptions ? " Continuing it drops the options that you typed." : ""}`,
      prompt: "Continue it? (yes or no)",
      preset: dropsOptions ? "no" : "yes",
      keys: dropsOptions ? "Enter start the new game   yes continue" : "Enter continue   no start a new game",
    });
    return (await this.context.dialogue.choose(scene, ["yes", "no"])) === "yes";
  }

  private announceHowToContinue(isReplaced: boolean): void {
    const { terminal, history } = this.context;
    const { game } = this.current;
    if (!game || !canContinue(game.saved) || !history.isStored(game.saved.id)) return;
    const { saved, snapshot } = game;
    const flags = this.screen.flagsFor(snapshot.view);
    const command = `flotilla ${saved.game}${flags ? ` ${flags.usage}` : ""}`;
    if (isReplaced) terminal.say(`Your unfinished game is kept: ${command} --open ${saved.id}`, "notice");
    else if (history.latest(saved.game)?.id === saved.id)
      terminal.say(`To continue this game: ${command} --resume`);
    else terminal.say(`To continue this game: ${command} --open ${saved.id}`);
  }

  private async replayOf({ record, snapshot }: LocalGame<Types>): Promise<Replay> {
    return this.screen.replay(pastOf(this.game, record, snapshot), this.game.title);
  }

  private async announceProgress({ saved }: LocalGame<Types>): Promise<void> {
    if (!saved.isCounted || saved.outcome !== "won") return;
    for (const line of await this.screen.progressAfter(saved.id)) this.context.terminal.say(line, "good");
  }

  private async tellTallyOf({ isTallied }: LocalGame<Types>): Promise<string | undefined> {
    const { terminal, history } = this.context;
    const read = (onProgress: (done: number) => void): Promise<Tally> =>
      readTally(history, this.game.id, { onProgress });
    return isTallied
      ? tellTally(await withProgress(terminal, this.game.title, "Reading your games", read), this.game.id)
      : undefined;
  }

  private async printEnding(game: LocalGame<Types>): Promise<void> {
    const { terminal } = this.context;
    const { snapshot } = game;
    terminal.show((canvas) => this.screen.drawEnding(snapshot, canvas));
    const tally = await this.tellTallyOf(game);
    if (tally) terminal.say(tally);
    await this.announceProgress(game);
    printReview(terminal, await this.replayOf(game));
  }

  private async offerAnother(game: LocalGame<Types>): Promise<void> {
    const { screen, context } = this;
    const { snapshot } = game;
    const tally = await this.tellTallyOf(game);
    const scene: Scene = (canvas) => ({
      ...screen.drawEnding(snapshot, canvas),
      prompt: `${tally ? `${tally}   ` : ""}Play again? (yes, no or review)`,
      preset: "yes",
      keys: ["Enter play again", "review every move", ...screen.endingWords, "save FILE", "no leave"].join(
        "   ",
      ),
    });
    await this.announceProgress(game);
    for (;;) {
      const answer = await context.dialogue.choose(scene, ["yes", "no", "review"], {
        press: (key) => screen.press(key, snapshot),
        isDeliberate: true,
      });
      if (answer === "yes") return;
      if (answer === "no") throw new Interruption("menu");
      await browse(context.dialogue, await this.replayOf(game));
    }
  }
}

/** "Wins: 3  Losses: 1". */
export function tellTally({ wins, losses }: Tally, game: string): string {
  return listingOf(game)?.isPuzzle ? `Solved: ${wins}` : `Wins: ${wins}  Losses: ${losses}`;
}
