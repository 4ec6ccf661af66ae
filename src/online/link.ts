import { accept, type Result, refuse } from "../core/result.ts";
import { conform } from "../core/schema.ts";
import { quoted } from "../core/text.ts";
import { routeIn } from "../core/typed.ts";
import { parseCode } from "./room.ts";
import { tokenSchema } from "./tokens.ts";

const LONGEST_LINK = 2000;
const ROUTE = "#/friend/";
/** It stands between the two tokens, so that nobody takes a seat's link for the invitation. */
const PRIVATE = "-private-";
const ROOM_ROUTE = "#/room/";
const PUBLIC_ROUTE = "#/stranger";

/** The server's routes. They are relative to the page, so that it can be served from any sub-path. */
export const SOCKET_PATH = "api/socket";
export const ABOUT_PATH = "api/about";

/** What a link to a match says. */
export interface Invitation {
  /** The address of the page. */
  readonly page: string;
  readonly matchToken: string;
  /** Only in a private link, which gives another device the seat that this token holds. */
  readonly seatToken?: string;
}

/** The link to a match. Any query or route in the page's address is left out. */
export function makeLink({ page, matchToken, seatToken }: Invitation): string {
  return `${withoutRoute(new URL(page))}${ROUTE}${matchToken}${seatToken ? PRIVATE + seatToken : ""}`;
}

/** Reads a link as people paste it: in quotes or brackets, before a full stop, or without its `http://`. */
export function parseLink(text: string): Result<Invitation> {
  const url = webAddressIn(text);
  if (!url?.hash.startsWith(ROUTE)) {
    return refuse("not-a-match-link", "{text} is not a link to a match, which looks like {example}.", {
      text: quoted(text),
      example: `http://HOST/${ROUTE}TOKEN`,
    });
  }
  const [matchToken = "", seatToken] = url.hash.slice(ROUTE.length).toLowerCase().split(PRIVATE);
  if (![matchToken, seatToken ?? matchToken].every((token) => conform(tokenSchema, token).ok))
    return refuse(
      "link-cut-short",
      "The link is cut short or mistyped. Ask your friend for the whole of it.",
    );
  return accept({ page: withoutRoute(url), matchToken, seatToken });
}

/** What a link to a room says. Without a code, it leads to the public rooms. */
export interface RoomLink {
  readonly page: string;
  readonly code?: string;
}

export function makeRoomLink({ page, code }: RoomLink): string {
  return withoutRoute(new URL(page)) + (code ? ROOM_ROUTE + code : PUBLIC_ROUTE);
}

/** Whether text is meant as a link to a room, even if it is mistyped. */
export function isRoomLink(text: string): boolean {
  return text.includes(ROOM_ROUTE.slice(0, -1)) || text.includes(PUBLIC_ROUTE);
}

/** Reads a room's link as people paste it. */
export function parseRoomLink(text: string): Result<RoomLink> {
  const url = webAddressIn(text);
  if (url?.hash === PUBLIC_ROUTE) return accept({ page: withoutRoute(url) });
  if (!url?.hash.startsWith(ROOM_ROUTE)) {
    return refuse("not-a-room-link", "{text} is not a link to a room, which looks like {example}.", {
      text: quoted(text),
      example: `http://HOST/${ROOM_ROUTE}CODE`,
    });
  }
  const code = parseCode(url.hash);
  return code.ok ? accept({ page: withoutRoute(url), code: code.value }) : code;
}

export function socketAddress(page: string): string {
  return new URL(SOCKET_PATH, page).href.replace(/^http/, "ws");
}

export function webAddressIn(text: string): URL | undefined {
  if (text.length > LONGEST_LINK) return undefined;
  // A square bracket may open an IPv6 address.
  const bare = text.replace(/#.*/s, "").replace(/^(?:(?!\[[\da-f]*:)[\s\p{P}\p{S}])+/iu, "") + routeIn(text);
  try {
    const url = new URL(bare.includes("://") ? bare : `http://${bare}`);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function withoutRoute({ origin, pathname }: URL): string {
  return origin + pathname;
}
