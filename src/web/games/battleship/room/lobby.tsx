import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { openQuestionIn, type RoomReport, spacedCode } from "../../../../online/room.ts";
import { tellClock } from "../../../../play/battleship/live/match-words.ts";
import {
  canWatch,
  formatName,
  tellCommonestSlip,
  tellFormat,
  tellGame,
  tellMinutes,
  tellPhase,
  tellRanking,
  titleOf,
} from "../../../../play/battleship/live/room-words.ts";
import { Frame } from "../../../app/frame.tsx";
import { LinkReach } from "../../../online/network-access.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { useMedia } from "../../../ui/use-media.ts";
import { BattleshipHelp } from "../help.tsx";
import { Countdown, StoppedClock, tellMissRule } from "../online/clock.tsx";
import { CsvButton } from "./csv-button.tsx";
import { HostButtons, LessonButtons, MemberDialog } from "./host-controls.tsx";
import { ClaimButton, OwnPlace } from "./own-place.tsx";
import { Podium } from "./podium.tsx";
import { ClassQuestion } from "./race/class-question.tsx";
import { RoundClock } from "./race/round-clock.tsx";
import { RoundResults, ShotsHistogram } from "./race/round-results.tsx";
import type { RoomProps } from "./shown-room.ts";
import { StandingsTable } from "./standings.tsx";
import { FeaturedGame, watchGame } from "./watched-game.tsx";
import { InviteButton, WayIn } from "./way-in.tsx";

/** Where room.css lays a room out for a laptop or a projector. */
const LARGE_SCREEN = "(min-width: 56.3em) and (min-height: 31.3em)";

type LobbyProps = RoomProps & { readonly server: FoundServer };

/** A room between games. The host's is made for a projector: the way in, the standings, and at the end the podium. */
export function Lobby({ server, shown, room }: LobbyProps): JSX.Element {
  const { settings, phase, isHost, wasHost, you, pastRounds } = room;
  // The dialog is held here, since its player's row moves as games end.
  const [edited, setEdited] = useState<number>();
  const editedMember = room.players[edited ?? -1];
  const isEnded = phase === "ended";
  // Anyone else needs the form to join by.
  const followsLesson = isHost || wasHost || (you !== undefined && you.state !== "removed");
  const question = followsLesson ? openQuestionIn(room) : undefined;
  const [roundId, showRound] = useShownRound(room, followsLesson);
  const round = pastRounds[roundId ?? -1];
  const isStaged = question !== undefined || round !== undefined;

  return (
    <Frame title={t("Room")} remark={tellRules(settings.rules)} help={<Help room={room} />}>
      <div class={`room ${phase}${isStaged ? " staged" : ""}`}>
        <Head shown={shown} room={room} showsCode={isStaged && !isEnded} />
        {question ? (
          <ClassQuestion key={question.id} shown={shown} room={room} question={question} />
        ) : round ? (
          <RoundResults room={room} round={round} onRound={showRound} />
        ) : (
          <>
            <Side server={server} shown={shown} room={room} />
            <StandingsTable room={room} onEdit={isHost ? setEdited : undefined} />
          </>
        )}

        <div class="room-buttons">
          {isHost && <LessonButtons shown={shown} room={room} />}
          {pastRounds.length > 0 && !question && (
            <button
              type="button"
              class="button"
              onClick={() => showRound(round ? undefined : pastRounds.length - 1)}
            >
              {round ? t("Standings") : t("Rounds")}
            </button>
          )}
          {room.games.length > 0 && <GamesButton room={room} />}
          {!isEnded && <InviteButton server={server} room={room} />}
          {isEnded && <CsvButton shown={shown} room={room} />}
          {isHost && <HostButtons shown={shown} room={room} />}
          {!isHost && !you && (wasHost || isEnded) && (
            <ClaimButton shown={shown} room={room} class="button" />
          )}
        </div>
      </div>
      {editedMember && isHost && (
        <MemberDialog shown={shown} player={editedMember} onClosed={() => setEdited(undefined)} />
      )}
    </Frame>
  );
}

/** The round whose results are shown: the latest during a break, unless the visitor has chosen otherwise since. */
function useShownRound(
  { round, phase }: RoomReport,
  followsLesson: boolean,
): [id: number | undefined, show: (id: number | undefined) => void] {
  const moment = `${phase} ${round?.id} ${round?.isOver}`;
  const [chosen, setChosen] = useState<{ moment: string; id?: number }>();
  const usual = followsLesson && phase === "running" && round?.isOver ? round.id : undefined;
  return [chosen?.moment === moment ? chosen.id : usual, (id) => setChosen({ moment, id })];
}

function Help({ room: { settings } }: { room: RoomReport }): JSX.Element {
  return (
    <>
      <p>
        {tellFormat(settings)} {tellRanking(settings)}
      </p>
      {settings.format === "duels" && (
        <p>
          {tellClock(settings.clock)} {tellMissRule()}
        </p>
      )}
      <BattleshipHelp rules={settings.rules} />
    </>
  );
}

function Head({ shown, room, showsCode }: RoomProps & { showsCode: boolean }): JSX.Element {
  const { connection, problem, deadline, roundDeadline } = shown.snapshot.value;
  const { settings, phase, isPaused, msLeft = 0, round, code = "" } = room;
  const isConnected = connection === "connected";
  const label = t("Time left in this room");
  return (
    <div class="room-head">
      <h2 dir="auto" translate={false}>
        {titleOf(room)}
      </h2>
      {isPaused && <StoppedClock msLeft={msLeft} label={label} />}
      {deadline !== undefined && isConnected && <Countdown deadline={deadline} label={label} />}
      <p>
        <span>
          {isConnected ? tellPhase(room) : (problem ?? t("Reconnecting…"))}{" "}
          {isConnected && round?.isOver && roundDeadline !== undefined && (
            <span class="next-round">
              {t("Next round:")} <Countdown deadline={roundDeadline} label={t("Next round:")} />
            </span>
          )}
        </span>
        {phase === "gathering" && !showsCode && (
          <span>
            {formatName(settings.format)} · {tellMinutes(settings.minutes)}
          </span>
        )}
        {showsCode && !room.you && <b>{t("Code {code}", { code: spacedCode(code) })}</b>}
      </p>
    </div>
  );
}

function Side({ server, shown, room }: LobbyProps): JSX.Element {
  const { phase, isHost, wasHost, you, settings, pastRounds } = room;
  const isLarge = useMedia(LARGE_SCREEN);
  const isProjector = (isHost || wasHost) && !you;
  const [lastRound, slip] = [pastRounds.at(-1), tellCommonestSlip(room)];
  const slipNote = slip && <p class="commonest-slip">{slip}</p>;
  if (phase === "ended") {
    const lastGame = you && room.games.findLast(({ players }) => players.includes(you.id));
    return (
      <ScrollRegion class="room-side card" label={t("Podium")}>
        <Podium room={room} />
        {lastGame && <p class="muted">{tellGame(room, lastGame)}</p>}
        {slipNote}
        {isLarge && lastRound && <ShotsHistogram room={room} round={lastRound} />}
      </ScrollRegion>
    );
  }
  const isUnderWay = isProjector && phase !== "gathering";
  return (
    <div class="room-side card">
      {!isProjector && <OwnPlace shown={shown} room={room} />}
      {isUnderWay && settings.format === "race" && <RoundClock shown={shown} room={room} />}
      {isUnderWay && settings.format === "duels" && isLarge && <FeaturedGame shown={shown} room={room} />}
      {slipNote}
      <WayIn server={server} room={room} />
      {(isHost || wasHost) && <LinkReach />}
    </div>
  );
}

function GamesButton({ room }: { room: RoomReport }): JSX.Element {
  return (
    <DialogButton title={t("room|Games")} class="button games">
      {() => (
        <ul class="room-games">
          {room.games.toReversed().map((game) => (
            <li key={game.id}>
              <span id={`game-${game.id}`}>{tellGame(room, game)}</span>
              {canWatch(room, game) && (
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
