import type { Readable } from "node:stream";
import { LONGEST_LINE } from "../terminal.ts";
import { Inbox } from "./inbox.ts";

/** Lines of input, each cut just past the longest allowed. `readline` would hold an endless line in memory. */
export class LineReader {
  private readonly inbox = new Inbox<string>();
  private partial = "";
  private endedInReturn = false;

  constructor(private readonly input: Readable) {
    const end = (): void => {
      if (this.partial !== "") this.inbox.put(this.partial);
      this.partial = "";
      this.inbox.end();
    };
    input.setEncoding("utf8").on("data", (chunk: string) => this.receive(chunk));
    input.on("end", end).on("error", end);
  }

  next(signal?: AbortSignal): Promise<string> {
    if (this.inbox.first === undefined) this.input.resume();
    return this.inbox.take(signal);
  }

  close(): void {
    this.input.destroy();
  }

  private receive(chunk: string): void {
    const fresh = this.endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    this.endedInReturn = chunk.endsWith("\r");
    const lines = (this.partial + fresh).split(/\r\n|\r|\n/).map((line) => line.slice(0, LONGEST_LINE + 1));
    this.partial = lines.pop() ?? "";
    for (const line of lines) this.inbox.put(line);
    if (lines.length > 0) this.input.pause();
  }
}
