import { t } from "../../../core/messages.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Sheet } from "../../ui/sheet.tsx";

export const SHEETS: readonly Sheet[] = [
  {
    id: "puzzles",
    title: () => t("game|Battleship Solitaire"),
    View: lazy(async () => (await import("./printed-puzzles.tsx")).PrintedPuzzles),
  },
];
