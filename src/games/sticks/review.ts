import { PLAYER } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import type { SticksMove, SticksTurn, SticksView } from "./game.ts";
import { winningMove } from "./strategy.ts";

export interface ReviewedTurn extends SticksTurn {
  /** Whether the turn held on to a forced win, threw one away, or had none to keep. */
  readonly verdict: "kept" | "slipped" | "behind";
  /** The move that forced a win, where there was one. */
  readonly best?: SticksMove;
}

export interface SticksReview {
  readonly turns: readonly ReviewedTurn[];
  /** The last slip, after which the game never changed hands. A game with none was won on its first turn. */
  readonly decisive?: ReviewedTurn;
  /** Where the game was won or lost, in a sentence. */
  readonly summary: string;
}

export function tellSecret(): string {
  return t("The secret: leave the sum at 2, 5, 8, 11, 14, 17 and 20.");
}

/** Where a finished game was won or lost. */
export function reviewSticks(view: SticksView): SticksReview {
  const turns = view.turns.map((turn): ReviewedTurn => {
    const best = winningMove(turn.sum - turn.sticks);
    return { ...turn, best, verdict: !best ? "behind" : best === turn.sticks ? "kept" : "slipped" };
  });
  const decisive = turns.findLast((turn) => turn.verdict === "slipped");
  return { turns, decisive, summary: summarise(decisive) };
}

function summarise(slip: ReviewedTurn | undefined): string {
  if (!slip?.best) return t("It was won on turn 1: you left the sum at 2, and never let go.");
  const values = { turn: slip.turn, sum: slip.sum, wanted: slip.sum - slip.sticks + slip.best };
  return slip.by === PLAYER
    ? t("It was lost on turn {turn}: you left the sum at {sum}, where {wanted} would have won.", values)
    : t(
        "It was won on turn {turn}: the computer left the sum at {sum}, where {wanted} would have won.",
        values,
      );
}
