import { expect, test } from "vitest";
import { playDaily } from "../../test/support/solo.ts";
import { historyOn } from "../../test/support/storage.ts";
import { addDays, localDate } from "../play/daily/dates.ts";
import { showProgress } from "./progress.ts";
import { Dialogue } from "./ui/dialogue.ts";
import { paintNothing } from "./ui/paint.ts";

async function printedProgress(history) {
  const lines = [];
  const terminal = { print: (draw) => lines.push(...draw({ columns: 80, paint: paintNothing })) };
  await showProgress({ history, terminal, dialogue: new Dialogue(terminal, true) });
  return lines.join("\n");
}

test("progress has the daily streak, once a board has been played", async () => {
  const clock = { day: localDate(new Date()) };
  const history = historyOn(undefined, { clock });
  expect(await printedProgress(history)).not.toContain("streak");
  for (const days of [-4, -3, -1]) {
    clock.day = addDays(localDate(new Date()), days);
    await playDaily(history, clock.day);
  }
  expect(await printedProgress(history)).toContain("Daily board\n  Your streak: 1. Your longest: 2.");
});
