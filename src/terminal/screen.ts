import type { Game, GameTypes } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import type { Result } from "../core/result.ts";
import type { Context } from "./context.ts";
import type { Outcome, Story } from "./story.ts";
import type { Command, Help } from "./ui/dialogue.ts";
import type { Canvas, Frame, Key } from "./ui/terminal.ts";

/** One game's face in the terminal, for both drivers. A `Sitting` runs it, and does all that games share. */
export abstract class Screen<Types extends GameTypes = GameTypes> {
  abstract readonly game: Game<Types>;
  abstract readonly help: Help;
  /** Commands of its own to mention among the keys when a game is over. */
  readonly endingWords: readonly string[] = [];

  constructor(protected readonly context: Context) {}

  /** This game's own words that work at every prompt. */
  commands(_current: () => Match<Types> | undefined): Command[] {
    return [];
  }

  /** The setup of a new game, asking whatever the options left open. */
  abstract setUp(seed: string): Promise<Types["setup"]>;

  /** Whether an earlier match is of the kind that the options ask for. */
  isAsAsked(_match: Match<Types>): boolean {
    return true;
  }

  /** Prepares for a match, whether new or resumed. */
  async enter(_match: Match<Types>): Promise<void> {}

  abstract draw(match: Match<Types>, canvas: Canvas): Frame;

  /** Acts on a key, such as an arrow. Text that it returns is taken as the answer. */
  press(_key: Key, _match: Match<Types>): string | undefined {
    return undefined;
  }

  /** The match after the player's answer, or why the answer is refused. */
  abstract answer(match: Match<Types>, text: string): Promise<Result<Match<Types>>>;

  /** The match after whatever the computer has to do. */
  async reply(match: Match<Types>): Promise<Match<Types>> {
    return match;
  }

  /** Tells and animates the moves between two moments. They are already played and saved. */
  abstract tell(before: Match<Types>, after: Match<Types>): Promise<void>;

  abstract outcome(match: Match<Types>): Outcome | undefined;

  /**
   * Ranks or learns from a match that has just ended.
   * @param isTallied False for practice, and for a match that was finished once before.
   */
  async finish(_match: Match<Types>, _isTallied: boolean): Promise<void> {}

  /** The match step by step, with its review. */
  abstract story(match: Match<Types>): Promise<Story>;
}
