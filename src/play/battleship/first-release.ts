// Brings what the first release stored into the history. Its files are only ever read.
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { Match } from "../../core/match.ts";
import { recordFormat } from "../../core/record.ts";
import { wholeNumber } from "../../core/schema.ts";
import { layoutSchema } from "../../games/battleship/rules/state.ts";
import { makeLink, parseLink } from "../../online/link.ts";
import { tokenSchema } from "../../online/tokens.ts";
import type { History } from "../storage/history.ts";
import { makeId, outcomeOf, type SavedGame } from "../storage/saved-game.ts";
import { type HeldSeat, seatsDocument } from "./live/seats.ts";

const SEATS_FILE = "friend-seats.json";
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

/**
 * @param hashes Of the texts that were carried over before. Their games may have been deleted since.
 * @returns Whether all of it has been stored.
 */
export async function carryOver(
  history: History,
  hashes: readonly string[],
  page?: string,
): Promise<boolean> {
  const { storage, files, catalogue } = history;
  const names = catalogue.flatMap(({ id }) => [`${id}-put-aside.json`, `${id}-game.json`]);
  const carried: SavedGame[] = [];
  for (const name of [...names, SEATS_FILE]) {
    const text = storage.read(name);
    if (!text || hashes.includes(makeId(null, text))) continue;
    for (const saved of name === SEATS_FILE
      ? carrySeats(history, name, page)
      : await readGame(history, name)) {
      if (!files.readAtHand(saved.id)) files.write(saved);
      if (name.endsWith("-game.json")) history.makeLatest(saved);
      carried.push(saved);
    }
  }
  // The second release kept these beside the games, which tell all that they held.
  for (const name of [...catalogue.map(({ id }) => `${id}-tally.json`), "summaries/unfinished.json"])
    if (storage.read(name) !== undefined) storage.remove(name);
  return carried.every(({ id }) => history.isStored(id));
}

async function readGame(history: History, name: string): Promise<SavedGame[]> {
  const record = history.storage.load(name, recordFormat);
  const entry = record?.moves.length ? await history.entryOf(record.game) : undefined;
  const match = entry && history.storage.load(name, Match.format(entry.game));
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
