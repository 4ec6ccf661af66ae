// The matches that this device has a seat in. Whose turn it is comes from the server alone, as a stored answer goes stale.
import { t } from "../../../core/messages.ts";
import { findServer } from "../../../online/discovery.ts";
import { type MatchSummary, MOST_LISTED } from "../../../online/match-summary.ts";
import { type ServerAccess, ServerConnection } from "../../../online/server-connection.ts";
import type { History } from "../../storage/history.ts";
import { type HeldSeat, heldSeats, holdSeat, isSameHost, seatIn, storedSeat, waitingSeats } from "./seats.ts";

/** Of the matches that were last seen to be over, so many are asked about, as a friend may have offered a rematch. */
const MOST_IDLE_ASKED = 10;

type Seat = HeldSeat & { readonly matchToken: string };
type Stage = MatchSummary["stage"] | "gone" | "unknown";

export interface ListedMatch {
  readonly seat: Seat;
  /** `gone` from the server, as after expiring, or `unknown` while the server has not answered. */
  readonly stage: Stage;
  readonly summary?: MatchSummary;
}

const STAGES_FOR_PLAYER: readonly Stage[] = ["your-turn", "your-fleet", "they-offer"];
/** A link that nobody has answered must not hide a game in progress. */
const ORDER: readonly Stage[] = [
  ...STAGES_FOR_PLAYER,
  ...([
    "won",
    "lost",
    "ended",
    "their-turn",
    "their-fleet",
    "you-offer",
    "unknown",
    "invited",
    "gone",
  ] as const),
];

export function waitsForPlayer({ stage }: ListedMatch): boolean {
  return STAGES_FOR_PLAYER.includes(stage);
}

/** The list as this device knows it without asking. */
export function storedMatches(history: History, page: string): ListedMatch[] {
  return seatsAt(history, page, waitingSeats(history)).map((seat) => ({ seat, stage: "unknown" }));
}

/** The list as the server has it now, the most pressing first. Undefined if it does not answer. */
export async function askForMatches(
  history: History,
  server: ServerAccess,
): Promise<ListedMatch[] | undefined> {
  const idle = heldSeats(history.storage).filter(
    ({ waitingFor, room, game, id }) => !waitingFor && !room && game && !(id && history.isDeleted(id)),
  );
  const seats = seatsAt(history, server.page, [...idle.slice(-MOST_IDLE_ASKED), ...waitingSeats(history)]);
  if (seats.length === 0) return [];
  if (typeof (await findServer(server.page)) === "string") return undefined;
  const summaries: (MatchSummary | null)[] = [];
  for (let start = 0; start < seats.length; start += MOST_LISTED) {
    const answer = await askForSummaries(server, seats.slice(start, start + MOST_LISTED));
    if (!answer) return undefined;
    summaries.push(...answer);
  }
  return seats
    .map((seat, index): ListedMatch => {
      const summary = summaries[index] ?? undefined;
      return { seat, summary, stage: summary?.stage ?? "gone" };
    })
    .filter((match) => match.seat.waitingFor || waitsForPlayer(match))
    .sort((one, other) => ORDER.indexOf(one.stage) - ORDER.indexOf(other.stage));
}

/** Takes a match off the list. The seat is kept, and is listed again if the match comes to wait for the player. */
export function dismissMatch({ storage }: History, { seat }: ListedMatch): void {
  holdSeat(storage, { ...(storedSeat(storage, seat) ?? seat), waitingFor: undefined });
}

/** Those on this server that a link would return to, the latest first. */
function seatsAt({ storage }: History, page: string, seats: readonly HeldSeat[]): Seat[] {
  return seats
    .filter((seat): seat is Seat => seat.matchToken !== undefined && isSameHost(seat, { page }))
    .filter((seat) => seat.room || seatIn(storage, seat)?.seatToken === seat.seatToken)
    .reverse();
}

/** It tries once, because a list is asked for again soon. */
function askForSummaries(
  server: ServerAccess,
  seats: readonly Seat[],
): Promise<readonly (MatchSummary | null)[] | undefined> {
  return new Promise((settle) => {
    const connection: ServerConnection = new ServerConnection(server, {
      greeting: () => ({
        type: "list",
        seats: seats.map(({ matchToken, seatToken }) => ({ matchToken, seatToken })),
      }),
      receive: (message) => settle(message.type === "listed" ? message.matches : undefined),
      changed() {
        settle(undefined);
        connection.close();
      },
    });
  });
}

/** "Your turn against Ana". */
export function tellStage({ seat, stage, summary }: ListedMatch): string {
  const name = summary ? (summary.friendName ?? (seat.room && seat.enemyName)) : seat.enemyName;
  if (name) return tellStageAgainst(stage, name);
  if (seat.room) return stage === "your-turn" ? t("Your turn in a room") : t("Your game in a room");
  return {
    invited: t("Nobody has joined yet"),
    "your-fleet": t("Your friend has joined: place your fleet"),
    "their-fleet": t("Your friend is placing ships"),
    "your-turn": t("Your turn against a friend"),
    "their-turn": t("Your friend's turn"),
    won: t("You won against a friend"),
    lost: t("You lost against a friend"),
    ended: t("Your match with a friend"),
    "you-offer": t("You offered a rematch"),
    "they-offer": t("Your friend offers a rematch"),
    gone: t("Your match with a friend has expired"),
    unknown: t("Your match with a friend"),
  }[stage];
}

function tellStageAgainst(stage: Stage, name: string): string {
  return {
    invited: t("Nobody has joined yet"),
    "your-fleet": t("Place your fleet against {name}", { name }),
    "their-fleet": t("{name} is placing ships", { name }),
    "your-turn": t("Your turn against {name}", { name }),
    "their-turn": t("{name}'s turn", { name }),
    won: t("You won against {name}", { name }),
    lost: t("You lost against {name}", { name }),
    ended: t("Your match with {name}", { name }),
    "you-offer": t("You offered {name} a rematch", { name }),
    "they-offer": t("{name} offers a rematch", { name }),
    gone: t("Your match with {name} has expired", { name }),
    unknown: t("Your match with {name}", { name }),
  }[stage];
}
