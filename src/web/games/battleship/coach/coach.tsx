import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import type { Cell } from "../../../../core/grid.ts";
import { listed, percent } from "../../../../core/text.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { chanceAt, likeliestFirst } from "../../../../games/battleship/rules/position.ts";
import { positionOf } from "../../../../games/battleship/rules/view.ts";
import type { Playback } from "../../../app/playback.ts";
import type { Remark } from "../../../ui/remark.ts";
import { changeNotes, notesOf } from "../notes.ts";
import { useOdds } from "../worker/use-odds.ts";

const WARNING = "Marks this game as assisted";

interface Coach {
  readonly heatMap?: Odds;
  /** The best squares for this turn, once a hint has been asked for. */
  readonly hinted: readonly Cell[];
  readonly buttons: JSX.Element;
}

/** Hints and the heat map. They work from the view on the screen, so they know no more than the player. */
export function useCoach(playback: Playback<Battleship>, remark: Remark): Coach {
  const { view } = playback;
  const { isHeatMapOn } = notesOf(playback);
  // A hint is for one board of marks, and goes when that changes.
  const [request, setRequest] = useState<{ marks: unknown }>();
  const isHintWanted = request?.marks === view.enemy.marks;
  const { current, latest } = useOdds(isHeatMapOn || isHintWanted ? positionOf(view) : undefined);
  const odds = isHintWanted ? current : undefined;
  const hinted = odds?.ok ? likeliestFirst(view.enemy.marks, odds.value.chances).slice(0, view.shotsDue) : [];
  useLayoutEffect(
    () => odds && remark.say(odds.ok ? tellHint(odds.value, hinted) : odds.reason),
    [odds, request],
  );

  const hint = (): void => {
    playback.catchUp();
    playback.game.takeHint();
    setRequest({ marks: playback.view.enemy.marks });
  };
  const toggleHeatMap = (): void => {
    if (!isHeatMapOn) playback.game.takeHint();
    changeNotes(playback, { isHeatMapOn: !isHeatMapOn });
  };
  const buttons = (
    <>
      <button type="button" class="button" title={WARNING} onClick={hint}>
        Hint
      </button>
      <button type="button" class="button" title={WARNING} aria-pressed={isHeatMapOn} onClick={toggleHeatMap}>
        Heat map
      </button>
    </>
  );
  return { heatMap: isHeatMapOn ? latest : undefined, hinted, buttons };
}

function tellHint({ chances, exact }: Odds, cells: readonly Cell[]): string {
  const squares = listed(
    cells.map((cell) => `${makeCoordinate(cell)} (${percent(chanceAt(chances, cell))})`),
  );
  return exact
    ? `The best chance of a hit is at ${squares}.`
    : `The estimated best chance of a hit is at ${squares}.`;
}
