import { clamp } from "../../core/numbers.ts";
import type { Result } from "../../core/result.ts";
import { parseWord } from "./choices.ts";
import { stepsThroughList } from "./cursor.ts";
import { byKeyPlaces } from "./keyboard.ts";
import { padded, tabulated, widestOf, wrapped } from "./layout.ts";
import { STYLES } from "./paint.ts";
import {
  type Asking,
  type Canvas,
  Interruption,
  type Key,
  LONGEST_LINE,
  type Page,
  type Scene,
  type Terminal,
} from "./terminal.ts";

/** A word that works at every prompt. */
export interface Command {
  /** The word, and a placeholder if it takes an argument: `save FILE`. */
  readonly usage: string;
  readonly meaning: string;
  run(argument: string): void | Promise<void>;
}

/** What `help` says of the screen in hand. */
export interface Help {
  readonly rules: readonly string[];
  /** What can be typed, and what it does. */
  readonly answers: readonly (readonly [string, string])[];
  /** More below, such as the key to a map. */
  legend?(canvas: Canvas): string[];
}

const SYNONYMS = new Map([
  ["?", "help"],
  ["exit", "quit"],
]);

/** Asks questions until they are answered, and carries out the commands that are typed meanwhile. */
export class Dialogue {
  private help = (): Help => ({ rules: [], answers: [] });
  private offered: readonly Command[] = [];
  private held?: string;
  private lastAnswer = "";

  constructor(
    private readonly terminal: Terminal,
    private isMuted: boolean,
  ) {}

  /** Sets the help and the commands for the prompts that follow. */
  offer(help: () => Help, commands: readonly Command[]): void {
    this.help = help;
    this.offered = commands;
  }

  /** Keeps an answer for the next question. */
  putBack(answer: string): void {
    this.held = answer;
  }

  /** The first answer that is not a command, trimmed. */
  async ask(scene: Scene, asking?: Asking): Promise<string> {
    const { held } = this;
    this.held = undefined;
    if (held !== undefined) {
      this.terminal.show(scene);
      return held;
    }
    for (;;) {
      const line = await this.terminal.ask(scene, asking);
      if (line.length > LONGEST_LINE) {
        this.terminal.say(`That line is too long: the limit is ${LONGEST_LINE} characters.`, "bad");
      } else if (!(await this.obey(line.trim()))) {
        this.lastAnswer = line.trim();
        return this.lastAnswer;
      }
    }
  }

  /** Asks until an answer is accepted. Each refusal is explained. */
  async askFor<Value>(
    scene: Scene,
    parse: (answer: string) => Result<Value> | Promise<Result<Value>>,
    asking?: Asking,
  ): Promise<Value> {
    for (;;) {
      const value = await parse(await this.ask(scene, asking));
      if (value.ok) return value.value;
      await this.explain(value);
    }
  }

  /** Asks until the answer is one of these words, or the start of one. */
  choose<Word extends string>(scene: Scene, words: readonly Word[], asking?: Asking): Promise<Word> {
    return this.askFor(scene, (text) => parseWord(text, words), asking);
  }

  /**
   * Gives the reason, if the last answer was refused, unless it was `q` or a command typed with the keyboard
   * set to another alphabet. These count only now, because a name or a row may look the same.
   */
  async explain(result: Result<unknown>): Promise<void> {
    if (result.ok) return;
    const keys = byKeyPlaces(this.lastAnswer.toLowerCase());
    if (!/\s/.test(keys) && (await this.obey(keys === "q" ? "quit" : keys))) return;
    this.terminal.say(result.reason, "bad");
  }

  /** Shows text. On a full screen it stays, and scrolls if it must, until the player goes back. */
  async page(title: string, draw: Page, signal?: AbortSignal): Promise<void> {
    if (!this.terminal.isFullScreen) return this.terminal.print(draw);
    let [top, room] = [0, 1];
    const scene: Scene = (canvas) => {
      const lines = ["", ...draw(canvas)];
      room = Math.max(1, canvas.rows - 1);
      top = clamp(top, 0, lines.length - room);
      // All are as wide as the widest, so that the page does not move sideways as it scrolls.
      const width = widestOf(lines);
      const body = lines.slice(top, top + room).map((line) => padded(line, width));
      const scrolls = lines.length > room;
      return {
        title,
        status: scrolls ? `Lines ${top + 1}-${top + body.length} of ${lines.length}` : undefined,
        body,
        prompt: "Enter goes back",
        keys: `${scrolls ? "↑ ↓ scroll   ← → page   " : ""}Enter or Esc back`,
      };
    };
    const press = (key: Key): string | undefined => {
      top += stepsThroughList(key, room);
      return key === "escape" ? "" : undefined;
    };
    const answer = (await this.terminal.ask(scene, { press, signal })).trim();
    if (answer.toLowerCase() !== "help") await this.obey(answer);
  }

  ring(): void {
    if (!this.isMuted) this.terminal.ring();
  }

  private commands(): Command[] {
    const mute = (): void => {
      this.isMuted = !this.isMuted;
      this.terminal.say(`The bell is ${this.isMuted ? "off" : "on"}.`);
    };
    return [
      ...this.offered,
      this.terminal.isFullScreen
        ? { usage: "mute", meaning: "turn the bell off or on", run: mute }
        : { usage: "board", meaning: "print the board now", run: () => this.terminal.showAllOfNextFrame() },
      {
        usage: "help",
        meaning: "show this; so does ?",
        run: () => this.page("Help", (canvas) => this.drawHelp(canvas)),
      },
      leavingCommand("quit", "leave Flotilla; so does q"),
    ];
  }

  /** @returns Whether the line was a command. */
  private async obey(line: string): Promise<boolean> {
    const typedWord = line.split(/\s/, 1).join("");
    const word = SYNONYMS.get(typedWord.toLowerCase()) ?? typedWord.toLowerCase();
    const argument = line.slice(typedWord.length).trim();
    const command = this.commands().find(
      ({ usage }) => usage.startsWith(`${word} `) || (usage === word && !argument),
    );
    await command?.run(argument);
    return command !== undefined;
  }

  private drawHelp(canvas: Canvas): string[] {
    const { rules, answers, legend } = this.help();
    const rows = [...answers, ...this.commands().map(({ usage, meaning }) => [usage, meaning] as const)];
    const width = Math.min(canvas.columns, 80) - 2;
    const room = width - widestOf(rows.map(([answer]) => answer)) - 2;
    const table = rows.flatMap(([answer, meaning]) =>
      wrapped(meaning, room).map((line, index) => [
        index === 0 ? canvas.paint(STYLES.accent, answer) : "",
        line,
      ]),
    );
    return [
      ...rules.flatMap((rule) => wrapped(rule, width)),
      "",
      ...tabulated(table),
      ...(legend ? ["", ...legend(canvas)] : []),
    ];
  }
}

export function leavingCommand(to: Interruption["to"], meaning: string): Command {
  return {
    usage: to,
    meaning,
    run: () => {
      throw new Interruption(to);
    },
  };
}
