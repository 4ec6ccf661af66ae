import "./milestones.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { levelName } from "../../../../games/battleship/rules/level-names.ts";
import type { Level } from "../../../../games/battleship/rules/state.ts";
import { milestonesOf } from "../../../../play/battleship/progress/milestones.ts";
import { tellPersonalBest } from "../../../../play/battleship/progress/words.ts";
import { pageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";

/** A line below the outcome of a win: a personal best, and after a run of wins, a way to the next level. */
export function MilestoneNote({ onLevel }: { onLevel: (level: Level) => void }): JSX.Element {
  const { game: id = "" } = pageState.value;
  const { best, stepUp } = useLoaded(() => milestonesOf(gameHistory, id), id) ?? {};
  const run =
    stepUp && t("{wins, plural, one {# win} other {# wins}} in a row at this level!", { wins: stepUp.wins });
  return (
    <p class="milestone" role="status">
      {best ? tellPersonalBest(best) : run}{" "}
      {stepUp && (
        <button type="button" class="link" onClick={() => onLevel(stepUp.next)}>
          {t("Try level {level}", { level: levelName(stepUp.next) })}
        </button>
      )}
    </p>
  );
}
