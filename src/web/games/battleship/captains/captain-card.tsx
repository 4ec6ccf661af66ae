import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { itemAt } from "../../../../core/result.ts";
import { ROSTER, setupAgainst } from "../../../../games/battleship/captains/roster.ts";
import { tellCaptain, tellHabitTitle, wordsFor } from "../../../../games/battleship/captains/words.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import { CAPTAINS, captainName } from "../../../../games/battleship/rules/state.ts";
import type { Rung } from "../../../../play/battleship/ladder.ts";
import { tellTally } from "../../../app/game-screen.tsx";
import { goToNewGame } from "../../../app/local-play.ts";
import { LearningNote } from "../setup/learning-note.tsx";
import { Portrait } from "./portrait.tsx";

/** One captain at full size, and the way into a game. The habit is told only to whoever has won. */
export function CaptainCard({ rung }: { rung: Rung }): JSX.Element {
  const { captain, isOpen, wins } = rung;
  const { title, boast, habit } = wordsFor(captain);
  const { sea, level } = ROSTER[captain];
  return (
    <section class="card captain-card" data-open={isOpen}>
      <Portrait key={captain} captain={captain} />
      <div class="captain-name">
        <h2 tabIndex={-1}>{tellCaptain(captain)}</h2>
        <p class="muted">{title}</p>
        <p class="muted">{tellTally(rung)}</p>
      </div>
      {isOpen && (
        <p class="boast">
          {wins > 0 ? (
            <>
              <b class="caption">{tellHabitTitle(captain)}</b> {habit}
            </>
          ) : (
            <q>{boast}</q>
          )}
        </p>
      )}
      <p class="muted captain-sea">
        {tellRules(sea)}. {isOpen && level === "expert" && <LearningNote />}
      </p>
      <WayIn rung={rung} />
    </section>
  );
}

function WayIn({ rung: { captain, isOpen, unfinished } }: { rung: Rung }): JSX.Element {
  const name = captainName(captain);
  if (!isOpen) {
    const before = captainName(itemAt(CAPTAINS, CAPTAINS.indexOf(captain) - 1));
    return <p class="way-in">{t("Beat {before} to meet {name}.", { before, name })}</p>;
  }
  return unfinished ? (
    <a class="button primary way-in" href={`#/battleship/${unfinished}`}>
      {t("Continue against {name}", { name })}
    </a>
  ) : (
    <button
      type="button"
      class="button primary way-in"
      onClick={() => goToNewGame(battleship, () => setupAgainst(captain))}
    >
      {t("Play {name}", { name })}
    </button>
  );
}
