import type { GameTypes } from "../core/game.ts";
import { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import type { Context } from "./context.ts";
import { Keeper, type KeeperOptions } from "./keeper.ts";
import type { Screen } from "./screen.ts";
import { saveCommand } from "./storage/record-file.ts";
import { browse, captionOf, printReview } from "./story.ts";
import { parseWord } from "./ui/choices.ts";
import { type Command, detourCommand } from "./ui/dialogue.ts";
import { Detour, type Scene } from "./ui/terminal.ts";

export interface SittingOptions extends KeeperOptions {
  /** Further commands from whoever started the game. */
  readonly commands?: readonly Command[];
}

/** A player's time at one game: the turns, the ending and playing again. */
export class Sitting<Types extends GameTypes> {
  private readonly keeper: Keeper<Types>;

  constructor(
    private readonly context: Context,
    private readonly screen: Screen<Types>,
    private readonly options: SittingOptions,
  ) {
    this.keeper = new Keeper(context, screen, options);
  }

  async run(): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { screen } = this;
    dialogue.offer(
      () => screen.help,
      [
        ...screen.commands(() => this.keeper.match),
        saveCommand(terminal, () => this.keeper.match?.record),
        detourCommand("restart", "start a new game"),
        ...(this.options.commands ?? []),
      ],
    );
    for (let isFirst = true; ; isFirst = false) {
      try {
        const finished = await this.play(
          (isFirst && (await this.keeper.earlierMatch())) || (await this.newMatch()),
        );
        if (!terminal.isFullScreen) return await this.printEnding(finished);
        await this.offerAnother(finished);
      } catch (error) {
        if (Detour.is(error, "quit")) this.keeper.tellHowToContinue();
        if (!Detour.is(error, "restart")) throw error;
        if (!terminal.isFullScreen) terminal.say("Starting a new game.");
      }
    }
  }

  private async newMatch(): Promise<Match<Types>> {
    this.keeper.match = undefined;
    const practice = this.options.seed !== undefined;
    const seed = this.options.seed ?? `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
    const setup = await this.screen.setUp(seed);
    return unwrap(Match.start(this.screen.game, setup, practice ? { seed, practice } : { seed }));
  }

  private async play(start: Match<Types>): Promise<Match<Types>> {
    const { screen } = this;
    this.keeper.match = start;
    await screen.enter(start);
    // A game may have been saved with the computer still to move.
    let match = await this.advance(start, start);
    while (!match.status.over) {
      const before = match;
      const answered = await this.context.dialogue.askFor(
        (canvas) => screen.draw(before, canvas),
        (text) => screen.answer(before, text),
        { press: (key) => this.screen.press(key, before) },
      );
      match = await this.advance(before, answered);
    }
    return match;
  }

  /** The rules run and the match is saved first, so that leaving in mid-animation loses nothing. */
  private async advance(before: Match<Types>, answered: Match<Types>): Promise<Match<Types>> {
    const after = await this.screen.reply(answered);
    if (after === before) return before;
    this.keeper.match = after;
    const isTallied = await this.keeper.keep(after);
    if (after.status.over) await this.screen.finish(after, isTallied);
    await this.screen.tell(before, after);
    return after;
  }

  private async printEnding(match: Match<Types>): Promise<void> {
    const { terminal } = this.context;
    terminal.show((canvas) => ({
      ...this.screen.draw(match, canvas),
      ...captionOf(this.screen.outcome(match)),
    }));
    for (const line of this.keeper.tallyAfter(match)) terminal.say(line);
    printReview(terminal, await this.screen.story(match));
  }

  private async offerAnother(match: Match<Types>): Promise<void> {
    const tally = this.keeper.tallyAfter(match);
    const scene: Scene = (canvas) => ({
      ...this.screen.draw(match, canvas),
      ...captionOf(this.screen.outcome(match)),
      prompt: [...tally, "Play again? (yes, no or review)"].join("   "),
      preset: "yes",
      keys: [
        "Enter play again",
        "review every move",
        ...this.screen.endingWords,
        "save FILE",
        "no leave",
      ].join("   "),
    });
    for (;;) {
      const answer = await this.context.dialogue.askFor(
        scene,
        (text) => parseWord(text, ["yes", "no", "review"]),
        {
          press: (key) => this.screen.press(key, match),
          isDeliberate: true,
        },
      );
      if (answer === "yes") return;
      if (answer === "no") throw new Detour("menu");
      await browse(this.context, await this.screen.story(match));
    }
  }
}
