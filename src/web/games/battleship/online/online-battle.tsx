import type { ComponentChildren, JSX } from "preact";
import { mayMove } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { ownRecord } from "../../../../play/battleship/live/live-match.ts";
import {
  presenceOf,
  tellClock,
  tellEnemyMiss,
  tellHoldUp,
  tellLastMiss,
  tellPhrase,
} from "../../../../play/battleship/live/match-words.ts";
import { Frame } from "../../../app/frame.tsx";
import { Battle } from "../battle/battle.tsx";
import { BattleshipHelp } from "../help.tsx";
import { Countdown, tellMissRule } from "./clock.tsx";
import { PhraseButton, ResignButton } from "./match-buttons.tsx";
import type { ShownMatch } from "./shown-match.ts";

interface OnlineBattleProps {
  readonly shown: ShownMatch;
  readonly remark: string;
  /** The start of "How to play". */
  readonly introduction: string;
  /** A control for the heading of the player's own board. */
  readonly aside?: ComponentChildren;
  readonly belowOutcome?: ComponentChildren;
  /** What the player can do once the game is over. */
  readonly ending: ComponentChildren;
  /** What the player can do until an opponent comes. */
  readonly whileAlone?: ComponentChildren;
  /** Dialogs, which outlive a change of game. */
  readonly children?: ComponentChildren;
}

/** A game on the server, against a friend, a stranger or someone in a room. There is no coach until it is over. */
export function OnlineBattle(props: OnlineBattleProps): JSX.Element {
  const { shown, remark, introduction, aside, belowOutcome, ending, whileAlone, children } = props;
  const [snapshot, playback, phrase] = [shown.snapshot.value, shown.playback.value, shown.phrase.value];
  const { deadline, connection } = snapshot;
  const presence = presenceOf(snapshot);
  const isAlone = snapshot.friend === "awaited";
  const isOwnTime = mayMove(snapshot.status, snapshot.seat);

  // A player who is waiting in another tab sees the turn come.
  const isDue = isOwnTime && (snapshot.view.own.ready || deadline !== undefined);

  const clock = deadline !== undefined && connection === "connected" && (
    <Countdown
      deadline={deadline}
      isOwn={isOwnTime}
      label={isOwnTime ? t("Your time") : t("Your opponent's time")}
    />
  );
  return (
    <Frame
      title={t("game|Battleship")}
      tabTitle={isDue ? t("Your turn") : undefined}
      remark={remark}
      help={<OnlineHelp shown={shown} introduction={introduction} />}
      recordOf={() => ownRecord(snapshot)}
    >
      <Battle
        key={playback}
        playback={playback}
        headline={tellHoldUp(snapshot)}
        warning={tellLastMiss(snapshot)}
        enemyNote={tellEnemyMiss(snapshot)}
        clock={clock}
        belowOutcome={belowOutcome}
        ownAside={aside}
        enemyAside={
          <>
            {phrase ? (
              <span class="phrase">{tellPhrase(phrase)}</span>
            ) : (
              <span class={`muted presence ${presence.kind}`}>{presence.text}</span>
            )}
            {!isAlone && <PhraseButton match={shown.match} left={snapshot.phrases.left} />}
          </>
        }
      >
        {playback.view.status.over ? ending : isAlone ? whileAlone : <ResignButton match={shown.match} />}
      </Battle>
      {children}
    </Frame>
  );
}

export function OnlineHelp({
  shown,
  introduction,
}: Pick<OnlineBattleProps, "shown" | "introduction">): JSX.Element {
  const { clock, view } = shown.snapshot.value;
  return (
    <>
      <p>
        {introduction} {t("The coach is off until the game is over.")}
      </p>
      {clock && (
        <p>
          {tellClock(clock)} {tellMissRule()}
        </p>
      )}
      <BattleshipHelp rules={view.rules} />
    </>
  );
}
