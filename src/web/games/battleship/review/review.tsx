import "./review.css";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { t } from "../../../../core/messages.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { accept, unwrap } from "../../../../core/result.ts";
import { makeShareCode, REVIEW_ROUTE } from "../../../../games/battleship/formats/share.ts";
import { keyMomentOf, tellKeyMoment } from "../../../../games/battleship/review/key-moment.ts";
import type { Review, ReviewedShot } from "../../../../games/battleship/review/types.ts";
import {
  sidesToTell,
  tellAim,
  tellLuck,
  tellSide,
  tellVerdict,
} from "../../../../games/battleship/review/words.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { enemyName } from "../../../../games/battleship/rules/narration.ts";
import { tellOutcome } from "../../../../games/battleship/rules/outcome.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import { isCaptain } from "../../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import { spoilsDailyBoard } from "../../../../play/battleship/daily-board.ts";
import { localDate } from "../../../../play/daily/dates.ts";
import { closeReview, pageState } from "../../../app/route.ts";
import { SharedLink } from "../../../online/sharing.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { useAnswer } from "../worker/use-answer.ts";
import { CostliestShots, Retry } from "./costliest-shots.tsx";
import { HidingNote, useHiding } from "./hiding-note.tsx";
import { RaceChart } from "./race-chart.tsx";
import { type Step, Stepper } from "./stepper.tsx";

const HabitNote = lazy(async () => (await import("../captains/habit-note.tsx")).HabitNote);

interface GameReviewProps {
  /** Of a finished game. */
  readonly record: MatchRecord;
  readonly seat: Seat;
  /** Whether the game's own screen is one step back. */
  readonly canGoBack?: boolean;
  /** For the way back, where that leads elsewhere. */
  readonly backLabel?: string;
  /** Stands in for the verdict on two sides, which a solo game does not have. */
  readonly title?: string;
  /** Starts a game, where the review stands in for the game's own screen. */
  readonly onPlay?: () => void;
}

/** A finished game, shot by shot, with what was skill and what was luck. */
export function GameReview({
  record,
  seat,
  canGoBack,
  backLabel,
  title,
  onPlay,
}: GameReviewProps): JSX.Element {
  const match = useMemo(() => unwrap(Match.replay(battleship, record)), [record]);
  const [done, setDone] = useState(0);
  const asked = useAnswer({ record, seat }, async (tasks) =>
    accept(await tasks.review(record, seat, proxy(setDone))),
  );
  const review = asked?.isCurrent ? asked.answer : undefined;

  const leave = canGoBack ? (
    <button type="button" class="button" onClick={closeReview}>
      {backLabel ?? t("Back to the game")}
    </button>
  ) : onPlay ? (
    <button type="button" class="button primary" onClick={onPlay}>
      {t("Play Battleship")}
    </button>
  ) : (
    <a class="button primary" href="#/battleship">
      {t("Play Battleship")}
    </a>
  );

  if (review?.ok) return <Findings match={match} review={review.value} title={title} leave={leave} />;
  return (
    <div class="card lone">
      <p role="status">{review?.reason ?? t("Working out the odds of every shot…")}</p>
      {!review && <progress value={done} aria-label={t("Working out the odds of every shot…")} />}
      {leave}
    </div>
  );
}

function Findings(props: {
  match: Match<Battleship>;
  review: Review;
  title?: string;
  leave: JSX.Element;
}): JSX.Element {
  const { match, review, title, leave } = props;
  const { seat, sides } = review;
  const view = match.view(seat);
  const outcome = title ? undefined : view.names && tellOutcome(view);
  const moment = useMemo(() => keyMomentOf(review), [review]);
  const atMoment = { by: seat, shot: moment ? moment.shot.number - 1 : 0 };
  const [step, setStep] = useState<Step>(atMoment);
  const [isExplaining, setExplaining] = useState(false);
  const isSecret = useMemo(() => spoilsDailyBoard(match.record, localDate(new Date())), [match]);
  const hiding = useHiding(view);
  const heading = useRef<HTMLHeadingElement>(null);
  const { retriedMove } = pageState.value;
  const retried = review.shots.find((shot) => shot.move === retriedMove && shot.by === seat);
  useLayoutEffect(() => heading.current?.focus(), [retried]);

  if (retried) return <Retry view={match.rewind(retried.move).view(seat)} shot={retried} />;
  const explain = (shot: ReviewedShot): void => {
    setStep({ by: shot.by, shot: shot.number - 1 });
    setExplaining(true);
  };
  return (
    <div class="review">
      <div class="review-verdict">
        <h2 ref={heading} tabIndex={-1}>
          {title ?? outcome?.headline ?? tellVerdict(review)}
        </h2>
        {outcome && (
          <p>
            {outcome.detail} {tellVerdict(review)}
          </p>
        )}
        <p class="review-figures">
          <b>{tellAim(sides[seat])}</b> <b>{tellLuck(sides[seat])}</b>
        </p>
        {moment && (
          <button type="button" class="key-moment" onClick={() => setStep(atMoment)}>
            <b>{t("The key moment")}</b> {tellKeyMoment(moment, namingFor(view.rules.size))}
          </button>
        )}
      </div>
      <Stepper
        match={match}
        review={review}
        step={step}
        onStep={setStep}
        isExplaining={isExplaining}
        onExplaining={setExplaining}
      />
      <CostliestShots
        review={review}
        size={view.rules.size}
        player={view.names?.[seat]}
        onExplain={explain}
      />
      <div class="review-sides">
        {isCaptain(view.opponent) && <HabitNote captain={view.opponent} view={view} record={match.record} />}
        {sidesToTell(review).map((side) => (
          <section key={side} class="card">
            <h3 class="caption">{nameOfSide(view, side)}</h3>
            {side !== seat && (
              <p>
                <b>{tellAim(sides[side])}</b>
                <br />
                <b>{tellLuck(sides[side])}</b>
              </p>
            )}
            <p class="muted">{tellSide(review, side)}</p>
          </section>
        ))}
        {hiding && <HidingNote hiding={hiding} />}
        {!title && (
          <p class="muted">
            {!outcome && tellWinner(view)} {tellRules(view.rules)}.
            {match.record.assisted && ` ${t("This game was assisted by the coach.")}`}
            {!review.exact && ` ${t("Some chances are estimates.")}`}
          </p>
        )}
      </div>
      <RaceChart review={review} step={step} nameOf={(side) => nameOfSide(view, side)} />
      <div class="row review-buttons">
        {!isSecret && (
          <DialogButton title={t("Share this game")}>
            {() => (
              <>
                <p>{t("The whole game is inside what you send, and nothing is uploaded.")}</p>
                <SharedLink
                  label={t("Link to this game")}
                  route={REVIEW_ROUTE + makeShareCode(match, seat)}
                />
              </>
            )}
          </DialogButton>
        )}
        {leave}
      </div>
    </div>
  );
}

function nameOfSide(view: BattleshipView, side: Seat): string {
  return side === view.seat ? (view.names?.[side] ?? t("You")) : enemyName(view);
}

function tellWinner(view: BattleshipView): string {
  const stopped = view.stopped && tellOutcome(view);
  if (stopped) return `${stopped.headline}. ${stopped.detail}`;
  const winner = tellWhoWon(view);
  return view.resigned === undefined ? winner : `${winner} ${tellOutcome(view)?.detail}`;
}

function tellWhoWon({ status, seat, opponent, enemyName: name }: BattleshipView): string {
  if (status.over && status.winner === seat) return t("You won.");
  if (name) return t("{name} won.", { name });
  return opponent === "friend" ? t("Your friend won.") : t("The computer won.");
}
