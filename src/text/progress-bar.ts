const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** A line that shows how far long work has come. Work that ends at once shows nothing. */
export class ProgressBar {
  /** Only a terminal can redraw a line, so anywhere else the bar stays silent. */
  readonly isVisible: boolean;
  private nextDraw = performance.now() + REDRAW_MS;
  private isDrawn = false;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.isVisible = stream.isTTY && process.env.TERM !== "dumb";
  }

  /** @param share From 0 to 1. */
  show(share: number, caption: string): void {
    if (!this.isVisible || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.isDrawn = true;
    const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    // A line that wraps could not be redrawn.
    this.stream.write(CLEAR_LINE + `${bar} ${caption}`.slice(1 - (this.stream.columns || 80)));
  }

  clear(): void {
    if (this.isDrawn) this.stream.write(CLEAR_LINE);
  }
}
