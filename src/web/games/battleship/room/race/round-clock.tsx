import "./race.css";
import type { JSX } from "preact";
import { t } from "../../../../../core/messages.ts";
import { tellFinished } from "../../../../../play/battleship/live/room-words.ts";
import { Countdown, StoppedClock } from "../../online/clock.tsx";
import type { RoomProps } from "../shown-room.ts";

/** The projector's account of the round under way. It shows no square. */
export function RoundClock({ shown, room }: RoomProps): JSX.Element | null {
  const { round, isPaused } = room;
  const { roundDeadline, connection } = shown.snapshot.value;
  if (!round || round.isOver) return null;
  const label = t("Time left in this round");
  return (
    <div class="round-clock">
      <h3>{t("Round {number}", { number: round.id + 1 })}</h3>
      {isPaused && <StoppedClock msLeft={round.msLeft ?? 0} label={label} />}
      {roundDeadline !== undefined && connection === "connected" && (
        <Countdown deadline={roundDeadline} label={label} />
      )}
      <p>{tellFinished(room)}</p>
    </div>
  );
}
