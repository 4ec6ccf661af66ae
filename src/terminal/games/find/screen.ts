import { PLAYER } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import { type Result, unwrap } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";

import { type Find, find } from "../../../games/find/game.ts";

import { MAP_GRID, parseLocation } from "../../../games/find/location.ts";
import { FIND_RULES, tellOutcome, tellStatus, tellStep } from "../../../games/find/narration.ts";
import { type FindChoices, type FindSetup, findSetup } from "../../../games/find/setup.ts";
import { entryOf, type TopTen } from "../../../games/find/top-ten.ts";
import type { FindView, StepView } from "../../../games/find/view.ts";
import type { Context } from "../../context.ts";
import { Screen } from "../../screen.ts";
import { ScoreFile } from "../../storage/score-file.ts";
import type { Outcome, Story } from "../../story.ts";
import { moved } from "../../ui/cursor.ts";
import type { Command } from "../../ui/dialogue.ts";
import { sideBySide } from "../../ui/layout.ts";
import type { Canvas, Frame, Key, Tone } from "../../ui/terminal.ts";
import { drawLegend, drawMap, type MapMarks } from "./map.ts";
import { drawPanel } from "./panel.ts";
import { drawScores } from "./score-table.ts";
import { readScores, showScores } from "./scores.ts";
import { FindStart } from "./start.ts";

export interface FindOptions extends Partial<FindChoices> {
  /** A Top 10 file to use in place of the ordinary one. Practice is ranked in it too. */
  readonly scores?: string;
}

const FLASH_MILLISECONDS = 180;

const LEAP = 10;

/** The masked map, with the key and the player's state beside it. */
export class FindScreen extends Screen<Find> {
  readonly game = find;
  readonly help = {
    rules: FIND_RULES,
    answers: [["3 15", "unmask row 3, column 15; so do 3,15 and (3, 15)"]] as const,
    legend: drawLegend,
  };
  override readonly endingWords = ["scores"];
  private readonly start: FindStart;
  private cursor: Cell = { row: 9, column: 29 };
  /** Where the game that has just been won came in the Top 10. */
  private ranking?: { readonly list: TopTen; readonly place: number | undefined };

  constructor(
    context: Context,
    private readonly options: FindOptions = {},
  ) {
    super(context);
    this.start = new FindStart(context, options);
  }

  override commands(): Command[] {
    const run = (): Promise<void> => showScores(this.context, this.options.scores, this.ranking?.place);
    return [{ usage: "scores", meaning: "show the Top 10", run }];
  }

  async setUp(seed: string): Promise<FindSetup> {
    this.ranking = undefined;
    return unwrap(findSetup(await this.start.ask(readScores(this.context, this.options.scores)), seed));
  }

  override isAsAsked(match: Match<Find>): boolean {
    const view = match.view(PLAYER);
    const choices = ["name", "difficulty", "sonar"] as const;
    return choices.every((choice) => (this.options[choice] ?? view[choice]) === view[choice]);
  }

  draw(match: Match<Find>, canvas: Canvas, marks?: MapMarks): Frame {
    const view = match.view(PLAYER);
    const cursor = canvas.isFullScreen && !view.status.over ? this.cursor : undefined;
    const map = drawMap(view, canvas, marks ?? { cursor });
    const hasPanel = canvas.isFullScreen && canvas.columns >= 80;
    return {
      title: `${find.title} · ${view.difficulty}`,
      body: hasPanel ? sideBySide(map, drawPanel(view, canvas), 2) : map,
      status: tellStatus(view),
      prompt: "Row and column",
      preset: cursor && `${cursor.row + 1} ${cursor.column + 1}`,
      keys: "Arrows move   Tab ten right   Enter unmask   ? help   restart   quit",
    };
  }

  override press(key: Key): undefined {
    const { row, column } = this.cursor;
    this.cursor =
      key === "tab" ? { row, column: (column + LEAP) % MAP_GRID.columns } : moved(this.cursor, key, MAP_GRID);
  }

  async answer(match: Match<Find>, text: string): Promise<Result<Match<Find>>> {
    const cell = parseLocation(text);
    if (!cell.ok) return cell;
    this.cursor = cell.value;
    return match.play(PLAYER, cell.value);
  }

  async tell(_before: Match<Find>, after: Match<Find>): Promise<void> {
    const { terminal, dialogue } = this.context;
    const step = after.view(PLAYER).steps.at(-1);
    if (!step) return;
    // On a full screen the outcome takes the only line under the map.
    if (!(after.status.over && terminal.isFullScreen)) terminal.say(tellStep(step), toneOf(step));
    if (step.item) dialogue.ring();
    for (const item of [step.item, step.uncovered]) {
      if (item)
        await terminal.animate(
          (canvas) => this.draw(after, canvas, { flashing: item.cells }),
          FLASH_MILLISECONDS,
        );
    }
  }

  outcome(match: Match<Find>): Outcome | undefined {
    const outcome = tellOutcome(match.view(PLAYER));
    if (!outcome || !this.ranking) return outcome;
    const { place } = this.ranking;
    return { ...outcome, detail: `${outcome.detail}  ${place ? `Place ${place} in` : "Not in"} the Top 10.` };
  }

  override async finish(match: Match<Find>, isTallied: boolean): Promise<void> {
    const entry = entryOf(match.view(PLAYER), new Date());
    if (!entry || !(isTallied || (match.record.practice && this.options.scores !== undefined))) return;
    const stored = await new ScoreFile(this.context.dataFolder, this.options.scores).store(entry);
    if (stored.ok) this.ranking = stored.value;
    else this.context.terminal.warn(stored.reason);
  }

  async story(match: Match<Find>): Promise<Story> {
    const view = match.view(PLAYER);
    const { ranking } = this;
    return {
      title: `${find.title} · ${view.difficulty}`,
      moments: view.steps.map((step, index) => ({
        caption: tellStep(step),
        draw: (canvas) => this.draw(match.rewind(index + 1), canvas, { cursor: step.cell }).body,
      })),
      highlights: view.steps.flatMap((step, index) => (step.item ? [index] : [])),
      review: [
        (canvas) => [
          ...summarise(view),
          ...(ranking ? ["", ...drawScores(ranking.list, canvas, ranking.place)] : []),
        ],
      ],
    };
  }
}

function toneOf({ item }: StepView): Tone {
  return item ? (item.family === "trap" ? "bad" : "good") : "plain";
}

function summarise({ name, steps, par }: FindView): string[] {
  const struck = (family: string | undefined): number =>
    steps.filter((step) => step.item?.family === family).length;
  const finds = ["ship", "trap", "potion"].map((family) => counted(struck(family), family));
  return [
    `${name} took ${counted(steps.length, "step")}${par ? `, where par is ${par}` : ""}.`,
    `They struck ${finds.join(", ")} and ${counted(struck(undefined), "square")} of empty water.`,
  ];
}
