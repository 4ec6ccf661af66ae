import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import type { ShipSpec } from "../../../games/battleship/rules/rules.ts";

const END = { hull: "M102 17H64Q28 17 7 50Q28 83 64 83H102", deck: "M102 26H65Q38 26 20 50Q38 74 65 74H102" };
const TURNS: Readonly<Record<string, number>> = { "<": 0, "^": 90, ">": 180, v: 270 };

/** Outlines on a square of 100 by 100. `-` and `|` are middles whose direction is known. */
export const OUTLINES: Readonly<Record<string, { hull: string; deck: string; turn?: number }>> = {
  ...Object.fromEntries(Object.entries(TURNS).map(([symbol, turn]) => [symbol, { ...END, turn }])),
  "-": { hull: "M-2 17H102V83H-2z", deck: "M-2 26H102V74H-2z" },
  "|": { hull: "M-2 17H102V83H-2z", deck: "M-2 26H102V74H-2z", turn: 90 },
  "#": { hull: "M14 14H86V86H14z", deck: "M23 23H77V77H23z" },
  o: { hull: "M50 16a34 34 0 1 0 .01 0z", deck: "M50 25a25 25 0 1 0 .01 0z" },
  x: {
    hull: "M43 15q7-7 14 0l28 28q7 7 0 14L57 85q-7 7-14 0L15 57q-7-7 0-14z",
    deck: "M50 24l26 26-26 26-26-26z",
  },
};
export const WAVES = "M22 42q7-9 14 0t14 0 14 0 14 0M22 62q7-9 14 0t14 0 14 0 14 0";

/** Each is one constant element, so that an unchanged square is not drawn again. */
export const PIECE_ART: Readonly<Record<string, JSX.Element>> = {
  ...Object.fromEntries(
    Object.entries(OUTLINES).map(([symbol, { hull, deck, turn = 0 }]) => [
      symbol,
      <svg key={symbol} class="piece" viewBox="0 0 100 100" aria-hidden="true">
        <g transform={`rotate(${turn} 50 50)`}>
          <path class="hull" d={hull} />
          <path class="deck" d={deck} />
        </g>
      </svg>,
    ]),
  ),
  "~": (
    <svg key="~" class="piece" viewBox="0 0 100 100" aria-hidden="true">
      <path class="ripples" d={WAVES} />
    </svg>
  ),
};

/** A square's key in the art: its shape, and for a middle the direction that its neighbours show. */
export function artKeyAt(shapes: string, width: number, square: number): string {
  const isShip = (other: number): boolean => /[^.~]/.test(shapes.charAt(other));
  const column = square % width;
  if (shapes[square] !== "#") return shapes.charAt(square);
  if ((column > 0 && isShip(square - 1)) || (column < width - 1 && isShip(square + 1))) return "-";
  return isShip(square - width) || isShip(square + width) ? "|" : "#";
}

/** Which of Battleship's drawings a whole ship gets. */
export function shipOfLength(length: number): ShipSpec {
  return { name: ["Patrol", "Destroyer"][length - 1] ?? "", length };
}

export function symbolName(symbol: string): string {
  const names: Record<string, string> = {
    ".": t("empty"),
    "~": t("water"),
    x: t("ship"),
    o: t("ship of one square"),
    "<": t("left end"),
    ">": t("right end"),
    "^": t("top end"),
    v: t("bottom end"),
    "#": t("middle"),
  };
  return names[symbol] ?? symbol;
}
