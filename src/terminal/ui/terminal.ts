import type { Paint } from "./paint.ts";

/** Longer than any real answer, a file's path included. */
export const LONGEST_LINE = 4096;

/** What a scene is drawn on. */
export interface Canvas {
  readonly isFullScreen: boolean;
  readonly columns: number;
  /** The most rows that a frame's body can have. */
  readonly rows: number;
  readonly paint: Paint;
}

/** One picture of a screen. Line mode prints all but its title and keys. */
export interface Frame {
  readonly title: string;
  readonly body: readonly string[];
  /** Whether the body is a game's board, which brief mode leaves out. */
  readonly isBoard?: boolean;
  /** A line that is always in sight. */
  readonly status?: string;
  /** A message that belongs to this picture, and goes when it does. */
  readonly caption?: string;
  readonly captionTone?: Tone;
  readonly prompt?: string;
  /** The answer that Enter alone gives. It is shown beside the prompt. */
  readonly preset?: string;
  /** A reminder of the keys. */
  readonly keys?: string;
  /** Whether it holds a running clock, and so must be drawn again without waiting for a key. */
  readonly isTicking?: boolean;
  /** Whether what came before must not stay in sight. */
  readonly isCurtain?: boolean;
}

/** Draws the present state of something. It is called again after every key and every resize. */
export type Scene = (canvas: Canvas) => Frame;

/** Lines that fit a canvas's width. */
export type Page = (canvas: Canvas) => readonly string[];

export const KEYS = [
  "up",
  "down",
  "left",
  "right",
  "home",
  "end",
  "pageup",
  "pagedown",
  "tab",
  "space",
  "escape",
] as const;
export type Key = (typeof KEYS)[number];

/** How a question is asked. */
export interface Asking {
  /** Acts on a key in full-screen mode. Text that it returns is taken as the answer. */
  press?(key: Key): string | undefined;
  /** Interrupts the question with the interruption `news`. What has been typed so far is kept. */
  readonly signal?: AbortSignal;
  /** Ignores an Enter that was pressed before the question appeared. */
  readonly isDeliberate?: boolean;
}

export type Tone = "plain" | "good" | "bad" | "notice" | "faint";

/** Thrown to leave a question unanswered, however deep in a game it was asked. */
export class Interruption extends Error {
  constructor(readonly to: "quit" | "restart" | "menu" | "news") {
    super(`Nothing handled the interruption ${to}.`);
  }

  static is(error: unknown, to: Interruption["to"]): boolean {
    return error instanceof Interruption && error.to === to;
  }
}

/** What screens talk to: either a full screen that is redrawn in place, or lines of plain text. */
export interface Terminal {
  readonly isFullScreen: boolean;
  /** Whether a person is typing, and not a script whose lines must each wait for their question. */
  readonly isLive: boolean;
  /** Adds a message to the next frame. */
  say(text: string, tone?: Tone): void;
  /** Reports trouble that does not stop the game. */
  warn(text: string): void;
  /** Prints lines at once, in line mode only. */
  print(draw: Page): void;
  /** Has line mode print the next frame whole, even if it is brief or nothing has changed. */
  showAllOfNextFrame(): void;
  /** Draws a scene and asks nothing. */
  show(scene: Scene): void;
  /** Draws a scene and waits for an answer to its prompt. End of input is the interruption `quit`. */
  ask(scene: Scene, asking?: Asking): Promise<string>;
  /** Holds one frame of an animation. Line mode skips it, and so does a player who has typed ahead. */
  animate(scene: Scene, milliseconds: number): Promise<void>;
  /** Shows lines that are meant for copying: whole, and where they stay after the program ends. */
  handOver(lines: readonly string[]): Promise<void>;
  ring(): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}
