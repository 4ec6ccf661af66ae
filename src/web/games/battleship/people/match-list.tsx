import "./match-list.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import {
  askForMatches,
  type ListedMatch,
  storedMatches,
  tellStage,
  waitsForPlayer,
} from "../../../../play/battleship/live/match-list.ts";
import { pageAddress } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { language } from "../../../app/translator.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { nameOfRules } from "../setup/rules-button.tsx";

const ASK_EVERY_MS = 10_000;
/** The end of its link, which the player has sent or been sent, tells a match from one that looks the same. */
const LINK_END_LENGTH = 4;

interface Matches {
  readonly matches: readonly ListedMatch[];
  readonly isUnanswered?: boolean;
}

/** This device's matches, asked for again and again while the page is in sight, and whenever `occasion` changes. */
export function useMatches(occasion?: unknown): Matches {
  const stored = (): ListedMatch[] => storedMatches(gameHistory, pageAddress());
  const [known, setKnown] = useState<Matches>(() => ({ matches: stored() }));
  useLayoutEffect(() => {
    let [isAsking, isWanted] = [false, true];
    const ask = async (): Promise<void> => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const matches = await askForMatches(gameHistory, { page: pageAddress(), WebSocket });
      isAsking = false;
      if (isWanted) setKnown({ matches: matches ?? stored(), isUnanswered: !matches });
    };
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      isWanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [occasion]);
  return known;
}

interface MatchListProps {
  readonly matches: readonly ListedMatch[];
  /** For the matches in which there is nothing to play. */
  readonly onDismiss?: (match: ListedMatch) => void;
}

export function MatchList({ matches, onDismiss }: MatchListProps): JSX.Element {
  return (
    <ul class="match-list" aria-label={t("Your matches")}>
      {matches.map((match) => {
        const { room, matchToken } = match.seat;
        return (
          <li key={matchToken} class={waitsForPlayer(match) ? "due" : undefined}>
            <a href={room ? new URL(room).hash : `#/friend/${matchToken}`}>
              <b>{tellStage(match)}</b> <span class="muted">{tellDetails(match)}</span>
            </a>
            {onDismiss && ["invited", "you-offer", "gone"].includes(match.stage) && (
              <IconButton icon="close" label={t("Take off the list")} onClick={() => onDismiss(match)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function tellDetails({ seat, summary }: ListedMatch): string {
  const isNamed = seat.room || (summary ? summary.friendName : seat.enemyName);
  const link = !isNamed && t("link …{end}", { end: seat.matchToken.slice(-LINK_END_LENGTH) });
  if (!summary) return link || "";
  const { hits, rules, startedAt } = summary;
  const start = new Date(startedAt).toLocaleString(language.value, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const race = hits.you + hits.friend > 0 && t("hits {you}–{friend}", hits);
  return [race, nameOfRules(rules), start, link].filter(Boolean).join(" · ");
}
