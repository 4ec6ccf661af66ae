import { type Refusal, refuse } from "../core/result.ts";
import type { ServerMessage } from "../online/messages.ts";

export type Refused = Extract<ServerMessage, { type: "refused" }>;

/** The codes that each stand for several refusals. Programs test them, so the exact code goes in `detail`. */
type Family = "malformed" | "bad-rules" | "limit" | "unavailable" | "busy";

/** Ends a connection that would fare no better if it were tried again. */
export function final({ code = "malformed", reason, values }: Refusal, family?: Family): Refused {
  return { type: "refused", code: family ?? code, detail: family && code, reason, values, retry: false };
}

function temporary(refusal: Refusal, family?: Family): Refused {
  return { ...final(refusal, family), retry: true };
}

export const REFUSED = {
  unknownMatch: final(
    refuse("unknown-match", "There is no such match: its link has expired, or is mistyped."),
  ),
  seatsTaken: final(refuse("seats-taken", "Both seats in this match are taken. Ask for a new link.")),
  stopped: final(refuse("stopped", "The host stopped this game, so it has no result.")),
  seatMoved: final(refuse("seat-moved", "This seat has been handed to another device.")),
  unknownRoom: final(
    refuse("unknown-room", "There is no room with this code: it has expired, or is mistyped."),
  ),
  noMiddle: final(
    refuse("no-middle", "Four quadrants need a board with a middle point. Choose an odd size, such as 7×7."),
    "bad-rules",
  ),
  storeFull: final(
    refuse("store-full", "This server holds as many matches and rooms as it can. Try again another day."),
    "limit",
  ),
  noStore: final(refuse("no-store", "This server cannot keep matches. Its own output says why.")),
  damaged: final(refuse("damaged", "The server's record of this match or room is damaged. Start a new one.")),
  storeDown: temporary(refuse("store-down", "The server cannot reach its database just now."), "unavailable"),
  stopping: temporary(
    refuse("server-stopping", "The server is stopping. The game goes on when it is back."),
    "unavailable",
  ),
  serverFull: temporary(refuse("server-full", "The server has as many players as it can take."), "busy"),
  addressFull: temporary(refuse("address-full", "Too many connections are open from your network."), "busy"),
  tooFast: temporary(refuse("too-fast", "Messages were sent faster than the server allows.")),
  silent: temporary(refuse("silent", "No seat was asked for in time.")),
  renewed: temporary(refuse("renewed", "The public room has been renewed. Enter it again.")),
  notText: final(refuse("not-text", "A message must be text."), "malformed"),
  secondGreeting: final(
    refuse("second-greeting", "This connection has already asked for a seat."),
    "malformed",
  ),
  noGreeting: final(refuse("no-greeting", "First create or join a match."), "malformed"),
  outOfPlace: final(refuse("out-of-place", "That message does not belong on this connection."), "malformed"),
} satisfies Record<string, Refused>;

export function tooManyMade(seconds: number): Refused {
  const refusal = refuse(
    "too-many-made",
    "Too many matches or rooms were started from your network. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    { seconds },
  );
  return final(refusal, "limit");
}

export function tooManyGuesses(seconds: number): Refused {
  const refusal = refuse(
    "too-many-guesses",
    "Too many wrong codes were tried from your network. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    { seconds },
  );
  return final(refusal, "limit");
}
