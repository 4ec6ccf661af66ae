import { t } from "../../../core/messages.ts";
import type { Sheet } from "../../ui/sheet.tsx";
import { BlankBoards } from "./print/blank-boards.tsx";
import { Positions } from "./print/positions.tsx";

export const SHEETS: readonly Sheet[] = [
  { id: "boards", title: () => t("Blank boards"), View: BlankBoards },
  { id: "positions", title: () => t("Where would you fire?"), View: Positions },
];
