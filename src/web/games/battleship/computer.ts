import { t } from "../../../core/messages.ts";
import { EasyOpponent } from "../../../games/battleship/opponents/easy.ts";
import { NormalOpponent } from "../../../games/battleship/opponents/normal.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import { chooseMove } from "../../../games/battleship/rules/turns.ts";
import { Computer, type MoveQuestion } from "../../../play/battleship/computer.ts";
import { storage } from "../../app/storage.ts";
import { notify } from "../../ui/notices.tsx";
import { OddsWorker } from "./worker/odds-worker.ts";

/** The two simplest levels think in the page, which spares a first visit the worker's download. */
export function pageComputer(): Computer {
  const worker = new OddsWorker();
  const think = async (question: MoveQuestion): Promise<BattleshipMove> => {
    const { level, view, seed } = question;
    // The player's own move is drawn first.
    await new Promise((resolve) => setTimeout(resolve));
    if (level !== "easy" && level !== "normal") {
      const move = await worker.run((tasks) => tasks.think(question));
      if (move.ok) return move.value;
      notify(t("{reason} Until then, the computer plays at level normal.", { reason: move.reason }));
    }
    return chooseMove(level === "easy" ? new EasyOpponent() : new NormalOpponent(), view, seed);
  };
  return new Computer(storage, think, () => worker.close());
}
