import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND } from "../test/support/server.ts";
import { LAUNCHERS, time } from "./launch.ts";
import { quantile, report } from "./report.ts";

const PAIRS = 31;
const FIRST_PROMPTS = {
  battleship: "Place your",
  find: "Your name",
  sticks: "Place 1 or 2",
  dice: "Press Enter to roll",
};

const home = mkdtempSync(join(tmpdir(), "flotilla-startup-"));

for (const [mode, launch] of Object.entries(LAUNCHERS)) {
  for (const [game, prompt] of Object.entries(FIRST_PROMPTS)) {
    const [idle, playing]: [number[], number[]] = [[], []];
    for (let pair = 0; pair < PAIRS; pair++) {
      idle.push(await time(launch, home, ["-e", "0"]));
      playing.push(await time(launch, home, [COMMAND, game], prompt));
    }
    const [bare, first] = [quantile(idle, 0.5), quantile(playing, 0.5)];
    const label = `First prompt, ${game} ${mode} (${first.toFixed(0)} ms to ${bare.toFixed(0)} ms)`;
    report(label, first / bare, "× node -e 0", { atMost: 2 });
  }
}
rmSync(home, { recursive: true });
