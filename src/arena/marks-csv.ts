import Papa from "papaparse";
import { guarded } from "../core/spreadsheet.ts";
import { printable } from "../core/text.ts";
import { HEADINGS, paceOf, rowsOf } from "./figures.ts";
import type { Results } from "./results.ts";

/** The ranking for a spreadsheet. The name comes first and in quotes, so that it is one cell even where lines are split at semicolons. */
export function makeMarksCsv(results: Results): string {
  const text = (value: string): string => guarded(printable(value).trim());
  const columns = ["name", "rank", "mean", "error", "close", "beats", "hides", "forfeits", "pace"] as const;
  const rows = rowsOf(results).map(
    ({ name, rank, mean, standardError, lead, beats, hides, forfeits, reason, player }) => [
      text(name),
      rank,
      mean?.toFixed(2),
      standardError?.toFixed(2),
      lead && (lead.isClear ? "no" : "yes"),
      beats,
      hides?.toFixed(2),
      forfeits,
      player.millisecondsPerMove && paceOf(player.millisecondsPerMove),
      // A bot's own words may hold a semicolon and then a formula, and only the first cell's quotes are sure to be honoured.
      reason
        ? text(`It ${reason}`).replaceAll(";", ",")
        : rank
          ? ""
          : "The run was stopped before it had finished.",
    ],
  );
  const header = [...columns.map((column) => HEADINGS[column]), "Problem"];
  // Without a byte order mark, Excel reads the file in a local encoding and spoils the names.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes: [true] })}\r\n`;
}
