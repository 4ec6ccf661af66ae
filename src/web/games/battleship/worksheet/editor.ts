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
import { type Sinking, Worksheet } from "./worksheet.ts";

/** The worksheet after each edit, oldest first. The last is the one that is shown. */
export type Steps = readonly Worksheet[];

export const FIRST_STEPS: Steps = [Worksheet.empty(CLASSIC_RULES)];
const MOST_UNDOS = 100;

export const TOOLS = ["miss", "hit", "sunk"] as const;
export type Tool = (typeof TOOLS)[number];

export class WorksheetEditor {
  private lastSinking?: Sinking & { readonly result: Worksheet };

  constructor(private readonly steps: { readonly value: Steps; set(steps: Steps): void }) {}

  get sheet(): Worksheet {
    return itemAt(this.steps.value, this.steps.value.length - 1);
  }

  /** The sinking that led to the worksheet as it stands, or else one that is still in doubt. */
  get sinking(): Sinking | undefined {
    const { sheet, lastSinking } = this;
    if (lastSinking?.result === sheet) return lastSinking;
    const inDoubt = sheet.looseSquares.map((cell) => ({ ...sheet.sink(cell), likely: undefined }));
    return inDoubt.find(({ candidates }) => candidates.length > 0);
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
    const { sheet, sinking } = this;
    const [wreck, mark] = [sheet.wreckAt(cell), markAt(sheet.marks, cell)];
    if (tool !== "sunk") {
      this.change(sheet.mark(cell, mark === tool && !wreck ? "untouched" : tool));
    } else if (wreck && wreck === sinking?.likely && mark !== "sunk") {
      // Whoever has just sunk a ship may go on to mark the rest of its squares.
      this.follow(sinking, sheet.mark(cell, "sunk"));
    } else if (wreck || mark === "sunk") {
      this.change(wreck ? sheet.withoutWreck(wreck) : sheet.mark(cell, "untouched"));
    } else {
      const next = sheet.sink(cell, sinking?.likely);
      this.follow(next, next.likely ? next.marked.withWreck(next.likely) : next.marked);
    }
  }

  private follow(sinking: Sinking, result: Worksheet): void {
    this.lastSinking = { ...sinking, result };
    this.change(result);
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

function storeStep({ fleet, touching, marks, wrecks }: Worksheet): StoredStep {
  return { fleet: [...fleet], touching, rows: makeRows(marks), wrecks: [...wrecks] };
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

export const stepsFormat: Format<Steps> = storedAs(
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
