import "./sticks.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { COMPUTER, mayMove, PLAYER } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import {
  LOSING_SUM,
  parseSticks,
  STICKS_LEVELS,
  STICKS_MOVES,
  type Sticks,
  type SticksMove,
  type SticksView,
  sticks,
} from "../../../games/sticks/game.ts";
import {
  sticksLevelName,
  sticksRules,
  tellOutcome,
  tellStatus,
  tellTurn,
  tellTurnAndSum,
} from "../../../games/sticks/narration.ts";
import { reviewSticks, tellSecret } from "../../../games/sticks/review.ts";
import { sticksComputer } from "../../../games/sticks/strategy.ts";
import { gameScreen, type PlayProps } from "../../app/game-screen.tsx";
import type { Pace } from "../../app/playback.ts";
import { announce } from "../../ui/announcer.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Gauge, PlayAgain, PlayButton, PlayHead } from "../../ui/play-area.tsx";
import { Remark } from "../../ui/remark.ts";
import { keyCap, rich } from "../../ui/rich.tsx";
import { playSound, type Sound } from "../../ui/sound.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { StickRow } from "./stick-row.tsx";
import { TurnList } from "./turn-list.tsx";

const COMPUTER_PAUSE_MILLISECONDS = 650;

const PACE: Pace<Sticks> = {
  pauseBefore: (shown, next) =>
    mayMove(shown.status, COMPUTER) && !mayMove(next.status, COMPUTER) ? COMPUTER_PAUSE_MILLISECONDS : 0,
  announce(before, { view }) {
    const turn = view.turns.slice(before.view.turns.length).at(-1);
    if (!turn) return;
    announce(`${tellTurn(turn)}. ${tellStatus(view)}`);
    if (view.status.over) announce(reviewSticks(view).summary);
    playSound(
      Array.from({ length: turn.sticks }, (_, order) => clack(turn.sum - turn.sticks + order, order)).flat(),
    );
  },
};

/** Wood on wood. The pitch climbs with the sum. */
function clack(sum: number, order: number): Sound {
  const [pitch, delay] = [420 + sum * 24, 0.22 + order * 0.12];
  return [
    { wave: "triangle", pitch: [pitch, pitch * 0.8], length: 0.11, volume: 0.35, delay },
    { wave: "hiss", pitch: [2800, 1800], length: 0.04, volume: 0.2, delay },
  ];
}

export default gameScreen<Sticks>({
  game: sticks,
  setUp: (_seed, previous) => ({ level: previous?.level ?? "random" }),
  computer: () => sticksComputer,
  pace: PACE,
  Help: SticksHelp,
  Play: SticksPlay,
});

function SticksPlay({ playback, restart }: PlayProps<Sticks>): JSX.Element {
  const { view, first } = playback;
  const remark = useMemo(() => new Remark(() => playback.view.turns.length), [playback]);
  const [showsSecret, setShowsSecret] = useState(false);
  const review = view.status.over ? reviewSticks(view) : undefined;

  const place = (move: SticksMove): void => {
    playback.catchUp();
    playback.game.play(move);
  };
  useKeys((key) => {
    if (view.status.over || !/^\S$/.test(key)) return;
    const move = parseSticks(key);
    if (move.ok) place(move.value);
    else remark.refuse(move.reason);
  });
  const toggleSecret = (): void => {
    setShowsSecret(!showsSecret);
    if (!showsSecret) announce(tellSecret());
  };

  return (
    <div class="play-area sticks">
      <PlayHead
        status={view.status}
        headline={mayMove(view.status, PLAYER) ? t("Your turn") : t("Computer is thinking…")}
        detail={tellOutcome(view)?.detail ?? remark.current?.text ?? tellLatest(view)}
        isRefusal={remark.current?.isRefusal}
      >
        <Gauge label={t("Turn")} value={view.turn} />
        <Gauge label={t("Sum")} value={view.sum} />
      </PlayHead>
      <StickRow
        turns={view.turns}
        decisive={review?.decisive}
        showsSecret={showsSecret}
        isLive={(index) => index >= first.view.turns.length}
      />
      {review ? (
        <div class="play-buttons" key="over">
          <PlayButton onClick={toggleSecret}>
            {showsSecret ? t("Hide the secret") : t("Show the secret")}
          </PlayButton>
          <PlayAgain onClick={() => restart()} />
        </div>
      ) : (
        <div class="play-buttons" key="playing">
          {STICKS_MOVES.map((move) => (
            <PlayButton key={move} isPrimary isFirst={move === 1} onClick={() => place(move)}>
              {t("Place {sticks, plural, one {# stick} other {# sticks}}", { sticks: move })}
            </PlayButton>
          ))}
        </div>
      )}
      <div class="card sticks-notes">
        <TurnList turns={view.turns} review={review} showsSecret={showsSecret} />
        <Choice
          legend={t("Computer")}
          options={STICKS_LEVELS}
          labelOf={sticksLevelName}
          value={view.level}
          onChange={(level) => restart(() => ({ level }))}
        />
      </div>
    </div>
  );
}

function tellLatest({ turns }: SticksView): string {
  const last = turns.at(-1);
  if (!last) return t("Place 1 or 2 sticks. Whoever reaches {limit} loses.", { limit: LOSING_SUM });
  return tellTurnAndSum(last);
}

function SticksHelp(): JSX.Element {
  return (
    <>
      <p>{sticksRules().join(" ")}</p>
      <p>
        {rich(
          "Your sticks have gold heads and point at you. <b>Random</b> plays by chance. <b>Perfect</b> makes no mistakes, but you can still beat it. Changing the level begins a new game.",
          { b: (text) => <b>{text}</b> },
        )}
      </p>
      <p class="for-keyboard">
        {rich("With a keyboard: <key>1</key> and <key>2</key> place sticks.", { key: keyCap })}
      </p>
    </>
  );
}
