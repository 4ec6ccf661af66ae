import "./captain-battle.css";
import type { JSX } from "preact";
import { PLAYER } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { setupAgainst } from "../../../../games/battleship/captains/roster.ts";
import { wordsFor } from "../../../../games/battleship/captains/words.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { type CaptainId, captainName } from "../../../../games/battleship/rules/state.ts";
import { captainAfter } from "../../../../play/battleship/ladder.ts";
import type { PlayProps } from "../../../app/game-screen.tsx";
import { Battle } from "../battle/battle.tsx";
import { nameOfRules } from "../setup/rules-button.tsx";
import { Portrait } from "./portrait.tsx";
import { StarsOfWin } from "./stars.tsx";

interface CaptainBattleProps extends Pick<PlayProps<Battleship>, "playback" | "restart"> {
  readonly captain: CaptainId;
}

/** A game against a captain, who has chosen the rules. A win leads on up the ladder. */
export function CaptainBattle({ captain, playback, restart }: CaptainBattleProps): JSX.Element {
  const { view, status, record, isAssisted, isCounted } = playback.shown;
  const isWon = status.over && status.winner === PLAYER;
  const next = captainAfter(captain);
  return (
    <Battle
      playback={playback}
      hasCoach
      ownAside={<span class="muted">{nameOfRules(view.rules)}</span>}
      enemyAside={
        <a class="muted captain-tag" href={`#/captains/${captain}`}>
          {captainName(captain)}
          {isAssisted && ` · ${t("assisted")}`}
          <Portrait captain={captain} isBeaten={isWon} />
        </a>
      }
      belowOutcome={
        record &&
        (isWon ? (
          <StarsOfWin record={record} />
        ) : (
          <p class="stars-of-win">{t("The review shows {name}'s habit.", { name: captainName(captain) })}</p>
        ))
      }
    >
      {!view.own.ready && !status.over && (
        <p class="muted opponent-note">
          <q>{wordsFor(captain).boast}</q>
        </p>
      )}
      {isWon && isCounted ? (
        <a class="button primary" href={`#/captains/${next ?? captain}`}>
          {next ? t("Next: {name}", { name: captainName(next) }) : t("Captains")}
        </a>
      ) : (
        status.over && (
          <button type="button" class="button primary" onClick={() => restart(() => setupAgainst(captain))}>
            {t("Play again")}
          </button>
        )
      )}
    </Battle>
  );
}
