import "./stepper.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../core/game.ts";
import type { Match } from "../../../../core/match.ts";
import { t } from "../../../../core/messages.ts";
import { clamp } from "../../../../core/numbers.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Review, ReviewedShot } from "../../../../games/battleship/review/types.ts";
import { sidesToTell, tellReviewedShot } from "../../../../games/battleship/review/words.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { type BattleshipView, positionOf } from "../../../../games/battleship/rules/view.ts";
import type { ExplainedShot } from "../../../../games/battleship/training/why.ts";
import { Board } from "../../../ui/board/board.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import { Choice } from "../../../ui/choice.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { showHeat } from "../coach/heat.ts";
import { WhyCounts, WhyDrawing } from "../training/why.tsx";
import { useAnswer } from "../worker/use-answer.ts";

/** One side's shot, counted from 0. The step after its last shows the board as the game ended. */
export interface Step {
  readonly by: Seat;
  readonly shot: number;
}

interface StepperProps {
  readonly match: Match<Battleship>;
  readonly review: Review;
  readonly step: Step;
  readonly onStep: (step: Step) => void;
  /** Whether the ways that ships could lie are drawn in place of the heat map. */
  readonly isExplaining: boolean;
  readonly onExplaining: (isExplaining: boolean) => void;
}

/** The board as the shooter saw it before each shot, with the chances, the shot and the best square. */
export function Stepper({
  match,
  review,
  step,
  onStep,
  isExplaining,
  onExplaining,
}: StepperProps): JSX.Element {
  const { by } = step;
  const shots = review.shots.filter((other) => other.by === by);
  const shot = shots[step.shot];
  const [length, setLength] = useState<number>();
  const viewBefore = (one: ReviewedShot): BattleshipView => match.rewind(one.move).view(one.by);
  const latest = useAnswer<{ shot: ReviewedShot; isExplaining: boolean }, Odds | ExplainedShot>(
    shot && { shot, isExplaining },
    (tasks, asked) => {
      const position = positionOf(viewBefore(asked.shot));
      return asked.isExplaining
        ? tasks.explainShot(position, asked.shot.cell, { better: asked.shot.best })
        : tasks.reviewOddsOf(position);
    },
  );
  // The board moves on only together with its chances, so that those of one step never lie over another.
  const drawn = shot && (latest?.question.shot ?? shot);
  const answer = drawn && latest?.answer.ok ? latest.answer.value : undefined;
  const [odds, explained] = answer && "isRight" in answer ? [undefined, answer] : [answer, undefined];
  const view = drawn ? viewBefore(drawn) : match.view(by);

  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone the explanation may be below the fold, or the board above it. The last of these matters most.
    for (const part of isExplaining ? [".why", ".scrubber", ".step-board"] : [])
      section.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [isExplaining, explained, step]);

  const goTo = (index: number): void => onStep({ by, shot: clamp(index, 0, shots.length) });
  const shooters = sidesToTell(review);
  const labelOf = (side: Seat): string => {
    if (view.names) return view.names[side];
    if (side === review.seat) return t("Your shots");
    if (view.enemyName) return view.enemyName;
    return view.opponent === "friend" ? t("Your friend's shots") : t("The computer's shots");
  };

  return (
    <section ref={section} class="stepper" aria-label={t("Shot by shot")}>
      <figure class="step-board" aria-busy={shot && !latest?.isCurrent}>
        <figcaption>
          {drawn
            ? explained
              ? t("The board before shot {number}", { number: drawn.number })
              : t("The chances before shot {number}", { number: drawn.number })
            : t("The board at the end")}
        </figcaption>
        <Board
          label={view.seat === review.seat ? t("Enemy waters") : t("Your waters")}
          board={view.enemy}
          decorate={showHeat(odds)}
        >
          {explained && <WhyDrawing shot={explained} board={view.enemy} length={length} />}
          <Markers kind="best-shot" cells={drawn && !explained?.why ? [drawn.best] : []} />
          <Markers kind="last-shot" cells={drawn && !explained?.why ? [drawn.cell] : []} />
        </Board>
      </figure>
      <div class="step-controls">
        <div class="scrubber">
          <IconButton icon="previous" label={t("Previous shot")} onClick={() => goTo(step.shot - 1)} />
          <div>
            <ChanceBars shots={shots} current={step.shot} />
            <input
              type="range"
              aria-label={t("Shot")}
              aria-valuetext={
                shot ? t("{number} of {count}", { number: shot.number, count: shots.length }) : t("The end.")
              }
              max={shots.length}
              value={step.shot}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
          </div>
          <IconButton icon="next" label={t("Next shot")} onClick={() => goTo(step.shot + 1)} />
          <button
            type="button"
            class="button"
            aria-pressed={isExplaining}
            onClick={() => onExplaining(!isExplaining)}
          >
            {t("Why?")}
          </button>
        </div>
        <p class="step-words" role="status">
          <b>
            {shot
              ? t("Shot {number} of {count}.", { number: shot.number, count: shots.length })
              : t("The end.")}
          </b>{" "}
          {shot
            ? tellReviewedShot(review, shot, namingFor(view.rules.size))
            : t("This is where the ships were.")}
        </p>
        {explained ? (
          <WhyCounts shot={explained} board={view.enemy} length={length} onLength={setLength} />
        ) : (
          <p class="step-key muted">
            {t("Corners: the shot. Ring: the best square. Bars: each shot's chance.")}
          </p>
        )}
        {shooters.length > 1 && (
          <Choice
            legend={t("Whose shots")}
            hideLegend
            options={shooters}
            labelOf={labelOf}
            value={by}
            onChange={(side) => onStep({ by: side, shot: 0 })}
          />
        )}
      </div>
    </section>
  );
}

/** A bar for each shot: its chance, in front of the best chance there was. */
function ChanceBars({ shots, current }: { shots: readonly ReviewedShot[]; current: number }): JSX.Element {
  const bar = (index: number, chance: number, kind: string): JSX.Element => (
    <rect class={kind} x={index + 0.1} y={1 - chance} width="0.8" height={chance} />
  );
  return (
    <svg viewBox={`0 0 ${shots.length + 1} 1`} preserveAspectRatio="none" aria-hidden="true">
      {bar(current, 1, "current")}
      {shots.map((shot, index) => (
        <g key={index}>
          {bar(index, shot.bestChance, "best")}
          {bar(index, shot.chance, shot.outcome === "miss" ? "missed" : "struck")}
        </g>
      ))}
    </svg>
  );
}
