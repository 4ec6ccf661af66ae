import Papa from "papaparse";
import { guarded } from "../core/spreadsheet.ts";
import type { Standing } from "./room.ts";

/** Without it, Excel reads the file in a local encoding and spoils the names. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * The standings for a spreadsheet. The name comes first and in quotes, so that it is one cell even where
 * the spreadsheet splits lines at semicolons.
 */
export function makeStandingsCsv(standings: readonly Standing[]): string {
  const rows = standings.map(({ name, rank, wins, losses, isBot }) => [
    guarded(name),
    rank,
    wins,
    losses,
    wins + losses,
    isBot ? "yes" : "no",
  ]);
  const header = ["Name", "Rank", "Wins", "Losses", "Games", "Bot"];
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes: [true] })}\r\n`;
}
