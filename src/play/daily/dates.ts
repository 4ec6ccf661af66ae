// Calendar dates, as `2026-12-26`. They sort as text, and their sums are done in UTC, where every day is as long as the next.

const DAY_MILLISECONDS = 86_400_000;

/** The date on the player's own calendar. */
export function localDate(now: Date): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MILLISECONDS);
}

/** A daily game may run past midnight, but one that is left for days must not mend a streak. */
export function isOverdue(date: string, today: string): boolean {
  return date < addDays(today, -1);
}

export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
