import type { Outcome } from "../../../core/game.ts";
import { accept, itemAt, type Result, refuseWith, unwrap } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import { routeOfPuzzle } from "../../../games/solitaire/code.ts";
import {
  type Solitaire,
  type SolitaireSetup,
  type SolitaireView,
  TRIAL_AND_UNDO,
} from "../../../games/solitaire/game.ts";
import { adviceOfLesson } from "../../../games/solitaire/lesson.ts";
import {
  EMPTY,
  gridOf,
  type Mark,
  type Puzzle,
  SHIP,
  squareName,
  WATER,
} from "../../../games/solitaire/puzzle.ts";
import {
  type Advice,
  adviceOfCheck,
  adviceOfHint,
  isBeingFollowed,
  type Slide,
  slidesOfSolution,
} from "../../../games/solitaire/slides.ts";
import { explain, type Hint, hintFor, solutionOf } from "../../../games/solitaire/solver/solve.ts";
import { surveyOf } from "../../../games/solitaire/survey.ts";
import { makePuzzleText } from "../../../games/solitaire/text.ts";
import { lineName, solitaireRules, tellChange, tellFault, tellKind } from "../../../games/solitaire/words.ts";
import { makeSharedLink } from "../../../online/shared-link.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import { seedOfEntered } from "../../../play/solitaire/entered-puzzle.ts";
import { Marker } from "../../../play/solitaire/marker.ts";
import { tellSolved } from "../../../play/solitaire/result.ts";
import type { Context } from "../../context.ts";
import { type Past, Screen } from "../../screen.ts";
import { moved } from "../../ui/cursor.ts";
import type { Command, Help } from "../../ui/dialogue.ts";
import { padded, sideBySide, widestOf, wrapped } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Replay } from "../../ui/replay.ts";
import type { Canvas, Frame, Key } from "../../ui/terminal.ts";
import { drawFleet, drawGrid, type Picture } from "./grid.ts";
import { tellSettled, tellWhole } from "./step-lines.ts";
import { parseLine, parseSquares } from "./typed.ts";

const GAP = 3;
const WIDEST_PANEL = 38;
const MARK_WORDS = new Map<string, Mark>(
  Object.entries({
    ship: SHIP,
    s: SHIP,
    x: SHIP,
    water: WATER,
    w: WATER,
    "~": WATER,
    clear: EMPTY,
    ".": EMPTY,
  } as const),
);

const HELP: Help = {
  rules: solitaireRules(),
  answers: [
    ["B7", "turn a square to water, ship and empty; so does Space"],
    ["ship B2-B5", "mark ships; s is short for it, and alone marks the cursor's square"],
    ["water B7 C7", "mark water; so does w"],
    ["clear B7", "rub out marks; clear all rubs out every one"],
    ["row B, column 7", "fill the rest of a line with water"],
    ["undo, redo", "go back and forth; u is short for undo"],
    ["try", "begin a trial, and then keep or drop it"],
    ["hint", "where to look, and again for why; so does Tab"],
    ["check", "show the marks that are wrong"],
    ["apply", "make the marks that a hint or a check advises"],
  ],
  legend: () => ["✓ a number is met or a ship found   ! a broken rule   ? a trial's mark"],
};

/** Advice, and how far it has been shown. */
interface Shown extends Advice {
  index: number;
}

export class PuzzleScreen extends Screen<Solitaire> {
  readonly help = HELP;
  override readonly endingWords = ["link"];
  private marker?: Marker;
  private cursor = 0;
  private advice?: Shown;

  constructor(
    context: Context,
    readonly setUp: (seed: string) => SolitaireSetup | Promise<SolitaireSetup>,
    private readonly title: string,
    override readonly isAsAsked: (view: SolitaireView) => boolean = () => true,
  ) {
    super(context);
  }

  override commands(current: () => Snapshot<Solitaire> | undefined): Command[] {
    const run = async (): Promise<void> => {
      const puzzle = current()?.view.puzzle;
      if (puzzle)
        await this.context.terminal.handOver([
          ...makePuzzleText(puzzle).split("\n"),
          makeSharedLink(undefined, routeOfPuzzle(puzzle)),
        ]);
    };
    return [{ usage: "link", meaning: "show this puzzle as text and as a code, to pass on", run }];
  }

  override seedOf({ puzzle, origin }: SolitaireSetup): string | undefined {
    return origin === "entered" ? seedOfEntered(puzzle) : undefined;
  }

  override enter(game: LiveGame<Solitaire>): void {
    this.marker = new Marker(game, () => performance.now());
    this.cursor = 0;
    this.advice = undefined;
    this.context.terminal.print(() => solitaireRules());
    this.teach(game.snapshot.view);
  }

  draw({ view }: Snapshot<Solitaire>, canvas: Canvas): Frame {
    const { puzzle, marks, beforeTrial, status } = view;
    const slide = status.over ? undefined : this.advice?.slides[this.advice.index];
    const cursor = canvas.isFullScreen && !status.over ? this.cursor : undefined;
    const [fault] = surveyOf(puzzle, marks).faults;
    const notes = [
      ...(slide && canvas.isFullScreen ? [...(slide.under ?? []), slide.text, this.tellNextAdvice()] : []),
      ...(beforeTrial && !status.over ? ["A trial is open: type keep or drop to end it."] : []),
    ];
    return {
      title: this.title,
      status: tellKind(view),
      body: drawBody(
        { puzzle, marks, beforeTrial, slide: canvas.isFullScreen ? slide : undefined, cursor },
        notes,
        canvas,
      ),
      caption: fault && tellFault(puzzle, fault),
      captionTone: "bad",
      prompt: "Mark",
      preset: cursor === undefined ? undefined : squareName(puzzle, cursor),
      keys: "Arrows move   Space mark   Tab hint   row   column   undo   try   ? help   check",
    };
  }

  override press(key: Key, { view }: Snapshot<Solitaire>): string | undefined {
    if (view.status.over) return undefined;
    const grid = gridOf(view.puzzle);
    this.cursor = grid.indexOf(moved(grid.cellAt(this.cursor), key, grid));
    if (key === "escape") this.advice = undefined;
    return key === "space" ? squareName(view.puzzle, this.cursor) : key === "tab" ? "hint" : undefined;
  }

  answer(game: LiveGame<Solitaire>, text: string): Result<unknown> {
    const { marker = new Marker(game, () => 0) } = this;
    const { puzzle } = game.snapshot.view;
    const { isFullScreen } = this.context.terminal;
    const typed = plainText(text).toLowerCase();
    const [word = "", ...others] = typed.split(/\s+/);
    const rest = others.join(" ");
    const command = TRIAL_AND_UNDO.find((known) => known === (typed === "u" ? "undo" : typed));
    if (command) return marker.act(command);
    if (typed === "hint") return this.hint(game);
    if (typed === "check") return this.check(game);
    if (typed === "apply")
      return this.advice?.marking ? marker.act(this.advice.marking) : refuseWith("Ask for a hint first.");
    if (typed === "clear all") return marker.clearAll();
    if (word === "row" || word === "column") {
      const { row, column } = gridOf(puzzle).cellAt(this.cursor);
      const line =
        rest === "" && isFullScreen
          ? accept(word === "row" ? row : puzzle.rows.length + column)
          : parseLine(rest, puzzle);
      return line.ok ? marker.fill(line.value) : line;
    }
    const mark = MARK_WORDS.get(word);
    if (mark && rest === "")
      return isFullScreen
        ? marker.mark([this.cursor], mark)
        : refuseWith(`Name the squares, as in: ${word} B2-B4`);
    if (!/\d/.test(typed))
      return refuseWith(`${quoted(text)} is not an answer. Try ship B2, water C1-C4, row D or hint.`);
    const squares = parseSquares(mark ? rest : typed, puzzle);
    if (!squares.ok) return squares;
    this.cursor = squares.value.at(-1) ?? this.cursor;
    if (mark) return marker.mark(squares.value, mark);
    return squares.value.length === 1
      ? marker.cycle(this.cursor)
      : refuseWith(`Say which mark, as in: ship ${text}`);
  }

  announce({ view: before }: Snapshot<Solitaire>, { view }: Snapshot<Solitaire>): void {
    const { terminal } = this.context;
    if (!terminal.isFullScreen)
      for (const line of tellChange(view.puzzle, before.marks, view.marks)) terminal.say(line);
    if (this.advice && !isBeingFollowed(this.advice, view.marks)) this.advice = undefined;
    if (!this.advice) this.teach(view);
  }

  outcome(snapshot: Snapshot<Solitaire>): Outcome | undefined {
    return snapshot.status.over ? tellSolved(snapshot) : undefined;
  }

  /** The review is the solver's reasoning, which would spoil a puzzle that is still open. */
  override replay(past: Past<Solitaire>, title: string): Replay {
    const { puzzle, status } = past.last.view;
    const solution = status.over ? solutionOf(puzzle) : undefined;
    const explained =
      solution?.ok && this.context.terminal.isFullScreen ? explain(puzzle, solution.value) : undefined;
    const slides = explained?.ok ? slidesOfSolution(puzzle, explained.value.steps) : [];
    const pageOf = (slide: Slide) => (canvas: Canvas) =>
      drawBody({ puzzle, marks: slide.marks, slide }, [...(slide.under ?? []), slide.text], canvas).slice(1);
    const moments = past.record.moves.map((_, index) => {
      const { marks, beforeTrial } = past.after(index + 1).view;
      const caption = tellChange(puzzle, past.after(index).view.marks, marks).join(" ") || "No mark changed.";
      return { caption, draw: (canvas: Canvas) => drawBody({ puzzle, marks, beforeTrial }, [], canvas) };
    });
    return { title, review: slides.map(pageOf), moments };
  }

  /** Each time it shows more: where, why, and then the chain of each supposition. */
  private hint(game: LiveGame<Solitaire>): Result<unknown> {
    const { puzzle, marks } = game.snapshot.view;
    const { terminal } = this.context;
    if (this.advice && this.advice.slides.length > 1) {
      this.advice.index = (this.advice.index % (this.advice.slides.length - 1)) + 1;
      if (terminal.isFullScreen) return accept(undefined);
      const hint = unwrap(hintFor(puzzle, this.advice.marks));
      const lines =
        "wrong" in hint ? this.advice.slides.slice(1).map(({ text }) => text) : tellWhole(puzzle, hint);
      for (const line of lines) terminal.say(line);
      return accept(undefined);
    }
    const hint = hintFor(puzzle, marks);
    return hint.ok ? this.advise(game, adviceOfHint(puzzle, marks, hint.value)) : hint;
  }

  private check(game: LiveGame<Solitaire>): Result<unknown> {
    const { puzzle, marks } = game.snapshot.view;
    const solution = solutionOf(puzzle);
    return solution.ok ? this.advise(game, adviceOfCheck(puzzle, marks, solution.value)) : solution;
  }

  private advise(game: LiveGame<Solitaire>, advice: Advice): Result<unknown> {
    const { terminal } = this.context;
    this.advice = { ...advice, index: 0 };
    if (!terminal.isFullScreen) terminal.say(`${advice.slides[0]?.text} ${this.tellNextAdvice()}`.trim());
    return game.takeHint();
  }

  /** In the first puzzle, each step is explained without being asked for. */
  private teach({ puzzle, marks, origin, status }: SolitaireView): void {
    const hint = origin === "lesson" && !status.over ? hintFor(puzzle, marks) : undefined;
    if (!hint?.ok) return;
    this.advice = {
      ...adviceOfLesson(puzzle, marks, hint.value, `Type ${answerFor(puzzle, hint.value)}`),
      index: 0,
    };
    if (!this.context.terminal.isFullScreen) this.context.terminal.say(itemAt(this.advice.slides, 0).text);
  }

  private tellNextAdvice(): string {
    const { slides = [], index = 0, marking } = this.advice ?? {};
    const again = this.context.terminal.isFullScreen ? "Tab" : "Another hint";
    if (index === 0 && slides.length > 1) return `${again} says why.`;
    if (index < slides.length - 1) return `${again} goes through it: ${index} of ${slides.length - 1}.`;
    return marking ? "To have it done for you, type apply." : "";
  }
}

/** What to type to follow a hint. */
function answerFor(puzzle: Puzzle, hint: Hint): string {
  if ("wrong" in hint) return `clear ${squareName(puzzle, hint.wrong)}`;
  if (hint.rule === "line" && hint.wanted === 0)
    return lineName(puzzle, hint.subject).replace(/^./, (first) => first.toLowerCase());
  return tellSettled(puzzle, hint).replace(", ", ", and then ");
}

/** The grid, and beside or below it the fleet and some sentences. */
function drawBody(picture: Picture, notes: readonly string[], canvas: Canvas): string[] {
  const { puzzle, marks, slide } = picture;
  const grid = drawGrid(picture, canvas);
  const width = canvas.isFullScreen
    ? Math.min(WIDEST_PANEL, canvas.columns - widestOf(grid) - GAP - 2)
    : canvas.columns;
  const fleet = drawFleet(puzzle, surveyOf(puzzle, slide?.marks ?? marks), width, canvas);
  if (!canvas.isFullScreen) return [...grid.map((line) => line.trimEnd()), ...fleet, ...notes];
  const told = notes.flatMap((note) => [
    "",
    ...wrapped(note, width).map((line) =>
      canvas.paint(note === slide?.text ? STYLES.strong : STYLES.faint, line),
    ),
  ]);
  // The panel keeps its width, or the grid would shift with each sentence.
  const panel = [padded("", width), ...fleet, ...told].slice(0, canvas.rows - 1);
  return ["", ...sideBySide(grid, panel, GAP)];
}
