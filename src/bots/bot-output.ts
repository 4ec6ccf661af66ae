import { stripVTControlCharacters } from "node:util";
import { parseJson } from "../core/schema.ts";
import { printable, quoted } from "../core/text.ts";
import { LineSplitter } from "../text/lines.ts";
import { BotError, LONGEST_LINE } from "./protocol.ts";

/** An honest bot writes one line for each question. */
const MOST_LINES = 100;
const ERROR_TEXT_KEPT = 8000;
const ERROR_LINES_SHOWN = 15;
const LONGEST_ERROR_LINE = 300;
/** These would crowd the bot's own file and line out of a stack trace. */
const NODE_OWN_FRAME = /^\s+at (.* \()?node:.*\d\)?$/;

/** What a bot has written, held within fixed limits however much it writes. */
export class BotOutput {
  private readonly splitter = new LineSplitter(LONGEST_LINE);
  private readonly lines: string[] = [];
  /** How much it has written since its last answer. */
  private written = { characters: 0, lines: 0 };
  private errorText = "";

  /** The error, once it has written more than any answer needs. */
  get flood(): BotError | undefined {
    const { characters, lines } = this.written;
    if (characters <= LONGEST_LINE && lines <= MOST_LINES && this.lines.length <= MOST_LINES)
      return undefined;
    return new BotError("flood", `flooded its output: over ${MOST_LINES} lines or 64 kB for one answer.`);
  }

  get hasUnfinishedLine(): boolean {
    return this.splitter.rest.trim() !== "";
  }

  /** The last lines of its standard error, where a crash names its file and line. */
  get errorLines(): string[] {
    return this.allErrorLines.slice(-ERROR_LINES_SHOWN);
  }

  private get allErrorLines(): string[] {
    return this.errorText
      .split("\n")
      .map((line) => printable(stripVTControlCharacters(line)).trimEnd().slice(0, LONGEST_ERROR_LINE))
      .filter((line) => line !== "" && !NODE_OWN_FRAME.test(line));
  }

  /** The line of its standard error that best explains a crash: the last to name an error, or else the last. */
  get errorSummary(): string | undefined {
    const lines = this.allErrorLines.map((line) => line.trim());
    return lines.findLast((text) => /^[\w.]*(error|exception)\b|panic/i.test(text)) ?? lines.at(-1);
  }

  add(text: string): void {
    if (this.flood) return;
    const lines = this.splitter.push(text);
    this.lines.push(...lines.slice(0, MOST_LINES + 1));
    this.written.characters += text.length;
    this.written.lines += lines.length;
  }

  addError(text: string): void {
    this.errorText = (this.errorText + text).slice(-ERROR_TEXT_KEPT);
  }

  /** Its next answer, or undefined if none has come. Throws a `BotError` for a flood or a line that is no JSON object. */
  takeAnswer(): object | undefined {
    const { flood } = this;
    if (flood) throw flood;
    for (let line = this.lines.shift(); line !== undefined; line = this.lines.shift()) {
      if (line.trim() === "") continue;
      const json = parseJson(line);
      if (!json.ok || typeof json.value !== "object" || json.value === null) {
        throw new BotError(
          "illegal",
          `wrote ${quoted(line)}, which is not a JSON object. Notes belong on standard error.`,
        );
      }
      // A message of a type that this version does not know is ignored, in this direction too.
      if ("type" in json.value && !("cell" in json.value || "ships" in json.value)) continue;
      this.written = { characters: 0, lines: 0 };
      return json.value;
    }
    return undefined;
  }
}
