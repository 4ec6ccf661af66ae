import { t } from "../../../core/messages.ts";
import { EasyOpponent } from "../../../games/battleship/opponents/easy.ts";
import { NormalOpponent } from "../../../games/battleship/opponents/normal.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import { chooseMove } from "../../../games/battleship/rules/turns.ts";
import { Computer, type MoveQuestion } from "../../../play/battleship/computer.ts";
import { storage } from "../../app/storage.ts";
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
      // A win counts for the level, so no weaker one may stand in. Without the worker, it thinks in the page.
      return move.ok ? move.value : thinkInPage(question, move.reason);
    }
    return chooseMove(level === "easy" ? new EasyOpponent() : new NormalOpponent(), view, seed);
  };
  return new Computer(storage, think, () => worker.close());
}

async function thinkInPage(question: MoveQuestion, reason: string): Promise<BattleshipMove> {
  const { think } = await import("../../../play/battleship/think.ts").catch((cause: unknown) => {
    throw new Error(
      t("{reason} The computer cannot move until you reload the page. Your game is saved.", { reason }),
      { cause },
    );
  });
  return think(question);
}
