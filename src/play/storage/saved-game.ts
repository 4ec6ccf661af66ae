import * as v from "valibot";
import { isAlike } from "../../core/alike.ts";
import { JsonFormat } from "../../core/format.ts";
import { type Game, PLAYER, type Seat, type Status } from "../../core/game.ts";
import { fingerprintOf, Random } from "../../core/random.ts";
import { type MatchRecord, recordSchema, seatSchema } from "../../core/record.ts";
import { boundedList, boundedText, type Schema } from "../../core/schema.ts";

export const OUTCOMES = ["won", "lost", "undecided", "unfinished"] as const;

/** A game in the history. */
export interface SavedGame {
  /** It begins with the time, so that ids sort by age. */
  readonly id: string;
  readonly game: string;
  /** ISO dates, which are null for a game from before there were dates. */
  readonly started: string | null;
  readonly updated: string | null;
  /** Only a game that a room stopped can be `undecided`. */
  readonly outcome: (typeof OUTCOMES)[number];
  /** Missing while a server holds the game's secrets, and for a challenge that has only been sent. */
  readonly record?: MatchRecord;
  /** A way to play its game that has a screen and a latest game of its own, such as `quick`. */
  readonly variant?: string;
  /** The link of the match or the room that it belongs to. */
  readonly link?: string;
  /** The daily board that it is an attempt at. One that is late, and not played on its day, enters no streak. */
  readonly daily?: { readonly date: string; readonly isLate?: boolean };
  /** The code of the challenge that it answers. */
  readonly challenge?: string;
  /** The code of the latest link of that challenge, once there is a later one: the reply, or the result. */
  readonly answer?: string;
  /** Who had the device last, where two people share it. */
  readonly seat?: Seat;
  /** It was finished on this device, and its kind enters the tally. */
  readonly isCounted?: boolean;
  /** It has ended, but the player left before the outcome was on the screen. */
  readonly isOutcomeUnseen?: boolean;
  /** The unfinished game that it replaced, for Undo. */
  readonly previous?: string;
  readonly pending?: readonly unknown[];
  readonly notes?: unknown;
}

export const ID_PATTERN = /^[0-9a-z]{12}$/;
export const MOST_PENDING_MOVES = 100;
const TIME_DIGITS = 8;

export const idSchema = v.pipe(v.string(), v.regex(ID_PATTERN));
const nameSchema = v.pipe(boundedText(40), v.regex(/^[\w-]+$/));
const codeSchema = v.pipe(boundedText(300), v.regex(/^[\w-]+$/));
const isRealDay = (text: string): boolean => text === new Date(text).toJSON()?.slice(0, 10);

/** Other programs may rewrite a time with an offset. It is kept in UTC, so that times sort as text. */
const timeSchema = v.nullable(
  v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((text) => isRealDay(text.slice(0, 10)) && !Number.isNaN(Date.parse(text))),
    v.transform((text) => new Date(text).toISOString()),
  ),
);

export const savedGameSchema: Schema<SavedGame> = v.object({
  id: idSchema,
  game: nameSchema,
  variant: v.optional(nameSchema),
  started: timeSchema,
  updated: timeSchema,
  outcome: v.picklist(OUTCOMES),
  record: v.optional(recordSchema),
  link: v.optional(boundedText(2000)),
  daily: v.optional(
    v.object({ date: v.pipe(v.string(), v.check(isRealDay)), isLate: v.optional(v.boolean()) }),
  ),
  challenge: v.optional(codeSchema),
  answer: v.optional(codeSchema),
  seat: v.optional(seatSchema),
  isCounted: v.optional(v.boolean()),
  isOutcomeUnseen: v.optional(v.boolean()),
  previous: v.optional(idSchema),
  pending: v.optional(boundedList(v.unknown(), MOST_PENDING_MOVES)),
  notes: v.optional(v.unknown()),
});

export const savedGameFormat = new JsonFormat(
  "a game in the history",
  { format: "flotilla-history-game", version: 1 },
  savedGameSchema,
);

/** The same time and text give the same id. */
export function makeId(started: string | null, text: string): string {
  const time = (started ? Date.parse(started) : 0).toString(36).padStart(TIME_DIGITS, "0");
  const rest = new Random(text).below(36 ** 4).toString(36);
  return time.slice(-TIME_DIGITS) + rest.padStart(4, "0");
}

/** The same for every copy of one game, however far each has gone. */
export function keyOf({
  id,
  game,
  record,
}: Pick<SavedGame, "id" | "game"> & { record?: Pick<MatchRecord, "seed"> }): string {
  return fingerprintOf(record ? `${game}/${record.seed}` : id);
}

/** The starting time that an id holds. */
export function timeIn(id: string): string | null {
  const time = Number.parseInt(id.slice(0, TIME_DIGITS), 36);
  return time ? new Date(time).toISOString() : null;
}

/** Whether it is a daily board or a challenge, at which a player has one attempt. */
export function isAttempt({ daily, challenge }: Pick<SavedGame, "daily" | "challenge">): boolean {
  return daily !== undefined || challenge !== undefined;
}

/** The game that `daily` means where no other is named. */
export const USUAL_DAILY = "battleship";

export function dailyPathOf(game: string, date: string): string {
  return game === USUAL_DAILY ? `daily/${date}` : `daily/${game}/${date}`;
}

/** Where the page shows a game, after `#/`. */
export function routeOf({ id, game, variant, daily, challenge, answer = challenge }: SavedGame): string {
  if (daily) return dailyPathOf(game, daily.date);
  return answer ? `challenge/${answer}` : `${variant ?? game}/${id}`;
}

/** Whether a player who comes back to a game would want it, and not a new one. */
export function canContinue({ outcome, isOutcomeUnseen }: SavedGame): boolean {
  return outcome === "unfinished" || isOutcomeUnseen === true;
}

export function outcomeOf(status: Status, seat = PLAYER): SavedGame["outcome"] {
  if (!status.over) return "unfinished";
  return status.winner === undefined ? "undecided" : status.winner === seat ? "won" : "lost";
}

/**
 * Whether one game has all the moves of another, and perhaps more.
 * @param game Tells the drafts, which give way to whatever follows. So does the setup, until the player's first true move.
 */
export function continues(later: SavedGame, earlier: SavedGame, game?: Game): boolean {
  if (!later.record || !earlier.record) return !earlier.record;
  const trueMoves = ({ moves }: MatchRecord): MatchRecord["moves"] =>
    moves.filter(({ move }) => !game?.isDraft?.(Object(move)));
  const made = trueMoves(earlier.record);
  if (!made.some(({ seat }) => seat === PLAYER)) return later.record.seed === earlier.record.seed;
  return hasSameStart(later, earlier) && isAlike(trueMoves(later.record).slice(0, made.length), made);
}

export function hasSameMoves(one: SavedGame, other: SavedGame): boolean {
  return hasSameStart(one, other) && isAlike(one.record?.moves, other.record?.moves);
}

/** A server's game is known by its seed alone, since its setup has names that a room's host may change. */
function hasSameStart(one: SavedGame, other: SavedGame): boolean {
  if (one.record?.seed !== other.record?.seed) return false;
  return (one.link ?? other.link) !== undefined || isAlike(one.record?.setup, other.record?.setup);
}
