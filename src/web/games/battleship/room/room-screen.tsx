import "./room.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { parseRoomLink } from "../../../../online/link.ts";
import type { RoomReport } from "../../../../online/room.ts";
import { tellProspect, titleOf } from "../../../../online/room-words.ts";
import { pageState, pushPageState, route } from "../../../app/route.ts";
import { useOpen } from "../../../ui/use-open.ts";
import type { ShownMatch } from "../friend/match-playback.ts";
import { OnlineBattle } from "../friend/online-battle.tsx";
import { Connecting, WithServer } from "../friend/with-server.tsx";
import { Entrance } from "./entrance.tsx";
import { Lobby, SitOutButton, tellFormat } from "./lobby.tsx";
import { RoomVisit } from "./room-visit.ts";
import { WatchedGame } from "./watched-game.tsx";

/** `#/room` makes or enters a room, and `#/room/CODE` is the room, for its host and everyone else. */
export function RoomScreen(): JSX.Element {
  const [link] = useState(() => (route.peek().argument ? parseRoomLink(location.href) : undefined));
  const [code, refusal] = link?.ok ? [link.value.code] : [undefined, link?.reason];
  return (
    <WithServer title={t("Rooms")} isInvited={code !== undefined}>
      {(server) => (code ? <Room server={server} code={code} /> : <Entrance refusal={refusal} />)}
    </WithServer>
  );
}

function Room({ server, code }: { server: FoundServer; code: string }): JSX.Element {
  const visit = useOpen(() => new RoomVisit({ code }));
  const { room, refusal, problem } = visit.snapshot.value;
  if (refusal) return <Entrance code={code} refusal={refusal.reason} />;
  if (!room || visit.isReturning.value) return <Connecting title={t("Rooms")}>{problem}</Connecting>;
  const watched = room.games[pageState.value.watched ?? -1];
  if (watched) return <WatchedGame key={watched.id} visit={visit} room={room} game={watched} />;
  if (visit.isAtGame.value && visit.match && !pageState.value.isAtStandings)
    return <RoomBattle visit={visit} room={room} match={visit.match} />;
  return <Lobby server={server} visit={visit} room={room} />;
}

function RoomBattle({
  visit,
  room,
  match,
}: {
  visit: RoomVisit;
  room: RoomReport;
  match: ShownMatch;
}): JSX.Element {
  const isOver = match.playback.view.status.over;
  // The standings have a stop of their own, so that Back returns to the game and does not leave the room.
  const standings = (look: string): JSX.Element => (
    <button type="button" class={look} onClick={() => pushPageState({ isAtStandings: true })}>
      {t("Standings")}
    </button>
  );
  return (
    <OnlineBattle
      match={match}
      remark={titleOf(room)}
      belowOutcome={isOver && <p class="detail">{tellProspect(room)}</p>}
      introduction={tellFormat()}
      aside={isOver ? <SitOutButton visit={visit} room={room} /> : standings("button")}
      ending={standings("button primary")}
    />
  );
}
