import { COLUMNS } from "../../../games/find/top-ten/cells.ts";
import type { TopTen } from "../../../games/find/top-ten/list.ts";
import { tabulated, widestOf } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

const LONGEST_DETAIL_SHOWN = 12;

/** @param place A row to point out, counted from 1. */
export function drawScores(
  { entries }: TopTen,
  { paint, columns, isFullScreen }: Canvas,
  place?: number,
): string[] {
  if (entries.length === 0)
    return [paint(STYLES.accent, "Top 10"), "No scores yet. A win at Find the Battleship takes first place."];
  const detail = (text: string | null): string => (text ?? "").slice(0, LONGEST_DETAIL_SHOWN);
  const cells = [
    ["", ...COLUMNS],
    ...entries.map(({ name, score, steps, difficulty, date }, index) => [
      `${index + 1}.`,
      name,
      String(score),
      String(steps ?? ""),
      detail(difficulty),
      detail(date),
    ]),
  ];
  // Wide names push the last columns off a screen.
  const tables = [6, 5, 4, 3].map((kept) =>
    tabulated(
      cells.map((row) => row.slice(0, kept)),
      [0, 2, 3],
    ),
  );
  const [header = "", ...rows] =
    tables.find((table) => !isFullScreen || widestOf(table) <= columns) ?? tables.at(-1) ?? [];
  return [
    paint(STYLES.accent, "Top 10"),
    paint(STYLES.faint, header),
    ...rows.map((row, index) => (index + 1 === place ? paint(STYLES.cursor, row) : row)),
  ];
}
