import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../../../core/messages.ts";
import { clamp } from "../../../core/numbers.ts";
import { itemAt, type Result } from "../../../core/result.ts";
import type { Solitaire } from "../../../games/solitaire/game.ts";
import { adviceOfLesson } from "../../../games/solitaire/lesson.ts";
import {
  type Advice,
  adviceOfCheck,
  adviceOfHint,
  isBeingFollowed,
  type Slide,
  slidesOfSolution,
} from "../../../games/solitaire/slides.ts";
import type { Hint } from "../../../games/solitaire/solver/solve.ts";
import type { LiveGame } from "../../../play/live-game.ts";
import { announce } from "../../ui/announcer.tsx";
import type { Remark } from "../../ui/remark.ts";
import { SolverWorker } from "./solver-worker.ts";

export interface Shown extends Advice {
  readonly kind: "hint" | "check" | "lesson" | "solution";
  /** Of the slide that is on the screen. */
  readonly index: number;
}

/** Asks the solver for hints, checks and the whole solution, and keeps what it said for as long as that helps. */
export class Adviser {
  /** The advice is computed, so that its words follow a change of language. */
  private readonly given = signal<
    (Pick<Shown, "kind" | "index"> & { advice: ReadonlySignal<Advice> }) | undefined
  >(undefined);
  readonly shown = computed((): Shown | undefined => {
    const { value } = this.given;
    return value && { ...value.advice.value, kind: value.kind, index: value.index };
  });
  readonly isBusy = signal(false);
  private readonly worker = new SolverWorker();
  private unsubscribe?: () => void;

  constructor(
    private readonly game: LiveGame<Solitaire>,
    private readonly remark: Remark,
  ) {}

  get slide(): Slide | undefined {
    const shown = this.shown.value;
    return shown?.slides[shown.index];
  }

  open(): void {
    this.unsubscribe = this.game.subscribe(() => this.follow());
    this.follow();
  }

  close(): void {
    this.unsubscribe?.();
    this.worker.close();
  }

  hint(): void {
    const { puzzle, marks } = this.game.snapshot.view;
    void this.show(
      "hint",
      this.worker.ask((tasks) => tasks.hintFor(puzzle, marks)),
      (hint) => adviceOfHint(puzzle, marks, hint),
    );
  }

  check(): void {
    const { puzzle, marks } = this.game.snapshot.view;
    void this.show(
      "check",
      this.worker.ask((tasks) => tasks.solutionOf(puzzle)),
      (solution) => adviceOfCheck(puzzle, marks, solution),
    );
  }

  explain(): void {
    const { puzzle, marks } = this.game.snapshot.view;
    void this.show(
      "solution",
      this.worker.ask((tasks) => tasks.explain(puzzle)),
      ({ steps }) => ({ marks, slides: slidesOfSolution(puzzle, steps) }),
    );
  }

  turnTo(wanted: number): void {
    const given = this.given.value;
    if (!given) return;
    const { slides } = given.advice.value;
    const index = clamp(wanted, 0, slides.length - 1);
    this.given.value = { ...given, index };
    announce(itemAt(slides, index).text);
  }

  dismiss(): void {
    this.given.value = undefined;
    this.follow();
  }

  /** Drops advice that the marks have left behind. In the first puzzle, the next comes unasked. */
  private follow(): void {
    const { puzzle, marks, origin, status } = this.game.snapshot.view;
    const shown = this.shown.peek();
    if (shown && isBeingFollowed(shown, marks) && (!status.over || shown.kind === "solution")) return;
    const isTeaching = origin === "lesson" && !status.over;
    // The lesson's last words stay until the next are ready, so that the grid does not flicker.
    if (!isTeaching) this.given.value = undefined;
    else
      void this.show(
        "lesson",
        this.worker.ask((tasks) => tasks.hintFor(puzzle, marks)),
        (hint) => adviceOfLesson(puzzle, marks, hint, tellGesture(hint)),
      );
  }

  private async show<Answer>(
    kind: Shown["kind"],
    asking: Promise<Result<Answer>>,
    adviceOf: (answer: Answer) => Advice,
  ): Promise<void> {
    const { marks } = this.game.snapshot.view;
    this.isBusy.value = true;
    const answer = await asking;
    this.isBusy.value = false;
    if (marks !== this.game.snapshot.view.marks) return;
    if (!answer.ok) return this.remark.refuse(answer.reason);
    this.remark.clear();
    this.given.value = { advice: computed(() => adviceOf(answer.value)), kind, index: 0 };
    this.turnTo(0);
    if (kind !== "lesson" && !this.game.snapshot.status.over) this.game.takeHint();
  }
}

function tellGesture(hint: Hint): string {
  if ("wrong" in hint) return t("Tap it until it is right, or choose Undo.");
  if (hint.ships.length > 0)
    return hint.water.length > 0
      ? t("Tap a square once for water, and twice for a ship.")
      : t("Tap each square twice, or hold it, for a ship.");
  return hint.rule === "line"
    ? t("Tap the number to fill its line with water.")
    : t("Tap a square for water, or drag along several.");
}
