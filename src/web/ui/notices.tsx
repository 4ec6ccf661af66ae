import "./notices.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { announce } from "./announcer.tsx";
import { IconButton } from "./icon.tsx";

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const MOST_SHOWN = 3;
const notices = signal<readonly Notice[]>([]);

/** Shows a notice in the bar until it is dismissed. Returns a way to withdraw it. */
export function notify(text: string, action?: Notice["action"]): () => void {
  const notice = { text, action };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MOST_SHOWN);
  return () => dismiss(notice);
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function Notices(): JSX.Element {
  // A live region tells only of changes, and not of what it holds when its screen opens.
  useLayoutEffect(() => {
    for (const { text } of notices.peek()) announce(text);
  }, []);
  return (
    <section class="notices" aria-label={t("Notices")} aria-live="polite">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <button type="button" class="button primary" onClick={notice.action.run}>
              {notice.action.label}
            </button>
          )}
          <IconButton icon="close" label={t("Dismiss")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
