import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../core/messages.ts";

/** A few are kept, so that one that follows quickly does not cut off the one before. */
const KEPT = 6;
const announcements = signal<readonly { id: number; text: string }[]>([]);
let count = 0;

/** Tells a screen reader, without moving the focus. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek(), { id: count++, text }].slice(-KEPT);
}

export function clearAnnouncements(): void {
  announcements.value = [];
}

export function Announcer(): JSX.Element {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("Announcements")}>
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
