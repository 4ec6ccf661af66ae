import { printable } from "../../../core/text.ts";
import { paintNothing } from "../paint.ts";
import type { Canvas, Controls, Frame, Scene, Terminal } from "../terminal.ts";
import { LineReader } from "./line-reader.ts";

const CANVAS: Canvas = {
  isFullScreen: false,
  columns: 80,
  rows: Number.POSITIVE_INFINITY,
  paint: paintNothing,
};

/** Plain text, one answer a line: for pipes, scripts and screen readers. */
export class LineTerminal implements Terminal {
  readonly isFullScreen = false;
  private messages: string[] = [];
  private printed = { body: "", status: "" };
  private reader?: LineReader;

  get isLive(): boolean {
    return process.stdin.isTTY === true;
  }

  say(text: string): void {
    this.messages.push(printable(text));
  }

  warn(text: string): void {
    process.stderr.write(`${unlikeOutcome(printable(text))}\n`);
  }

  print(draw: (canvas: Canvas) => readonly string[]): void {
    const lines = [...this.messages.splice(0), ...draw(CANVAS)];
    if (lines.length > 0)
      process.stdout.write(lines.map((line) => `${unlikeOutcome(line.trimEnd())}\n`).join(""));
  }

  show(scene: Scene): void {
    this.printFrame(scene(CANVAS), "");
  }

  async ask(scene: Scene, { signal }: Controls = {}): Promise<string> {
    const frame = scene(CANVAS);
    const { prompt, preset } = frame;
    // With nobody typing on the same screen, no echo will end the prompt's line.
    const isEchoed = this.isLive && process.stdout.isTTY;
    this.printFrame(frame, `${prompt}${preset ? ` [${preset}]` : ""}:${isEchoed ? " " : "\n"}`);
    this.reader ??= new LineReader(process.stdin);
    try {
      const answer = await this.reader.next(signal);
      return answer.trim() === "" ? (preset ?? "") : answer;
    } catch (interruption) {
      if (isEchoed) process.stdout.write("\n");
      throw interruption;
    }
  }

  async handOver(lines: readonly string[]): Promise<void> {
    this.print(() => lines);
  }

  async animate(): Promise<void> {}

  ring(): void {}

  close(): void {
    this.print(() => []);
    this.reader?.close();
  }

  /** Prints only what has changed, so that a mistyped answer does not bring the whole board again. */
  private printFrame(frame: Frame, prompt: string): void {
    const body = frame.body.map((line) => line.trimEnd()).join("\n");
    const status = frame.status ?? "";
    const isNewBody = body !== this.printed.body;
    const lines = [
      ...(frame.isCurtain && isNewBody && process.stdout.isTTY ? ["\n".repeat(process.stdout.rows)] : []),
      ...(body && isNewBody ? [unlikeOutcome(body)] : []),
      ...this.messages.map(unlikeOutcome),
      ...(frame.caption ? [frame.caption] : []),
      ...(status && (isNewBody || status !== this.printed.status) ? [status] : []),
    ];
    this.messages = [];
    this.printed = { body, status };
    process.stdout.write([...lines, unlikeOutcome(prompt)].join("\n"));
  }
}

/**
 * Scripts watch for "You win" and "You lose", which only a frame's caption may say. In a name or a
 * mistyped answer they get a no-break space, and so still read the same to a person.
 */
function unlikeOutcome(text: string): string {
  return text.replace(/You (?=win|lose)/g, "You\u00a0");
}
