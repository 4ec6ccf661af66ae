import "./battle.css";
import "./phones.css";
import "./one-device.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mayMove, otherSeat, type Seat } from "../../../../core/game.ts";
import { type Cell, isAmong } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { playerName } from "../../../../games/battleship/rules/narration.ts";
import type { Playback } from "../../../app/playback.ts";
import { openReview, pageState } from "../../../app/route.ts";
import { Board } from "../../../ui/board/board.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { type CellLook, focusCell } from "../../../ui/cell-grid.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { Remark } from "../../../ui/remark.ts";
import { useMedia } from "../../../ui/use-media.ts";
import { useCoach } from "../coach/coach.tsx";
import { ChosenPoint, NamingPad } from "../naming/lazy-pad.ts";
import { Drag } from "../placing/drag.ts";
import { MovableShips } from "../placing/movable-ships.tsx";
import { ShipPlacer } from "../placing/ship-placer.ts";
import { Toolbar } from "../placing/toolbar.tsx";
import { getReady } from "../preferences.ts";
import { ShotLog } from "./shot-log.tsx";
import { ShotPicker } from "./shot-picker.ts";
import { Aim, boardName, Impacts, Side, showRuledOut } from "./side.tsx";
import { Situation } from "./situation.tsx";
import { useWhatIsLeft } from "./use-what-is-left.ts";

export const GameReview = lazy(async () => (await import("../review/review.tsx")).GameReview);
const ShareGame = lazy(async () => (await import("../share-game.tsx")).ShareGame);
const SquareEntry = lazy(async () => (await import("./square-entry.tsx")).SquareEntry);
/** On a larger board, a small phone's squares are under the 24 pixels that a finger needs. */
const LARGEST_TAPPABLE_SIZE = 11;
/** Where phones.css has no room for both boards beside the toolbar. */
const ONE_BOARD_AT_A_TIME = "(max-width: 559px), (max-width: 799px) and (max-height: 500px)";

interface BattleProps {
  readonly playback: Playback<Battleship>;
  readonly hasCoach?: boolean;
  /** Stands in for the usual headline. */
  readonly headline?: string;
  /** Stands in for the account of the last turns. */
  readonly warning?: string;
  /** What else there is to say of the enemy's last turn. */
  readonly enemyNote?: string;
  readonly clock?: ComponentChildren;
  readonly ownAside: ComponentChildren;
  readonly enemyAside: ComponentChildren;
  readonly belowOutcome?: ComponentChildren;
  /** More buttons for the row of actions. */
  readonly children?: ComponentChildren;
}

/** The screen of a game, from placing the fleet to the outcome and its review, against anyone. */
export function Battle(props: BattleProps): JSX.Element {
  const { record, seat } = props.playback.shown;
  if (record && pageState.value.isReviewing) return <GameReview record={record} seat={seat} canGoBack />;
  return <Boards {...props} />;
}

function Boards(props: BattleProps): JSX.Element {
  const { playback, hasCoach, headline, warning, clock, ownAside, enemyAside, belowOutcome, children } =
    props;
  const { view, isShared } = playback.shown;
  // Other rules drop the ship in hand, which may be one that they lack.
  const { remark, placer, drag, picker } = useMemo(
    () => makeControls(playback),
    [playback, view.rules.fleet.length],
  );
  const coach = useCoach(playback, remark);
  useWhatIsLeft(playback, remark);
  const { own, enemy, seat, status, shots } = view;
  const isFighting = own.ready && enemy.ready && !status.over;
  const isFleetPlaced = own.ships.every((ship) => ship.placement);
  const canAim = !status.over && (own.ready || (isFleetPlaced && view.opponent !== "friend"));
  const isPhone = useMedia(ONE_BOARD_AT_A_TIME);
  // The battle is laid out, and the fleet can still be changed.
  const isAwaitingFirstShot = isPhone && canAim && !own.ready && !placer.isArranging.value;
  const isPlacing = !own.ready && !status.over && !isAwaitingFirstShot;
  const { marked, unnamed, demandsNames } = picker;

  // A phone may have been scrolled while placing, and the battle is laid out from the top.
  useLayoutEffect(() => scrollTo(0, 0), [isPlacing]);

  const { heat = (_cell, look) => look } = coach;
  const decorateEnemy = (cell: Cell, look: CellLook): CellLook => ({
    ...heat(cell, showRuledOut(shots, seat, cell, look)),
    selected: isAmong(cell, marked) || undefined,
  });

  const entryFor = (action: "place" | "aim" | "fire", onChoose: (cell: Cell) => void): ComponentChildren =>
    view.rules.size > LARGEST_TAPPABLE_SIZE && (
      <SquareEntry action={action} size={view.rules.size} remark={remark} onChoose={onChoose} />
    );

  const enemyWaters = useRef<HTMLDivElement>(null);
  const goToEnemy = (): void => {
    placer.letGo();
    placer.isArranging.value = false;
    focusCell(enemyWaters.current, { row: 0, column: 0 });
  };
  const changeFleet = (): void => {
    placer.isArranging.value = true;
  };
  const isTypingForShips = isPlacing && (!canAim || placer.selected.value !== undefined);

  const ownerOf = (side: Seat): string | undefined =>
    isShared && !isPlacing ? playerName(view, side) : undefined;

  const onReady = (): void => {
    placer.letGo();
    const ready = getReady(playback.game);
    if (!ready.ok) remark.refuse(ready.reason);
  };

  return (
    <div
      class={`battle ${isPlacing ? "placing" : "fighting"}${status.over ? " over" : ""}${isShared ? ` seat-${seat}` : ""}`}
    >
      <Situation
        shown={playback.shown}
        remark={remark}
        headline={headline}
        warning={warning}
        enemyNote={props.enemyNote}
        clock={clock}
        marked={marked.length}
        belowOutcome={belowOutcome}
      />
      {isPlacing && (
        <Toolbar placer={placer} drag={drag}>
          {canAim && (
            <button type="button" class="button primary to-enemy" onClick={goToEnemy}>
              {t("Go to enemy waters")}
            </button>
          )}
        </Toolbar>
      )}

      <Side
        whose="own"
        owner={ownerOf(seat)}
        board={own}
        showsHits={own.ready}
        isOver={status.over}
        isUnderFire={isFighting && !mayMove(status, seat)}
        entry={isPlacing && entryFor("place", (cell) => placer.chooseSquare(cell))}
        aside={ownAside}
      >
        <Board
          label={boardName("own")}
          board={own}
          seaRef={drag.sea}
          withoutShips={isPlacing}
          decorate={(cell, look) => showRuledOut(shots, otherSeat(seat), cell, look)}
          onChoose={isPlacing ? (cell, isByKey) => placer.chooseSquare(cell, isByKey) : undefined}
          ignoresTyping={!isTypingForShips}
          onPoint={isPlacing ? (cell) => placer.pointAt(cell) : undefined}
        >
          {isPlacing && <MovableShips placer={placer} drag={drag} />}
          <Impacts playback={playback} by={otherSeat(seat)} />
        </Board>
      </Side>

      <Side
        whose="enemy"
        owner={ownerOf(otherSeat(seat))}
        board={enemy}
        showsHits={own.ready}
        isOver={status.over}
        isUnderFire={canAim && mayMove(status, seat)}
        entry={
          canAim &&
          !demandsNames &&
          entryFor(view.rules.firing === "salvo" ? "aim" : "fire", (cell) => picker.choose(cell))
        }
        aside={enemyAside}
      >
        <div ref={enemyWaters} class={canAim ? "targeting" : status.over ? "revealed" : "dormant"}>
          <Board
            label={boardName("enemy")}
            board={enemy}
            decorate={decorateEnemy}
            ignoresTyping={isTypingForShips || status.over || demandsNames}
            onChoose={(cell) => picker.choose(cell)}
          >
            <Markers kind="best-shot" cells={coach.hinted} />
            <Aim playback={playback} marked={marked} />
            <Impacts playback={playback} by={seat} />
            {unnamed && <ChosenPoint unnamed={unnamed} />}
          </Board>
        </div>
      </Side>
      {unnamed && <NamingPad picker={picker} unnamed={unnamed} />}

      <div class="actions">
        {isAwaitingFirstShot && (
          <>
            <button type="button" class="button" onClick={changeFleet}>
              {t("Change fleet")}
            </button>
            <button type="button" class="button" onClick={() => placer.scatter()}>
              {t("fleet|Random")}
            </button>
          </>
        )}
        {hasCoach && isFighting && coach.buttons}
        {status.over && (
          <button type="button" class="button" onClick={openReview}>
            {t("Review")}
          </button>
        )}
        {playback.shown.record && <ShareGame snapshot={playback.shown} />}
        {children}
        {isPlacing && view.opponent === "friend" && (
          <button
            type="button"
            class={isFleetPlaced ? "button ready primary" : "button ready"}
            onClick={onReady}
          >
            {t("Ready")}
          </button>
        )}
        {isFighting && view.rules.firing === "salvo" && (
          <button
            type="button"
            class={marked.length === view.shotsDue ? "button salvo primary" : "button salvo"}
            onClick={() => picker.fireSalvo()}
          >
            {t("Fire salvo {marked}/{due}", { marked: marked.length, due: view.shotsDue })}
          </button>
        )}
      </div>
      {(own.ready || status.over) && <ShotLog shown={playback.shown} />}
    </div>
  );
}

function makeControls(playback: Playback<Battleship>): {
  remark: Remark;
  placer: ShipPlacer;
  drag: Drag;
  picker: ShotPicker;
} {
  // A clock that finishes the fleet is news too.
  const remark = new Remark(() => {
    const { shots, own, opponent } = playback.latest.view;
    return shots.length + Number(own.ready && opponent === "friend");
  });
  const placer = new ShipPlacer(playback, remark);
  return { remark, placer, drag: new Drag(placer), picker: new ShotPicker(playback, remark) };
}
