import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../core/encoding.ts";
import { accept, type Result, refuseWith, unwrap } from "../../core/result.ts";
import { ScoreSheet, tellProblem } from "../../games/find/score-sheet.ts";
import type { ScoreEntry, TopTen } from "../../games/find/top-ten.ts";
import { causeOf, readBytes, whileLocked, writeText } from "./disk.ts";

const PROBLEMS_TOLD = 20;
const NOT_SCORES = "It does not look like a Top 10. If it is one, give it a header with Name and Score.";

/** The list after a win, and the win's place in it, if it has one. */
export interface Ranking {
  readonly list: TopTen;
  readonly place: number | undefined;
}

/** The Top 10 on disk. Any number of games may store a score in it at once. */
export class ScoreFile {
  private readonly path: string;

  /** @param chosen The file that the player named, if any. */
  constructor(dataFolder: string, chosen?: string) {
    this.path = chosen ?? join(dataFolder, "top10.txt");
  }

  /** The list, with a warning for each row that is left out of it. A missing file is an empty list. */
  read(warn: (text: string) => void): Result<TopTen> {
    try {
      const { list, problems } = this.sheet();
      for (const problem of problems.slice(0, PROBLEMS_TOLD))
        warn(`Kept but not read in ${this.path}: ${tellProblem(problem)}`);
      if (problems.length > PROBLEMS_TOLD)
        warn(`${problems.length - PROBLEMS_TOLD} more rows could not be read.`);
      return accept(list);
    } catch (error) {
      return refuseWith(`Could not read the Top 10 in ${this.path}. ${causeOf(error)}`);
    }
  }

  /** Adds a win if it ranks. A file that cannot be read is left as it is. */
  store(entry: ScoreEntry): Result<Ranking> {
    try {
      // Every link to one file must lead to one lock.
      const realPath = existsSync(this.path) ? realpathSync(this.path) : this.path;
      return whileLocked(realPath, () => {
        const sheet = this.sheet();
        if (!sheet.isSurelyScores) throw new Error(NOT_SCORES);
        const list = sheet.list.add(entry);
        const place = sheet.list.rank(entry.score);
        const text = sheet.make(list);
        if (!ScoreSheet.parse(text).ok)
          throw new Error("It would grow past the limit on lines, columns or size.");
        if (place) writeText(this.path, text);
        return accept({ list, place });
      });
    } catch (error) {
      return refuseWith(
        `Your score of ${entry.score} could not be stored in ${this.path}. ${causeOf(error)}`,
      );
    }
  }

  private sheet(): ScoreSheet {
    const bytes = readBytes(this.path);
    return bytes ? unwrap(ScoreSheet.parse(decodeText(bytes))) : ScoreSheet.EMPTY;
  }
}
