import { centred, flowed, padded, widestOf, widthOf, wrapped } from "../layout.ts";
import { type Paint, STYLES } from "../paint.ts";
import type { Frame, Scene, Tone } from "../terminal.ts";

const STAGE = { columns: 80, rows: 24 };
/** The title bar, a message and the prompt. */
const FIXED_ROWS = 3;
/** Rows that a larger window adds for the keys and for longer messages. */
const COMFORT_ROWS = 5;
const NARROWEST = 60;
const MOST_MESSAGES = 12;
const KEY_GAP = "   ";
/** The columns that a prompt takes beside its words: spaces, the arrow and the caret. */
const AROUND_PROMPT = 5;

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** A message that has been seen gives way; a new one is always shown whole. */
  isSeen: boolean;
}

export interface Window {
  readonly columns: number;
  readonly rows: number;
  readonly paint: Paint;
}

export interface Picture {
  readonly lines: readonly string[];
  /** What was drawn, unless the window is too small for it. */
  readonly frame?: Frame;
  /** Where typing appears, counted from 0. */
  readonly caret?: { readonly row: number; readonly column: number };
}

/** Lays a scene out in a window: title bar, body, messages, prompt and, where there is room, the keys. */
export function compose(scene: Scene, window: Window, messages: readonly Message[], typed: string): Picture {
  const { paint } = window;
  const frame = scene({ isFullScreen: true, columns: window.columns, rows: window.rows - FIXED_ROWS, paint });
  const needed = { columns: Math.max(NARROWEST, widestOf(frame.body)), rows: frame.body.length + FIXED_ROWS };
  if (needed.columns > window.columns || needed.rows > window.rows) return tooSmall(window, needed);

  const columns = Math.min(window.columns, Math.max(STAGE.columns, needed.columns));
  const rows = Math.min(window.rows, Math.max(STAGE.rows, needed.rows + COMFORT_ROWS));
  const spareRows = rows - frame.body.length - 2;
  const tell = (shown: readonly Message[]): string[] =>
    messageLines(shown, Math.max(1, spareRows - 1), columns, paint);
  const caption: Message[] = frame.caption
    ? [{ text: frame.caption, tone: frame.captionTone ?? "plain", isSeen: false }]
    : [];
  const everything = tell([...messages, ...caption]);
  // The caption comes back at the next key, when the news has been seen.
  const isCrowded = everything.length > spareRows + 1 && messages.some(({ isSeen }) => !isSeen);
  const told = isCrowded ? tell(messages) : everything;
  // A long message takes the row of the keys and then that of the title, before it covers any of the body.
  const keys = spareRows > Math.max(1, told.length) ? [keysLine(frame, columns, paint)] : [];
  const title = spareRows >= told.length ? [titleBar(frame, columns, paint)] : [];
  const body = centred(frame.body, columns);
  const prompt = promptLine(frame, typed, columns, paint);
  const bodyRows = rows - title.length - told.length - keys.length - 1;
  const lines = [
    ...title,
    ...Array.from({ length: bodyRows }, (_, row) => body[row] ?? ""),
    ...told,
    prompt.line,
    ...keys,
  ].slice(-rows);
  const margin = Math.floor((window.columns - columns) / 2);
  return {
    frame,
    lines: lines.map((line) => " ".repeat(margin) + line),
    caret: frame.prompt ? { row: rows - keys.length - 1, column: margin + prompt.caret } : undefined,
  };
}

function titleBar({ title, status = "" }: Frame, columns: number, paint: Paint): string {
  const room = columns - widthOf(status) - 2;
  return paint(STYLES.bar, ` ${padded(startOf(title, / · /, room - 2), room)}${status} `);
}

/** As many whole reminders as fit. That of the help stays, since it leads to the rest. */
function keysLine({ keys = "" }: Frame, columns: number, paint: Paint): string {
  const reminders = keys.split(KEY_GAP);
  while (widthOf(reminders.join(KEY_GAP)) > columns - 2) {
    reminders.splice(
      reminders.findLastIndex((reminder) => !reminder.startsWith("?")),
      1,
    );
  }
  return ` ${paint(STYLES.faint, reminders.join(KEY_GAP))}`;
}

/** The longest start of a text that fits and ends at one of these breaks, or else at a word. */
function startOf(text: string, breaks: RegExp, width: number): string {
  if (widthOf(text) <= width) return text;
  const starts = [...text.matchAll(new RegExp(breaks, "g"))].map(({ index }) => text.slice(0, index));
  return starts.findLast((start) => widthOf(start) <= width) ?? wrapped(text, width)[0] ?? "";
}

function messageLines(messages: readonly Message[], room: number, columns: number, paint: Paint): string[] {
  const linesOf = (shown: readonly Message[]): string[] => {
    const lines = shown.flatMap(({ text, tone }) =>
      wrapped(text, columns - 2).map((line) => paint(STYLES[tone], line)),
    );
    return lines.length > room ? flowed(lines, "   ", columns - 2) : lines;
  };
  const shown = messages.slice(-MOST_MESSAGES);
  while (shown.some(({ isSeen }) => isSeen) && linesOf(shown).length > room) {
    shown.splice(
      shown.findIndex(({ isSeen }) => isSeen),
      1,
    );
  }
  return linesOf(shown).map((line) => ` ${line}`);
}

function promptLine(
  { prompt, preset = "" }: Frame,
  typed: string,
  columns: number,
  paint: Paint,
): { line: string; caret: number } {
  if (!prompt) return { line: "", caret: 0 };
  const words = startOf(prompt, /, or | \(/, columns - AROUND_PROMPT - widthOf(preset));
  const question = ` ${paint(STYLES.strong, words)} ${paint(STYLES.accent, "›")} `;
  const room = Math.max(0, columns - widthOf(question) - 1);
  // Of a long answer, the end stays in sight.
  const shown = [...typed].slice(-room - 1);
  while (widthOf(shown.join("")) > room) shown.shift();
  const answer = shown.join("");
  return {
    line: question + (answer || paint(STYLES.faint, preset)),
    caret: widthOf(question + answer),
  };
}

function tooSmall({ columns, rows }: Window, needed: typeof STAGE): Picture {
  const size = `${Math.max(needed.columns, columns)}×${Math.max(needed.rows, rows)}`;
  const advice = `This window is too small. It is ${columns}×${rows}, and this screen needs ${size}. Enlarge it to play on, or leave with Ctrl-D and use --plain.`;
  return { lines: wrapped(advice, Math.max(1, columns)).slice(0, rows) };
}
