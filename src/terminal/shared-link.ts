import { DEFAULT_PORT } from "../online/port.ts";
import { makeSharedLink, reachOf } from "../online/shared-link.ts";

const HOW_TO_OPEN = 'opens it, by Options > Open a code, or by "flotilla join CODE".';

/** A link or a code on a line of its own, and who can open it. */
export function tellSharedLink(page: string | undefined, route: string): string[] {
  const link = makeSharedLink(page, route);
  switch (reachOf(page)) {
    case "anywhere":
      return [link];
    case "network":
      return [
        link,
        "A browser finds that link on this network alone. Any other copy of Flotilla",
        HOW_TO_OPEN,
      ];
    case "nowhere":
      return [
        link,
        "That is a code, as no address is known that a friend could open. Any copy of Flotilla",
        HOW_TO_OPEN,
        'On this computer alone, while "flotilla web" is running, it is also at:',
        (page ?? `http://127.0.0.1:${DEFAULT_PORT}/`) + route,
      ];
  }
}
