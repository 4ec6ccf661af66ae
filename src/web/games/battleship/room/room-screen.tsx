import "./room.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { parseRoomLink } from "../../../../online/link.ts";
import { hasPuzzles } from "../../../../online/room.ts";
import { pageState, route } from "../../../app/route.ts";
import { useCoordinates } from "../../../ui/board/naming.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { Connecting, WithServer } from "../online/with-server.tsx";
import { Entrance } from "./entrance.tsx";
import { Lobby } from "./lobby.tsx";
import { OwnGame, PauseCover } from "./own-game.tsx";
import { WaitingPuzzles } from "./race/waiting-puzzles.tsx";
import { type RoomProps, ShownRoom } from "./shown-room.ts";
import { WatchedGame } from "./watched-game.tsx";

const Report = lazy(async () => (await import("./report.tsx")).Report);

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
  const { coordinates, asksForNames } = room?.settings ?? {};
  useCoordinates(coordinates, asksForNames ? (slip) => slip && shown.reportSlip(slip) : undefined);
  if (refusal) return <Entrance code={code} refusal={refusal.reason} />;
  if (!room || shown.isReturning.value) return <Connecting title={t("Rooms")}>{problem}</Connecting>;
  const warning = shown.warning.value;
  return (
    <>
      <Inside server={server} shown={shown} room={room} />
      {warning && (
        <p class="bell-warning" aria-hidden="true">
          {warning}
        </p>
      )}
    </>
  );
}

function Inside({ server, shown, room }: RoomProps & { server: FoundServer }): JSX.Element {
  const { isAtStandings, isAtReport, watched: watchedId } = pageState.value;
  const watched = room.games[watchedId ?? -1];
  const game = shown.isAtGame.value && !isAtStandings ? shown.game : undefined;
  const isAtPuzzles = hasPuzzles(room) && !isAtStandings && !room.isHost;
  if (isAtReport && room.isHost) return <Report shown={shown} room={room} />;
  // A finished game may still be talked about.
  const isCovered = room.isPaused && (watched ? !watched.ending : game || isAtPuzzles);
  if (isCovered) return <PauseCover shown={shown} room={room} />;
  if (watched) return <WatchedGame key={watched.id} shown={shown} room={room} game={watched} />;
  if (game) return <OwnGame shown={shown} room={room} game={game} />;
  if (isAtPuzzles) return <WaitingPuzzles shown={shown} room={room} />;
  return <Lobby server={server} shown={shown} room={room} />;
}
