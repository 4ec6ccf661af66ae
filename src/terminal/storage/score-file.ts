import { copyFileSync, existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../core/encoding.ts";
import { accept, type Result, refuseWith, unwrap } from "../../core/result.ts";
import type { ScoreEntry, TopTen } from "../../games/find/top-ten/list.ts";
import { ScoreSheet } from "../../games/find/top-ten/sheet.ts";
import { causeOf, readBytes, whileLocked, writeText } from "./disk.ts";

const PROBLEMS_TOLD = 20;

/** The list after a win, and the win's place in it, if it has one. */
export interface Ranking {
  readonly list: TopTen;
  readonly place: number | undefined;
  /** Where the file as it was has been kept, if it was not in our own form. */
  readonly original?: string;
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
      const { list, problems, guess } = sheetIn(readBytes(this.path));
      if (guess) warn(`${this.path}: ${guess}`);
      for (const problem of problems.slice(0, PROBLEMS_TOLD))
        warn(`Kept but not read in ${this.path}: ${problem}`);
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
        const bytes = readBytes(this.path);
        const sheet = sheetIn(bytes);
        if (sheet.doubt) throw new Error(sheet.doubt.reason);
        const list = sheet.list.add(entry);
        const place = sheet.list.rank(entry.score);
        const text = sheet.make(list);
        if (!ScoreSheet.parse(text).ok)
          throw new Error("It would grow past the limit on lines, columns or size.");
        if (!place) return accept({ list, place });
        // Only a file that we would write in just this way loses nothing by being written again.
        const isOwnForm = !bytes?.length || bytes.equals(Buffer.from(sheet.make(sheet.list)));
        const original = isOwnForm ? undefined : this.keepOriginal(bytes);
        writeText(this.path, text);
        return accept({ list, place, original });
      });
    } catch (error) {
      return refuseWith(
        `Your score of ${entry.score} could not be stored in ${this.path}. ${causeOf(error)}`,
      );
    }
  }

  /** Copies the file, which holds these bytes, to the first name that is free or holds them already. */
  private keepOriginal(bytes: Buffer, copy = 1): string {
    const path = `${this.path}.original-${copy}`;
    if (!existsSync(path)) copyFileSync(this.path, path);
    return readBytes(path)?.equals(bytes) ? path : this.keepOriginal(bytes, copy + 1);
  }
}

function sheetIn(bytes: Buffer | undefined): ScoreSheet {
  return unwrap(ScoreSheet.parse(bytes ? unwrap(decodeText(bytes)) : ""));
}
