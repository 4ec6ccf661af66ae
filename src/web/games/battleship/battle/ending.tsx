import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { playerName } from "../../../../games/battleship/rules/narration.ts";
import { tellOutcome } from "../../../../games/battleship/rules/outcome.ts";
import { tellStory } from "../../../../games/battleship/rules/story.ts";
import type { Snapshot } from "../../../../play/live-game.ts";
import { Outcome } from "../../../ui/outcome.tsx";

/** Who won, and what set the game apart. */
export function Ending({ shown }: { shown: Snapshot<Battleship> }): JSX.Element {
  const { view, status, seat, isShared } = shown;
  const won = status.over && status.winner !== undefined ? status.winner === seat : undefined;
  const outcome = tellOutcome(view);
  const winnersHeadline =
    isShared && won ? t("You win, {name}", { name: playerName(view, seat) }) : undefined;
  return (
    <Outcome
      won={won}
      headline={won === undefined ? outcome?.headline : winnersHeadline}
      story={tellStory(view)}
      detail={outcome?.detail ?? ""}
    />
  );
}
