import Papa from "papaparse";
import { sumOf } from "../core/numbers.ts";
import { guarded } from "../core/spreadsheet.ts";
import { SLIPS } from "../games/battleship/naming/slips.ts";
import { resultsOf, type Standing } from "./room.ts";

/** Without it, Excel reads the file in a local encoding and spoils the names. */
const BYTE_ORDER_MARK = "\ufeff";
const HEADER = [
  ...["Name", "Rank", "Wins", "Losses", "Games", "Bot", "Draws", "Shots", "Hits", "Aim", "Luck", "Slips"],
  ...SLIPS.map(
    (slip) => ({ swapped: "Swapped", sign: "Sign", "off-by-one": "Off by one", other: "Other" })[slip],
  ),
];

/**
 * The standings for a spreadsheet. The name comes first and in quotes, so that it is one cell even where
 * the spreadsheet splits lines at semicolons.
 */
export function makeStandingsCsv(standings: readonly Standing[]): string {
  const rows = standings.map((player) => {
    const { name, rank, wins, losses, isBot, draws, shots, hits, aim, luck, slips } = player;
    const counts = SLIPS.map((slip) => slips?.[slip]);
    const results = [guarded(name), rank, wins, losses, resultsOf(player), isBot ? "yes" : "no", draws];
    return [...results, shots, hits, aim, luck, slips && sumOf(Object.values(slips)), ...counts];
  });
  return `${BYTE_ORDER_MARK}${Papa.unparse([HEADER, ...rows], { quotes: [true] })}\r\n`;
}
