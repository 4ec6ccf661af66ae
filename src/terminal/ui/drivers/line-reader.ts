import type { Readable } from "node:stream";
import { LineSplitter } from "../../../node/lines.ts";
import { LONGEST_LINE } from "../terminal.ts";
import { Inbox } from "./inbox.ts";

/** Lines of input, read only as fast as they are asked for. */
export class LineReader {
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
