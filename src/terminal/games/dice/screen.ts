import type { Outcome } from "../../../core/game.ts";
import { itemAt, type Result, refuseWith } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import {
  DICE,
  type Dice,
  type DiceSetup,
  type DiceView,
  dice,
  diceSetup,
  SUM_TO_BEAT,
} from "../../../games/dice/game.ts";
import { diceRules, tellChance, tellOutcome, tellRoll } from "../../../games/dice/narration.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import { type Past, Screen, type TerminalGame } from "../../screen.ts";
import { centred, sideBySide } from "../../ui/layout.ts";
import { BLACK, type Paint, STYLES, WHITE } from "../../ui/paint.ts";
import type { Replay } from "../../ui/replay.ts";
import type { Canvas, Frame } from "../../ui/terminal.ts";

/** The three rows of pips on each face. */
const PIPS = ["   | o |   ", "o  |   |  o", "o  | o |  o", "o o|   |o o", "o o| o |o o", "o o|o o|o o"];
const TUMBLE = [3, 6, 2, 5, 1, 4];
const TUMBLE_MILLISECONDS = 55;
const WIDTH = 63;
const EXAMPLES = `
Examples:
  flotilla dice
  flotilla dice --seed lucky --plain`;

/** Five dice in a row, with the sum and the chance of winning. */
class DiceScreen extends Screen<Dice> {
  readonly help = { rules: diceRules(), answers: [["Enter", "roll the next die"]] as const };

  setUp(seed: string): DiceSetup {
    return diceSetup(seed);
  }

  override enter({ snapshot: { view } }: LiveGame<Dice>): void {
    this.context.terminal.print(() => [
      ...diceRules(),
      ...view.rolls.map((_, index) => tellRoll(view, index)),
    ]);
  }

  draw({ view }: Snapshot<Dice>, canvas: Canvas, tumbling?: number): Frame {
    const chance = view.status.over ? undefined : tellChance(view.chance);
    return {
      title: dice.title,
      body: canvas.isFullScreen ? drawTable(view, canvas.paint, tumbling) : [],
      status: canvas.isFullScreen ? `Rolled: ${view.rolls.length}/${DICE}  Sum: ${view.sum}` : chance,
      prompt: "Press Enter to roll",
      keys: "Enter roll   ? help   restart   quit",
    };
  }

  answer(game: LiveGame<Dice>, text: string): Result<unknown> {
    if ("roll".startsWith(text.toLowerCase())) return game.play("roll");
    return refuseWith(`${quoted(text)} is not a move. Press Enter alone to roll.`);
  }

  async announce(before: Snapshot<Dice>, { view }: Snapshot<Dice>): Promise<void> {
    const { terminal } = this.context;
    for (let index = before.view.rolls.length; index < view.rolls.length; index++) {
      for (const face of TUMBLE)
        await terminal.animate((canvas) => this.draw(before, canvas, face), TUMBLE_MILLISECONDS);
      terminal.say(tellRoll(view, index));
    }
  }

  outcome({ view }: Snapshot<Dice>): Outcome | undefined {
    return tellOutcome(view);
  }

  override replay({ record, after }: Past<Dice>, title: string): Replay {
    const moments = record.moves.map((_, index) => {
      const then = after(index + 1);
      return {
        caption: `${tellRoll(then.view, index)}${then.status.over ? "" : `  ${tellChance(then.view.chance)}`}`,
        draw: (canvas: Canvas) => this.draw(then, canvas).body,
      };
    });
    return { title, review: [], moments };
  }
}

export default {
  game: dice,
  declareOptions: (command) => void command.addHelpText("after", EXAMPLES),
  screen: (context) => new DiceScreen(context),
} satisfies TerminalGame<Dice>;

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
