import "./outcome.css";
import type { JSX } from "preact";
import { t } from "../../core/messages.ts";

const FLAGS = 28;

interface OutcomeProps {
  /** Undefined where nobody won. */
  readonly won: boolean | undefined;
  /** Stands in for "You win" or "You lose". */
  readonly headline?: string;
  /** What set this game apart. */
  readonly story?: string;
  readonly detail: string;
}

/** How a game ended. A win showers the page with signal flags. */
export function Outcome({ won, headline, story, detail }: OutcomeProps): JSX.Element {
  return (
    <div class={won === undefined ? "outcome" : won ? "outcome won" : "outcome lost"} role="alert">
      <strong>{headline ?? (won ? t("You win") : t("You lose"))}</strong>{" "}
      <span>
        {story && <b>{story} </b>}
        {detail}
      </span>
      {won && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: FLAGS }, (_, index) => (
            <i key={index} style={{ "--delay": `${((index * 11) % FLAGS) * 45}ms` }} />
          ))}
        </div>
      )}
    </div>
  );
}
