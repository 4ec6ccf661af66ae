import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locale, t } from "../../../../core/messages.ts";
import { tellStreaks } from "../../../../play/battleship/solo-words.ts";
import { isInStreak } from "../../../../play/daily/attempts.ts";
import { monthOf, tellDate, weeksOf } from "../../../../play/daily/calendar.ts";
import { addDays } from "../../../../play/daily/dates.ts";
import type { Summary } from "../../../../play/storage/summary.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { useDailyAttempts } from "./use-daily-attempts.ts";

/** Any Sunday, to name the days of the week by. */
const SUNDAY = "2023-01-01";

/** A month of daily boards, each with its shots, and a link to it. */
export function Calendar({
  date,
  today,
  onLeave,
}: {
  date: string;
  today: string;
  onLeave: () => void;
}): JSX.Element {
  const attempts = useDailyAttempts() ?? new Map<string, Summary>();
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
                  {day && <Day date={day} today={today} attempt={attempts.get(day)} onLeave={onLeave} />}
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
            "Yellow boards were played on their day. You can play any earlier day, but it does not count for your streak.",
          )}
        </p>
      </div>
    </div>
  );
}

function Day(props: { date: string; today: string; attempt?: Summary; onLeave: () => void }): JSX.Element {
  const { date, today, attempt, onLeave } = props;
  const number = Number(date.slice(-2));
  if (date > today && !attempt) return <span class="day">{number}</span>;
  const isSunk = attempt?.kind.outcome === "won";
  return (
    <a
      class={`day${isSunk ? (isInStreak(attempt) ? " on-time" : " late") : ""}`}
      href={`#/daily/${date}`}
      aria-label={tellDay(tellDate(date), attempt)}
      aria-current={date === today ? "date" : undefined}
      onClick={onLeave}
    >
      {number}
      <b>{isSunk ? attempt.score : attempt && "…"}</b>
    </a>
  );
}

function tellDay(date: string, attempt: Summary | undefined): string {
  if (!attempt) return t("{date}: not played", { date });
  if (attempt.kind.outcome !== "won") return t("{date}: not finished", { date });
  const shots = attempt.score ?? 0;
  return isInStreak(attempt)
    ? t("{date}: {shots, plural, one {# shot} other {# shots}}", { date, shots })
    : t("{date}: {shots, plural, one {# shot} other {# shots}}, played later", { date, shots });
}

/** Monday is 1 and Sunday 7. Not every browser knows which of them begins the reader's week. */
function firstWeekday(): number {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale());
  return place.getWeekInfo?.().firstDay ?? 1;
}
