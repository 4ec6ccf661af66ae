/**
 * Battleship. Each side hides a fleet on its own board, then they fire at each other's in turn.
 * A shot is told as a miss, a hit or a sinking, and whoever sinks the whole other fleet first wins.
 * In a solo game only seat 0 fires, and only seat 1 has a fleet.
 */

import { makeCoordinate } from "../../../core/coordinates.ts";
import { type Game, otherSeat, PLAYER, type Seat } from "../../../core/game.ts";
import { type Cell, sameCell } from "../../../core/grid.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { pack } from "../placement/packing.ts";
import { Board } from "./board.ts";
import { Fleet, type Layout } from "./fleet.ts";
import {
  type BattleshipMove,
  type BattleshipSetup,
  type BattleshipState,
  isCaptain,
  isSolo,
  levelNamed,
  moveSchema,
  type Shot,
  setupSchema,
  shotsDue,
  statusOf,
} from "./state.ts";
import { type BattleshipView, hidingOwnFleet, viewOf } from "./view.ts";

/** The types of Battleship's setup, state, move and view. */
export interface Battleship {
  readonly setup: BattleshipSetup;
  readonly state: BattleshipState;
  readonly move: BattleshipMove;
  readonly view: BattleshipView;
}

/** The rules of Battleship, house rules included. */
export const battleship: Game<Battleship> = {
  id: "battleship",
  title: "Battleship",
  setupSchema,
  moveSchema,
  status: statusOf,
  view: viewOf,
  isTallied: ({ opponent, names }) => (levelNamed(opponent) !== undefined || isCaptain(opponent)) && !names,

  start(setup) {
    const packed = pack(Fleet.empty(setup.rules));
    return packed.ok ? accept(stateBeforePlacing(setup)) : packed;
  },

  play(state, seat, move) {
    switch (move.type) {
      case "place":
        return place(state, seat, move.layout, move.ready);
      case "fire":
        return fire(state, seat, move.cells);
      case "resign":
        return accept({ ...state, resigned: seat, forfeit: move.forfeit, resignationCause: move.cause });
      case "stop":
        return accept({ ...state, stopped: move.cause });
    }
  },

  isAllowedOutOfTurn: (move) => move.type === "resign" || move.type === "stop",
  isDraft: (move) => move.type === "place" && !move.ready,
  isShared: (setup) => setup.opponent === "friend",
  hasCoach: (setup) => !isSolo(setup),
  needsSecrets: (view) => !view.own.ready,
  withoutSecrets: hidingOwnFleet,
};

/** The first state, for rules whose fleet is known to fit. */
export function stateBeforePlacing(setup: BattleshipSetup): BattleshipState {
  const board = new Board(Fleet.empty(setup.rules));
  const turn = isSolo(setup) ? PLAYER : setup.first;
  return { setup, boards: [board, board], ready: [isSolo(setup), false], turn, shots: [] };
}

function place(state: BattleshipState, seat: Seat, layout: Layout, ready: boolean): Result<BattleshipState> {
  if (state.ready[seat]) return refuse("battle-begun", "The battle has begun, so the ships are fixed.");
  const fleet = Fleet.of(state.setup.rules, layout);
  if (!fleet.ok) return fleet;
  const whole = fleet.value.whole();
  if (ready && !whole.ok) return whole;
  return accept({
    ...state,
    boards: withSeat(state.boards, seat, new Board(fleet.value)),
    ready: withSeat(state.ready, seat, ready),
  });
}

function fire(state: BattleshipState, seat: Seat, cells: readonly Cell[]): Result<BattleshipState> {
  if (!state.ready[seat]) return refuse("fleet-unplaced", "First place your fleet.");
  const due = shotsDue(state, seat);
  if (cells.length !== due)
    return refuse(
      "wrong-shot-count",
      "This turn has {due, plural, one {# shot} other {# shots}}, not {count}.",
      { due, count: cells.length },
    );

  const enemy = otherSeat(seat);
  const before = state.boards[enemy];
  const volley = (state.shots.at(-1)?.volley ?? -1) + 1;
  const shots: Shot[] = [];
  let board = before;
  for (const cell of cells) {
    if (shots.some((shot) => sameCell(shot.cell, cell)))
      return refuse("square-twice", "{square} is named twice.", { square: makeCoordinate(cell) });
    const allowed = before.receive(cell);
    if (!allowed.ok) return allowed;
    // Only a square that an earlier shot of this salvo cleared, by sinking a ship beside it, is refused here.
    const struck = board.receive(cell);
    if (struck.ok) board = struck.value;
    shots.push({ by: seat, cell, volley, ...outcomeAt(board, cell) });
  }

  const again = state.setup.rules.firing === "shoot-again" && shots.some((shot) => shot.outcome !== "miss");
  return accept({
    ...state,
    boards: withSeat(state.boards, enemy, board),
    turn: again || isSolo(state.setup) ? seat : enemy,
    shots: [...state.shots, ...shots],
  });
}

function outcomeAt(board: Board, cell: Cell): Pick<Shot, "outcome" | "ship"> {
  const ship = board.fleet.shipAt(cell);
  if (!ship) return { outcome: "miss" };
  return board.hasSunk(ship) ? { outcome: "sunk", ship: ship.name } : { outcome: "hit" };
}

function withSeat<Value>(pair: readonly [Value, Value], seat: Seat, value: Value): [Value, Value] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
