import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { CLOCKS, type Clock } from "../../../../online/clock.ts";
import { minutesAndSeconds, secondsUntil } from "../../../../play/battleship/live/match-words.ts";
import { announce } from "../../../ui/announcer.tsx";
import { playSound, tune } from "../../../ui/sound.ts";

const WARNING_SECONDS = 5;
const WARNING = tune([880, 880], 0.08);

interface CountdownProps {
  /** By `performance.now()`. */
  readonly deadline: number;
  /** Whose time it is, for a screen reader. */
  readonly label: string;
  /** Whether it is this player who must act in time. They are warned near the end. */
  readonly isOwn?: boolean;
}

/** A clock that a pause has stopped. */
export function StoppedClock({ msLeft, label }: { msLeft: number; label: string }): JSX.Element {
  return (
    <span class="countdown stopped" role="timer" aria-label={label}>
      {minutesAndSeconds(Math.ceil(msLeft / 1000))}
    </span>
  );
}

/** The time that is left. The server keeps the clock, so reaching zero here does nothing. */
export function Countdown({ deadline, label, isOwn }: CountdownProps): JSX.Element {
  const [ticks, setTicks] = useState(0);
  const seconds = secondsUntil(deadline);
  const isUrgent = isOwn && seconds <= WARNING_SECONDS;

  useEffect(() => {
    if (seconds === 0) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), deadline - (seconds - 1) * 1000 - performance.now());
    return () => clearTimeout(timer);
  }, [deadline, seconds, ticks]);

  useEffect(() => {
    if (!isUrgent) return;
    announce(t("Your time is nearly up."));
    playSound(WARNING);
  }, [isUrgent]);

  return (
    <span
      class={`countdown${isOwn ? " own-time" : ""}${isUrgent ? " urgent" : ""}`}
      role="timer"
      aria-label={label}
    >
      {minutesAndSeconds(seconds)}
    </span>
  );
}

interface ClockSelectProps {
  readonly clock: Clock | undefined;
  /** Whether a game may have no clock. */
  readonly isOptional?: boolean;
  readonly onChange: (clock: Clock | undefined) => void;
}

export function ClockSelect({ clock, isOptional, onChange }: ClockSelectProps): JSX.Element {
  const clocks = [...(isOptional ? [undefined] : []), ...Object.values(CLOCKS)];
  return (
    <label class="labelled">
      <span class="caption">{t("Time for a turn")}</span>
      <select class="input" onChange={(event) => onChange(clocks[event.currentTarget.selectedIndex])}>
        {clocks.map((offered) => (
          <option key={offered?.turnSeconds} selected={offered?.turnSeconds === clock?.turnSeconds}>
            {offered
              ? t("{count, plural, one {# second} other {# seconds}}", { count: offered.turnSeconds })
              : t("No limit")}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What "How to play" adds for a game with a clock. */
export function tellMissRule(): string {
  return t(
    "When time runs out, chance finishes your fleet or your turn. Three missed turns in a row lose the game.",
  );
}
