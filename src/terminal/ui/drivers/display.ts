import type { Picture } from "./compose.ts";

const CSI = "\x1b[";
/** The alternate screen keeps the shell's own text, and with wrapping off a long line cannot shift the rest. */
const COVER = `${CSI}?1049h${CSI}?7l`;
const UNCOVER = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
/** A terminal that knows these shows what lies between them all at once. Others ignore them. */
const BEGIN_FRAME = `${CSI}?2026h`;
const END_FRAME = `${CSI}?2026l`;

/** The terminal's screen and raw keyboard, from taking them over to handing them back. */
export class Display {
  private isCovering = false;
  private shown?: readonly string[];

  takeOver(): void {
    process.stdin.setRawMode(true);
    if (!this.isCovering) process.stdout.write(COVER);
    this.isCovering = true;
    this.forget();
  }

  /** Shows the shell's own screen, and keeps the keyboard. */
  uncover(): void {
    if (this.isCovering) process.stdout.write(UNCOVER);
    this.isCovering = false;
  }

  handBack(): void {
    this.uncover();
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
  }

  /** Makes the next drawing start from a clear screen. */
  forget(): void {
    this.shown = undefined;
  }

  /** Rewrites only the lines that have changed, so nothing flickers. */
  draw({ lines, caret }: Picture): void {
    if (!this.isCovering) return;
    let output = `${CSI}?25l${this.shown ? "" : `${CSI}2J`}`;
    for (let row = 0; row < Math.max(lines.length, this.shown?.length ?? 0); row++) {
      if (lines[row] !== this.shown?.[row]) output += `${CSI}${row + 1};1H${CSI}2K${lines[row] ?? ""}`;
    }
    if (caret) output += `${CSI}${caret.row + 1};${caret.column + 1}H${CSI}?25h`;
    this.shown = lines;
    process.stdout.write(BEGIN_FRAME + output + END_FRAME);
  }
}
