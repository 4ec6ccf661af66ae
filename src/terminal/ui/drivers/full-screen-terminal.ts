import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { printable } from "../../../core/text.ts";
import { paintInColour, paintWithoutColour } from "../paint.ts";
import {
  type Asking,
  Interruption,
  KEYS,
  LONGEST_LINE,
  type Scene,
  type Terminal,
  type Tone,
} from "../terminal.ts";
import { compose, type Message, type Picture } from "./compose.ts";
import { Display } from "./display.ts";
import { Inbox } from "./inbox.ts";

/** How long Escape waits to turn out to be the start of an arrow key. */
const ESCAPE_MILLISECONDS = 60;
const TICK_MILLISECONDS = 500;
/** As a process id: every process that the shell started with this one, such as `npm`. */
const WHOLE_JOB = 0;

/** A screen that is redrawn in place, with a line for typed answers and the arrow keys live. */
export class FullScreenTerminal implements Terminal {
  readonly isFullScreen = true;
  readonly isLive = true;
  private readonly display = new Display();
  private readonly keys = new Inbox<Keypress>();
  private readonly listening: NodeJS.Immediate;
  private readonly warnings: string[] = [];
  private messages: Message[] = [];
  private scene?: Scene;
  private typed = "";
  private lastKey?: Keypress;
  private tick?: NodeJS.Timeout;

  constructor() {
    const { stdin, stdout } = process;
    // Signals and errors all end in this event, so the terminal is restored however the program ends.
    process.on("exit", () => this.release());
    for (const stream of [stdin, stdout]) stream.on("error", () => this.keys.end());
    this.display.takeOver();
    // Keys wait in the terminal while the first picture is drawn.
    this.listening = setImmediate(() => this.listen());
    stdout.on("resize", () => this.redrawAll());
    process.on("SIGTSTP", () => this.suspend(process.pid));
  }

  say(text: string, tone: Tone = "plain"): void {
    this.messages.push({ text: printable(text), tone, isSeen: false });
  }

  warn(text: string): void {
    this.say(text, "notice");
    this.warnings.push(printable(text));
  }

  print(): void {}

  showAllOfNextFrame(): void {}

  show(scene: Scene): void {
    this.scene = scene;
    this.redraw();
  }

  async ask(scene: Scene, asking: Asking = {}): Promise<string> {
    while (asking.isDeliberate && isEnter(this.keys.first)) await this.keys.take();
    this.show(scene);
    for (;;) {
      const key = await this.keys.take(asking.signal).finally(() => {
        for (const message of this.messages) message.isSeen = true;
      });
      const answer = this.handle(key, asking);
      if (answer !== undefined) {
        this.typed = "";
        this.messages = [];
        return answer;
      }
      // A paste is drawn once, when all of it is in.
      if (!this.keys.first) this.redraw();
    }
  }

  async animate(scene: Scene, milliseconds: number): Promise<void> {
    if (this.keys.first) return;
    this.show(scene);
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), milliseconds);
    await this.keys.arrival(timeUp.signal);
    clearTimeout(timer);
  }

  async handOver(lines: readonly string[]): Promise<void> {
    this.display.uncover();
    process.stdout.write(`${lines.join("\n")}\n\nPress Enter to go back to the game.\n`);
    for (let key = await this.keys.take(); !isEnter(key); key = await this.keys.take()) {
      if (key.ctrl && key.name === "d") throw new Interruption("quit");
    }
    this.display.takeOver();
  }

  ring(): void {
    process.stdout.write("\x07");
  }

  close(): void {
    clearImmediate(this.listening);
    clearTimeout(this.tick);
    this.release();
    // What was said after the last answer stays on the shell's screen.
    for (const { text, isSeen } of this.messages)
      if (!isSeen && !this.warnings.includes(text)) console.log(text);
    for (const warning of this.warnings) console.error(warning);
  }

  private release(): void {
    this.display.handBack();
    // On Windows, leaving raw mode begins to read a line, which would be the next one meant for the shell.
    process.stdin.destroy();
  }

  private listen(): void {
    const { stdin } = process;
    emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as unknown as Interface);
    stdin.on("keypress", (_text, key: Keypress) => this.receive(key)).on("end", () => this.keys.end());
  }

  /** Keys that must act even during an animation do so here; the rest wait their turn. */
  private receive(key: Keypress): void {
    // Pasted text may end its lines in both a return and a line feed, which are one Enter.
    const isSecondHalf = key.name === "enter" && this.lastKey?.name === "return";
    this.lastKey = key;
    if (isSecondHalf) return;
    if (key.ctrl && key.name === "c") process.emit("SIGINT", "SIGINT");
    else if (key.ctrl && key.name === "z") this.suspend(WHOLE_JOB);
    else if (key.ctrl && key.name === "l") this.redrawAll();
    else this.keys.put(key);
  }

  /** @returns The answer, once a key completes one. */
  private handle(key: Keypress, { press }: Asking): string | undefined {
    const { name, ctrl, sequence = "" } = key;
    if (ctrl && name === "d") throw new Interruption("quit");
    if (isEnter(key)) {
      const { frame } = this.picture();
      // No move is made blind, in a window too small to show it.
      if (frame) return this.typed.trim() === "" ? (frame.preset ?? "") : this.typed;
      if (this.typed.trim() === "quit") throw new Interruption("quit");
      this.typed = "";
      return undefined;
    }
    if (this.typed === "" && sequence === "?") return "help";
    const special = KEYS.find((known) => known === name);
    const edits = this.typed !== "" && (special === "space" || special === "escape");
    if (special && !edits) {
      if (special !== "tab") this.typed = "";
      return this.picture().frame ? press?.(special) : undefined;
    }
    if (name === "backspace") this.typed = [...this.typed].slice(0, -1).join("");
    else if (name === "escape" || (ctrl && name === "u")) this.typed = "";
    else if (printable(sequence) === sequence && this.typed.length <= LONGEST_LINE) this.typed += sequence;
    return undefined;
  }

  private suspend(pid: number): void {
    if (process.platform === "win32") return;
    this.display.handBack();
    // With nobody listening the signal stops the program, and this call returns when the shell resumes it.
    process.removeAllListeners("SIGTSTP").kill(pid, "SIGTSTP");
    process.on("SIGTSTP", () => this.suspend(process.pid));
    this.display.takeOver();
    this.redraw();
  }

  private redrawAll(): void {
    this.display.forget();
    this.redraw();
  }

  private redraw(): void {
    const picture = this.picture();
    this.display.draw(picture);
    clearTimeout(this.tick);
    if (picture.frame?.isTicking) this.tick = setTimeout(() => this.redraw(), TICK_MILLISECONDS);
  }

  private picture(): Picture {
    if (!this.scene) return { lines: [] };
    const paint = process.env.NO_COLOR ? paintWithoutColour : paintInColour;
    // A serial line, or a pseudo-terminal that nobody has sized, reports 0.
    const window = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24, paint };
    return compose(this.scene, window, this.messages, this.typed);
  }
}

function isEnter(key: Keypress | undefined): boolean {
  return key?.name === "return" || key?.name === "enter";
}
