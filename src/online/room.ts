// What a room is to those in it: its settings, players, games and standings.

import * as v from "valibot";
import { seatSchema } from "../core/record.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { boundedList, boundedText, printableText, wholeNumber } from "../core/schema.ts";
import { quoted } from "../core/text.ts";
import { plainText, routeIn } from "../core/typed.ts";
import { CLASSIC_RULES, PRESETS } from "../games/battleship/rules/presets.ts";
import { rulesSchema } from "../games/battleship/rules/rules.ts";
import { CLOCKS, clockSchema } from "./clock.ts";
import { tokenSchema } from "./tokens.ts";

/** A code is digits, which every keyboard has and every language can read out. */
export const CODE_LENGTH = 8;
export const LONGEST_TITLE = 60;
export const LONGEST_MINUTES = 240;
/** A name or title of this many code units is read, to be refused in words if it is too long. */
const LONGEST_TYPED_TEXT = 2000;
const MOST_ROWS = 10_000;
export const MOST_EARLIER_GAMES = 100;

/** There is one for each preset of the rules, and it goes by that name. */
export type PublicRoom = keyof typeof PRESETS;

export const publicRoomSchema = v.picklist(Object.keys(PRESETS) as PublicRoom[]);
export const codeSchema = v.pipe(v.string(), v.length(CODE_LENGTH), v.digits());

export const roomSettingsSchema = v.object({
  /** May be empty. */
  title: printableText(LONGEST_TYPED_TEXT),
  rules: rulesSchema,
  clock: clockSchema,
  /** New games begin for this long after Start. */
  minutes: wholeNumber(1, LONGEST_MINUTES),
});

export type RoomSettings = v.InferOutput<typeof roomSettingsSchema>;

export const DEFAULT_ROOM: RoomSettings = {
  title: "",
  rules: CLASSIC_RULES,
  clock: CLOCKS.normal,
  minutes: 20,
};

const nameSchema = boundedText(LONGEST_TYPED_TEXT);

/** Each may be sent again without harm. All but the first two are the host's alone. */
export const roomActionSchema = v.variant("type", [
  v.object({ type: v.literal("join"), name: nameSchema, isBot: v.optional(v.boolean()) }),
  v.object({ type: v.literal("sit-out"), isSittingOut: v.boolean() }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
  v.object({ type: v.literal("rename"), player: wholeNumber(0), name: nameSchema }),
  v.object({ type: v.literal("remove"), player: wholeNumber(0) }),
  v.object({ type: v.literal("end") }),
]);

export type RoomAction = v.InferOutput<typeof roomActionSchema>;

const memberSchema = v.object({
  /** Counted from 0, in the order of joining. */
  id: wholeNumber(0),
  /** Empty once the player has been removed. */
  name: printableText(LONGEST_TYPED_TEXT),
  isBot: v.boolean(),
  wins: wholeNumber(0),
  losses: wholeNumber(0),
  /** What the room's format orders the standings by: the higher first number, with each later one to break ties. */
  score: boundedList(v.number(), 10),
  state: v.picklist(["playing", "waiting", "sitting-out", "away", "removed"]),
});

export type RoomMember = v.InferOutput<typeof memberSchema>;

/** A game is `stopped`, and has no winner, when the host ends the room during it. */
export const ENDINGS = ["sunk", "resigned", "time", "removed", "stopped"] as const;

const gameSchema = v.object({
  /** Counted from 0, in the order of pairing. */
  id: wholeNumber(0),
  /** The player in each seat. */
  players: v.tuple([wholeNumber(0), wholeNumber(0)]),
  /** Missing while the game goes on. */
  ending: v.optional(v.picklist(ENDINGS)),
  winner: v.optional(seatSchema),
});

export type RoomGame = v.InferOutput<typeof gameSchema>;

/** One of a member's games, which the room's seat token opens like any match. */
export const ownGameSchema = v.object({
  matchToken: tokenSchema,
  opponent: v.pick(memberSchema, ["name", "isBot"]),
});

export type OwnGame = v.InferOutput<typeof ownGameSchema>;
export type RoomOpponent = OwnGame["opponent"];

export const roomReportSchema = v.object({
  /** A public room has none. */
  code: v.optional(codeSchema),
  /** Lets those in the room watch its games. A public room has none. */
  watchToken: v.optional(tokenSchema),
  settings: roomSettingsSchema,
  /** While it is `finishing`, time is up and the last games are being played out. */
  phase: v.picklist(["gathering", "running", "finishing", "ended"]),
  /** Until no more games begin, while it is `running`. */
  msLeft: v.optional(wholeNumber(0)),
  isLocked: v.boolean(),
  /** How many players are connected and want a game, this one included. */
  waiting: wholeNumber(0),
  isHost: v.boolean(),
  /** Missing until this visitor has joined with a name. */
  you: v.optional(memberSchema),
  /** Whether this player wants no new game, which `you.state` does not show during one. */
  isSittingOut: v.optional(v.boolean()),
  /** This member's latest game, and those before it of which this connection has not been told. */
  game: v.optional(ownGameSchema),
  earlierGames: v.optional(boundedList(ownGameSchema, MOST_EARLIER_GAMES)),
  /** A connection's first report has them all, and later ones only those that changed. A public room has none. */
  players: boundedList(memberSchema, MOST_ROWS),
  games: boundedList(gameSchema, MOST_ROWS),
});

export type RoomReport = v.InferOutput<typeof roomReportSchema>;

export interface Standing extends RoomMember {
  /** From 1. Members with the same score share a rank. */
  readonly rank: number;
}

export function hasResult({ wins, losses }: RoomMember): boolean {
  return wins + losses > 0;
}

export function standingsOf(players: readonly RoomMember[]): Standing[] {
  const compare = (one: RoomMember, other: RoomMember): number =>
    other.score.reduce((order, number, index) => order || number - (one.score[index] ?? 0), 0);
  const sorted = players.filter(({ state }) => state !== "removed").sort(compare);
  return sorted.map((player) => ({
    ...player,
    rank: sorted.findIndex((other) => compare(other, player) === 0) + 1,
  }));
}

/** Reads a code as people type it, with spaces or dashes and in any script's digits, or out of a room's whole link. */
export function parseCode(text: string): Result<string> {
  const [, code = text] = /^#\/room\/([^/]*)/.exec(routeIn(text.slice(0, LONGEST_TYPED_TEXT))) ?? [];
  const digits = code.length > LONGEST_TYPED_TEXT ? "" : plainText(code).replace(/[\s\p{P}\p{Cf}]/gu, "");
  if (v.is(codeSchema, digits)) return accept(digits);
  return refuse("not-a-code", "{text} is not the code of a room. A code has eight digits.", {
    text: quoted(text),
  });
}

/** A code as it is shown and read out: "4821 7730". */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
