import { aimOf } from "../../games/battleship/review/aim.ts";
import type { GameReport } from "../batch.ts";
import type { Entrant } from "../entrants.ts";
import { isShooting, SERIES_KINDS, type Series } from "../series.ts";
import type { SquareCounts } from "./charts.ts";

export interface PlayedGame {
  readonly series: Series;
  readonly report: GameReport;
}

/** How one player plays, gathered for its page. The order in which games end makes no difference. */
export class Portrait {
  readonly fired: SquareCounts;
  readonly hidden: SquareCounts;
  /** The longest game that it finished. */
  worst?: PlayedGame;
  firstForfeit?: PlayedGame;
  gamesJudged = 0;
  private aimEarned = 0;
  private aimOnOffer = 0;

  constructor(
    readonly player: Entrant,
    size: number,
  ) {
    const noCounts = (): SquareCounts => ({ games: 0, counts: Array<number>(size ** 2).fill(0) });
    [this.fired, this.hidden] = [noCounts(), noCounts()];
  }

  /** As in a review: 0 for guessing, and 1 for the likeliest square every time. */
  get aim(): number | undefined {
    return this.aimOnOffer > 0
      ? aimOf({ aimEarned: this.aimEarned, aimOnOffer: this.aimOnOffer })
      : undefined;
  }

  add(played: PlayedGame): void {
    const { series, report } = played;
    const { forfeit, squares, aim, shots } = report;
    if (forfeit && series.players[forfeit.seat] === this.player && isEarlier(played, this.firstForfeit))
      this.firstForfeit = played;
    if (!squares) return;
    const used = isShooting(series) ? this.fired : this.hidden;
    used.games++;
    for (const square of squares) used.counts[square] = (used.counts[square] ?? 0) + 1;
    if (!isShooting(series)) return;
    const most = this.worst?.report.shots ?? 0;
    if (shots > most || (shots === most && isEarlier(played, this.worst))) this.worst = played;
    if (!aim) return;
    this.gamesJudged++;
    this.aimEarned += aim.aimEarned;
    this.aimOnOffer += aim.aimOnOffer;
  }
}

function isEarlier(one: PlayedGame, other: PlayedGame | undefined): boolean {
  if (!other) return true;
  const kindOf = ({ series }: PlayedGame): number => SERIES_KINDS.indexOf(series.kind);
  return (kindOf(one) - kindOf(other) || one.report.game - other.report.game) < 0;
}
