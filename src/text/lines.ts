/** Cuts a stream of text into lines. `readline` would hold an endless line in memory. */
export class LineSplitter {
  private unfinished = "";
  private endedInReturn = false;

  /** @param longest A longer line is cut just past this, so that it can still be seen to be too long. */
  constructor(private readonly longest: number) {}

  push(text: string): string[] {
    if (text === "") return [];
    const fresh = this.endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.endedInReturn = text.endsWith("\r");
    const lines = (this.unfinished + fresh)
      .split(/\r\n|\r|\n/)
      .map((line) => line.slice(0, this.longest + 1));
    this.unfinished = lines.pop() ?? "";
    return lines;
  }

  /** What has come since the last line end. */
  get rest(): string {
    return this.unfinished;
  }
}
