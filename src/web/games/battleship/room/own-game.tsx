// A member's own game: a duel, a round of a race, or the cover that a pause puts over either.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { tellOutcome } from "../../../../games/battleship/rules/outcome.ts";
import { ownRecord } from "../../../../play/battleship/live/live-match.ts";
import { tellHoldUp } from "../../../../play/battleship/live/match-words.ts";
import { tellFormat, tellProspect } from "../../../../play/battleship/live/room-words.ts";
import { Frame } from "../../../app/frame.tsx";
import { pushPageState } from "../../../app/route.ts";
import { Outcome } from "../../../ui/outcome.tsx";
import { Countdown } from "../online/clock.tsx";
import { OnlineBattle, OnlineHelp } from "../online/online-battle.tsx";
import type { ShownMatch } from "../online/shown-match.ts";
import { SoloBattle, tellSunk } from "../solo/solo-battle.tsx";
import { SitOutButton } from "./own-place.tsx";
import { OUTCOME_MS, type RoomProps } from "./shown-room.ts";

type OwnGameProps = RoomProps & { readonly game: ShownMatch };

export function OwnGame(props: OwnGameProps): JSX.Element {
  return props.room.settings.format === "race" ? <RaceGame {...props} /> : <Duel {...props} />;
}

function Duel({ shown, room, game }: OwnGameProps): JSX.Element {
  const isOver = game.playback.value.view.status.over;
  return (
    <OnlineBattle
      shown={game}
      remark={shown.remark}
      belowOutcome={isOver && <p class="detail">{tellProspect(room)}</p>}
      introduction={tellFormat(room.settings)}
      aside={isOver ? <SitOutButton shown={shown} room={room} /> : <StandingsButton />}
      ending={<StandingsButton isPrimary />}
    />
  );
}

function RaceGame({ shown, room, game }: OwnGameProps): JSX.Element {
  const [snapshot, playback] = [game.snapshot.value, game.playback.value];
  const { roundDeadline } = shown.snapshot.value;
  const { view } = playback;
  const outcome = tellOutcome(view);

  // A fleet that stayed on the screen would be there for the neighbours to copy.
  useEffect(() => {
    if (!view.status.over) return undefined;
    const timer = setTimeout(() => (shown.isAtGame.value = false), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [view.status.over]);

  const round = t("Round {number}", { number: (room.round?.id ?? 0) + 1 });
  return (
    <Frame
      title={t("game|Battleship")}
      remark={shown.remark}
      help={<OnlineHelp shown={game} introduction={tellFormat(room.settings)} />}
      recordOf={() => ownRecord(snapshot)}
    >
      <SoloBattle
        key={playback}
        playback={playback}
        headline={tellHoldUp(snapshot) ?? t("Sink the fleet")}
        advice={t("Everyone hunts this same fleet. The fewest shots win, not the fastest.")}
        outcome={
          outcome && view.stopped ? (
            <Outcome won={undefined} {...outcome} />
          ) : (
            <Outcome won headline={tellSunk(view.shots.length)} detail={tellProspect(room)} />
          )
        }
      >
        <div class="round-bar">
          <b>{round}</b>
          {roundDeadline !== undefined && !view.status.over && (
            <Countdown deadline={roundDeadline} label={t("Time left in this round")} isOwn />
          )}
          <StandingsButton />
        </div>
      </SoloBattle>
    </Frame>
  );
}

/** The standings have a stop of their own, so that Back returns to the game and does not leave the room. */
export function StandingsButton({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      onClick={() => pushPageState({ isAtStandings: true })}
    >
      {t("Standings")}
    </button>
  );
}

export function PauseCover({ shown, room }: RoomProps): JSX.Element {
  const { connection, problem } = shown.snapshot.value;
  return (
    <Frame title={t("Room")} remark={shown.remark}>
      <div class="card lone pause-cover">
        <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
          <path d="M24 3a21 21 0 1 0 .01 0M19 16v16m10-16v16" />
        </svg>
        <h2>{t("Paused")}</h2>
        <p>
          {connection === "connected"
            ? t("The clocks have stopped. Everything goes on from where it was.")
            : (problem ?? t("Reconnecting…"))}
        </p>
        {room.isHost && (
          <button
            type="button"
            class="button primary"
            onClick={() => shown.act({ type: "pause", isPaused: false })}
          >
            {t("room|Go on")}
          </button>
        )}
      </div>
    </Frame>
  );
}
