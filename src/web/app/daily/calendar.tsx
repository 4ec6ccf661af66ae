import type { CatalogueEntry } from "../../../play/listing.ts";
import { writeScore } from "../../../play/statistics.ts";
import { dailyPathOf } from "../../../play/storage/saved-game.ts";
import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locale, t } from "../../../core/messages.ts";
import { isInStreak } from "../../../play/daily/attempts.ts";
import { monthOf, tellDate, weeksOf } from "../../../play/daily/calendar.ts";
import { addDays } from "../../../play/daily/dates.ts";
import { tellStreaks } from "../../../play/daily/words.ts";
import type { Summary } from "../../../play/storage/summary.ts";
import { IconButton } from "../../ui/icon.tsx";
import { useDailyAttempts } from "./use-daily-attempts.ts";

/** Any Sunday, to name the days of the week by. */
const SUNDAY = "2023-01-01";

interface CalendarProps {
  readonly entry: CatalogueEntry;
  readonly date: string;
  readonly today: string;
  readonly onLeave: () => void;
}

/** A month of daily games, each with its score, and a link to it. */
export function Calendar({ entry, date, today, onLeave }: CalendarProps): JSX.Element {
  const attempts = useDailyAttempts(entry.game.id) ?? new Map<string, Summary>();
  const [month, setMonth] = useState(monthOf(date));

  const first = firstWeekday();
  const title = tellDate(month, { month: "long", year: "numeric" });
  const turn = (days: number): void => setMonth(monthOf(addDays(`${month}-01`, days)));
  return (
    <div class="calendar">
      <div class="calendar-month">
        <IconButton icon="previous" label={t("Previous month")} onClick={() => turn(-1)} />
        <h3 aria-live="polite">{title}</h3>
        <IconButton icon="next" label={t("Next month")} onClick={() => turn(31)} />
      </div>
      <table aria-label={title}>
        <thead>
          <tr>
            {Array.from({ length: 7 }, (_, day) => (
              <th key={day} scope="col">
                {tellDate(addDays(SUNDAY, first + day), { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month, first).map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column}>
                  {day && (
                    <Day
                      entry={entry}
                      date={day}
                      today={today}
                      attempt={attempts.get(day)}
                      onLeave={onLeave}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <p>
          <b>{tellStreaks(attempts, today)}</b>
        </p>
        <p class="muted">
          {t(
            "Yellow marks a game that was played on its day. You can play any earlier day, but it does not count for your streak.",
          )}
        </p>
      </div>
    </div>
  );
}

function Day({ entry, date, today, attempt, onLeave }: CalendarProps & { attempt?: Summary }): JSX.Element {
  const number = Number(date.slice(-2));
  if (date > today && !attempt) return <span class="day">{number}</span>;
  const isWon = attempt?.kind.outcome === "won";
  return (
    <a
      class={`day${isWon ? (isInStreak(attempt) ? " on-time" : " late") : ""}`}
      href={`#/${dailyPathOf(entry.game.id, date)}`}
      aria-label={tellDay(entry, tellDate(date), attempt)}
      aria-current={date === today ? "date" : undefined}
      onClick={onLeave}
    >
      {number}
      <b>{isWon ? writeScore(entry, attempt.score ?? 0) : attempt && "…"}</b>
    </a>
  );
}

function tellDay({ daily }: CatalogueEntry, date: string, attempt: Summary | undefined): string {
  if (!attempt) return t("{date}: not played", { date });
  if (attempt.kind.outcome !== "won") return t("{date}: not finished", { date });
  const score = daily?.tellScore(attempt.score ?? 0) ?? "";
  return isInStreak(attempt)
    ? t("{date}: {score}", { date, score })
    : t("{date}: {score}, played later", { date, score });
}

/** Monday is 1 and Sunday 7. Not every browser knows which of them begins the reader's week. */
function firstWeekday(): number {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale());
  return place.getWeekInfo?.().firstDay ?? 1;
}
