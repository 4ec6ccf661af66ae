import { namingOf } from "../../../../core/naming.ts";
import { CLASSIC_RULES } from "../../../../games/battleship/rules/presets.ts";
import type { Context } from "../../../context.ts";
import type { Canvas } from "../../../ui/terminal.ts";
import { drawLegend } from "../board.ts";
import { firingHelp, placingHelp } from "../help.ts";
import { BattleshipScreen } from "../screen.ts";

export const SOLO_GOAL = "Sink five hidden ships in as few shots as you can. Nobody fires back.";

const legend = (canvas: Canvas): string[] => drawLegend(CLASSIC_RULES, canvas);

/** A hidden fleet that does not fire back. */
export function soloScreen(context: Context, title: string, headline?: string): BattleshipScreen {
  const rules = [
    SOLO_GOAL,
    "They are 5, 4, 3, 3 and 2 squares long, and may touch. You have one attempt, with no coach.",
  ];
  return new BattleshipScreen(context, {}, undefined, {
    title,
    headline,
    help: { rules, answers: firingHelp(namingOf(context.coordinates, CLASSIC_RULES.size), "single"), legend },
  });
}

/** Setting out a fleet for a friend to sink. */
export function hidingScreen(context: Context, title: string): BattleshipScreen {
  const rules = ["Hide five ships for your friend to find. They may touch."];
  return new BattleshipScreen(context, {}, undefined, {
    title,
    help: { rules, answers: placingHelp(namingOf(context.coordinates, CLASSIC_RULES.size)), legend },
  });
}
