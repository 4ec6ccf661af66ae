import { expect, test, vi } from "vitest";
import { ProgressBar } from "./progress-bar.ts";

function writtenBy(isTTY, milliseconds) {
  vi.useFakeTimers();
  vi.stubEnv("TERM", "xterm");
  let written = "";
  const bar = new ProgressBar({ isTTY, columns: 80, write: (text) => (written += text) });
  vi.advanceTimersByTime(milliseconds);
  bar.show(0.5, "Counting");
  bar.clear();
  return written;
}

test("long work shows a bar on a terminal, and wipes it at the end", () => {
  expect(writtenBy(true, 1000)).toBe(`\r\u001b[K${"█".repeat(15)}${"░".repeat(15)} Counting\r\u001b[K`);
});

test("quick work shows nothing, and nor does any work in a pipe", () => {
  expect([writtenBy(true, 0), writtenBy(false, 1000)]).toEqual(["", ""]);
});
