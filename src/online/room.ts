// What a room is to those in it: its settings, players, games and standings.

import * as v from "valibot";
import { COORDINATES } from "../core/naming.ts";
import { LONGEST_SEED, seatSchema } from "../core/record.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { boundedList, boundedText, cellSchema, printableText, wholeNumber } from "../core/schema.ts";
import { quoted } from "../core/text.ts";
import { plainText, routeIn } from "../core/typed.ts";
import { SLIPS } from "../games/battleship/naming/slips.ts";
import { CLASSIC_RULES, PRESETS } from "../games/battleship/rules/presets.ts";
import { rulesSchema } from "../games/battleship/rules/rules.ts";
import { CLOCKS, clockSchema } from "./clock.ts";
import {
  pastRoundSchema,
  progressSchema,
  puzzleSchema,
  QUESTION_STAGES,
  type Question,
  questionSchema,
  roundSchema,
} from "./race.ts";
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

export const FORMATS = ["duels", "race"] as const;

export const roomSettingsSchema = v.object({
  /** May be empty. */
  title: printableText(LONGEST_TYPED_TEXT),
  rules: rulesSchema,
  clock: clockSchema,
  /** The room ends this long after Start, not counting pauses. */
  minutes: wholeNumber(1, LONGEST_MINUTES),
  format: v.optional(v.picklist(FORMATS), "duels"),
  coordinates: v.optional(v.picklist(COORDINATES), "letters"),
  /** Whether the page has a player name each point before firing at it. */
  asksForNames: v.optional(v.boolean()),
});

export type RoomSettings = v.InferOutput<typeof roomSettingsSchema>;

export const DEFAULT_ROOM: RoomSettings = {
  title: "",
  rules: CLASSIC_RULES,
  clock: CLOCKS.normal,
  minutes: 20,
  format: "duels",
  coordinates: "letters",
};

const nameSchema = boundedText(LONGEST_TYPED_TEXT);

export const slipSchema = v.picklist(SLIPS);

/** Each may be sent again without harm. All but the first five are the host's alone. */
export const roomActionSchema = v.variant("type", [
  v.object({ type: v.literal("join"), name: nameSchema, isBot: v.optional(v.boolean()) }),
  v.object({ type: v.literal("claim") }),
  v.object({ type: v.literal("sit-out"), isSittingOut: v.boolean() }),
  // The key tells a second slip from a second copy of the first.
  v.object({ type: v.literal("slip"), slip: slipSchema, key: printableText(32) }),
  v.object({ type: v.literal("pick"), question: wholeNumber(0), cell: cellSchema }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
  v.object({ type: v.literal("rename"), player: wholeNumber(0), name: nameSchema }),
  v.object({ type: v.literal("remove"), player: wholeNumber(0) }),
  // Without a player, it is the host's own role that moves.
  v.object({ type: v.literal("hand-over"), claim: wholeNumber(0), player: v.optional(wholeNumber(0)) }),
  v.object({ type: v.literal("ask"), question: wholeNumber(0), puzzle: puzzleSchema }),
  v.object({ type: v.literal("advance"), question: wholeNumber(0), stage: v.picklist(QUESTION_STAGES) }),
  v.object({ type: v.literal("end") }),
]);

export type RoomAction = v.InferOutput<typeof roomActionSchema>;

const memberSchema = v.object({
  /** Counted from 0, in the order of joining. */
  id: wholeNumber(0),
  /** Empty once the player has been removed. */
  name: printableText(LONGEST_TYPED_TEXT),
  isBot: v.boolean(),
  /** In a race, the fleets that were sunk and those that were not. */
  wins: wholeNumber(0),
  losses: wholeNumber(0),
  draws: wholeNumber(0),
  /** In the games that have a result. */
  shots: wholeNumber(0),
  hits: wholeNumber(0),
  /** Out of 100, and in hits, over the games reviewed so far. Missing while there are too few shots to judge. */
  aim: v.optional(v.number()),
  luck: v.optional(v.number()),
  /** How many of each kind. Only the host is told. */
  slips: v.optional(v.record(slipSchema, wholeNumber(0))),
  /** What the room's format orders the standings by: the higher first number, with each later one to break ties. */
  score: boundedList(v.number(), 10),
  state: v.picklist(["playing", "waiting", "sitting-out", "away", "removed"]),
});

export type RoomMember = v.InferOutput<typeof memberSchema>;

/**
 * A game ends by `hits` when the bell stops it. One that both players `left` counts for nobody, and neither does one
 * that was `stopped`, which has no record.
 */
export const ENDINGS = ["sunk", "resigned", "time", "removed", "hits", "left", "stopped"] as const;

/** A number for each of a game's players. */
export const bySeatSchema = boundedList(wholeNumber(0), 2);

const gameSchema = v.object({
  /** Counted from 0, in the order of pairing. */
  id: wholeNumber(0),
  /** The player in each seat. A game of a race has only one. */
  players: bySeatSchema,
  round: v.optional(wholeNumber(0)),
  /** Missing while the game goes on. */
  ending: v.optional(v.picklist(ENDINGS)),
  winner: v.optional(seatSchema),
  shots: v.optional(bySeatSchema),
  hits: v.optional(bySeatSchema),
});

export type RoomGame = v.InferOutput<typeof gameSchema>;

const opponentSchema = v.pick(memberSchema, ["name", "isBot"]);

/** One of a member's games, which the room's seat token opens like any match. A race has no opponent. */
export const ownGameSchema = v.object({ matchToken: tokenSchema, opponent: v.optional(opponentSchema) });

export type OwnGame = v.InferOutput<typeof ownGameSchema>;
export type RoomOpponent = v.InferOutput<typeof opponentSchema>;

export const roomReportSchema = v.object({
  /** A public room has none. */
  code: v.optional(codeSchema),
  /** Lets those in the room watch its games. A public room has none. */
  watchToken: v.optional(tokenSchema),
  settings: roomSettingsSchema,
  /** While it is `finishing`, time is up and the last games are being stopped. */
  phase: v.picklist(["gathering", "running", "finishing", "ended"]),
  /** Until it ends, while it is `running`. */
  msLeft: v.optional(wholeNumber(0)),
  isPaused: v.boolean(),
  isLocked: v.boolean(),
  /** How many players are connected and want a game, this one included. */
  waiting: wholeNumber(0),
  isHost: v.boolean(),
  /** Whether this visitor was the host, and has handed the role on. */
  wasHost: v.optional(v.boolean()),
  /** The number by which the host can hand this visitor a place, once they have asked. */
  claim: v.optional(wholeNumber(0)),
  /** Missing until this visitor has joined with a name. */
  you: v.optional(memberSchema),
  /** Whether this player wants no new game, which `you.state` does not show during one. */
  isSittingOut: v.optional(v.boolean()),
  /** This member's latest game, and those before it of which this connection has not been told. */
  game: v.optional(ownGameSchema),
  earlierGames: v.optional(boundedList(ownGameSchema, MOST_EARLIER_GAMES)),
  /** This member's games whose opponent has been renamed or removed, by their records' seeds. Sent when it changes. */
  renamedIn: v.optional(
    boundedList(v.object({ seed: printableText(LONGEST_SEED), opponent: opponentSchema }), MOST_ROWS),
  ),
  /** How many finished games are not yet in the players' aim and luck. */
  reviewsDue: wholeNumber(0),
  round: v.optional(roundSchema),
  /** Not for those who only play, who have no use for it. */
  progress: v.optional(boundedList(progressSchema, MOST_ROWS)),
  /** The host's latest question. */
  question: v.optional(questionSchema),
  /** A connection's first report has them all, and later ones only those that changed. A public room has none. */
  players: boundedList(memberSchema, MOST_ROWS),
  games: boundedList(gameSchema, MOST_ROWS),
  pastRounds: boundedList(pastRoundSchema, MOST_ROWS),
});

export type RoomReport = v.InferOutput<typeof roomReportSchema>;

export interface Standing extends RoomMember {
  /** From 1. Members with the same score share a rank. */
  readonly rank: number;
}

export function resultsOf({ wins, losses, draws }: Pick<RoomMember, "wins" | "losses" | "draws">): number {
  return wins + losses + draws;
}

export function hasResult(member: Pick<RoomMember, "wins" | "losses" | "draws">): boolean {
  return resultsOf(member) > 0;
}

/** Those with the best aim, among the players who have at least half as many results as anyone. */
export function aimPrizeOf(standings: readonly Standing[]): Standing[] {
  const most = Math.max(...standings.map(resultsOf));
  const entrants = standings.filter((player) => player.aim && resultsOf(player) * 2 >= most);
  const best = Math.max(...entrants.map(({ aim = 0 }) => aim));
  return entrants.filter(({ aim }) => aim === best);
}

/** Those still in the room who sank the fleet of a round, with the fewest shots first. */
export function finishersOf(
  { games, players }: RoomReport,
  round: number,
): { player: RoomMember; shots: number }[] {
  return games
    .filter((game) => game.round === round && game.ending === "sunk")
    .flatMap(({ players: [id = -1], shots: [shots = 0] = [] }) => {
      const player = players[id];
      return player && player.state !== "removed" ? [{ player, shots }] : [];
    })
    .sort((one, other) => one.shots - other.shots);
}

/** Whether this member has finished the round of a race that others are still playing. */
export function hasPuzzles({ round, games, you }: RoomReport): boolean {
  return (
    round?.isOver === false &&
    you?.state !== "removed" &&
    games.some((game) => game.round === round.id && game.ending && game.players[0] === you?.id)
  );
}

/** The host's question, while the class has it. One that is asked during a round waits for its end. */
export function openQuestionIn({ question, round }: RoomReport): Question | undefined {
  return question?.stage === "closed" || round?.isOver === false ? undefined : question;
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

/** Reads the number that a device shows when it asks for a place. */
export function parseClaim(text: string): Result<number> {
  const digits = plainText(text.slice(0, LONGEST_TYPED_TEXT)).replace(/\s/g, "");
  if (/^\d{4}$/.test(digits)) return accept(Number(digits));
  return refuse("not-a-claim", "Type the four digits that the other device shows.");
}

/** A code as it is shown and read out: "4821 7730". */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
