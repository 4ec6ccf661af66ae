import * as v from "valibot";
import { otherSeat, SEATS, type Seat, type Status } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import { seatSchema } from "../../../core/record.ts";
import {
  boundedList,
  cellSchema,
  directionSchema,
  printableText,
  type Schema,
  wholeNumber,
} from "../../../core/schema.ts";
import { capitalised } from "../../../core/text.ts";
import type { Board } from "./board.ts";
import type { Layout } from "./fleet.ts";
import { cellsMarked } from "./position.ts";
import { LARGEST_SIZE, MOST_SHIPS, type Rules, rulesSchema } from "./rules.ts";

export const LEVELS = ["easy", "normal", "skilled", "hard", "expert"] as const;
/** How well the computer plays: `"easy"`, `"normal"`, `"skilled"`, `"hard"` or `"expert"`. */
export type Level = (typeof LEVELS)[number];
/** The opponents that a person can pick from a list. */
export const OPPONENTS = [...LEVELS, "friend"] as const;

export function isOffered(opponent: string): opponent is (typeof OPPONENTS)[number] {
  return OPPONENTS.some((offered) => offered === opponent);
}

/** The ladder, from its foot. All else about them is in ../captains/, which loads on demand. */
export const CAPTAINS = [
  "pip",
  "rocco",
  "otto",
  "tula",
  "bruno",
  "gus",
  "penny",
  "nanuk",
  "vesper",
  "kai",
  "finn",
  "octavia",
] as const;
/** One of the computer's captains, such as `"pip"`. */
export type CaptainId = (typeof CAPTAINS)[number];

export function isCaptain(opponent: string): opponent is CaptainId {
  return CAPTAINS.some((captain) => captain === opponent);
}

/** It is the same in every language. */
export function captainName(captain: CaptainId): string {
  return capitalised(captain);
}

/** The level with this name, in any case; undefined for anything else. */
export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.trim().toLowerCase());
}

/** The names of two people at one device. One who gave none has an empty text. */
export type Players = readonly [string, string];

/** What is settled before a game of Battleship. The fleets come later, as moves. */
export interface BattleshipSetup {
  readonly rules: Rules;
  /**
   * Who sits in seat 1: the computer at some level or as a captain, a person, or an outside bot. With `"nobody"` the game is
   * solo: seat 1 places a fleet and never fires, and seat 0 has no fleet.
   */
  readonly opponent: Level | CaptainId | "friend" | "bot" | "nobody";
  /** The seat that fires first. */
  readonly first: Seat;
  /** Who played in each seat, in a game that no person played. */
  readonly names?: readonly [string, string];
  /** Who plays in each seat, where two people share a device and have given names. */
  readonly players?: readonly [string, string];
  /** In a player's own record of a game on a server: the opponent's name there. */
  readonly enemyName?: string;
}

/** Why a server resigned for a player: they missed too many turns, or the host removed them from the room. */
export type ResignationCause = "time" | "removed";

/** Why a room stopped a game: its time was up, which leaves the hits to decide it, or both players had left. */
export type StopCause = "bell" | "left";

/** A seat places its fleet, fires, or resigns. A room may also stop the game. */
export type BattleshipMove =
  /** Sets out the ships placed so far. Once it is `ready`, the whole fleet is fixed. */
  | { readonly type: "place"; readonly layout: Layout; readonly ready: boolean }
  /** One square, or a salvo's squares. */
  | { readonly type: "fire"; readonly cells: readonly Cell[] }
  /** `forfeit` is for a bot that gave no legal move. It says why, in the rest of a sentence about the bot. */
  | { readonly type: "resign"; readonly forfeit?: string; readonly cause?: ResignationCause }
  /** It is the same move whichever seat it is recorded for. */
  | { readonly type: "stop"; readonly cause: StopCause };

/** A shot and what came of it. Both sides hear all of this. */
export interface Shot {
  readonly by: Seat;
  readonly cell: Cell;
  readonly outcome: "miss" | "hit" | "sunk";
  /** The name of the ship that it sank. */
  readonly ship?: string;
  /** The firing move that it was part of, counted from 0. A salvo's shots share one. */
  readonly volley: number;
}

export interface BattleshipState {
  readonly setup: BattleshipSetup;
  /** Each seat's own board. */
  readonly boards: readonly [Board, Board];
  readonly ready: readonly [boolean, boolean];
  /** The seat that fires next. */
  readonly turn: Seat;
  readonly shots: readonly Shot[];
  readonly resigned?: Seat;
  readonly forfeit?: string;
  readonly resignationCause?: ResignationCause;
  readonly stopped?: StopCause;
}

export const LONGEST_NAME = 100;
/** Twenty characters, as people count them, can take many more code units. */
export const LONGEST_TYPED_NAME = 500;
const LONGEST_FORFEIT = 1000;

export const setupSchema: Schema<BattleshipSetup> = v.object({
  rules: rulesSchema,
  opponent: v.picklist([...OPPONENTS, ...CAPTAINS, "bot", "nobody"]),
  first: seatSchema,
  names: v.optional(v.tuple([printableText(LONGEST_NAME), printableText(LONGEST_NAME)])),
  players: v.optional(v.tuple([printableText(LONGEST_TYPED_NAME), printableText(LONGEST_TYPED_NAME)])),
  enemyName: v.optional(printableText(LONGEST_TYPED_NAME)),
});

export const resignationCauseSchema: Schema<ResignationCause> = v.picklist(["time", "removed"]);
export const stopCauseSchema: Schema<StopCause> = v.picklist(["bell", "left"]);

export const placementSchema = v.object({ ...cellSchema.entries, direction: directionSchema });
export const hullSchema = v.object({ ...placementSchema.entries, length: wholeNumber(1, LARGEST_SIZE) });
export const layoutSchema: Schema<Layout> = boundedList(v.nullable(placementSchema), MOST_SHIPS);

export const moveSchema: Schema<BattleshipMove> = v.variant("type", [
  v.object({ type: v.literal("place"), layout: layoutSchema, ready: v.boolean() }),
  v.object({ type: v.literal("fire"), cells: boundedList(cellSchema, MOST_SHIPS) }),
  v.object({
    type: v.literal("resign"),
    forfeit: v.optional(printableText(LONGEST_FORFEIT)),
    cause: v.optional(resignationCauseSchema),
  }),
  v.object({ type: v.literal("stop"), cause: stopCauseSchema }),
]);

export function isSolo({ opponent }: BattleshipSetup): boolean {
  return opponent === "nobody";
}

export function statusOf({ setup, boards, ready, turn, shots, resigned, stopped }: BattleshipState): Status {
  if (stopped === "left") return { over: true };
  if (stopped) {
    const { hits } = hitsOverEqualTurns(shots, setup.rules);
    return { over: true, winner: SEATS.find((seat) => hits[seat] > hits[otherSeat(seat)]) };
  }
  if (resigned !== undefined) return { over: true, winner: otherSeat(resigned) };
  const placing = SEATS.filter((seat) => !ready[seat]);
  if (placing.length > 0) return { over: false, toMove: placing };
  const beaten = SEATS.find((seat) => boards[seat].shipsLeft === 0);
  return beaten === undefined ? { over: false, toMove: [turn] } : { over: true, winner: otherSeat(beaten) };
}

/** Each seat's hits in the turns that both have finished, so that firing first is no advantage when a game is stopped. */
export function hitsOverEqualTurns(
  shots: readonly Shot[],
  { firing }: Rules,
): { turns: number; hits: readonly [number, number] } {
  const endsTurn = (shot: Shot, next?: Shot): boolean =>
    firing === "shoot-again" ? shot.outcome === "miss" : shot.volley !== next?.volley;
  const hitsAfterEachTurn = (seat: Seat): number[] => {
    let hits = 0;
    return shots
      .filter(({ by }) => by === seat)
      .flatMap((shot, index, own) => {
        hits += Number(shot.outcome !== "miss");
        return endsTurn(shot, own[index + 1]) ? [hits] : [];
      });
  };
  const [one, other] = [hitsAfterEachTurn(0), hitsAfterEachTurn(1)];
  const turns = Math.min(one.length, other.length);
  return { turns, hits: [one[turns - 1] ?? 0, other[turns - 1] ?? 0] };
}

/** How many squares a seat fires at in one move. */
export function shotsDue({ setup, boards }: BattleshipState, seat: Seat): number {
  if (setup.rules.firing !== "salvo") return 1;
  return Math.min(boards[seat].shipsLeft, cellsMarked(boards[otherSeat(seat)].marks, "untouched").length);
}
