import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PLAYER } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import type { Result } from "../../../../core/result.ts";
import { accept } from "../../../../core/result.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import {
  type Challenge,
  makeChallengeCode,
  parseChallengeCode,
} from "../../../../games/battleship/solo/challenge.ts";
import { type Round, recordOfRound, roundOf } from "../../../../games/battleship/solo/round.ts";
import type { AttemptStep, ChallengeStep, Side } from "../../../../play/battleship/challenge.ts";
import { invite, keepAnswer, routeOfChallenge, stepAt } from "../../../../play/battleship/challenge.ts";
import { challengeShareText, resultShareText } from "../../../../play/battleship/share-text.ts";
import { tellBothSides, tellChallengeOutcome } from "../../../../play/battleship/solo-words.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import { type Attempt, AttemptPlay } from "../../../app/attempt-play.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { openReview, pageState, pushPageState, route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { ShareButton, SharedLink } from "../../../online/sharing.tsx";
import { Outcome } from "../../../ui/outcome.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { PACE } from "../pace.ts";
import { Hiding } from "./hiding.tsx";
import { Figures, ShotRows } from "./scores.tsx";
import { GameReview, SoloBattle, SoloHelp, tellSunk } from "./solo-battle.tsx";
import { tellAgainstExpert, useMeasured } from "./use-measured.ts";

/** `#/challenge` hides a fleet for a friend, and `#/challenge/CODE` does whatever that link leaves to its reader. */
export function ChallengeScreen(): JSX.Element | null {
  const [challenge, setChallenge] = useState(() => {
    const code = route.peek().argument;
    return code ? parseChallengeCode(code) : undefined;
  });
  // The address becomes the link, so that it can be copied from there and a reload comes back to it.
  const send = (made: Challenge): void => {
    setChallenge(accept(made));
    setPageState({ step: "sending" }, `challenge/${makeChallengeCode(made)}`);
  };
  if (challenge?.ok === false) return <DeadEnd title={t("Challenge")}>{challenge.reason}</DeadEnd>;
  const { step, side } = pageState.value;
  if (challenge && step !== "sending")
    return <Received key={side} challenge={challenge.value} onReply={send} />;
  return (
    <ChallengeFrame>
      {challenge ? (
        <Sending challenge={challenge.value} />
      ) : (
        <Hiding onHidden={(layout) => send(invite(gameHistory, layout))} />
      )}
    </ChallengeFrame>
  );
}

interface ReceivedProps {
  readonly challenge: Challenge;
  readonly onReply: (reply: Challenge) => void;
}

function Received({ challenge, onReply }: ReceivedProps): JSX.Element | null {
  const read = (): Promise<ChallengeStep> => stepAt(gameHistory, challenge, pageState.peek().side);
  const step = useLoaded(read);
  if (!step) return null;
  if (step.type === "attempt") return <Playing step={step} read={read} onReply={onReply} />;
  const choose = (side: Side) => (): void => setPageState({ side });
  return (
    <ChallengeFrame>
      {step.type === "own-link" ? (
        <Sending challenge={challenge}>
          <p class="muted">
            {t("This link was made on this device.")}{" "}
            <button type="button" class="link" onClick={choose(challenge.second ? "challenger" : "friend")}>
              {t("It is for me: play it here")}
            </button>
          </p>
        </Sending>
      ) : (
        <div class="card lone sending">
          <h2>{t("Which side were you?")}</h2>
          <p>{tellBothSides(step.shots)}</p>
          <button type="button" class="button" onClick={choose("challenger")}>
            {t("I sent the challenge")}
          </button>
          <button type="button" class="button" onClick={choose("friend")}>
            {t("I was challenged")}
          </button>
        </div>
      )}
    </ChallengeFrame>
  );
}

function Playing(
  props: Pick<ReceivedProps, "onReply"> & { step: AttemptStep; read(): Promise<ChallengeStep> },
): JSX.Element | null {
  const { step, read, onReply } = props;
  const find = async (): Promise<Result<SavedGame>> => {
    const now = await read();
    return accept((now.type === "attempt" ? now : step).saved);
  };
  const attempt = useOpen(() => new AttemptPlay(battleship, find, PACE)).attempt.value;
  if (!attempt?.ok) return attempt ? <DeadEnd title={t("Challenge")}>{attempt.reason}</DeadEnd> : null;
  const { game } = attempt.value;
  const reply = (made: Challenge): void => {
    keepAnswer(gameHistory, game.saved, made);
    onReply(made);
  };
  const changeSide = (): void => {
    gameHistory.delete(step.saved.id);
    setPageState({ side: step.claimed === "friend" ? "challenger" : "friend" });
  };
  return (
    <ChallengeFrame recordOf={() => game.saved.record}>
      <ChallengeBattle
        {...attempt.value}
        challenge={step.challenge}
        friend={step.rival}
        onReply={reply}
        onOtherSide={step.claimed && changeSide}
      />
    </ChallengeFrame>
  );
}

function ChallengeFrame(props: {
  recordOf?: () => MatchRecord | undefined;
  children: ComponentChildren;
}): JSX.Element {
  return <Frame title={t("Challenge")} help={<ChallengeHelp />} {...props} />;
}

function ChallengeBattle(
  props: Attempt<Battleship> & ReceivedProps & { friend?: Round; onOtherSide?: () => void },
): JSX.Element {
  const { game, playback, friend, challenge, onReply, onOtherSide } = props;
  const { record, seat, view } = playback.shown;
  const own = record && roundOf(record);
  const measured = useMeasured(own, friend);
  const { step, side, isReviewing } = pageState.value;
  const shots = view.shots.length;
  if (record && isReviewing)
    return <GameReview record={record} seat={seat} title={tellSunk(shots)} canGoBack />;
  if (own && friend && step === "friend's review") return <FriendsReview round={friend} />;
  if (own && step === "hiding")
    return (
      <Hiding
        onHidden={(layout) => onReply({ id: challenge.id, first: own, second: { layout, shots: [] } })}
      />
    );

  const target = friend?.shots.length;
  const result =
    own && friend && (challenge.second?.shots.length ? challenge : { ...challenge, second: own });
  return (
    <SoloBattle
      playback={playback}
      headline={t("Sink your friend's fleet")}
      advice={
        target
          ? t(
              "Your friend sank yours in {target, plural, one {# shot} other {# shots}}. Can you do better?",
              { target },
            )
          : t("Use as few shots as you can. Then hide a fleet of your own.")
      }
      outcome={
        target ? (
          <Outcome won={shots <= target} {...tellChallengeOutcome(shots, target)} />
        ) : (
          <Outcome won headline={tellSunk(shots)} detail={tellAgainstExpert(measured)} />
        )
      }
    >
      {target && !own && <p class="muted">{t("Friend: {figure}", { figure: target })}</p>}
      {own && (
        <>
          <ShotRows
            own={view.shots}
            rival={friend ? t("Your friend") : t("level|Expert")}
            rivalShots={measured?.rival.shots}
          />
          <Figures side={measured?.own.side} friend={measured?.rival.side} />
          <div class="solo-buttons">
            {result ? (
              <ShareButton
                label={t("Send the result")}
                lines={measured && resultShareText(view.shots, measured.rival.shots)}
                route={routeOfChallenge(result)}
                isPrimary
              />
            ) : game.saved.answer ? (
              <a class="button primary" href={`#/challenge/${game.saved.answer}`}>
                {t("Show the link")}
              </a>
            ) : (
              <button
                type="button"
                class="button primary"
                onClick={() => pushPageState({ step: "hiding", side })}
              >
                {t("Hide your fleet")}
              </button>
            )}
            <button type="button" class="button" onClick={openReview}>
              {t("Review")}
            </button>
            {friend && (
              <button
                type="button"
                class="button"
                onClick={() => pushPageState({ step: "friend's review", side })}
              >
                {t("Friend's review")}
              </button>
            )}
          </div>
          <p class="muted">
            {onOtherSide ? (
              <button type="button" class="link" onClick={onOtherSide}>
                {t("I was the other side")}
              </button>
            ) : friend ? (
              <a href="#/challenge">{t("Start a new challenge")}</a>
            ) : (
              t("Your result goes back with your fleet, in one link.")
            )}
          </p>
        </>
      )}
    </SoloBattle>
  );
}

function FriendsReview({ round }: { round: Round }): JSX.Element {
  const record = useMemo(() => recordOfRound(round, [t("Your friend"), t("Your waters")]), [round]);
  const heading = t("Your friend sank your fleet in {shots, plural, one {# shot} other {# shots}}.", {
    shots: round.shots.length,
  });
  return <GameReview record={record} seat={PLAYER} title={heading} canGoBack />;
}

function Sending({
  challenge,
  children,
}: {
  challenge: Challenge;
  children?: ComponentChildren;
}): JSX.Element {
  const sent = routeOfChallenge(challenge);
  return (
    <div class="card lone sending">
      <h2>{challenge.second ? t("Send this back to your friend") : t("Send this to a friend")}</h2>
      <p>
        {challenge.second
          ? t(
              "The link holds your result and your fleet. Your friend sinks it, and sends you the final score.",
            )
          : t("Your friend sinks your fleet, and sends one back. Whoever needs fewer shots wins.")}
      </p>
      {"share" in navigator && (
        <ShareButton label={t("Share")} lines={[challengeShareText(challenge)]} route={sent} isPrimary />
      )}
      <SharedLink label={t("Link to the challenge")} route={sent} />
      {children}
    </div>
  );
}

function ChallengeHelp(): JSX.Element {
  return (
    <SoloHelp>
      <p>
        {t(
          "Each of you hides a fleet for the other, and sends it in a link. Whoever needs fewer shots wins.",
        )}
      </p>
    </SoloHelp>
  );
}
