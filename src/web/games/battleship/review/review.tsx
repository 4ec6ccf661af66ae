import "./review.css";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { itemAt, type Result, unwrap } from "../../../../core/result.ts";
import { capitalised, percent } from "../../../../core/text.ts";
import { makeShareCode, REVIEW_ROUTE } from "../../../../games/battleship/formats/share.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import {
  sidesToTell,
  tellAim,
  tellLuck,
  tellNoCostlyShot,
  tellSide,
  tellVerdict,
} from "../../../../games/battleship/review/words.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { tellOutcome, tellRules } from "../../../../games/battleship/rules/narration.ts";
import { pageAddress } from "../../../app/route.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { OddsWorker } from "../worker/odds-worker.ts";
import { RaceChart } from "./race-chart.tsx";
import { type Step, Stepper } from "./stepper.tsx";

interface GameReviewProps {
  /** Of a finished game. */
  readonly record: MatchRecord;
  readonly seat: Seat;
  /** Whether the game's own screen is one step back. */
  readonly canGoBack?: boolean;
  /** Starts a game, where the review stands in for the game's own screen. */
  readonly onPlay?: () => void;
}

/** A finished game, shot by shot, with what was skill and what was luck. */
export function GameReview({ record, seat, canGoBack, onPlay }: GameReviewProps): JSX.Element {
  const match = useMemo(() => unwrap(Match.replay(battleship, record)), [record]);
  const [done, setDone] = useState(0);
  const [review, setReview] = useState<Result<Review>>();

  useLayoutEffect(() => {
    const worker = new OddsWorker();
    void worker.run((tasks) => tasks.review(record, seat, proxy(setDone))).then(setReview);
    return () => worker.close();
  }, [record, seat]);

  const leave = canGoBack ? (
    <button type="button" class="button" onClick={() => history.back()}>
      Back to the game
    </button>
  ) : onPlay ? (
    <button type="button" class="button primary" onClick={onPlay}>
      Play Battleship
    </button>
  ) : (
    <a class="button primary" href="#/battleship">
      Play Battleship
    </a>
  );

  if (review?.ok) return <Findings match={match} review={review.value} leave={leave} />;
  return (
    <div class="card lone">
      <p role="status">{review?.reason ?? "Working out the odds of every shot…"}</p>
      {!review && <progress value={done} aria-label="Progress" />}
      {leave}
    </div>
  );
}

function Findings(props: { match: Match<Battleship>; review: Review; leave: JSX.Element }): JSX.Element {
  const { match, review, leave } = props;
  const { seat, names, sides, winner = seat } = review;
  const view = match.view(seat);
  const outcome = view.names && tellOutcome(view);
  const [step, setStep] = useState<Step>({ by: seat, shot: 0 });
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  return (
    <div class="review">
      <div class="review-verdict">
        <h2 ref={heading} tabIndex={-1}>
          {outcome?.headline ?? tellVerdict(review)}
        </h2>
        {outcome && <p>{outcome.detail}</p>}
        <p class="muted">
          {outcome
            ? tellVerdict(review)
            : `${capitalised(names[winner])} won${match.record.assisted ? ", in a game assisted by the coach" : ""}.`}{" "}
          {tellRules(match.record.setup.rules)}.{!review.exact && " Some chances are estimates."}
        </p>
      </div>
      <Stepper match={match} review={review} step={step} onStep={setStep} />
      <div class="review-sides">
        {sidesToTell(review).map((side) => (
          <section key={side} class="card">
            <h3 class="caption">{names[side]}</h3>
            <p>
              <b>{tellAim(sides[side])}</b>
              <br />
              <b>{tellLuck(sides[side])}</b>
            </p>
            <p class="muted">{tellSide(review, side)}</p>
          </section>
        ))}
      </div>
      <RaceChart review={review} step={step} />
      <CostliestShots review={review} player={view.names?.[seat]} onStep={setStep} />
      <div class="row review-buttons">
        <DialogButton title="Share this game">
          {() => (
            <>
              <p>
                The whole game is inside this link. Anyone who can reach this page can open it, and nothing is
                uploaded.
              </p>
              <LinkBox
                label="Link to this game"
                link={pageAddress() + REVIEW_ROUTE + makeShareCode(match, seat)}
              />
            </>
          )}
        </DialogButton>
        {leave}
      </div>
    </div>
  );
}

function CostliestShots(props: {
  review: Review;
  player?: string;
  onStep: (step: Step) => void;
}): JSX.Element {
  const { review, player, onStep } = props;
  const shots = review.costliest.map((index) => itemAt(review.shots, index));
  return (
    <section class="costliest">
      <h3 class="caption">{player ? `The costliest shots of ${player}` : "Your costliest shots"}</h3>
      {shots.length === 0 && <p class="muted">{tellNoCostlyShot(review)}</p>}
      {shots.map(({ by, number, cell, chance, best, bestChance }) => (
        <button key={number} type="button" class="button" onClick={() => onStep({ by, shot: number - 1 })}>
          Shot {number}: {makeCoordinate(cell)}, {percent(chance)}{" "}
          <span class="muted">
            {makeCoordinate(best)} had {percent(bestChance)}
          </span>
        </button>
      ))}
    </section>
  );
}
