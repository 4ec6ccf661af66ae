import { PLAYER } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { itemAt, type Result, refuse } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import { DICE, SUM_TO_BEAT } from "../../../games/dice/chances.ts";
import { type Dice, type DiceSetup, type DiceView, dice, diceSetup } from "../../../games/dice/game.ts";
import { DICE_RULES, tellChance, tellOutcome, tellRoll } from "../../../games/dice/narration.ts";
import { Screen } from "../../screen.ts";
import type { Outcome, Story } from "../../story.ts";
import { centred, sideBySide } from "../../ui/layout.ts";
import { BLACK, type Paint, STYLES, WHITE } from "../../ui/paint.ts";
import type { Canvas, Frame } from "../../ui/terminal.ts";

/** The three rows of pips on each face. */
const PIPS = ["   | o |   ", "o  |   |  o", "o  | o |  o", "o o|   |o o", "o o| o |o o", "o o|o o|o o"];
const TUMBLE = [3, 6, 2, 5, 1, 4];
const TUMBLE_MILLISECONDS = 55;
const WIDTH = 63;

/** Five dice in a row, with the sum and the chance of winning. */
export class DiceScreen extends Screen<Dice> {
  readonly game = dice;
  readonly help = { rules: DICE_RULES, answers: [["Enter", "roll the next die"]] as const };

  async setUp(seed: string): Promise<DiceSetup> {
    return diceSetup(seed);
  }

  override async enter(match: Match<Dice>): Promise<void> {
    const view = match.view(PLAYER);
    this.context.terminal.print(() => [
      ...DICE_RULES,
      ...view.rolls.map((_, index) => tellRoll(view, index)),
    ]);
  }

  draw(match: Match<Dice>, canvas: Canvas, tumbling?: number): Frame {
    const view = match.view(PLAYER);
    const chance = view.status.over ? undefined : tellChance(view.chance);
    return {
      title: dice.title,
      body: canvas.isFullScreen ? drawTable(view, canvas.paint, tumbling) : [],
      status: canvas.isFullScreen ? `Rolled: ${view.rolls.length}/${DICE}  Sum: ${view.sum}` : chance,
      prompt: "Press Enter to roll",
      keys: "Enter roll   ? help   restart   quit",
    };
  }

  async answer(match: Match<Dice>, text: string): Promise<Result<Match<Dice>>> {
    if ("roll".startsWith(text.toLowerCase())) return match.play(PLAYER, "roll");
    return refuse(`${quoted(text)} is not a move. Press Enter alone to roll.`);
  }

  async tell(before: Match<Dice>, after: Match<Dice>): Promise<void> {
    const { terminal } = this.context;
    for (const face of TUMBLE)
      await terminal.animate((canvas) => this.draw(before, canvas, face), TUMBLE_MILLISECONDS);
    const view = after.view(PLAYER);
    terminal.say(tellRoll(view, view.rolls.length - 1));
  }

  outcome(match: Match<Dice>): Outcome | undefined {
    return tellOutcome(match.view(PLAYER));
  }

  async story(match: Match<Dice>): Promise<Story> {
    const moments = match.record.moves.map((_, index) => {
      const then = match.rewind(index + 1);
      const view = then.view(PLAYER);
      return {
        caption: `${tellRoll(view, index)}${view.status.over ? "" : `  ${tellChance(view.chance)}`}`,
        draw: (canvas: Canvas) => this.draw(then, canvas).body,
      };
    });
    return { title: dice.title, review: [], moments };
  }
}

function drawTable({ rolls, sum, chance, status }: DiceView, paint: Paint, tumbling?: number): string[] {
  const faces = Array.from({ length: DICE }, (_, die) => (die === rolls.length ? tumbling : rolls[die]));
  const row = faces.map((face) => drawDie(face, paint)).reduce((left, right) => sideBySide(left, right, 2));
  const filled = Math.round((WIDTH * chance.wins) / chance.outcomes);
  const needed = SUM_TO_BEAT + 1 - sum;
  const progress = needed > 0 ? `${needed} ${status.over ? "short" : "more needed"}` : `over ${SUM_TO_BEAT}`;
  const middle = (line: string): string[] => centred([line], WIDTH);
  return [
    "",
    "",
    ...middle(`Roll five dice. A sum over ${SUM_TO_BEAT} wins.`),
    "",
    "",
    ...row,
    "",
    ...middle(`${paint(STYLES.strong, `Sum: ${sum}`)}   ${paint(STYLES.faint, progress)}`),
    "",
    "",
    paint(STYLES.good, "█".repeat(filled)) + paint(STYLES.faint, "░".repeat(WIDTH - filled)),
    ...middle(status.over ? "" : tellChance(chance)),
  ];
}

function drawDie(face: number | undefined, paint: Paint): string[] {
  const pips = (face ? itemAt(PIPS, face - 1) : "   | ? |   ").split("|");
  const inside = pips.map((line) => `│  ${[...line.replaceAll("o", "●")].join(" ")}  │`);
  const style = face ? { ink: BLACK, paper: WHITE } : STYLES.faint;
  return ["╭─────────╮", ...inside, "╰─────────╯"].map((line) => paint(style, line));
}
