import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PLAYER } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { accept } from "../../../../core/result.ts";
import {
  type Challenge,
  makeChallengeCode,
  parseChallengeCode,
} from "../../../../games/battleship/solo/challenge.ts";
import { type Round, recordOfRound, roundOf } from "../../../../games/battleship/solo/round.ts";
import { challengeShareText, resultShareText } from "../../../../play/battleship/share-text.ts";
import { makeChallengeLink } from "../../../../play/solo/challenge-link.ts";
import { invitationWith, openChallenge } from "../../../../play/solo/open.ts";
import { tellChallengeOutcome } from "../../../../play/solo/words.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import {
  openReview,
  pageAddress,
  pageState,
  pushPageState,
  route,
  setPageState,
} from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { LinkBox } from "../../../ui/link-box.tsx";
import { Outcome } from "../../../ui/outcome.tsx";
import { ShareButton } from "../../../ui/share-button.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { Hiding } from "./hiding.tsx";
import { Figures, ShotRows } from "./scores.tsx";
import { GameReview, SoloBattle, SoloHelp, tellSunk } from "./solo-battle.tsx";
import { type Attempt, SoloPlay } from "./solo-play.ts";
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
  if (challenge && pageState.value.step !== "sending")
    return <Received challenge={challenge.value} onReply={send} />;
  return (
    <Frame title={t("Challenge")} help={<ChallengeHelp />}>
      {challenge ? (
        <Sending challenge={challenge.value} />
      ) : (
        <Hiding onHidden={(layout) => send(invitationWith(layout))} />
      )}
    </Frame>
  );
}

interface ReceivedProps {
  readonly challenge: Challenge;
  readonly onReply: (reply: Challenge) => void;
}

function Received({ challenge, onReply }: ReceivedProps): JSX.Element | null {
  const attempt = useOpen(() => new SoloPlay(() => openChallenge(gameHistory, challenge))).attempt.value;
  if (!attempt?.ok) return attempt ? <DeadEnd title={t("Challenge")}>{attempt.reason}</DeadEnd> : null;
  return (
    <Frame title={t("Challenge")} help={<ChallengeHelp />} recordOf={() => attempt.value.game.record}>
      <ChallengeBattle {...attempt.value} challenge={challenge} onReply={onReply} />
    </Frame>
  );
}

function ChallengeBattle({ playback, friend, challenge, onReply }: Attempt & ReceivedProps): JSX.Element {
  const { record, seat, view } = playback.shown;
  const own = record && roundOf(record);
  const measured = useMeasured(own, friend);
  const { step, isReviewing } = pageState.value;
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
                lines={measured && [...resultShareText(view.shots, measured.rival.shots), linkTo(result)]}
                isPrimary
              />
            ) : (
              <button type="button" class="button primary" onClick={() => pushPageState({ step: "hiding" })}>
                {t("Hide your fleet")}
              </button>
            )}
            <button type="button" class="button" onClick={openReview}>
              {t("Review")}
            </button>
            {friend && (
              <button type="button" class="button" onClick={() => pushPageState({ step: "friend's review" })}>
                {t("Friend's review")}
              </button>
            )}
          </div>
          <p class="muted">
            {friend ? (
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

function Sending({ challenge }: { challenge: Challenge }): JSX.Element {
  const link = linkTo(challenge);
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
        <ShareButton label={t("Share")} lines={[challengeShareText(challenge), link]} isPrimary />
      )}
      <LinkBox label={t("Link to the challenge")} link={link} />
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

function linkTo(challenge: Challenge): string {
  return makeChallengeLink({ page: pageAddress(), challenge });
}
