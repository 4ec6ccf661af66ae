// What both front ends say of a solved puzzle. None of it gives a square away.
import type { Outcome } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import type { Solitaire } from "../../games/solitaire/game.ts";
import { GRADES } from "../../games/solitaire/puzzle.ts";
import { tellKind, tellTime } from "../../games/solitaire/words.ts";
import { tellDate } from "../daily/calendar.ts";
import type { Snapshot } from "../live-game.ts";

export function tellSolved({ view, isAssisted }: Snapshot<Solitaire>): Outcome {
  const time = tellTime(view.seconds);
  const detail =
    view.origin === "lesson"
      ? t("You know all the rules now.")
      : isAssisted
        ? t("It took {time}, with help.", { time })
        : t("It took {time}, with no help.", { time });
  return { headline: t("puzzle|Solved"), detail };
}

/** @param streak The days in a row that it adds to, if it is today's. */
export function dailyShareText(date: string, snapshot: Snapshot<Solitaire>, streak: number): string[] {
  const rank = GRADES.indexOf(snapshot.view.grade);
  return [
    `⚓ ${t("Flotilla, the puzzle of {date}", { date: tellDate(date, { dateStyle: "medium" }) })}`,
    `${"🧩".repeat(rank + 1)} ${tellKind(snapshot.view)}`,
    `⏱️ ${tellSolved(snapshot).detail}`,
    ...(streak > 1 ? [`🔥 ${t("{streak, plural, one {# day} other {# days}} in a row", { streak })}`] : []),
  ];
}
