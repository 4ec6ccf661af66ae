import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { MatchList, useMatches } from "./match-list.tsx";

const MOST_SHOWN = 3;

/** For the menu: the most pressing of the matches that wait, or nothing. */
export function WaitingMatches(): JSX.Element | null {
  const matches = useMatches().matches.filter(({ stage }) => stage !== "gone");
  if (matches.length === 0) return null;
  return (
    <div class="waiting-matches">
      <MatchList matches={matches.slice(0, MOST_SHOWN)} />
      {matches.length > MOST_SHOWN && (
        <a href="#/people">{t("All your matches ({count})", { count: matches.length })}</a>
      )}
    </div>
  );
}
