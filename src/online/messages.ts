// What a player and the server say to each other. docs/protocol.md describes each message.
import * as v from "valibot";
import { LARGEST_FILE_BYTES } from "../core/format.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { conform, parseJson, type Schema, wholeNumber } from "../core/schema.ts";
import { rulesSchema } from "../games/battleship/rules/rules.ts";
import { moveSchema } from "../games/battleship/rules/state.ts";
import { matchReportSchema, shownText } from "./match-report.ts";
import { tokenSchema } from "./tokens.ts";

const PROTOCOL_VERSION = 1;

/** The longest real message from a player, a custom fleet, is a tenth of this. */
export const LARGEST_MESSAGE_BYTES = 16_000;

export const requestSchema = v.variant("type", [
  // `game` and `played` come from the latest report. They name the move, so that a second copy is known.
  v.object({ type: v.literal("move"), game: wholeNumber(1), played: wholeNumber(0), move: moveSchema }),
  v.object({ type: v.literal("rematch"), game: wholeNumber(1) }),
]);

const clientMessageSchema = v.variant("type", [
  v.object({ type: v.literal("create"), seatToken: tokenSchema, rules: rulesSchema }),
  v.object({ type: v.literal("join"), seatToken: tokenSchema, matchToken: tokenSchema }),
  requestSchema,
  v.object({ type: v.literal("ping") }),
]);

const serverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("report"), match: matchReportSchema }),
  // A request that is against the rules, repeated so that it is known. The connection stays open.
  v.object({ type: v.literal("rejected"), request: requestSchema, reason: shownText(500) }),
  // The last message of a connection. With `retry`, a new connection may fare better.
  v.object({ type: v.literal("refused"), code: shownText(40), reason: shownText(500), retry: v.boolean() }),
  v.object({ type: v.literal("pong") }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
/** The first message of a connection, which asks for a seat. */
export type Greeting = Extract<ClientMessage, { type: "create" | "join" }>;
/** A message that asks to change the match. */
export type Request = v.InferOutput<typeof requestSchema>;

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
  const unreadable = (why: string): Result<Message> => refuse(`A message could not be read. ${why}`);
  if (text.length > largest) return unreadable(`It is larger than the limit of ${largest / 1000} kB.`);
  const json = parseJson(text);
  if (!json.ok) return unreadable(json.reason);
  const envelope = conform(envelopeSchema, json.value);
  if (!envelope.ok) return unreadable(envelope.reason);
  if (envelope.value.version !== PROTOCOL_VERSION) {
    return refuse(
      "The server and the player run different versions of Flotilla. Reload, or update the older.",
    );
  }
  const message = conform(schema, json.value);
  return message.ok ? accept(message.value) : unreadable(message.reason);
}
