import type { Readable } from "node:stream";
import { printable } from "../../../core/text.ts";
import { LineSplitter } from "../../../text/lines.ts";
import { paintNothing } from "../paint.ts";
import {
  type Asking,
  type Canvas,
  type Frame,
  LONGEST_LINE,
  type Page,
  type Scene,
  type Terminal,
} from "../terminal.ts";
import { Inbox } from "./inbox.ts";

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
  private isAllWanted = false;
  private reader?: LineReader;

  /** @param isBrief Whether boards are printed only on request. */
  constructor(private readonly isBrief: boolean) {}

  get isLive(): boolean {
    return process.stdin.isTTY === true;
  }

  say(text: string): void {
    this.messages.push(printable(text));
  }

  warn(text: string): void {
    process.stderr.write(`${unlikeOutcome(printable(text))}\n`);
  }

  print(draw: Page): void {
    const lines = [...this.messages.splice(0), ...draw(CANVAS)];
    if (lines.length > 0)
      process.stdout.write(lines.map((line) => `${unlikeOutcome(line.trimEnd())}\n`).join(""));
  }

  showAllOfNextFrame(): void {
    this.isAllWanted = true;
  }

  show(scene: Scene): void {
    this.printFrame(scene(CANVAS), "");
  }

  async ask(scene: Scene, { signal }: Asking = {}): Promise<string> {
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
    const isNewBody = this.isAllWanted || body !== this.printed.body;
    const isLeftOut = this.isBrief && frame.isBoard && !frame.isCurtain && !this.isAllWanted;
    const lines = [
      ...(frame.isCurtain && isNewBody && process.stdout.isTTY ? ["\n".repeat(process.stdout.rows)] : []),
      ...(body && isNewBody && !isLeftOut ? [unlikeOutcome(body)] : []),
      ...this.messages.map(unlikeOutcome),
      ...(frame.caption ? [frame.caption.replace(/(?<=You (?:win|lose)).*/, unlikeOutcome)] : []),
      ...(status && (isNewBody || status !== this.printed.status) ? [unlikeOutcome(status)] : []),
    ];
    this.messages = [];
    this.printed = { body, status };
    this.isAllWanted = false;
    process.stdout.write([...lines, unlikeOutcome(prompt)].join("\n"));
  }
}

/**
 * Scripts watch for "You win" and "You lose", which only a frame's caption may say, once. In a name or a
 * mistyped answer they get a no-break space, and so still read the same to a person.
 */
function unlikeOutcome(text: string): string {
  return text.replace(/You (?=win|lose)/g, "You\u00a0");
}

/** Lines of input, read only as fast as they are asked for. */
class LineReader {
  private readonly inbox = new Inbox<string>();

  constructor(private readonly input: Readable) {
    const splitter = new LineSplitter(LONGEST_LINE);
    input.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = splitter.push(chunk);
      for (const line of lines) this.inbox.put(line);
      if (lines.length > 0) input.pause();
    });
    const end = (): void => {
      if (splitter.rest !== "") this.inbox.put(splitter.rest);
      this.inbox.end();
    };
    input.on("end", end).on("error", end);
  }

  next(signal?: AbortSignal): Promise<string> {
    if (this.inbox.first === undefined) this.input.resume();
    return this.inbox.take(signal);
  }

  close(): void {
    this.input.destroy();
  }
}
