const BLOCKS = " ▁▂▃▄▅▆▇█";
/** A bar's height is counted in these parts of a row. */
export const EIGHTHS = 8;

/** What a bar of so many eighths shows in one row of a chart, counted from 0 at the bottom. */
export function blockOf(height: number, row: number): string {
  return BLOCKS.charAt(Math.max(0, Math.min(EIGHTHS, height - row * EIGHTHS)));
}
