import "./side.css";
import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { damageOf } from "../../../../games/battleship/rules/damage.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import { hasFiredAt, type WatersView } from "../../../../games/battleship/rules/view.ts";
import type { Playback } from "../../../app/playback.ts";
import { Bursts } from "../../../ui/board/bursts.tsx";
import { FleetStatus } from "../../../ui/board/fleet-status.tsx";
import { cellArea, MARK_ART, Markers } from "../../../ui/board/marks.tsx";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import { newShots } from "../pace.ts";
import { lastTurn } from "./turn-words.ts";

/** Older bursts have long finished. */
const VOLLEYS_ANIMATED = 6;

interface SideProps {
  readonly whose: "own" | "enemy";
  /** Its owner's name, where two people read the screen. */
  readonly owner?: string;
  readonly board: WatersView;
  /** Whether the next shot lands here. */
  readonly isUnderFire?: boolean;
  /** Whether the battle has begun, so that there are hits to count. */
  readonly showsHits?: boolean;
  readonly isOver?: boolean;
  /** A way to choose a square by typing. */
  readonly entry?: ComponentChildren;
  /** Controls or a remark beside the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function boardName(whose: SideProps["whose"]): string {
  return whose === "own" ? t("Your waters") : t("Enemy waters");
}

/** One side of the battle: a heading, the board that is passed in, and the state of the fleet. */
export function Side(props: SideProps): JSX.Element {
  const { whose, owner, board, isUnderFire, showsHits, isOver, entry, aside, children } = props;
  const { hits, hitsToSink, ...damage } = damageOf(board);
  const danger = isOver ? undefined : damage.danger;
  return (
    <div class={`side ${whose}${isUnderFire ? " under-fire" : ""}${danger ? " in-danger" : ""}`}>
      <div class="side-heading">
        <h2 class="caption">{owner ? t("{name}'s waters", { name: owner }) : boardName(whose)}</h2>
        {showsHits && (
          <p class="hits" style={{ "--hits": hits, "--hits-to-sink": hitsToSink }}>
            <b key={danger}>
              {danger === "last hit"
                ? t("One hit left")
                : danger
                  ? t("Last ship")
                  : t("{hits}/{hitsToSink} hits", { hits, hitsToSink })}
            </b>
          </p>
        )}
        {entry}
        {aside}
      </div>
      {children}
      <FleetStatus label={whose === "own" ? t("Your fleet") : t("Enemy fleet")} ships={board.ships} />
    </div>
  );
}

interface ImpactsProps {
  readonly playback: Playback<Battleship>;
  readonly by: Seat;
}

/** One seat's latest shots, as they land on the other's board. */
export function Impacts({ playback, by }: ImpactsProps): JSX.Element {
  const { view, first } = playback;
  const oldest = (view.shots.at(-1)?.volley ?? 0) - VOLLEYS_ANIMATED;
  return (
    <>
      <ComingShots playback={playback} by={by} />
      <Markers kind="last-shot" cells={lastTurn(view, by).map((shot) => shot.cell)} />
      <Bursts
        shots={view.shots
          .slice(first.view.shots.length)
          .filter((shot) => shot.by === by && shot.volley > oldest)}
        board={by === view.seat ? view.enemy : view.own}
      />
    </>
  );
}

/** Shots that the screen is about to show: the player's own as their marks, and the enemy's as gunsights. */
function ComingShots({ playback, by }: ImpactsProps): JSX.Element {
  const { shown, next, latest } = playback;
  const isOwn = by === shown.seat;
  const shots = newShots(shown, isOwn ? latest : next).filter((shot) => shot.by === by);
  if (!isOwn) return <Markers kind="gunsight" cells={shots.map((shot) => shot.cell)} />;
  return (
    <>
      {shots.map(({ cell, outcome }, index) => (
        <div key={index} class={`on-board mark ${outcome}`} style={cellArea(cell)}>
          {MARK_ART[outcome]}
        </div>
      ))}
    </>
  );
}

/** Gunsights on the player's shots that await their answer, or else on the squares marked for a salvo. */
export function Aim({ playback, marked }: { playback: Playback<Battleship>; marked: Cell[] }): JSX.Element {
  const pending = playback.latest.pending.flatMap((move) => (move.type === "fire" ? move.cells : []));
  return <Markers kind="gunsight" cells={pending.length > 0 ? pending : marked} />;
}

/** Draws water that a wreck rules out more lightly than water that this seat fired at. */
export function showRuledOut(shots: readonly Shot[], by: Seat, cell: Cell, look: CellLook): CellLook {
  const isRuledOut = look.class === "mark miss" && !hasFiredAt(shots, by, cell);
  return isRuledOut ? { ...look, class: "mark miss ruled-out" } : look;
}
