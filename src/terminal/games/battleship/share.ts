import type { Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { makeShareCode, REVIEW_ROUTE } from "../../../games/battleship/formats/share.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { DEFAULT_PORT } from "../../../online/port.ts";
import type { Terminal } from "../../ui/terminal.ts";

/** Where `flotilla web` serves the page unless it is told otherwise. */
const LOCAL_PAGE = `http://127.0.0.1:${DEFAULT_PORT}/`;

/** A link that holds a whole finished game, and how to open it. */
export function tellLink(match: Match<Battleship>, seat: Seat, page = LOCAL_PAGE): string[] {
  return [
    'This link holds the whole game. Open it with "flotilla replay LINK", or in a',
    'browser while "flotilla web" is running:',
    `${page}${REVIEW_ROUTE}${makeShareCode(match, seat)}`,
  ];
}

export async function share(
  terminal: Terminal,
  match: Match<Battleship> | undefined,
  seat: Seat,
  page?: string,
): Promise<void> {
  if (match?.status.over) await terminal.handOver(tellLink(match, seat, page));
  else terminal.say("Only a finished game can be shared: until then its fleets are secret.", "bad");
}
