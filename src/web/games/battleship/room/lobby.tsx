import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayMove } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { makeRoomLink } from "../../../../online/link.ts";
import { type RoomReport, spacedCode, standingsOf } from "../../../../online/room.ts";
import { tellClock } from "../../../../play/battleship/live/match-words.ts";
import { tellGame, tellPhase, tellProspect, titleOf } from "../../../../play/battleship/live/room-words.ts";
import { download } from "../../../app/files.ts";
import { Frame } from "../../../app/frame.tsx";
import { LinkReach } from "../../../online/network-access.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { BattleshipHelp } from "../help.tsx";
import { Countdown, tellMissRule } from "../online/clock.tsx";
import { QrCode } from "../online/invitation.tsx";
import { nameOfRules } from "../setup/rules-button.tsx";
import { HostButtons, MemberDialog } from "./host-controls.tsx";
import type { ShownRoom } from "./shown-room.ts";
import { Podium, StandingsTable } from "./standings.tsx";
import { TextForm } from "./text-form.tsx";
import { watchGame } from "./watched-game.tsx";

export interface RoomProps {
  readonly shown: ShownRoom;
  readonly room: RoomReport;
}

/** A room between games. The host's is made for a projector: the way in, the standings, and at the end the podium. */
export function Lobby({ server, shown, room }: RoomProps & { server: FoundServer }): JSX.Element {
  const { connection, problem, deadline } = shown.snapshot.value;
  const { settings, phase, isHost } = room;
  // The dialog is held here, since its player's row moves as games end.
  const [edited, setEdited] = useState<number>();
  const editedMember = room.players[edited ?? -1];
  const standings = standingsOf(room.players);
  const isEnded = phase === "ended";
  const help = (
    <>
      <p>{tellFormat()}</p>
      <p>
        {tellClock(settings.clock)} {tellMissRule()}
      </p>
      <BattleshipHelp rules={settings.rules} />
    </>
  );

  return (
    <Frame title={t("Room")} remark={tellRules(settings.rules)} help={help}>
      <div class={`room ${phase}${isHost ? " hosted" : ""}`}>
        <div class="room-head">
          <h2 dir="auto" translate={false}>
            {titleOf(room)}
          </h2>
          {deadline !== undefined && connection === "connected" && (
            <Countdown deadline={deadline} label={t("Time left for new games")} />
          )}
          <p>
            {connection === "connected" ? tellPhase(room) : (problem ?? t("Reconnecting…"))}
            {phase === "gathering" && (
              <span class="room-terms">
                {nameOfRules(settings.rules)} ·{" "}
                {t("{count, plural, one {# minute} other {# minutes}}", { count: settings.minutes })}
              </span>
            )}
          </p>
        </div>

        <div class="room-side card">
          {isEnded && <Podium standings={standings} />}
          {!isEnded && (room.you || !isHost) && <OwnPlace shown={shown} room={room} />}
          {!isEnded && <WayIn server={server} room={room} />}
          {!isEnded && isHost && <LinkReach />}
        </div>

        <StandingsTable room={room} standings={standings} onEdit={isHost ? setEdited : undefined} />

        <div class="room-buttons">
          {isHost && !isEnded && <HostButtons shown={shown} room={room} />}
          {!isEnded && <InviteButton server={server} room={room} />}
          {room.games.length > 0 && <GamesButton room={room} />}
          {(isEnded || (isHost && room.games.length > 0)) && (
            <button type="button" class="button" onClick={() => saveStandings(room)}>
              {t("Download CSV")}
            </button>
          )}
          {isHost && isEnded && (
            <a class="button" href="#/room">
              {t("Make another room")}
            </a>
          )}
        </div>
      </div>
      {editedMember && (
        <MemberDialog shown={shown} player={editedMember} onClosed={() => setEdited(undefined)} />
      )}
    </Frame>
  );
}

export function tellFormat(): string {
  return t(
    "After Start, you get a new opponent whenever you are free. The most wins come first in the standings, and then the fewest losses.",
  );
}

/** The visitor's own part: the form to join by, the way back to a game, or what comes next. */
function OwnPlace({ shown, room }: RoomProps): JSX.Element {
  const { you, isLocked, phase } = room;
  if (!you) {
    if (phase === "finishing") return <p class="own-place">{t("No more games will begin.")}</p>;
    if (isLocked) return <p class="own-place">{t("The host has locked this room. You can still watch.")}</p>;
    return (
      <TextForm
        label={t("Your name")}
        action={t("Join")}
        onSubmit={(name) => shown.visit.act({ type: "join", name })}
      />
    );
  }
  const game = shown.game?.snapshot.value;
  const isPlaying = game && !game.status.over;
  const deadline = isPlaying && mayMove(game.status, game.seat) && game.deadline;
  return (
    <div class="own-place">
      <p role="status">
        <b dir="auto" translate={false}>
          {you.name}
        </b>{" "}
        {isPlaying
          ? t("Your game against {name} is on.", { name: game.view.enemyName ?? "" })
          : tellProspect(room)}
      </p>
      <div class="row">
        {isPlaying && (
          <button type="button" class="button primary" onClick={() => history.back()}>
            {t("Back to the game")}
          </button>
        )}
        {deadline && <Countdown deadline={deadline} label={t("Your time")} isOwn />}
        <SitOutButton shown={shown} room={room} />
      </div>
    </div>
  );
}

export function SitOutButton({ shown, room: { you, phase, isSittingOut } }: RoomProps): JSX.Element | null {
  if (!you || you.state === "removed" || phase === "finishing" || phase === "ended") return null;
  return (
    <button
      type="button"
      class={isSittingOut ? "button primary" : "button"}
      onClick={() => shown.act({ type: "sit-out", isSittingOut: !isSittingOut })}
    >
      {isSittingOut ? t("I want to play") : t("Sit out")}
    </button>
  );
}

/** The code, where to type it, and the link as a QR code. */
function WayIn({
  server,
  room: { code = "", isLocked },
}: {
  server: FoundServer;
  room: RoomReport;
}): JSX.Element {
  const link = makeRoomLink({ page: server.page, code });
  // A browser that is given no scheme tries both.
  const [page, route] = link.replace(/^https?:\/\/|\/\d+$/g, "").split("#");
  return (
    <div class={isLocked ? "way-in locked" : "way-in"}>
      <QrCode text={link} />
      <p class="room-address">
        <span>{isLocked ? t("Locked: no new players") : t("Scan, or type the code at")}</span>{" "}
        <b translate={false}>
          {page}
          <wbr />#{route}
        </b>
      </p>
      <p class="room-code">
        <span class="visually-hidden">{t("Room code")} </span>
        {spacedCode(code)}
      </p>
    </div>
  );
}

function InviteButton({ server, room }: { server: FoundServer; room: RoomReport }): JSX.Element {
  return (
    <DialogButton title={t("Invite players")} label={t("Invite")}>
      {() => (
        <>
          <WayIn server={server} room={room} />
          <LinkBox
            label={t("Link to this room")}
            link={makeRoomLink({ page: server.page, code: room.code })}
          />
          <LinkReach />
        </>
      )}
    </DialogButton>
  );
}

function GamesButton({ room }: { room: RoomReport }): JSX.Element {
  return (
    <DialogButton title={t("room|Games")}>
      {() => (
        <ul class="room-games">
          {room.games.toReversed().map((game) => (
            <li key={game.id}>
              <span id={`game-${game.id}`}>{tellGame(room, game)}</span>
              {game.ending !== "stopped" && (
                <button
                  type="button"
                  class="button"
                  aria-describedby={`game-${game.id}`}
                  onClick={() => watchGame(game)}
                >
                  {game.ending ? t("Review") : t("Watch")}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
    </DialogButton>
  );
}

async function saveStandings({ code, players }: RoomReport): Promise<void> {
  const { makeStandingsCsv } = await import("../../../../online/standings-csv.ts");
  download(`flotilla-room-${code}.csv`, makeStandingsCsv(standingsOf(players)));
}
