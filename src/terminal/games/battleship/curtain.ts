import type { Seat } from "../../../core/game.ts";
import { battleship } from "../../../games/battleship/rules/game.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import { centred } from "../../ui/layout.ts";
import { WHITE } from "../../ui/paint.ts";
import type { Canvas, Frame } from "../../ui/terminal.ts";
import { SEA } from "./board.ts";

const WIDTH = 56;
const HEIGHT = 13;

/** What two players at one keyboard see between turns: no board at all. */
export function drawCurtain(next: Seat, { isFullScreen, paint }: Canvas): Frame {
  const notice = `Pass the keyboard to ${playerName(next)}`;
  const waves = Array.from({ length: HEIGHT }, (_, row) => {
    const distance = Math.abs(row - (HEIGHT - 1) / 2);
    if (distance > 1) return paint({ ink: 74, paper: SEA }, (row % 2 ? "   ~" : " ~  ").repeat(WIDTH / 4));
    return paint(
      { ink: WHITE, paper: SEA, bold: true },
      centred([distance === 0 ? notice : ""], WIDTH)
        .join()
        .padEnd(WIDTH),
    );
  });
  return {
    title: `${battleship.title} · two players`,
    body: isFullScreen ? ["", "", ...waves] : [`${notice}.`],
    prompt: `${playerName(next)}, press Enter when only you can see`,
    keys: "Enter lift the curtain   ? help   quit",
    isCurtain: true,
  };
}
