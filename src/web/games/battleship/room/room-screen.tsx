import "./room.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { parseRoomLink } from "../../../../online/link.ts";
import type { RoomReport } from "../../../../online/room.ts";
import { tellProspect, titleOf } from "../../../../play/battleship/live/room-words.ts";
import { pageState, pushPageState, route } from "../../../app/route.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { OnlineBattle } from "../online/online-battle.tsx";
import type { ShownMatch } from "../online/shown-match.ts";
import { Connecting, WithServer } from "../online/with-server.tsx";
import { Entrance } from "./entrance.tsx";
import { Lobby, SitOutButton, tellFormat } from "./lobby.tsx";
import { ShownRoom } from "./shown-room.ts";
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
  const shown = useOpen(() => new ShownRoom({ code }));
  const { room, refusal, problem } = shown.snapshot.value;
  if (refusal) return <Entrance code={code} refusal={refusal.reason} />;
  if (!room || shown.isReturning.value) return <Connecting title={t("Rooms")}>{problem}</Connecting>;
  const watched = room.games[pageState.value.watched ?? -1];
  if (watched) return <WatchedGame key={watched.id} shown={shown} room={room} game={watched} />;
  if (shown.isAtGame.value && shown.game && !pageState.value.isAtStandings)
    return <RoomBattle shown={shown} room={room} game={shown.game} />;
  return <Lobby server={server} shown={shown} room={room} />;
}

function RoomBattle({
  shown,
  room,
  game,
}: {
  shown: ShownRoom;
  room: RoomReport;
  game: ShownMatch;
}): JSX.Element {
  const isOver = game.playback.value.view.status.over;
  // The standings have a stop of their own, so that Back returns to the game and does not leave the room.
  const standings = (look: string): JSX.Element => (
    <button type="button" class={look} onClick={() => pushPageState({ isAtStandings: true })}>
      {t("Standings")}
    </button>
  );
  return (
    <OnlineBattle
      shown={game}
      remark={titleOf(room)}
      belowOutcome={isOver && <p class="detail">{tellProspect(room)}</p>}
      introduction={tellFormat()}
      aside={isOver ? <SitOutButton shown={shown} room={room} /> : standings("button")}
      ending={standings("button primary")}
    />
  );
}
