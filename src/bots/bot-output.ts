import { stripVTControlCharacters } from "node:util";
import { parseJson } from "../core/schema.ts";
import { printable, quoted } from "../core/text.ts";
import { LineSplitter } from "../text/lines.ts";
import { BotError, LONGEST_LINE } from "./protocol.ts";
import type { Transcript } from "./transcript.ts";

/** An honest bot writes one line for each question. */
const MOST_LINES = 100;
const ERROR_TEXT_KEPT = 8000;
const ERROR_LINES_SHOWN = 15;
const LONGEST_ERROR_LINE = 300;
/** Node's and Python's own frames would crowd the bot's file and line out of a stack trace. */
const INTERPRETER_FRAME = /^\s+(at (.* \()?node:.*\d\)?$|File "<(frozen .*|string)>")/;
const NOTES_ADVICE =
  "Standard output is for answers alone. Write anything else with print(…, file=sys.stderr), console.error or System.err.";

/** What a bot has written, held within fixed limits however much it writes. */
export class BotOutput {
  private readonly splitter = new LineSplitter(LONGEST_LINE);
  private readonly lines: string[] = [];
  /** How much it has written since its last answer. */
  private written = { characters: 0, lines: 0, notes: 0 };
  private errorText = "";
  /** The lines that are not in the transcript yet. */
  private readonly untranscribed: string[] = [];

  constructor(
    private readonly transcript?: Transcript,
    private readonly noteMegabytes = Number.POSITIVE_INFINITY,
  ) {}

  /** The error, once it has written more than any answer needs. */
  get flood(): BotError | undefined {
    const { characters, lines, notes } = this.written;
    if (notes > this.noteMegabytes * 1_000_000)
      return new BotError(
        "flood",
        `flooded its standard error: over ${this.noteMegabytes} MB for one answer.`,
      );
    if (characters <= LONGEST_LINE && lines <= MOST_LINES && this.lines.length <= MOST_LINES)
      return undefined;
    return new BotError("flood", `flooded its output: over ${MOST_LINES} lines or 64 kB for one answer.`, {
      advice: NOTES_ADVICE,
    });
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
      .filter((line) => line !== "" && !INTERPRETER_FRAME.test(line));
  }

  /** The line of its standard error that best explains a crash: a compiler's first complaint, the last to name an error, or else the last. */
  get errorSummary(): string | undefined {
    const lines = this.allErrorLines.map((line) => line.trim());
    return (
      lines.find((text) => /:\d+: error:/.test(text)) ??
      lines.findLast((text) => /^[\w.]*(error|exception)\b|panic/i.test(text)) ??
      lines.at(-1)
    );
  }

  add(text: string): void {
    if (this.flood) return;
    const lines = this.splitter.push(text);
    this.lines.push(...lines.slice(0, MOST_LINES + 1));
    if (this.transcript) this.untranscribed.push(...lines.slice(0, MOST_LINES + 1));
    this.written.characters += text.length;
    this.written.lines += lines.length;
  }

  addError(text: string): void {
    this.errorText = (this.errorText + text).slice(-ERROR_TEXT_KEPT);
    this.written.notes += text.length;
    this.transcript?.addNote(text);
  }

  /** Adds what it has written to the transcript, with a line that it left unfinished. */
  transcribe(): void {
    for (const line of this.untranscribed.splice(0)) this.transcript?.addMessage("answer", line);
    if (this.hasUnfinishedLine) this.transcript?.addMessage("answer", `${this.splitter.rest} (no newline)`);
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
          { advice: adviceOn(line.trim()) },
        );
      }
      // A message of a type that this version does not know is ignored, in this direction too.
      if ("type" in json.value && !("cell" in json.value || "ships" in json.value)) continue;
      this.written = { characters: 0, lines: 0, notes: 0 };
      return json.value;
    }
    return undefined;
  }
}

/** The usual ways in which a line that was meant as an answer fails to be JSON. */
function adviceOn(line: string): string {
  if (/^"?[a-z]\d+"?$/i.test(line)) return 'Put the square in an object, as in {"cell":"B7"}.';
  if (/^[{[]$/.test(line)) return "Write the whole answer on one line, with no indenting.";
  if (/^(\{|\[object )/.test(line))
    return "JSON has double quotes round every name and text. Let json.dumps or JSON.stringify write the answer.";
  return NOTES_ADVICE;
}
