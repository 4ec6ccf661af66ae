import "./scores.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import type { SideReview } from "../../../../games/battleship/review/types.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import { aimFigure, luckFigure } from "../../../../play/battleship/solo-words.ts";

const TOPS = { miss: 7, hit: 3, sunk: 0 };

interface ShotRowsProps {
  readonly own: readonly Shot[];
  readonly rival: string;
  /** Missing while they are worked out. */
  readonly rivalShots?: readonly Shot[];
}

/** Each side's shots in a row, on one scale, so that the shorter row needed fewer. */
export function ShotRows({ own, rival, rivalShots }: ShotRowsProps): JSX.Element {
  const scores = [
    { name: t("You"), shots: own },
    { name: rival, shots: rivalShots },
  ];
  const longest = Math.max(...scores.map(({ shots = [] }) => shots.length));
  return (
    <dl class="shot-rows">
      {scores.map(({ name, shots }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <svg viewBox={`0 0 ${longest} 10`} preserveAspectRatio="none" aria-hidden="true">
              {shots?.map(({ outcome }, index) => (
                <rect
                  key={index}
                  class={outcome}
                  x={index}
                  y={TOPS[outcome]}
                  width="0.75"
                  height={10 - TOPS[outcome]}
                />
              ))}
            </svg>
            <b>{shots?.length ?? "…"}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Aim and luck, and whatever further figures are passed in. */
export function Figures(props: {
  side?: SideReview;
  friend?: SideReview;
  children?: ComponentChildren;
}): JSX.Element {
  const { side, friend, children } = props;
  const noteOf = (figure: (side: SideReview) => string): string | undefined =>
    friend && t("Friend: {figure}", { figure: figure(friend) });
  return (
    <dl class="figures" aria-busy={!side}>
      <Figure
        label={t("noun|Aim")}
        value={side && aimFigure(side)}
        note={noteOf(aimFigure) ?? t("Guessing is 0")}
      />
      <Figure
        label={t("Luck")}
        value={side && luckFigure(side)}
        note={noteOf(luckFigure) ?? (side && side.luck < 0 ? t("Hits lost") : t("Extra hits"))}
      />
      {children}
    </dl>
  );
}

export function Figure({ label, value, note }: { label: string; value?: string; note: string }): JSX.Element {
  return (
    <div>
      <dt class="caption">{label}</dt>
      <dd>
        <b>{value ?? "…"}</b> <span>{note}</span>
      </dd>
    </div>
  );
}
