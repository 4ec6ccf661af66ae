import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../../../../games/battleship/rules/presets.ts";
import type { Snapshot } from "../../../../play/live-game.ts";
import type { Context } from "../../../context.ts";
import type { Help } from "../../../ui/dialogue.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";
import { drawLegend } from "../board.ts";
import { PLACING_HELP, SHOT_HELP } from "../help.ts";
import { BattleshipScreen } from "../screen.ts";

export const SOLO_GOAL = "Sink five hidden ships in as few shots as you can. Nobody fires back.";

const legend = (canvas: Canvas): string[] => drawLegend(CLASSIC_RULES, canvas);

/** A hidden fleet that does not fire back. */
export class SoloScreen extends BattleshipScreen {
  protected override readonly keyWords = "";

  constructor(
    context: Context,
    private readonly title: string,
  ) {
    super(context, {});
  }

  override get help(): Help {
    return {
      rules: [
        SOLO_GOAL,
        "They are 5, 4, 3, 3 and 2 squares long, and may touch. You have one attempt, with no coach.",
      ],
      answers: SHOT_HELP,
      legend,
    };
  }

  protected override titleOf(): string {
    return this.title;
  }
}

/** Setting out a fleet for a friend to sink. */
export class HidingScreen extends SoloScreen {
  override get help(): Help {
    return {
      rules: ["Hide five ships for your friend to find. They may touch."],
      answers: PLACING_HELP,
      legend,
    };
  }

  override draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    return { ...super.draw(snapshot, canvas), status: undefined };
  }
}
