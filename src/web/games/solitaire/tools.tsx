import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import type { SolitaireView } from "../../../games/solitaire/game.ts";
import { EMPTY, gridOf, SHIP, WATER } from "../../../games/solitaire/puzzle.ts";
import { cellOf } from "../../ui/cell-grid.tsx";
import { shortcutOf, useKeys } from "../../ui/use-keys.ts";
import type { PuzzleControls } from "./controls.ts";

/** Strokes on a 24×24 square. */
const ICONS = {
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11",
  redo: "M15 5l4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13",
  try: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5z",
  keep: "M5 12.5l4.5 4.5L19 7.5",
  drop: "M6.5 6.5l11 11m0-11-11 11",
  check: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  hint: "M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20.5h4",
};

/** The buttons under the thumb, and the keys that do the same. */
export function Tools({ controls, view }: { controls: PuzzleControls; view: SolitaireView }): JSX.Element {
  const { canUndo, canRedo, beforeTrial } = view;
  useShortcuts(controls, view);
  const tool = (
    icon: keyof typeof ICONS,
    label: string,
    onClick: () => void,
    isEnabled = true,
  ): JSX.Element => (
    <button
      type="button"
      class={`button ${icon}`}
      aria-disabled={!isEnabled || undefined}
      onClick={isEnabled ? onClick : undefined}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {label}
    </button>
  );
  return (
    <div class="puzzle-tools">
      {tool("undo", t("mark|Undo"), () => controls.act("undo"), canUndo)}
      {tool("redo", t("Redo"), () => controls.act("redo"), canRedo)}
      {beforeTrial
        ? tool("drop", t("trial|Drop"), () => controls.act("drop"))
        : tool("try", t("Trial"), () => controls.act("try"))}
      {beforeTrial && tool("keep", t("trial|Keep"), () => controls.act("keep"))}
      {tool("check", t("Check"), () => controls.adviser.check())}
      {tool("hint", t("Hint"), () => controls.hint())}
    </div>
  );
}

function useShortcuts(controls: PuzzleControls, { puzzle, beforeTrial }: SolitaireView): void {
  useKeys((key, event) => {
    const grid = gridOf(puzzle);
    const cell = cellOf(event.target);
    const onSquare = cell && {
      s: () => controls.mark([grid.indexOf(cell)], SHIP),
      w: () => controls.mark([grid.indexOf(cell)], WATER),
      Delete: () => controls.mark([grid.indexOf(cell)], EMPTY),
      Backspace: () => controls.mark([grid.indexOf(cell)], EMPTY),
      r: () => controls.fill(cell.row),
      c: () => controls.fill(grid.rows + cell.column),
    };
    const shortcuts: Partial<Record<string, () => void>> = {
      ...onSquare,
      z: () => controls.act("undo"),
      y: () => controls.act("redo"),
      t: () => controls.act(beforeTrial ? "keep" : "try"),
      d: () => controls.act("drop"),
      h: () => controls.hint(),
      Escape: () => controls.adviser.dismiss(),
    };
    shortcuts[key]?.();
  });
  useLayoutEffect(() => {
    const undoOrRedo = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      if (
        !(event.ctrlKey || event.metaKey) ||
        !["z", "y"].includes(key) ||
        document.querySelector("dialog[open]")
      )
        return;
      event.preventDefault();
      controls.act(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    document.addEventListener("keydown", undoOrRedo);
    return () => document.removeEventListener("keydown", undoOrRedo);
  }, [controls]);
}
