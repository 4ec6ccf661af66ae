// The link of a challenge, a review or a daily board. Its route holds all that it says, so any copy of Flotilla can open it.
import { accept, type Result, refuse } from "../core/result.ts";
import { routeIn } from "../core/typed.ts";
import { isLocalName } from "./discovery.ts";
import { webAddressIn, withoutRoute } from "./link.ts";
import { parseCode } from "./room.ts";

/** Takes the place of an address, and so makes a code of a link. */
const CODE_PREFIX = "flotilla";
const LONGEST_MESSAGE = 10_000;
const LIVE_ROUTE = /^#\/(friend|room|stranger)\b/;

/** Private addresses, names with no dot, and the endings that routers and schools give out. */
const ON_ONE_NETWORK =
  /^(10(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[f[cde].*|[\w-]+|.+\.(local|lan|internal|home\.arpa))$/;

/** From where a friend can open a page. */
export type Reach = "anywhere" | "network" | "nowhere";

export function reachOf(page: string | undefined): Reach {
  const url = page?.startsWith("http") ? webAddressIn(page) : undefined;
  if (!url || isLocalName(url.hostname)) return "nowhere";
  return ON_ONE_NETWORK.test(url.hostname) ? "network" : "anywhere";
}

/** A link to a route, or a code where no friend could open the page. */
export function makeSharedLink(page: string | undefined, route: string): string {
  return (reachOf(page) === "nowhere" ? CODE_PREFIX : page) + route;
}

/** The address in a link. A code has none. */
export function pageIn(text: string): string | undefined {
  const url = /^[^#]*[/.][^#]*#/.test(text) ? webAddressIn(text) : undefined;
  return url && withoutRoute(url);
}

/** Where a pasted message leads: to a route in this copy, or for a live game to its own server. */
export function destinationOf(message: string): Result<string> {
  if (message.length > LONGEST_MESSAGE)
    return refuse("message-too-long", "That is longer than {most} characters. Paste the code alone.", {
      most: LONGEST_MESSAGE,
    });
  const word = message.split(/\s/).find((each) => routeIn(each).startsWith("#/"));
  if (word) {
    const route = routeIn(word);
    return accept(
      LIVE_ROUTE.test(route) ? (pageIn(word.replace(/^.*?(?=https?:)/, "")) ?? "") + route : route,
    );
  }
  const room = parseCode(message);
  if (room.ok) return accept(`#/room/${room.value}`);
  return refuse(
    "no-code",
    "There is no code in that. A code starts with {start}, so copy it from there on.",
    {
      start: `${CODE_PREFIX}#/`,
    },
  );
}
