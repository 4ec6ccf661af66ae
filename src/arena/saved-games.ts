import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { otherSeat, PLAYER, type Seat } from "../core/game.ts";
import { recordFormat } from "../core/record.ts";
import { printable } from "../core/text.ts";
import { LONGEST_NAME } from "../games/battleship/rules/state.ts";
import { clipped, shortened } from "../text/width.ts";
import type { GameReport } from "./batch.ts";
import type { Entrant } from "./entrants.ts";
import { makeTranscript } from "./one-game.ts";
import { prepareFolder, writing } from "./output-files.ts";
import { replayCommand } from "./replay-command.ts";
import { isShooting, measuredIn, type Plan, type Series } from "./series.ts";

const NAME_WIDTH = 32;
const LONGEST_LABEL = 24;

interface ChosenGame {
  readonly report: GameReport;
  /** The seat of the player for whom it is saved. */
  readonly seat: Seat;
  /** The end of its file's name. */
  readonly ending: string;
}

/** The best and the worst games of a series so far, each with the score that another must beat to replace it. */
type Extremes = Map<string, ChosenGame & { readonly score: number }>;

/** Keeps the games that are worth a look in a folder, with their transcripts: every forfeit, and the extremes of each series. */
export class SavedGames {
  private readonly underWay = new Map<Series, { readonly extremes: Extremes; gamesDone: number }>();
  private readonly failureText: string;
  private written = 0;
  private failure?: unknown;

  /** Throws if the folder cannot be used. */
  constructor(
    private readonly folder: string,
    private readonly plan: Plan,
  ) {
    this.failureText = `Games cannot be saved in ${folder}.`;
    writing(this.failureText, () => prepareFolder(folder));
  }

  add(series: Series, report: GameReport): void {
    if (measuredIn(series).some((player) => player.fault || !this.plan.entrants.includes(player))) return;
    const held = this.underWay.get(series) ?? { extremes: new Map(), gamesDone: 0 };
    this.underWay.set(series, held);
    const { game, winner, shots, forfeit } = report;
    if (forfeit) {
      // Only seat 0 can fire in a solo game, so one of hiding cannot be turned round.
      const seat = series.kind === "hiding" ? PLAYER : forfeit.seat;
      this.write(series, { report, seat, ending: `forfeit-${game + 1}` });
    } else if (isShooting(series)) {
      consider(held.extremes, { report, seat: PLAYER, ending: "worst" }, shots);
      consider(held.extremes, { report, seat: PLAYER, ending: "best" }, -shots);
    } else if (series.kind === "duel") {
      // Against a rival, a player's worst game is its quickest defeat.
      consider(held.extremes, { report, seat: otherSeat(winner), ending: "worst" }, -shots);
    }
    if (++held.gamesDone === series.games) this.writeExtremes(series);
  }

  /** Writes the extremes of any unfinished series, and returns how many games are saved. Throws if any could not be written. */
  finish(): number {
    for (const series of this.underWay.keys()) this.writeExtremes(series);
    if (this.failure) throw this.failure;
    return this.written;
  }

  private writeExtremes(series: Series): void {
    for (const game of this.underWay.get(series)?.extremes.values() ?? []) this.write(series, game);
    this.underWay.delete(series);
  }

  /** It never replaces a file, and a failure waits for `finish`, so that it does not cost the run its results. */
  private write(series: Series, { report, seat, ending }: ChosenGame): void {
    if (!report.kept) return;
    const { record } = report.kept;
    const { players, kind } = series;
    // A review is written for seat 0, so the player whose game this is moves there.
    const shown = (actual: Seat): Seat => (seat === PLAYER ? actual : otherSeat(actual));
    const seated = seat === PLAYER ? players : players.toReversed();
    const [own, rival = `${kind} fleet`] = seated.map(shortNameOf);
    const text = recordFormat.make({
      ...record,
      setup: { ...record.setup, first: shown(record.setup.first), names: [own, rival] },
      moves: record.moves.map((played) => ({ ...played, seat: shown(played.seat) })),
    });
    const labelled = kind === "hiding" ? measuredIn(series) : seated;
    const [ownLabel, rivalLabel = kind] = labelled.map((player) => labelOf(this.plan, player));
    const stem = join(this.folder, `${ownLabel}-vs-${rivalLabel}-${ending}`);
    let path = stem;
    for (let copy = 2; existsSync(`${path}.json`) || existsSync(`${path}.txt`); copy++)
      path = `${stem}.${copy}`;
    const transcript = `${makeTranscript(series, report)}\n\nTo play it again:\n${replayCommand(this.plan, series, report)}\n`;
    try {
      writing(this.failureText, () => {
        writeFileSync(`${path}.json`, text, { flag: "wx" });
        if (players.some(({ launch }) => launch)) writeFileSync(`${path}.txt`, transcript, { flag: "wx" });
      });
      this.written++;
    } catch (error) {
      this.failure ??= error;
    }
  }
}

/** Of equals the earliest is kept, so the order in which games end makes no difference. */
function consider(extremes: Extremes, game: ChosenGame, score: number): void {
  const key = `${game.seat}/${game.ending}`;
  const held = extremes.get(key);
  if (!held || score > held.score || (score === held.score && game.report.game < held.report.game))
    extremes.set(key, { ...game, score });
}

function shortNameOf({ name, path }: Entrant): string {
  return path
    ? clipped(printable(name).slice(0, LONGEST_NAME), NAME_WIDTH)
    : shortened(printable(name).slice(-LONGEST_NAME), NAME_WIDTH);
}

/** A player in a file's name: "1-hard", "2-Ana-Lima", or for a command line its script, as in "3-bot.py". */
function labelOf({ entrants }: Plan, player: Entrant): string {
  const words = (player.path ? player.name.normalize() : player.argument).match(/[\p{L}\p{N}_.]+/gu) ?? [
    "bot",
  ];
  const script = words.findLast((text) => /\w\.\p{L}+$/u.test(text)) ?? words.at(-1) ?? "";
  const letters = player.path
    ? [...words.join("-")].slice(0, LONGEST_LABEL)
    : [...script].slice(-LONGEST_LABEL);
  return `${entrants.indexOf(player) + 1}-${letters.join("")}`;
}
