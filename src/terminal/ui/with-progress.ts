import { percent } from "../../core/text.ts";
import { ProgressBar } from "../../text/progress-bar.ts";
import type { Terminal } from "./terminal.ts";

/** Shows how far long work has come: as a caption on a full screen, and otherwise as a bar. */
export async function withProgress<Value>(
  terminal: Terminal,
  title: string,
  task: string,
  work: (onProgress: (done: number) => void) => Promise<Value>,
): Promise<Value> {
  const bar = new ProgressBar(process.stderr);
  try {
    return await work((done) => {
      const caption = `${task}: ${percent(done)}`;
      if (terminal.isFullScreen) terminal.show(() => ({ title, body: [], caption }));
      else bar.show(done, caption);
    });
  } finally {
    bar.clear();
  }
}
