import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { type Cell, sameCell } from "../../../../core/grid.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import { lastVolley, type WatersView } from "../../../../games/battleship/rules/view.ts";
import { cellArea } from "../../../ui/board/board.tsx";
import { Bursts } from "../../../ui/board/bursts.tsx";
import { FleetStatus } from "../../../ui/board/fleet-status.tsx";
import { Markers } from "../../../ui/board/markers.tsx";
import { MARK_ART } from "../../../ui/board/marks.tsx";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import type { Playback } from "../playback.ts";
import type { Table } from "../table.ts";

interface SideProps {
  readonly whose: "own" | "enemy";
  readonly board: WatersView;
  /** Whether the next shot lands here. */
  readonly isUnderFire?: boolean;
  /** A way to choose a square by typing. */
  readonly entry?: ComponentChildren;
  /** Controls or a remark beside the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const BOARD_NAMES = { own: "Your waters", enemy: "Enemy waters" };

/** One side of the battle: a heading, the board that is passed in, and the state of the fleet. */
export function Side({ whose, board, isUnderFire, entry, aside, children }: SideProps): JSX.Element {
  return (
    <div class={`side ${whose}${isUnderFire ? " under-fire" : ""}`}>
      <div class="side-heading">
        <h2 class="caption">{BOARD_NAMES[whose]}</h2>
        {entry}
        {aside}
      </div>
      {children}
      <FleetStatus label={whose === "own" ? "Your fleet" : "Enemy fleet"} ships={board.ships} />
    </div>
  );
}

/** One seat's latest shots, as they land on the other's board. */
export function Impacts({ playback, by }: { playback: Playback; by: Seat }): JSX.Element {
  const { view } = playback;
  return (
    <>
      <Markers kind="last-shot" cells={lastVolley(view.shots, by).map((shot) => shot.cell)} />
      <Bursts
        shots={playback.liveShots.filter((shot) => shot.by === by)}
        board={by === view.seat ? view.enemy : view.own}
      />
    </>
  );
}

/** Answers a shot ahead of the whole screen: with its mark, or with a gunsight while it waits for its turn. */
export function FreshMarks({ table: { playback, queued = [] } }: { table: Table }): JSX.Element {
  return (
    <div class="fresh-marks">
      <Markers kind="gunsight" cells={queued} />
      {playback.landed.map(({ cell, outcome }, index) => (
        <div
          key={index}
          class={`on-board mark ${outcome === "miss" ? "miss" : "hit"}`}
          style={cellArea(cell)}
        >
          {MARK_ART[outcome === "miss" ? "miss" : "hit"]}
        </div>
      ))}
    </div>
  );
}

/** Draws water that a wreck rules out more lightly than water that this seat fired at. */
export function showRuledOut(shots: readonly Shot[], by: Seat, cell: Cell, look: CellLook): CellLook {
  const isRuledOut =
    look.class === "mark miss" && !shots.some((shot) => shot.by === by && sameCell(shot.cell, cell));
  return isRuledOut ? { ...look, class: "mark miss ruled-out" } : look;
}
