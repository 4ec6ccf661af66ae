import { Option } from "commander";
import { mayMove, type Outcome, PLAYER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import {
  LOSING_SUM,
  parseSticks,
  STICKS_LEVELS,
  type Sticks,
  type SticksLevel,
  type SticksMove,
  type SticksSetup,
  type SticksView,
  sticks,
} from "../../../games/sticks/game.ts";
import {
  sticksRules,
  tellOutcome,
  tellStatus,
  tellTurn,
  tellTurnAndSum,
} from "../../../games/sticks/narration.ts";
import { type ReviewedTurn, reviewSticks, tellSecret } from "../../../games/sticks/review.ts";
import { sticksComputer } from "../../../games/sticks/strategy.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import { type Past, Screen, type TerminalGame } from "../../screen.ts";
import { centred, wrapped } from "../../ui/layout.ts";
import { type Paint, STYLES, type Style } from "../../ui/paint.ts";
import type { Replay } from "../../ui/replay.ts";
import type { Canvas, Frame, Key } from "../../ui/terminal.ts";

const GOLD: Style = { ink: 172, bold: true };
/** A stick from its head down, for the player, the computer and a stick that is only proposed. */
const STICKS = {
  0: { parts: "●┃┃┃┃", style: GOLD },
  1: { parts: "○║║║║", style: STYLES.accent },
  proposed: { parts: "◌┊┊┊┊", style: GOLD },
  none: { parts: "    ·", style: STYLES.faint },
} satisfies Record<string, { parts: string; style: Style }>;
const THINKING_MILLISECONDS = 450;
const WIDTH = 3 * (LOSING_SUM + 1);
const EXAMPLES = `
Examples:
  flotilla sticks
  flotilla sticks --level perfect`;

/** A row of places for 21 sticks, which the two sides fill from the left. */
class SticksScreen extends Screen<Sticks> {
  readonly help = { rules: sticksRules(), answers: [["1 or 2", "place that many sticks"]] as const };
  private proposed: SticksMove = 1;

  constructor(
    context: Context,
    private readonly level: SticksLevel = "random",
  ) {
    super(context);
  }

  setUp(): SticksSetup {
    return { level: this.level };
  }

  override isAsAsked({ level }: SticksView): boolean {
    return level === this.level;
  }

  override enter(): void {
    this.context.terminal.print(() => sticksRules());
  }

  draw({ view }: Snapshot<Sticks>, { isFullScreen, paint }: Canvas): Frame {
    const isMyTurn = mayMove(view.status, PLAYER);
    return {
      title: `${sticks.title} · ${view.level}`,
      body: isFullScreen ? drawTable(view, isMyTurn ? this.proposed : 0, paint) : [],
      status: tellStatus(view),
      prompt: "Place 1 or 2 sticks",
      preset: isFullScreen ? String(this.proposed) : undefined,
      keys: "← → one or two   Enter place   ? help   restart   quit",
    };
  }

  override press(key: Key): undefined {
    if (key === "left" || key === "down") this.proposed = 1;
    if (key === "right" || key === "up") this.proposed = 2;
  }

  answer(game: LiveGame<Sticks>, text: string): Result<unknown> {
    const move = parseSticks(text);
    return move.ok ? game.play(move.value) : move;
  }

  async announce(before: Snapshot<Sticks>, after: Snapshot<Sticks>): Promise<void> {
    const { terminal } = this.context;
    for (const turn of after.view.turns.slice(before.view.turns.length)) terminal.say(tellTurn(turn));
    if (!after.isBusy) return;
    const scene = (canvas: Canvas): Frame => this.draw(after, canvas);
    terminal.show(scene);
    await terminal.animate(scene, THINKING_MILLISECONDS);
  }

  outcome({ view }: Snapshot<Sticks>): Outcome | undefined {
    return tellOutcome(view);
  }

  override replay({ last, after }: Past<Sticks>, title: string): Replay {
    const { turns, decisive, summary } = reviewSticks(last.view);
    const picture = (turn: number, { isFullScreen, paint }: Canvas): string[] =>
      isFullScreen ? drawTable(after(turn).view, 0, paint) : [];
    const review = (canvas: Canvas): string[] => [
      ...picture(turns.length, canvas)
        .slice(1)
        .concat(canvas.isFullScreen ? [""] : []),
      ...[summary, tellSecret()].flatMap((line) => (canvas.isFullScreen ? wrapped(line, WIDTH) : [line])),
    ];
    return {
      title,
      moments: turns.map((turn) => ({
        caption: captionFor(turn),
        draw: (canvas) => picture(turn.turn, canvas),
      })),
      review: last.status.over ? [review] : [],
      highlights: decisive && [decisive.turn - 1],
    };
  }
}

export default {
  game: sticks,
  computer: () => sticksComputer,
  settings: [{ name: "level", words: STICKS_LEVELS, preset: "random" }],
  declareOptions(command) {
    const level = new Option("--level <L>", "how the computer plays")
      .choices(STICKS_LEVELS)
      .default("random");
    command.addOption(level).addHelpText("after", EXAMPLES);
  },
  screen: (context, { level }) => new SticksScreen(context, level),
} satisfies TerminalGame<Sticks, SticksSetup>;

function captionFor(turn: ReviewedTurn): string {
  const verdict = { kept: "That forces a win.", slipped: `Placing ${turn.best} forced a win.`, behind: "" }[
    turn.verdict
  ];
  return `Turn ${turn.turn}: ${tellTurnAndSum(turn)} ${verdict}`.trimEnd();
}

function drawTable({ turns, sum }: SticksView, proposed: number, paint: Paint): string[] {
  const laid = turns.flatMap(({ by, sticks }) => Array.from({ length: sticks }, () => STICKS[by]));
  const places = Array.from(
    { length: LOSING_SUM + 1 },
    (_, index) =>
      laid[index] ??
      (index < sum + proposed ? STICKS.proposed : index < LOSING_SUM ? STICKS.none : undefined),
  );
  const row = (part: number): string =>
    places.map((stick) => paint(stick?.style ?? {}, ` ${stick?.parts[part] ?? " "} `)).join("");
  const numbers = places.map((stick, index) => {
    const style = index + 1 >= LOSING_SUM ? STYLES.bad : index + 1 === sum ? STYLES.strong : STYLES.faint;
    return stick ? paint(style, `${String(index + 1).padStart(2)} `) : "";
  });
  const key = `${paint(STICKS[0].style, "● you")}     ${paint(STICKS[1].style, "○ the computer")}`;
  const middle = (line: string): string[] => centred([line], WIDTH);
  return [
    "",
    "",
    ...middle(`Whoever places stick ${LOSING_SUM} loses.`),
    "",
    "",
    ...[0, 1, 2, 3, 4].map(row),
    numbers.join(""),
    "",
    ...middle(key),
  ];
}
