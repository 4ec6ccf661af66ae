// The history as both front ends list it.

import * as v from "valibot";
import { type Game, PLAYER } from "../core/game.ts";
import { t } from "../core/messages.ts";
import { dropMatchOf } from "./battleship/live/seats.ts";
import { listingOf } from "./catalogue.ts";
import type { History } from "./storage/history.ts";
import type { SavedGame } from "./storage/saved-game.ts";

export interface HistoryRow extends SavedGame {
  readonly title: string;
  /** What tells it from other games of its kind, with no secret: "hard · 12 shots". */
  readonly details: string;
  /** "Won", "Lost", "Finished", "Unfinished", or on a shared device who won. */
  readonly result: string;
}

type DateWriter = (date: string) => string;

/** @param writeDate For a daily board's date. Without it, that stays as `--date` takes it. */
export async function readRows(
  history: History,
  ids: readonly string[],
  writeDate: DateWriter = String,
): Promise<HistoryRow[]> {
  return Promise.all(
    (await history.readAll(ids)).map(async (saved) => {
      const listing = listingOf(saved.game);
      const details = detailsOf(saved, await listing?.load(), writeDate).filter(Boolean);
      return {
        ...saved,
        title: listing?.title ?? saved.game,
        details: details.join(" · "),
        result: resultOf(saved),
      };
    }),
  );
}

export async function deleteGame(history: History, id: string): Promise<void> {
  await history.remove(id);
  dropMatchOf(history.storage, id);
}

function resultOf({ outcome, seat, daily, challenge }: SavedGame): string {
  if (outcome === "unfinished") return t("Unfinished");
  // These always end with the fleet sunk, whoever needed fewer shots.
  if (daily || challenge) return t("result|Finished");
  if (seat !== undefined) return t("Player {number} won", { number: outcome === "won" ? 1 : 2 });
  return outcome === "won" ? t("result|Won") : t("result|Lost");
}

function tellCompany(link: string): string {
  if (link.includes("#/room/")) return t("in a room");
  return link.includes("#/stranger") ? t("with a stranger") : t("with a friend");
}

function detailsOf(
  saved: SavedGame,
  game: Game | undefined,
  writeDate: DateWriter,
): (string | false | undefined)[] {
  const { record, link, daily, challenge } = saved;
  const setup = game && v.safeParse(game.setupSchema, record?.setup);
  const own = record?.moves.filter(({ seat }) => seat === PLAYER).map(({ move }) => move);
  const moves = game && v.safeParse(v.array(game.moveSchema), own);
  if (!game || !setup?.success || !moves?.success) return [link && tellCompany(link)];
  return [
    link ? tellCompany(link) : game.isShared?.(setup.output) && t("two players"),
    daily ? t("daily board {date}", { date: writeDate(daily.date) }) : challenge && t("challenge"),
    ...(game.tellDetails?.(setup.output, moves.output) ?? [
      t("{moves, plural, one {# move} other {# moves}}", { moves: moves.output.length }),
    ]),
    record?.assisted && t("assisted"),
  ];
}
