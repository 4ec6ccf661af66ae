import { Fleet, type Layout } from "../games/battleship/rules/fleet.ts";
import type { BattleshipView } from "../games/battleship/rules/view.ts";
import type { MatchReport } from "./match-report.ts";

/** The ships placed so far in one game of a match. The server hears of them only when the player is ready. */
export interface Draft {
  readonly game: number;
  readonly layout: Layout;
}

/** The server's view, with the ships that are still being placed put in. */
export function viewWithDraft({ view, game }: MatchReport, draft: Draft | undefined): BattleshipView {
  if (view.own.ready || draft?.game !== game || !Fleet.of(view.rules, draft.layout).ok) return view;
  const ships = view.own.ships.map((ship, index) => ({ ...ship, placement: draft.layout[index] ?? null }));
  return { ...view, own: { ...view.own, ships } };
}
