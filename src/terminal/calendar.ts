import { type Attempts, isInStreak } from "../play/daily/attempts.ts";
import { tellDate, weeksOf } from "../play/daily/calendar.ts";
import { padded } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import type { Canvas } from "./ui/terminal.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY_WIDTH = 11;

/** A month of daily games, with each score [on its day] or (later), and dots for an unfinished one. */
export function drawMonth(
  attempts: Attempts,
  month: string,
  { paint }: Canvas,
  writeScore: (score: number) => string = String,
): string[] {
  const drawDay = (date: string): string => {
    const attempt = attempts.get(date);
    const day = paint(STYLES.faint, date.slice(-2));
    if (!attempt) return day;
    if (attempt.kind.outcome === "unfinished") return `${day} ...`;
    const score = writeScore(attempt.score ?? 0);
    return `${day} ${isInStreak(attempt) ? paint(STYLES.good, `[${score}]`) : `(${score})`}`;
  };
  const drawRow = (days: readonly string[]): string =>
    days
      .map((day) => padded(day, DAY_WIDTH))
      .join("")
      .trimEnd();
  return [
    paint(STYLES.accent, tellDate(month, { month: "long", year: "numeric" })),
    drawRow(WEEKDAYS),
    ...weeksOf(month).map((week) => drawRow(week.map((date) => (date ? drawDay(date) : "")))),
  ];
}
