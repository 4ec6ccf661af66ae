import { t } from "../../../core/messages.ts";
import type { Solitaire } from "../../../games/solitaire/game.ts";
import { SHIP, squaresWith } from "../../../games/solitaire/puzzle.ts";
import { surveyOf } from "../../../games/solitaire/survey.ts";
import { tellChange, tellFault } from "../../../games/solitaire/words.ts";
import type { Pace } from "../../app/playback.ts";
import { announce } from "../../ui/announcer.tsx";
import { playSound, type Sound, tune } from "../../ui/sound.ts";

const DRIP: Sound = [{ wave: "sine", pitch: [420, 760], length: 0.07, volume: 0.1 }];
const KNOCK: Sound = [{ wave: "triangle", pitch: [260, 190], length: 0.1, volume: 0.25, vibration: [8] }];
const FOUND = tune([659, 880], 0.06);

/** Nothing waits here. Each change is told, with any rule that it newly breaks. */
export const PACE: Pace<Solitaire> = {
  announce({ view: before }, { view: { puzzle, marks, status } }) {
    if (marks === before.marks) return;
    const [earlier, now] = [surveyOf(puzzle, before.marks), surveyOf(puzzle, marks)];
    const known = new Set(earlier.faults.map((fault) => JSON.stringify(fault)));
    const fault = now.faults.find((found) => !known.has(JSON.stringify(found)));
    const found = puzzle.fleet.filter((_, index) => now.isFound[index] && !earlier.isFound[index]);
    const news = [
      ...tellChange(puzzle, before.marks, marks),
      ...(fault
        ? [tellFault(puzzle, fault)]
        : found.map((length) => t("Length {length}, found", { length }))),
    ];
    announce(news.join(" "));
    const hasMoreShips = squaresWith(marks, SHIP).length > squaresWith(before.marks, SHIP).length;
    if (!status.over) playSound(found.length > 0 && !fault ? FOUND : hasMoreShips ? KNOCK : DRIP);
  },
};
