import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locale, t } from "../../../../core/messages.ts";
import { addDays, monthOf, weeksOf } from "../../../../play/daily/dates.ts";
import { isInStreak, shotsIn } from "../../../../play/solo/attempts.ts";
import { tellDate, tellStreaks } from "../../../../play/solo/words.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { useDailyGames } from "./use-daily-games.ts";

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
  const games = useDailyGames() ?? new Map<string, SavedGame>();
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
                  {day && <Day date={day} today={today} saved={games.get(day)} onLeave={onLeave} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <p>
          <b>{tellStreaks(games, today)}</b>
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

function Day(props: { date: string; today: string; saved?: SavedGame; onLeave: () => void }): JSX.Element {
  const { date, today, saved, onLeave } = props;
  const number = Number(date.slice(-2));
  if (date > today && !saved) return <span class="day">{number}</span>;
  const isSunk = saved?.outcome === "won";
  return (
    <a
      class={`day${isSunk ? (isInStreak(saved) ? " on-time" : " late") : ""}`}
      href={`#/daily/${date}`}
      aria-label={tellDay(tellDate(date), saved)}
      aria-current={date === today ? "date" : undefined}
      onClick={onLeave}
    >
      {number}
      <b>{isSunk ? shotsIn(saved) : saved && "…"}</b>
    </a>
  );
}

function tellDay(date: string, saved: SavedGame | undefined): string {
  if (!saved) return t("{date}: not played", { date });
  if (saved.outcome !== "won") return t("{date}: not finished", { date });
  const shots = shotsIn(saved);
  return isInStreak(saved)
    ? t("{date}: {shots, plural, one {# shot} other {# shots}}", { date, shots })
    : t("{date}: {shots, plural, one {# shot} other {# shots}}, played later", { date, shots });
}

/** Monday is 1 and Sunday 7. Not every browser knows which of them begins the reader's week. */
function firstWeekday(): number {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale());
  return place.getWeekInfo?.().firstDay ?? 1;
}
