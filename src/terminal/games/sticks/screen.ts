import { mayMove, PLAYER } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import type { Result } from "../../../core/result.ts";
import {
  LOSING_SUM,
  parseSticks,
  type Sticks,
  type SticksLevel,
  type SticksMove,
  type SticksSetup,
  type SticksView,
  sticks,
} from "../../../games/sticks/game.ts";
import {
  STICKS_RULES,
  tellOutcome,
  tellStatus,
  tellTurn,
  tellTurnAndSum,
} from "../../../games/sticks/narration.ts";
import { type ReviewedTurn, reviewSticks, STICKS_SECRET } from "../../../games/sticks/review.ts";
import { withComputerMove } from "../../../games/sticks/strategy.ts";
import type { Context } from "../../context.ts";
import { Screen } from "../../screen.ts";
import type { Outcome, Story } from "../../story.ts";
import { centred, wrapped } from "../../ui/layout.ts";
import { type Paint, STYLES, type Style } from "../../ui/paint.ts";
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

/** A row of places for 21 sticks, which the two sides fill from the left. */
export class SticksScreen extends Screen<Sticks> {
  readonly game = sticks;
  readonly help = { rules: STICKS_RULES, answers: [["1 or 2", "place that many sticks"]] as const };
  private proposed: SticksMove = 1;

  constructor(
    context: Context,
    private readonly level: SticksLevel = "random",
  ) {
    super(context);
  }

  async setUp(): Promise<SticksSetup> {
    return { level: this.level };
  }

  override isAsAsked({ record }: Match<Sticks>): boolean {
    return record.setup.level === this.level;
  }

  override async enter(): Promise<void> {
    this.context.terminal.print(() => STICKS_RULES);
  }

  draw(match: Match<Sticks>, { isFullScreen, paint }: Canvas): Frame {
    const view = match.view(PLAYER);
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

  async answer(match: Match<Sticks>, text: string): Promise<Result<Match<Sticks>>> {
    const move = parseSticks(text);
    return move.ok ? match.play(PLAYER, move.value) : move;
  }

  override async reply(match: Match<Sticks>): Promise<Match<Sticks>> {
    return withComputerMove(match);
  }

  async tell(before: Match<Sticks>, after: Match<Sticks>): Promise<void> {
    const { terminal } = this.context;
    const { turns } = after.view(PLAYER);
    for (const turn of turns.slice(before.record.moves.length)) {
      terminal.say(tellTurn(turn));
      if (turn.turn === turns.length) break;
      const scene = (canvas: Canvas): Frame => this.draw(after.rewind(turn.turn), canvas);
      terminal.show(scene);
      await terminal.animate(scene, THINKING_MILLISECONDS);
    }
  }

  outcome(match: Match<Sticks>): Outcome | undefined {
    return tellOutcome(match.view(PLAYER));
  }

  async story(match: Match<Sticks>): Promise<Story> {
    const { turns, decisive, summary } = reviewSticks(match.view(PLAYER));
    const picture = (turn: number, { isFullScreen, paint }: Canvas): string[] =>
      isFullScreen ? drawTable(match.rewind(turn).view(PLAYER), 0, paint) : [];
    const review = (canvas: Canvas): string[] => [
      ...picture(turns.length, canvas)
        .slice(1)
        .concat(canvas.isFullScreen ? [""] : []),
      ...[summary, STICKS_SECRET].flatMap((line) => (canvas.isFullScreen ? wrapped(line, WIDTH) : [line])),
    ];
    return {
      title: sticks.title,
      moments: turns.map((turn) => ({
        caption: captionFor(turn),
        draw: (canvas) => picture(turn.turn, canvas),
      })),
      review: match.status.over ? [review] : [],
      highlights: decisive && [decisive.turn - 1],
    };
  }
}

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
