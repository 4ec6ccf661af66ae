import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { otherSeat, PLAYER, type Seat } from "../core/game.ts";
import { recordFormat } from "../core/record.ts";
import { itemAt, messageOf } from "../core/result.ts";
import { LONGEST_NAME } from "../games/battleship/rules/state.ts";
import type { GameReport } from "./batch.ts";
import { shortened } from "./report.ts";
import { nameOf, type Plan, type Series, seriesOf } from "./schedule.ts";

const NAME_WIDTH = 32;
const LONGEST_LABEL = 24;

/** Keeps the games that are worth a look as records in a folder: every forfeit, and the extremes of each series. */
export class SavedGames {
  private readonly series: readonly Series[];
  /** The game that holds each file's title so far, with how well it earns it. */
  private readonly extremes = new Map<string, { readonly report: GameReport; readonly merit: number }>();
  private readonly written: string[] = [];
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
      this.write(this.title(series, forfeit.seat, `forfeit-${game + 1}`), report);
    } else if (itemAt(this.series, series).kind) {
      this.consider(this.title(series, PLAYER, "worst"), report, shots);
      this.consider(this.title(series, PLAYER, "best"), report, -shots);
    } else {
      // Against a rival, a player's worst game is its quickest defeat.
      this.consider(this.title(series, otherSeat(winner), "worst"), report, -shots);
    }
  }

  /** Writes the extremes, and returns the paths of all the games saved. Throws if any could not be written. */
  finish(): readonly string[] {
    for (const [title, { report }] of this.extremes) this.write(title, report);
    if (this.failure) throw this.failure;
    return this.written;
  }

  /** Of equals the earliest wins, so the order in which games end makes no difference. */
  private consider(title: string, report: GameReport, merit: number): void {
    const held = this.extremes.get(title);
    if (!held || merit > held.merit || (merit === held.merit && report.game < held.report.game)) {
      this.extremes.set(title, { report, merit });
    }
  }

  /** "2-bot.py-vs-edge-worst", "2-bot.py-vs-1-hard-forfeit-17". */
  private title(series: number, seat: Seat, ending: string): string {
    const { players, kind } = itemAt(this.series, series);
    const labelOf = (side: Seat): string => {
      const player = itemAt(players, side);
      const words = itemAt(this.plan.players, player).match(/[\p{L}\p{N}_.]+/gu) ?? [];
      // A command line is best known by its script.
      const word = words.findLast((text) => /\w\.\p{L}+$/u.test(text)) ?? words.at(-1) ?? "bot";
      return `${player + 1}-${[...word].slice(-LONGEST_LABEL).join("")}`;
    };
    return `${labelOf(seat)}-vs-${kind ?? labelOf(otherSeat(seat))}-${ending}`;
  }

  /** It never replaces a file, and a failure waits for `finish`, so that it does not cost the run its results. */
  private write(title: string, { series, record }: GameReport): void {
    if (!record) return;
    const { players, kind } = itemAt(this.series, series);
    const names = players.map((player) =>
      shortened(nameOf(this.plan, player).slice(-LONGEST_NAME), NAME_WIDTH),
    );
    const setup = { ...record.setup, names: kind ? [...names, `${kind} fleet`] : names };
    let path = join(this.folder, `${title}.json`);
    for (let copy = 2; existsSync(path); copy++) path = join(this.folder, `${title}.${copy}.json`);
    try {
      writeFileSync(path, recordFormat.make({ ...record, setup }), { flag: "wx" });
      this.written.push(path);
    } catch (error) {
      this.failure ??= this.explained(error);
    }
  }

  private explained(error: unknown): Error {
    return new Error(`Games cannot be saved in ${this.folder}. ${messageOf(error)}`);
  }
}
