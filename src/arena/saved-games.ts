import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { otherSeat, PLAYER, type Seat } from "../core/game.ts";
import { recordFormat } from "../core/record.ts";
import { itemAt, messageOf } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { LONGEST_NAME } from "../games/battleship/rules/state.ts";
import { shortened } from "../text/width.ts";
import type { GameReport } from "./batch.ts";
import { type Plan, playerName, type Series, seriesOf } from "./schedule.ts";

const NAME_WIDTH = 32;
const LONGEST_LABEL = 24;

interface ChosenGame {
  readonly report: GameReport;
  /** The seat of the player for whom it is saved. */
  readonly seat: Seat;
  /** The end of its file's name. */
  readonly ending: string;
}

/** Keeps the games that are worth a look as records in a folder: every forfeit, and the extremes of each series. */
export class SavedGames {
  private readonly series: readonly Series[];
  /** The best and the worst games so far, each with the score that another must beat to replace it. */
  private readonly extremes = new Map<string, { readonly game: ChosenGame; readonly score: number }>();
  private written = 0;
  private failure?: Error;

  /** Throws if the folder cannot be used, so that this is known before any game is played. */
  constructor(
    private readonly folder: string,
    private readonly plan: Plan,
  ) {
    this.series = seriesOf(plan);
    try {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    } catch (error) {
      throw this.explained(error);
    }
  }

  add(report: GameReport): void {
    const { series, game, winner, shots, forfeit } = report;
    if (forfeit) {
      this.write({ report, seat: forfeit.seat, ending: `forfeit-${game + 1}` });
    } else if (itemAt(this.series, series).kind) {
      this.consider({ report, seat: PLAYER, ending: "worst" }, shots);
      this.consider({ report, seat: PLAYER, ending: "best" }, -shots);
    } else {
      // Against a rival, a player's worst game is its quickest defeat.
      this.consider({ report, seat: otherSeat(winner), ending: "worst" }, -shots);
    }
  }

  /** Writes the extremes, and returns how many games are saved. Throws if any could not be written. */
  finish(): number {
    for (const { game } of this.extremes.values()) this.write(game);
    if (this.failure) throw this.failure;
    return this.written;
  }

  /** Of equals the earliest is kept, so the order in which games end makes no difference. */
  private consider(game: ChosenGame, score: number): void {
    const key = `${game.report.series}/${game.seat}/${game.ending}`;
    const held = this.extremes.get(key);
    if (!held || score > held.score || (score === held.score && game.report.game < held.game.report.game)) {
      this.extremes.set(key, { game, score });
    }
  }

  /** It never replaces a file, and a failure waits for `finish`, so that it does not cost the run its results. */
  private write({ report: { series, record }, seat, ending }: ChosenGame): void {
    if (!record) return;
    const { players, kind } = itemAt(this.series, series);
    // A review is written for seat 0, so the player whose game this is moves there.
    const shown = (actual: Seat): Seat => (seat === PLAYER ? actual : otherSeat(actual));
    const seated = seat === PLAYER ? players : players.toReversed();
    const [own, rival = `${kind} fleet`] = seated.map((player) =>
      shortened(printable(playerName(this.plan, player)).slice(-LONGEST_NAME), NAME_WIDTH),
    );
    const text = recordFormat.make({
      ...record,
      setup: { ...record.setup, first: shown(record.setup.first), names: [own, rival] },
      moves: record.moves.map((played) => ({ ...played, seat: shown(played.seat) })),
    });
    const [ownLabel, rivalLabel = kind] = seated.map((player) => labelOf(this.plan, player));
    const stem = join(this.folder, `${ownLabel}-vs-${rivalLabel}-${ending}`);
    let path = `${stem}.json`;
    for (let copy = 2; existsSync(path); copy++) path = `${stem}.${copy}.json`;
    try {
      writeFileSync(path, text, { flag: "wx" });
      this.written++;
    } catch (error) {
      this.failure ??= this.explained(error);
    }
  }

  private explained(error: unknown): Error {
    return new Error(`Games cannot be saved in ${this.folder}. ${messageOf(error)}`);
  }
}

/** A player in a file's name: "1-hard", or for a command line its script, as in "2-bot.py". */
function labelOf({ players }: Plan, player: number): string {
  const words = itemAt(players, player).match(/[\p{L}\p{N}_.]+/gu) ?? [];
  const word = words.findLast((text) => /\w\.\p{L}+$/u.test(text)) ?? words.at(-1) ?? "bot";
  return `${player + 1}-${[...word].slice(-LONGEST_LABEL).join("")}`;
}
