// The parts that the screens of Find the Battleship, 21 Sticks and Dice have in common.
import "./play-area.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PLAYER, type Status } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { Outcome } from "./outcome.tsx";
import { useSettled } from "./use-settled.ts";

interface PlayHeadProps {
  readonly status: Status;
  /** What to do now. The outcome takes its place when the game is over. */
  readonly headline: string;
  /** What has just happened, or how the game ended. */
  readonly detail: string;
  readonly isRefusal?: boolean;
  /** The gauges. */
  readonly children: ComponentChildren;
}

/** The top of a game. Its height is fixed, so no message moves what is below. */
export function PlayHead({ status, headline, detail, isRefusal, children }: PlayHeadProps): JSX.Element {
  return (
    <div class="play-head">
      {status.over ? (
        <Outcome won={status.winner === PLAYER} detail={detail} />
      ) : (
        <div>
          <p class="play-headline">{headline}</p>
          <p class={isRefusal ? "play-detail refusal" : "play-detail"}>{detail}</p>
        </div>
      )}
      <div class="gauges">{children}</div>
    </div>
  );
}

interface GaugeProps {
  readonly label: string;
  readonly value: string | number;
  /** A picture of the value. */
  readonly children?: ComponentChildren;
}

/** A number that is always on the screen. */
export function Gauge({ label, value, children }: GaugeProps): JSX.Element {
  return (
    <p class="gauge">
      <span class="caption">
        {label}
        <span class="visually-hidden">: </span>
      </span>
      <b key={value}>{value}</b>
      {children}
    </p>
  );
}

interface PlayButtonProps {
  readonly isPrimary?: boolean;
  /** Takes the focus when it first appears. */
  readonly isFirst?: boolean;
  readonly isDisabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A large button. Holding Enter presses it once. */
export function PlayButton({
  isPrimary,
  isFirst,
  isDisabled,
  onClick,
  children,
}: PlayButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isFirst) button.current?.focus({ preventScroll: true });
  }, [isFirst]);
  return (
    <button
      ref={button}
      type="button"
      class={isPrimary ? "button play-button primary" : "button play-button"}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      aria-disabled={isDisabled || undefined}
      onClick={isDisabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}

/** It takes the place of the button that ended the game, so it waits a moment, or one press too many would skip the outcome. */
export function PlayAgain({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <PlayButton isPrimary isFirst isDisabled={!useSettled()} onClick={onClick}>
      {t("Play again")}
    </PlayButton>
  );
}
