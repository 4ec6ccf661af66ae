import type { Outcome } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import { type Result, unwrap } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { type Find, type FindView, find, type StepView } from "../../../games/find/game.ts";
import { MAP_GRID, parseLocation } from "../../../games/find/location.ts";
import { findRules, tellOutcome, tellStatus, tellStep } from "../../../games/find/narration.ts";
import { type FindSetup, findSetup } from "../../../games/find/setup.ts";
import { entryOf } from "../../../games/find/top-ten/list.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import { type Past, Screen, type TerminalGame } from "../../screen.ts";
import { type Ranking, ScoreFile } from "../../storage/score-file.ts";
import { moved } from "../../ui/cursor.ts";
import type { Command } from "../../ui/dialogue.ts";
import { sideBySide } from "../../ui/layout.ts";
import type { Replay } from "../../ui/replay.ts";
import type { Canvas, Frame, Key, Tone } from "../../ui/terminal.ts";
import { drawLegend, drawMap, drawPanel, type MapMarks } from "./map.ts";
import { choicesOf, declareOptions, type FindFlags, type FindOptions } from "./options.ts";
import { drawScores } from "./score-table.ts";
import { readScores, showScores } from "./scores.ts";
import { FindStart } from "./start.ts";

const FLASH_MILLISECONDS = 180;

const LEAP = 10;

/** The masked map, with the key and the player's state beside it. */
class FindScreen extends Screen<Find> {
  readonly help = {
    rules: findRules(),
    answers: [["3 15", "unmask row 3, column 15; so do 3,15 and (3, 15)"]] as const,
    legend: drawLegend,
  };
  override readonly endingWords = ["scores"];
  private readonly start: FindStart;
  private cursor: Cell = { row: 9, column: 29 };
  /** Where the game that has just been won came in the Top 10. */
  private ranking?: Ranking;

  constructor(
    context: Context,
    private readonly options: FindOptions,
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

  override isAsAsked(view: FindView): boolean {
    const choices = ["name", "difficulty", "sonar"] as const;
    return choices.every((choice) => (this.options[choice] ?? view[choice]) === view[choice]);
  }

  draw({ view }: Snapshot<Find>, canvas: Canvas, marks?: MapMarks): Frame {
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

  override loneRowIn(_snapshot: Snapshot<Find>, text: string): string | undefined {
    return /^\p{Nd}+$/u.test(text) && parseLocation(`${text} 1`).ok ? text : undefined;
  }

  answer(game: LiveGame<Find>, text: string): Result<unknown> {
    const cell = parseLocation(text);
    if (!cell.ok) return cell;
    this.cursor = cell.value;
    return game.play(cell.value);
  }

  async announce(before: Snapshot<Find>, after: Snapshot<Find>): Promise<void> {
    const { terminal, dialogue } = this.context;
    const step = after.view.steps.slice(before.view.steps.length).at(-1);
    if (!step) return;
    this.rank(after);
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

  outcome({ view }: Snapshot<Find>): Outcome | undefined {
    const outcome = tellOutcome(view);
    if (!outcome || !this.ranking) return outcome;
    const { place } = this.ranking;
    return { ...outcome, detail: `${outcome.detail}  ${place ? `Place ${place} in` : "Not in"} the Top 10.` };
  }

  private rank({ view, isNewResult, isPractice }: Snapshot<Find>): void {
    const entry = entryOf(view, new Date());
    if (!entry || !(isNewResult || (isPractice && this.options.scores !== undefined))) return;
    const stored = new ScoreFile(this.context.dataFolder, this.options.scores).store(entry);
    if (stored.ok) this.ranking = stored.value;
    else this.context.terminal.warn(stored.reason);
    if (stored.ok && stored.value.original)
      this.context.terminal.warn(
        `The Top 10 is now in Flotilla's own form. The file as it was is ${stored.value.original}.`,
      );
  }

  override replay({ last: { view }, after }: Past<Find>): Replay {
    const { ranking } = this;
    return {
      title: `${find.title} · ${view.difficulty}`,
      moments: view.steps.map((step, index) => ({
        caption: tellStep(step),
        draw: (canvas) => this.draw(after(index + 1), canvas, { cursor: step.cell }).body,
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

export default {
  game: find,
  declareOptions,
  screen: (context, options) => new FindScreen(context, choicesOf(options)),
} satisfies TerminalGame<Find, FindFlags>;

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
