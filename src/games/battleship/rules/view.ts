import { otherSeat, type Seat, type Status } from "../../../core/game.ts";
import { type Cell, sameCell } from "../../../core/grid.ts";
import { unwrap } from "../../../core/result.ts";
import type { Board } from "./board.ts";
import { Fleet } from "./fleet.ts";
import type { Marks, Position } from "./position.ts";
import { lengthsOf, type ShipSpec } from "./rules.ts";
import { type Placement, Ship } from "./ship.ts";
import {
  type BattleshipSetup,
  type BattleshipState,
  captainName,
  isCaptain,
  type ResignationCause,
  type Shot,
  type StopCause,
  shotsDue,
  statusOf,
} from "./state.ts";

/** A ship, as far as a seat knows it. */
export interface ShipView extends ShipSpec {
  readonly sunk: boolean;
  /** Null until it is placed, and for as long as it is a secret. */
  readonly placement: Placement | null;
}

/** One side's board, as far as a seat knows it. */
export interface WatersView {
  readonly marks: Marks;
  readonly ships: readonly ShipView[];
  /** Whether this side's fleet is fixed. */
  readonly ready: boolean;
}

/** What one seat knows. It has no trace of an enemy ship that is afloat, until the game is over. */
export interface BattleshipView extends BattleshipSetup {
  readonly seat: Seat;
  readonly status: Status;
  readonly own: WatersView;
  readonly enemy: WatersView;
  /** Both sides' shots, oldest first. */
  readonly shots: readonly Shot[];
  /** How many squares this seat fires at in its next move. */
  readonly shotsDue: number;
  readonly resigned?: Seat;
  /** Why the seat that resigned had to, if it was a bot that gave no legal move. */
  readonly forfeit?: string;
  /** Missing where the player chose to resign. */
  readonly resignationCause?: ResignationCause;
  /** Why a room stopped the game, if it did. */
  readonly stopped?: StopCause;
}

export function viewOf(state: BattleshipState, seat: Seat): BattleshipView {
  const status = statusOf(state);
  const enemy = otherSeat(seat);
  const { opponent } = state.setup;
  return {
    seat,
    status,
    own: boardViewOf(state.boards[seat], state.ready[seat], true),
    enemy: boardViewOf(state.boards[enemy], state.ready[enemy], status.over),
    shots: state.shots,
    shotsDue: shotsDue(state, seat),
    resigned: state.resigned,
    forfeit: state.forfeit,
    resignationCause: state.resignationCause,
    enemyName: isCaptain(opponent) ? captainName(opponent) : state.setup.players?.[enemy] || undefined,
    stopped: state.stopped,
    // Last, because fields that follow a spread make a view several times slower to build.
    ...state.setup,
  };
}

export function boardViewOf(board: Board, ready: boolean, isOpen: boolean): WatersView {
  const { rules, layout } = board.fleet;
  const ships = rules.fleet.map((spec, index) => {
    const placement = layout[index] ?? null;
    const sunk = placement !== null && board.hasSunk(new Ship(spec, placement));
    return { name: spec.name, length: spec.length, sunk, placement: isOpen || sunk ? placement : null };
  });
  return { marks: board.marks, ships, ready };
}

/** A view with shots and wrecks alone, which anyone may see while the game goes on. */
export function hidingOwnFleet(view: BattleshipView): BattleshipView {
  const ships = view.own.ships.map((ship) => (ship.sunk ? ship : { ...ship, placement: null }));
  return { ...view, own: { ...view.own, ships } };
}

/** The enemy's board as this seat knows it: all that an opponent or the coach is given. */
export function positionOf({ enemy, rules }: BattleshipView): Position {
  return { marks: enemy.marks, afloat: lengthsOf(shipsAfloat(enemy)), touching: rules.touching };
}

export function shipsAfloat({ ships }: WatersView): ShipView[] {
  return ships.filter((ship) => !ship.sunk);
}

export function ownFleet({ rules, own }: BattleshipView): Fleet {
  const layout = own.ships.map((ship) => ship.placement);
  return unwrap(Fleet.of(rules, layout));
}

/** The ships whose places this seat knows. */
export function knownShips({ ships }: WatersView): Ship[] {
  return ships.flatMap((ship) => (ship.placement ? [new Ship(ship, ship.placement)] : []));
}

/** The ship that this seat knows to lie on a square. */
export function knownShipAt({ ships }: WatersView, cell: Cell): ShipView | undefined {
  return ships.find((ship) => ship.placement && new Ship(ship, ship.placement).covers(cell));
}

/** The shots of a seat's latest firing move. */
export function lastVolley(shots: readonly Shot[], seat: Seat): Shot[] {
  const last = shots.findLast((shot) => shot.by === seat);
  return shots.filter((shot) => shot.volley === last?.volley);
}

/** A miss that a seat has not fired at is water that a wreck rules out. */
export function hasFiredAt(shots: readonly Shot[], seat: Seat, cell: Cell): boolean {
  return shots.some((shot) => shot.by === seat && sameCell(shot.cell, cell));
}

export function bestOutcomeOf(shots: readonly Pick<Shot, "outcome">[]): Shot["outcome"] | undefined {
  return (["sunk", "hit", "miss"] as const).find((best) => shots.some(({ outcome }) => outcome === best));
}
