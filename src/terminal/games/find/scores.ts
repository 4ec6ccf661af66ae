import { find } from "../../../games/find/game.ts";
import { TopTen } from "../../../games/find/top-ten/list.ts";
import type { Context } from "../../context.ts";
import { ScoreFile } from "../../storage/score-file.ts";
import { drawScores } from "./score-table.ts";

/** The Top 10, or after a warning an empty list: trouble with the file never stops a game. */
export function readScores({ terminal, dataFolder }: Context, chosenFile?: string): TopTen {
  const warn = (text: string): void => terminal.warn(text);
  const list = new ScoreFile(dataFolder, chosenFile).read(warn);
  if (!list.ok) warn(list.reason);
  return list.ok ? list.value : new TopTen();
}

export function showScores(context: Context, chosenFile?: string, place?: number): Promise<void> {
  const list = readScores(context, chosenFile);
  return context.dialogue.page(find.title, (canvas) => drawScores(list, canvas, place));
}
