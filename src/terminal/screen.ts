import type { Command as CommandLine } from "commander";
import type { Game, GameTypes, Outcome } from "../core/game.ts";
import type { MatchRecord } from "../core/record.ts";
import type { Refusal, Result } from "../core/result.ts";
import type { LiveGame, Snapshot } from "../play/live-game.ts";
import type { Player } from "../play/player.ts";
import type { Context } from "./context.ts";
import type { Command, Help } from "./ui/dialogue.ts";
import type { Replay } from "./ui/replay.ts";
import type { Canvas, Frame, Key } from "./ui/terminal.ts";

/** What `games/ID/screen.ts` exports by default. The menu and the game's command are made from it. */
export interface TerminalGame<Types extends GameTypes = GameTypes, Options = object> {
  readonly game: Game<Types>;
  /** What the menu lets the player choose. Each choice becomes the option of that name. */
  readonly settings?: readonly Setting[];
  /** Adds the game's own flags and examples to its command. */
  declareOptions?(command: CommandLine): void;
  screen(context: Context, options: Partial<Options>): Screen<Types>;
  /** A new puzzle as text, for `--print`. */
  text?(seed: string, options: Partial<Options>): Promise<string>;
  /** Makes whoever takes the turns of seat 1. */
  computer?(context: Context, options: Partial<Options>): Player<Types>;
}

export interface Setting {
  readonly name: string;
  readonly words: readonly string[];
  readonly preset: string;
}

export async function loadTerminalGame(id: string): Promise<TerminalGame> {
  return (await import(`./games/${id}/screen.ts`)).default;
}

/** What `games/ID/daily.ts` exports, for a game that has a game of the day. */
interface TerminalDaily {
  /** @returns Why the game of that date, or else today's, cannot be opened, if it cannot. */
  playDaily(
    context: Context,
    options: { date?: string; commands?: readonly Command[] },
  ): Promise<Refusal | undefined>;
  /** A puzzle as text. */
  dailyText?(date: string): string;
}

export function loadDaily(id: string): Promise<TerminalDaily> {
  return import(`./games/${id}/daily.ts`);
}

/** A game as it was played, for a replay. */
export interface Past<Types extends GameTypes> {
  readonly record: MatchRecord<Types["setup"], Types["move"]>;
  readonly last: Snapshot<Types>;
  after(moveCount: number): Snapshot<Types>;
}

export interface NeededFlags {
  readonly usage: string;
  readonly areGiven: boolean;
}

/** One game's face in the terminal, on a full screen and in plain lines. It sees snapshots, and never a secret. */
export abstract class Screen<Types extends GameTypes = GameTypes> {
  abstract readonly help: Help;
  /** Commands of its own to mention among the keys when a game is over. */
  readonly endingWords: readonly string[] = [];

  constructor(protected readonly context: Context) {}

  /** This game's own words that work at every prompt. */
  commands(_current: () => Snapshot<Types> | undefined): Command[] {
    return [];
  }

  /** The setup of a new game, asking whatever the options left open. */
  abstract setUp(seed: string): Types["setup"] | Promise<Types["setup"]>;

  /** The seed of a game that is the same one whenever it has this setup. */
  seedOf(_setup: Types["setup"]): string | undefined {
    return undefined;
  }

  /** Whether an earlier game is of the kind that the options ask for. */
  isAsAsked(_view: Types["view"]): boolean {
    return true;
  }

  /** The flags without which a game cannot go on, because a saved game does not hold what they say. */
  flagsFor(_view: Types["view"]): NeededFlags | undefined {
    return undefined;
  }

  /** Prepares for a game, whether new or resumed. */
  enter(_game: LiveGame<Types>): void | Promise<void> {}

  abstract draw(snapshot: Snapshot<Types>, canvas: Canvas): Frame;

  /** Acts on a key, such as an arrow. Text that it returns is taken as the answer. */
  press(_key: Key, _snapshot: Snapshot<Types>): string | undefined {
    return undefined;
  }

  /** The row, if an answer names a row and nothing else. Its column is then asked for. */
  loneRowIn(_snapshot: Snapshot<Types>, _text: string): string | undefined {
    return undefined;
  }

  /** Whether a script's line must wait until there is news. */
  isTooEarly(_snapshot: Snapshot<Types>, _text: string): boolean {
    return false;
  }

  /** Acts on the player's answer, or says why it is refused. */
  abstract answer(game: LiveGame<Types>, text: string): Result<unknown> | Promise<Result<unknown>>;

  /** Tells and animates what led from one snapshot to the next. It is already played and saved. */
  abstract announce(before: Snapshot<Types>, after: Snapshot<Types>): void | Promise<void>;

  abstract outcome(snapshot: Snapshot<Types>): Outcome | undefined;

  /** What a finished game of the history means for the player's progress, such as a personal best. */
  async progressAfter(_id: string): Promise<string[]> {
    return [];
  }

  /** The game step by step, with its review if it has one. */
  replay({ record, after }: Past<Types>, title: string): Replay | Promise<Replay> {
    const moments = record.moves.map((_, index) => ({
      caption: `Move ${index + 1}`,
      draw: (canvas: Canvas) => this.draw(after(index + 1), canvas).body,
    }));
    return { title, review: [], moments };
  }

  /** The outcome as a caption. */
  captionOf(snapshot: Snapshot<Types>): Pick<Frame, "caption" | "captionTone"> {
    const { status, seat } = snapshot;
    const outcome = this.outcome(snapshot);
    if (!outcome || !status.over) return { caption: "This game is unfinished." };
    const isWon = status.winner === seat;
    return {
      caption: `${outcome.headline}${isWon ? "!" : "."} ${outcome.detail}`,
      captionTone: isWon ? "good" : status.winner === undefined ? "notice" : "bad",
    };
  }

  drawEnding(snapshot: Snapshot<Types>, canvas: Canvas): Frame {
    return { ...this.draw(snapshot, canvas), isBoard: true, ...this.captionOf(snapshot) };
  }
}
