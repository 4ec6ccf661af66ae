// Dates as people type them, read them and see them in a month.
import { locale } from "../../core/messages.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import { plainText } from "../../core/typed.ts";
import { addDays, dateAt } from "./dates.ts";

const LONGEST_DATE_TEXT = 40;

/** Reads a date with its year first: `2026-12-26`, `2026/12/26` or `2026-1-5`. */
export function parseDate(text: string): Result<string> {
  const tidy = text.length > LONGEST_DATE_TEXT ? "" : plainText(text);
  const [, year, month = "", day = ""] = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(tidy) ?? [];
  if (!year)
    return refuse("not-a-date", "{text} is not a date. Give the year, month and day, as in 2026-03-31.", {
      text: quoted(text),
    });
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const isReal = dateAt(Date.UTC(Number(year), Number(month) - 1, Number(day))) === date;
  return isReal
    ? accept(date)
    : refuse("impossible-date", "The calendar has no such day as {date}.", { date });
}

/** The dates of a month, such as `2026-12`, a week a row. Days of other months are undefined. */
export function weeksOf(month: string, firstWeekday = 1): (string | undefined)[][] {
  const first = `${month}-01`;
  const start = addDays(first, -((new Date(first).getUTCDay() - firstWeekday + 7) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)).map((date) =>
      monthOf(date) === month ? date : undefined,
    ),
  );
  return weeks.filter((week) => week.some(Boolean));
}

/** A calendar date as the reader writes it. It has no time of day, so no time zone may shift it. */
export function tellDate(date: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Date(date).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** A moment by this device's clock, such as "5 May 2026, 09:40". */
export function tellDateAndTime(moment: string | number): string {
  return new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}
