import { battleship } from "../../../games/battleship/rules/game.ts";
import { centred, padded } from "../../ui/layout.ts";
import { WHITE } from "../../ui/paint.ts";
import type { Canvas, Frame } from "../../ui/terminal.ts";
import { SEA } from "./board.ts";

const WIDTH = 64;
const HEIGHT = 13;

/** What two players at one keyboard see before each places a fleet: no board at all. */
export function drawCurtain(next: string, { isFullScreen, paint }: Canvas): Frame {
  const notice = `Pass the keyboard to ${next}`;
  const waves = Array.from({ length: HEIGHT }, (_, row) => {
    const distance = Math.abs(row - (HEIGHT - 1) / 2);
    if (distance > 1) return paint({ ink: 74, paper: SEA }, (row % 2 ? "   ~" : " ~  ").repeat(WIDTH / 4));
    return paint(
      { ink: WHITE, paper: SEA, bold: true },
      padded(centred([distance === 0 ? notice : ""], WIDTH).join(), WIDTH),
    );
  });
  return {
    title: `${battleship.title} · two players`,
    body: isFullScreen ? ["", "", ...waves] : [`${notice}.`],
    prompt: `${next}, press Enter when only you can see`,
    keys: "Enter lift the curtain   ? help   quit",
    isCurtain: true,
  };
}
