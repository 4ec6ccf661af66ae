// What a player and the server say to each other. docs/protocol.md describes each message.

import * as v from "valibot";
import { LARGEST_FILE_BYTES } from "../core/format.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { boundedText, conform, parseJson, printableText, type Schema, wholeNumber } from "../core/schema.ts";
import { LONGEST_TYPED_NAME, type Shot } from "../games/battleship/rules/state.ts";
import { matchReportSchema, spectatorReportSchema } from "./match-report.ts";
import { listedSeatsSchema, summariesSchema } from "./match-summary.ts";
import { draftSchema, phraseSchema, requestSchema, termsEntries } from "./requests.ts";
import {
  codeSchema,
  publicRoomSchema,
  roomActionSchema,
  roomReportSchema,
  roomSettingsSchema,
} from "./room.ts";
import { tokenSchema } from "./tokens.ts";

const PROTOCOL_VERSION = 1;

/** The longest real message from a player, a custom fleet, is a tenth of this. */
export const LARGEST_MESSAGE_BYTES = 16_000;

/** Asks for reports without the shots that earlier ones have carried. Those then say how many they leave out. */
const newShotsOnly = v.optional(v.boolean());
const shotsBefore = v.optional(wholeNumber(0));

const greetingSchema = v.variant("type", [
  v.object({ type: v.literal("create"), seatToken: tokenSchema, newShotsOnly, ...termsEntries }),
  v.object({ type: v.literal("join"), seatToken: tokenSchema, matchToken: tokenSchema, newShotsOnly }),
  v.object({ type: v.literal("list"), seats: listedSeatsSchema }),
  v.object({ type: v.literal("make-room"), seatToken: tokenSchema, settings: roomSettingsSchema }),
  v.object({ type: v.literal("enter-room"), seatToken: tokenSchema, code: codeSchema }),
  v.object({
    type: v.literal("enter-public"),
    seatToken: tokenSchema,
    preset: publicRoomSchema,
    isBot: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("watch"), watchToken: tokenSchema, game: wholeNumber(0), newShotsOnly }),
]);

const clientMessageSchema = v.variant("type", [
  greetingSchema,
  requestSchema,
  draftSchema,
  v.object({ type: v.literal("say"), phrase: phraseSchema }),
  v.object({ type: v.literal("name"), name: boundedText(LONGEST_TYPED_NAME) }),
  v.object({ type: v.literal("act"), id: wholeNumber(0), action: roomActionSchema }),
  v.object({ type: v.literal("ping") }),
]);

/** A refusal in English, and as a code and values that a page puts into its reader's language. */
const refusalEntries = {
  code: v.optional(printableText(40)),
  reason: printableText(1000),
  values: v.optional(v.record(v.string(), v.union([printableText(1000), v.number()]))),
};

const serverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("report"), match: matchReportSchema, shotsBefore }),
  // A request that is against the rules, repeated so that it is known. The connection stays open.
  v.object({ type: v.literal("rejected"), request: requestSchema, ...refusalEntries }),
  v.object({ type: v.literal("listed"), matches: summariesSchema }),
  v.object({ type: v.literal("room"), room: roomReportSchema }),
  // The answer to an `act`, after the report that shows its effect.
  v.object({ type: v.literal("acted"), id: wholeNumber(0), refusal: v.optional(v.object(refusalEntries)) }),
  v.object({ type: v.literal("watched"), game: spectatorReportSchema, shotsBefore }),
  // The last message of a connection. With `retry`, a new connection may fare better.
  v.object({
    type: v.literal("refused"),
    ...refusalEntries,
    code: printableText(40),
    /** The exact code, where `code` stands for several refusals. */
    detail: v.optional(printableText(40)),
    retry: v.boolean(),
  }),
  v.object({ type: v.literal("pong") }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
/** The first message of a connection, which asks for a seat, a room or a game to watch. */
export type Greeting = v.InferOutput<typeof greetingSchema>;

export function isGreeting(message: ClientMessage): message is Greeting {
  return greetingSchema.options.some(({ entries }) => entries.type.literal === message.type);
}

export function makeMessage(message: ClientMessage | ServerMessage): string {
  return JSON.stringify({ version: PROTOCOL_VERSION, ...message });
}

export function parseClientMessage(text: string): Result<ClientMessage> {
  return parseMessage(text, clientMessageSchema, LARGEST_MESSAGE_BYTES);
}

export function parseServerMessage(text: string): Result<ServerMessage> {
  return parseMessage(text, serverMessageSchema, LARGEST_FILE_BYTES);
}

const envelopeSchema = v.object({ version: wholeNumber(1) });

function parseMessage<Message>(text: string, schema: Schema<Message>, largest: number): Result<Message> {
  const unreadable = (why: string): Result<Message> =>
    refuse("unreadable-message", "A message could not be read. {englishCause}", { englishCause: why });
  if (text.length > largest) return unreadable(`It is larger than the limit of ${largest / 1000} kB.`);
  const json = parseJson(text);
  if (!json.ok) return unreadable(json.reason);
  const envelope = conform(envelopeSchema, json.value);
  if (!envelope.ok) return unreadable(envelope.reason);
  if (envelope.value.version !== PROTOCOL_VERSION) {
    return refuse(
      "other-version",
      "The server and the player run different versions of Flotilla. Reload, or update the older.",
    );
  }
  const message = conform(schema, json.value);
  return message.ok ? accept(message.value) : unreadable(message.reason);
}

/** The shots that one connection has carried, which are most of a report and need be sent only once. Each end has its own. */
export class CarriedShots {
  private shots: readonly Shot[] = [];

  /** For the server: the message without the shots that the client has already. */
  leaveOut(message: ServerMessage): ServerMessage {
    return changingShots(message, (shots) => {
      const count = this.shots.length;
      // A game's states share their shots, and a rematch has others.
      const shotsBefore = shots[count - 1] === this.shots.at(-1) ? count : 0;
      this.shots = shots;
      return { shots: shots.slice(shotsBefore), shotsBefore };
    });
  }

  /** For the client: the message as it was before `leaveOut`. */
  putBack(message: ServerMessage): ServerMessage {
    return changingShots(message, (shots, shotsBefore = 0) => {
      this.shots = [...this.shots.slice(0, shotsBefore), ...shots];
      return { shots: this.shots };
    });
  }
}

function changingShots(
  message: ServerMessage,
  change: (shots: readonly Shot[], shotsBefore?: number) => { shots: readonly Shot[]; shotsBefore?: number },
): ServerMessage {
  if (message.type !== "report" && message.type !== "watched") return message;
  const { view } = message.type === "report" ? message.match : message.game;
  const { shots, shotsBefore } = change(view.shots, message.shotsBefore);
  return message.type === "report"
    ? { ...message, shotsBefore, match: { ...message.match, view: { ...view, shots } } }
    : { ...message, shotsBefore, game: { ...message.game, view: { ...view, shots } } };
}
