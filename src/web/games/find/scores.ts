import type { FindView } from "../../../games/find/game.ts";
import { entryOf, type ScoreEntry, TopTen } from "../../../games/find/top-ten/list.ts";
import { carryOverTopTen, topTenDocument, withWins } from "../../../play/find/top-ten.ts";
import { Stored, storage } from "../../app/storage.ts";

// An old backup can bring the old files back at any time.
carryOverTopTen(storage);

/** This browser's Top 10. It is made once, because it follows other tabs for as long as the page is open. */
export const topTen = new Stored(topTenDocument);

/** A ranked win, and its place unless it missed the list. */
export interface Win {
  readonly entry: ScoreEntry;
  readonly place?: number;
}

/** Stores a finished game if it is a ranked win. */
export function enterWin(view: FindView): Win | undefined {
  const entry = entryOf(view, new Date());
  if (!entry) return undefined;
  const place = new TopTen(topTen.value.entries).rank(entry.score);
  topTen.change((kept) => withWins(kept, [entry]));
  return { entry, place };
}
