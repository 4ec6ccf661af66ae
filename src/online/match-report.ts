import * as v from "valibot";
import { LONGEST_SEED, type MatchRecord, seatSchema } from "../core/record.ts";
import { boundedList, cellSchema, printableText, type Schema, wholeNumber } from "../core/schema.ts";
import { Fleet } from "../games/battleship/rules/fleet.ts";
import { marksSchema } from "../games/battleship/rules/position.ts";
import {
  LARGEST_SIZE,
  MOST_SHIPS,
  type Rules,
  rulesSchema,
  shipSpecSchema,
} from "../games/battleship/rules/rules.ts";
import {
  type BattleshipMove,
  type BattleshipSetup,
  LONGEST_TYPED_NAME,
  moveSchema,
  placementSchema,
  resignationCauseSchema,
  setupSchema,
  stopCauseSchema,
} from "../games/battleship/rules/state.ts";
import type { BattleshipView, WatersView } from "../games/battleship/rules/view.ts";
import { type ClockReport, clockReportSchema } from "./clock.ts";
import { type Phrase, phraseSchema } from "./requests.ts";
import { tokenSchema } from "./tokens.ts";

/** All that the server tells one seat about its match. */
export interface MatchReport {
  /** The token in the match's link, which serves its rematches too. */
  readonly matchToken: string;
  /** 1 for the first game, and one more for each rematch. */
  readonly game: number;
  /** When this game began, by the server's clock, in milliseconds since 1970. */
  readonly startedAt: number;
  /** How many moves this seat has made in this game. */
  readonly played: number;
  /** The host has seat 0 and the guest seat 1. */
  readonly view: BattleshipView;
  /** Whether the other seat is still free, or else whether its player is connected. */
  readonly friend: "awaited" | "connected" | "away";
  /** Who has offered a rematch. When both have, the next game begins. */
  readonly rematch: { readonly you: boolean; readonly friend: boolean };
  /** The whole game with both fleets, once it is over. */
  readonly record?: MatchRecord<BattleshipSetup, BattleshipMove>;
  /** How often the host has changed the rules. Missing if never. */
  readonly revision?: number;
  readonly clock?: ClockReport;
  /** Whether its room is paused, so that no move is taken. */
  readonly isPaused?: boolean;
  /** Only in a match by link. A name is missing until it is given, and empty once it is taken back. */
  readonly names?: { readonly you?: string; readonly friend?: string; readonly changesLeft: number };
  readonly phrases: {
    /** How many more this seat may send in this game. */
    readonly left: number;
    /** The opponent's latest, and how many they have sent in this game. */
    readonly heard?: { readonly phrase: Phrase; readonly count: number };
  };
}

/** All that the server tells a spectator. The view is seat 0's, with no ship that is afloat until the game is over. */
export type SpectatorReport = Pick<MatchReport, "view" | "clock" | "record">;

const MOST_SHOTS = 2 * LARGEST_SIZE ** 2;

export const boardSchema = v.object({
  marks: marksSchema,
  ships: boundedList(
    v.object({
      ...shipSpecSchema.entries,
      sunk: v.boolean(),
      placement: v.nullable(placementSchema),
    }),
    MOST_SHIPS,
  ),
  ready: v.boolean(),
});

const shotSchema = v.object({
  by: seatSchema,
  cell: cellSchema,
  outcome: v.picklist(["miss", "hit", "sunk"]),
  ship: v.optional(shipSpecSchema.entries.name),
  volley: wholeNumber(0),
});

const viewSchema: Schema<BattleshipView> = v.pipe(
  v.object({
    rules: rulesSchema,
    opponent: v.picklist(["friend", "nobody"]),
    first: seatSchema,
    seat: seatSchema,
    status: v.variant("over", [
      v.object({ over: v.literal(false), toMove: boundedList(seatSchema, 2) }),
      v.object({ over: v.literal(true), winner: v.optional(seatSchema) }),
    ]),
    own: boardSchema,
    enemy: boardSchema,
    shots: boundedList(shotSchema, MOST_SHOTS),
    shotsDue: wholeNumber(0, MOST_SHIPS),
    resigned: v.optional(seatSchema),
    resignationCause: v.optional(resignationCauseSchema),
    stopped: v.optional(stopCauseSchema),
  }),
  v.check(({ rules, own, enemy }) => canBeDrawn(own, rules) && canBeDrawn(enemy, rules)),
);

function canBeDrawn({ marks, ships }: WatersView, rules: Rules): boolean {
  const layout = ships.map((ship) => ship.placement);
  return [marks, ...marks].every((line) => line.length === rules.size) && Fleet.of(rules, layout).ok;
}

const gameEntries = {
  view: viewSchema,
  clock: v.optional(clockReportSchema),
  record: v.optional(
    v.object({
      game: v.literal("battleship"),
      seed: printableText(LONGEST_SEED),
      setup: setupSchema,
      moves: boundedList(v.object({ seat: seatSchema, move: moveSchema }), MOST_SHOTS + 3),
    }),
  ),
};

export const spectatorReportSchema: Schema<SpectatorReport> = v.object(gameEntries);

const nameSchema = v.optional(printableText(LONGEST_TYPED_NAME));

export const matchReportSchema: Schema<MatchReport> = v.object({
  matchToken: tokenSchema,
  game: wholeNumber(1),
  startedAt: wholeNumber(0, Date.UTC(9999)),
  played: wholeNumber(0),
  ...gameEntries,
  friend: v.picklist(["awaited", "connected", "away"]),
  rematch: v.object({ you: v.boolean(), friend: v.boolean() }),
  revision: v.optional(wholeNumber(1)),
  isPaused: v.optional(v.boolean()),
  names: v.optional(v.object({ you: nameSchema, friend: nameSchema, changesLeft: wholeNumber(0) })),
  phrases: v.object({
    left: wholeNumber(0),
    heard: v.optional(v.object({ phrase: phraseSchema, count: wholeNumber(1) })),
  }),
});
