import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { dismissMatch, type ListedMatch } from "../../../../play/battleship/live/match-list.ts";
import { Frame } from "../../../app/frame.tsx";
import { gameHistory } from "../../../app/storage.ts";
import { askServer } from "../../../online/server.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Way, WayTo } from "../../../ui/ways.tsx";
import { MatchList, useMatches } from "./match-list.tsx";
import { OneDeviceButton } from "./players-form.tsx";

/** Strokes on a 48×48 square. */
const PICTURES = {
  device:
    "M17 12h14v26H17zM22 34h4M7 17a3.5 3.5 0 1 0 .01 0M2 35q0-7 5-7t5 7M41 17a3.5 3.5 0 1 0 .01 0M36 35q0-7 5-7t5 7",
  friend: "M4 12h13v24H4zM31 12h13v24H31zM9 32h3m24 0h3M21 20h6l-2-2m2 10h-6l2 2",
  challenge: "M6 12h36v25H6zM6 13l18 14 18-14",
  room: "M24 9a5 5 0 1 0 .01 0M15 38q0-13 9-13t9 13M10 16a4 4 0 1 0 .01 0M3 38q0-10 8-10M38 16a4 4 0 1 0 .01 0M45 38q0-10-8-10",
  stranger: "M24 6a18 18 0 1 0 .01 0M24 15a9 9 0 1 0 .01 0M24 24l12-13M14 33v.1",
};

/** `#/people`: the matches under way, and each way to begin one that can work from here. */
export function PeopleScreen(): JSX.Element {
  const server = useLoaded(() => askServer());
  // A server that does not answer may be back soon, and its screens wait for it.
  const hasServer = server !== undefined && server !== "static-host";
  return (
    <Frame title={t("Play with people")}>
      <div class="ways-screen">
        <Matches />
        <ul class="ways">
          <li>
            <OneDeviceButton
              class="way"
              label={
                <Way
                  picture={PICTURES.device}
                  title={t("Two players, one device")}
                  text={t("Hide your fleets in turn, then play side by side.")}
                />
              }
            />
          </li>
          <WayTo
            path="challenge"
            picture={PICTURES.challenge}
            title={t("Send a challenge")}
            text={t("Hide a fleet in a link. Your friend hunts it at any time.")}
          />
          {hasServer && (
            <>
              <WayTo
                path="friend"
                picture={PICTURES.friend}
                title={t("Play a friend")}
                text={t("Send a link. Play now, or a shot whenever you like.")}
              />
              <WayTo
                path="room"
                picture={PICTURES.room}
                title={t("Rooms")}
                text={t("A class or a club plays together, with standings.")}
              />
            </>
          )}
          {typeof server === "object" && !server.isLocalOnly && (
            <WayTo
              path="stranger"
              picture={PICTURES.stranger}
              title={t("Play a stranger")}
              text={t("Meet whoever else is waiting on this server.")}
            />
          )}
        </ul>
        {server === "static-host" && (
          <p class="muted">{t("Live matches and rooms need a server, and this copy has none.")}</p>
        )}
      </div>
    </Frame>
  );
}

function Matches(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<ListedMatch>();
  const { matches, isUnanswered } = useMatches(dismissed);
  const shown = matches.filter((match) => match !== dismissed);
  const dismiss = (match: ListedMatch): void => {
    dismissMatch(gameHistory, match);
    setDismissed(match);
  };
  if (shown.length === 0) return null;
  return (
    <section>
      <h2 class="caption">{t("Your matches")}</h2>
      <MatchList matches={shown} onDismiss={dismiss} />
      <p class="muted" role="status">
        {isUnanswered && t("The server does not answer, so there is no telling whose turn it is.")}
      </p>
    </section>
  );
}
