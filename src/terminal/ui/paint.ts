/** Colours are numbers from 16 up in the palette of 256, which look the same under every theme. */
export interface Style {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold?: boolean;
  /** Stands out even where colours are turned off. */
  readonly isSelected?: boolean;
}

export type Paint = (style: Style, text: string) => string;

export const WHITE = 231;
export const BLACK = 16;

/** Styles for text on the terminal's own background, chosen to be legible on white and on black. */
export const STYLES = {
  plain: {},
  strong: { bold: true },
  faint: { ink: 244 },
  accent: { ink: 32, bold: true },
  good: { ink: 28, bold: true },
  bad: { ink: 160, bold: true },
  notice: { ink: 166 },
  bar: { ink: WHITE, paper: 24, bold: true },
  cursor: { ink: BLACK, paper: 220, bold: true, isSelected: true },
} satisfies Record<string, Style>;

export const paintNothing: Paint = (_style, text) => text;

export const paintInColour: Paint = ({ ink, paper, bold }, text) =>
  styled((bold ? ";1" : "") + (ink ? `;38;5;${ink}` : "") + (paper ? `;48;5;${paper}` : ""), text);

export const paintWithoutColour: Paint = ({ bold, isSelected }, text) =>
  styled((bold ? ";1" : "") + (isSelected ? ";7" : ""), text);

function styled(codes: string, text: string): string {
  return codes === "" || text === "" ? text : `\x1b[0${codes}m${text}\x1b[0m`;
}

/** A piece of text in one style. */
export interface Tile {
  readonly text: string;
  readonly style: Style;
}

/** Paints neighbours of one style together, which makes a frame a tenth of the size. */
export function paintRow(tiles: readonly Tile[], paint: Paint): string {
  let line = "";
  let run = "";
  tiles.forEach(({ text, style }, index) => {
    run += text;
    if (style === tiles[index + 1]?.style) return;
    line += paint(style, run);
    run = "";
  });
  return line;
}
