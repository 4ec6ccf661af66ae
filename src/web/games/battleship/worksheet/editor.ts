// What a person does to the worksheet, and how it is kept. This file needs no browser.

import * as v from "valibot";
import { type Format, JsonFormat, storedAs } from "../../../../core/format.ts";
import { type Cell, Grid } from "../../../../core/grid.ts";
import { accept, itemAt, type Result, refuse } from "../../../../core/result.ts";
import { boundedList, conform, wholeNumber } from "../../../../core/schema.ts";
import {
  MARK_CHARACTERS,
  type Mark,
  makeRows,
  markAt,
  marksSchema,
  positionSchema,
} from "../../../../games/battleship/rules/position.ts";
import { CLASSIC_RULES } from "../../../../games/battleship/rules/presets.ts";
import { LARGEST_SIZE } from "../../../../games/battleship/rules/rules.ts";
import { cellsOf } from "../../../../games/battleship/rules/ship.ts";
import { hullSchema } from "../../../../games/battleship/rules/state.ts";
import type { Document } from "../../../../play/storage/document.ts";
import { Worksheet } from "./worksheet.ts";
import { spanOf, type Wreck } from "./wrecks.ts";

/** The worksheet after each edit, oldest first. The last is the one that is shown. */
export type Steps = readonly Worksheet[];

const FIRST_STEPS: Steps = [Worksheet.empty(CLASSIC_RULES)];
const MOST_UNDOS = 100;

export const TOOLS = ["miss", "hit", "sunk"] as const;
export type Tool = (typeof TOOLS)[number];

/** A sunk square, and the ships that the person may say it is part of. */
export interface Question {
  readonly cell: Cell;
  readonly choices: readonly Wreck[];
  /** Whether the square is loose. Otherwise the marks have given it a wreck, and the choices are the others. */
  readonly isOpen: boolean;
}

export class WorksheetEditor {
  constructor(private readonly steps: { readonly value: Steps; set(steps: Steps): void }) {}

  get sheet(): Worksheet {
    return itemAt(this.steps.value, this.steps.value.length - 1);
  }

  /** About a square that is in doubt, or else about a wreck that the last edit has made. */
  get question(): Question | undefined {
    const { sheet } = this;
    const before = this.steps.value.at(-2)?.wrecks.map(spanOf) ?? [];
    const made = sheet.wrecks.filter(
      (wreck) => !sheet.chosen.includes(wreck) && !before.includes(spanOf(wreck)),
    );
    const firstMarks = made.flatMap(
      (wreck) => cellsOf(wreck).find((cell) => markAt(sheet.marks, cell) === "sunk") ?? [],
    );
    return [...sheet.looseSquares, ...firstMarks]
      .map((cell) => {
        const taken = sheet.wreckAt(cell);
        const choices = sheet
          .possibleWrecksAt(cell)
          .filter((wreck) => !taken || spanOf(wreck) !== spanOf(taken));
        return { cell, choices, isOpen: !taken };
      })
      .find(({ choices }) => choices.length > 0);
  }

  get canUndo(): boolean {
    return this.steps.value.length > 1;
  }

  change(sheet: Worksheet): void {
    this.steps.set([...this.steps.value.slice(-MOST_UNDOS), sheet]);
  }

  undo(): void {
    if (this.canUndo) this.steps.set(this.steps.value.slice(0, -1));
  }

  /** Gives a square a mark, or takes away the mark or the wreck that it has. */
  choose(cell: Cell, tool: Tool): void {
    const { sheet } = this;
    const [wreck, mark] = [sheet.wreckAt(cell), markAt(sheet.marks, cell)];
    // Whoever has sunk a ship may go on to mark the rest of its squares, which leaves its wreck.
    if (wreck && tool === "sunk" && mark === "sunk") this.change(sheet.withoutWreck(wreck));
    else this.change(sheet.mark(cell, mark === tool && !wreck ? "untouched" : tool));
  }
}

const MARKS = new Map(Object.entries(MARK_CHARACTERS).map(([mark, character]) => [character, mark as Mark]));

const stepSchema = v.object({
  fleet: boundedList(wholeNumber(1, LARGEST_SIZE), 2 * LARGEST_SIZE ** 2),
  touching: v.boolean(),
  rows: boundedList(v.string(), LARGEST_SIZE),
  wrecks: boundedList(hullSchema, LARGEST_SIZE ** 2),
});
type StoredStep = v.InferOutput<typeof stepSchema>;

function storeStep({ fleet, touching, marks, chosen }: Worksheet): StoredStep {
  return { fleet: [...fleet], touching, rows: makeRows(marks), wrecks: [...chosen] };
}

function openStep({ fleet, touching, rows, wrecks }: StoredStep): Result<Worksheet> {
  const marks = conform(
    marksSchema,
    rows.map((row) => [...row].map((character) => MARKS.get(character))),
  );
  const grid = new Grid(rows.length);
  if (!marks.ok || !wrecks.flatMap(cellsOf).every((cell) => grid.contains(cell))) {
    return refuse("worksheet-damaged", "Its board is damaged.");
  }
  return new Worksheet([], touching, marks.value, wrecks).withFleet(fleet);
}

const stepsFormat: Format<Steps> = storedAs(
  new JsonFormat<{ steps: StoredStep[] }>(
    "the odds page's board",
    { format: "flotilla-worksheet", version: 2 },
    v.union([
      v.object({ steps: v.pipe(boundedList(stepSchema, MOST_UNDOS + 1), v.minLength(1)) }),
      // Version 1 held one position.
      v.pipe(
        positionSchema,
        v.transform((position) => ({ steps: [storeStep(Worksheet.of(position))] })),
      ),
    ]),
  ),
  ({ steps }) => {
    const opened = steps.map(openStep);
    return opened.find((step) => !step.ok) ?? accept(opened.flatMap((step) => (step.ok ? [step.value] : [])));
  },
  (steps) => ({ steps: steps.map(storeStep) }),
);

export const worksheetDocument: Document<Steps> = {
  name: "odds-worksheet.json",
  format: stepsFormat,
  initial: FIRST_STEPS,
  /** The board that is here stays on show, and a backup's is the last that Undo goes back to. */
  merge(ours, theirs) {
    if (ours.length === 1 && isAmongSteps(itemAt(ours, 0), FIRST_STEPS)) return theirs;
    const shown = itemAt(theirs, theirs.length - 1);
    return isAmongSteps(shown, ours) ? ours : [shown, ...ours.slice(-MOST_UNDOS)];
  },
};

function isAmongSteps(sheet: Worksheet, steps: Steps): boolean {
  const textOf = (step: Worksheet): string => JSON.stringify(storeStep(step));
  return steps.map(textOf).includes(textOf(sheet));
}
