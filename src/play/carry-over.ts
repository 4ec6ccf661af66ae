// Brings what the first release stored into the history. Its files are only ever read.
import * as v from "valibot";
import { JsonFormat } from "../core/format.ts";
import { Match } from "../core/match.ts";
import { recordFormat } from "../core/record.ts";
import { wholeNumber } from "../core/schema.ts";
import { layoutSchema } from "../games/battleship/rules/state.ts";
import { makeLink, parseLink } from "../online/link.ts";
import { tokenSchema } from "../online/tokens.ts";
import { type HeldSeat, seatsDocument } from "./battleship/live/seats.ts";
import { listingOf } from "./catalogue.ts";
import { type History, nameOf } from "./storage/history.ts";
import { makeId, outcomeOf, type SavedGame, savedGameFormat } from "./storage/saved-game.ts";

const SEATS_LABEL = "your seats in friends' matches";

const pageSeatsFormat = new JsonFormat(
  SEATS_LABEL,
  { format: "flotilla-page-seats", version: 1 },
  v.object({
    seats: v.array(
      v.object({
        seatToken: tokenSchema,
        matchToken: v.optional(tokenSchema),
        draft: v.optional(v.object({ game: wholeNumber(1), layout: layoutSchema })),
        isUnderWay: v.optional(v.boolean()),
        hasFriend: v.optional(v.boolean()),
      }),
    ),
  }),
);

const terminalSeatsFormat = new JsonFormat(
  SEATS_LABEL,
  { format: "flotilla-terminal-seats", version: 1 },
  v.object({ seats: v.array(v.object({ link: v.string(), seatToken: tokenSchema })) }),
);

/** @param page The page's address. The terminal has none. */
export async function carryOver(history: History, name: string, page?: string): Promise<boolean> {
  const games =
    name === "friend-seats.json" ? carrySeats(history, name, page) : await readGame(history, name);
  for (const saved of games) {
    if (!history.readAtHand(saved.id)) history.storage.save(nameOf(saved.id), savedGameFormat, saved);
    if (name.endsWith("-game.json")) history.makeLatest(saved);
  }
  return games.every(({ id }) => history.storage.isSaved(nameOf(id)));
}

async function readGame({ storage }: History, name: string): Promise<SavedGame[]> {
  const record = storage.load(name, recordFormat);
  const game = record?.moves.length ? await listingOf(record.game)?.load() : undefined;
  const match = game && storage.load(name, Match.format(game));
  if (!match) return [];
  const id = makeId(null, JSON.stringify(match.record));
  return [
    { id, game: match.game.id, started: null, updated: null, outcome: outcomeOf(match.status), record },
  ];
}

function carrySeats({ storage }: History, name: string, page: string | undefined): SavedGame[] {
  const seats: HeldSeat[] = page
    ? (storage.load(name, pageSeatsFormat)?.seats ?? []).map(
        ({ draft, isUnderWay, hasFriend, ...tokens }) => ({
          ...tokens,
          page,
          game: draft?.game,
          draft: draft && [...draft.layout],
          waitingFor: isUnderWay ? (hasFriend ? "shots" : "friend") : undefined,
        }),
      )
    : (storage.load(name, terminalSeatsFormat)?.seats ?? []).flatMap(({ link, seatToken }) => {
        const invitation = parseLink(link);
        return invitation.ok ? [{ ...invitation.value, seatToken, waitingFor: "shots" }] : [];
      });
  const games: SavedGame[] = [];
  for (const seat of seats) {
    const { matchToken, waitingFor } = seat;
    if (!matchToken || !waitingFor) continue;
    seat.id = makeId(null, seat.seatToken);
    const link = makeLink({ page: seat.page, matchToken });
    games.push({
      id: seat.id,
      game: "battleship",
      started: null,
      updated: null,
      outcome: "unfinished",
      link,
    });
  }
  storage.update(seatsDocument, (held) => seatsDocument.merge(held, { seats }));
  return games;
}
