import { useLayoutEffect } from "preact/hooks";
import type { Cell } from "../../../../core/grid.ts";
import { t, translatedReason } from "../../../../core/messages.ts";
import { listed, percent } from "../../../../core/text.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import { chanceAt, likeliestFirst } from "../../../../games/battleship/rules/position.ts";
import { type BattleshipView, positionOf } from "../../../../games/battleship/rules/view.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import type { Remark } from "../../../ui/remark.ts";
import { useOdds } from "../worker/use-odds.ts";
import { showHeat } from "./heat.ts";

/** What the coach shows on the enemy's board. */
export interface Advice {
  /** Adds the heat map to a square. */
  readonly heat?: (cell: Cell, look: CellLook) => CellLook;
  /** The best squares for this turn, once a hint has been asked for. */
  readonly hinted: readonly Cell[];
}

interface AdviserProps {
  readonly view: BattleshipView;
  readonly remark: Remark;
  readonly isHeatMapOn: boolean;
  /** A new object for each press of Hint. */
  readonly hintRequest?: object;
  readonly onAdvice: (advice: Advice) => void;
}

/** Works out the coach's advice from the view on the screen, so it knows no more than the player. It draws nothing. */
export function Adviser({ view, remark, isHeatMapOn, hintRequest, onAdvice }: AdviserProps): null {
  const { current, latest } = useOdds(isHeatMapOn || hintRequest ? positionOf(view) : undefined);
  const odds = hintRequest && current;
  const hinted = odds?.ok ? likeliestFirst(view.enemy.marks, odds.value.chances).slice(0, view.shotsDue) : [];
  useLayoutEffect(() => onAdvice({ heat: showHeat(latest), hinted }), [latest, odds]);
  useLayoutEffect(
    () => odds && remark.say(odds.ok ? tellHint(odds.value, hinted) : translatedReason(odds)),
    [odds, hintRequest],
  );
  return null;
}

function tellHint({ chances, exact }: Odds, cells: readonly Cell[]): string {
  const squares = listed(
    cells.map((cell) => `${namingFor(chances.length).name(cell)} (${percent(chanceAt(chances, cell))})`),
  );
  return exact
    ? t("The best chance of a hit is at {squares}.", { squares })
    : t("The estimated best chance of a hit is at {squares}.", { squares });
}
