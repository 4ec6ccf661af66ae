import "./stepper.css";
import type { JSX } from "preact";
import { otherSeat, type Seat } from "../../../../core/game.ts";
import type { Match } from "../../../../core/match.ts";
import { capitalised } from "../../../../core/text.ts";
import type { Review, ReviewedShot } from "../../../../games/battleship/review/types.ts";
import { sidesToTell, tellReviewedShot } from "../../../../games/battleship/review/words.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { positionOf } from "../../../../games/battleship/rules/view.ts";
import { Board } from "../../../ui/board/board.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { showHeat } from "../coach/heat.ts";
import { useOdds } from "../worker/use-odds.ts";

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
}

/** The board as the shooter saw it before each shot, with the chances, the shot and the best square. */
export function Stepper({ match, review, step, onStep }: StepperProps): JSX.Element {
  const { by } = step;
  const shots = review.shots.filter((other) => other.by === by);
  const shot = shots[step.shot];
  const view = (shot ? match.rewind(shot.move) : match).view(by);
  const { latest } = useOdds(positionOf(view));
  const goTo = (index: number): void => onStep({ by, shot: Math.max(0, Math.min(shots.length, index)) });
  const enemy = otherSeat(review.seat);
  const shooters = sidesToTell(review);
  const labelOf = (side: Seat): string =>
    view.names?.[side] ?? (side === enemy ? `${capitalised(review.names[enemy])}'s shots` : "Your shots");

  return (
    <section class="stepper" aria-label="Shot by shot">
      {shooters.length > 1 && (
        <Choice
          legend="Whose shots"
          hideLegend
          options={shooters}
          labelOf={labelOf}
          value={by}
          onChange={(side) => onStep({ by: side, shot: 0 })}
        />
      )}
      <Board
        label={by === enemy ? "Your waters" : "Enemy waters"}
        board={view.enemy}
        decorate={showHeat(shot && latest)}
      >
        <Markers kind="best-shot" cells={shot ? [shot.best] : []} />
        <Markers kind="last-shot" cells={shot ? [shot.cell] : []} />
      </Board>
      <div class="scrubber">
        <IconButton icon="previous" label="Previous shot" onClick={() => goTo(step.shot - 1)} />
        <div>
          <ChanceBars shots={shots} current={step.shot} />
          <input
            type="range"
            aria-label="Shot"
            aria-valuetext={shot ? `${shot.number} of ${shots.length}` : "the end"}
            max={shots.length}
            value={step.shot}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
        </div>
        <IconButton icon="next" label="Next shot" onClick={() => goTo(step.shot + 1)} />
      </div>
      <p class="step-key muted">Corners: the shot. Ring: the best square. Bars: each shot's chance.</p>
      <p class="step-words" role="status">
        <b>{shot ? `Shot ${shot.number} of ${shots.length}.` : "The end."}</b>{" "}
        {shot ? tellReviewedShot(review, shot) : "This is where the ships were."}
      </p>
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
