import { type GameTypes, PLAYER } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { Progress } from "../../play/progress.ts";
import { notify } from "../ui/notices.tsx";

/** The way back to an unfinished game that another has replaced. It lasts until the new game's second move. */
export class UndoOffer<Types extends GameTypes> {
  private withdraw: (() => void) | undefined;

  /** @param progress Keeps the game across a reload or Exit. Left out in practice, which stores nothing. */
  constructor(
    private readonly restore: (match: Match<Types>) => void,
    private readonly progress?: Progress<Types>,
  ) {}

  /** Offers the first of these games that is worth going back to. */
  make(notice: string, games: readonly (Match<Types> | undefined)[]): void {
    // A second restart straight after the first must not cost the game that the first put aside.
    const leastMoves = this.withdraw ? 2 : 1;
    const game = games.find((match) => match && !match.status.over && movesByPlayer(match) >= leastMoves);
    if (!game) return;
    if (!game.record.practice) this.progress?.putAside(game);
    this.show(notice, game);
  }

  /** Makes the offer of an earlier visit again, if it still stands. */
  renew(current: Match<Types>): void {
    const game = this.progress?.aside();
    if (game?.record.seed === current.record.seed) this.end();
    else if (game) this.show("A new game replaced your unfinished one.", game);
    this.follow(current);
  }

  /** Ends the offer once the game in hand is under way. */
  follow(current: Match<Types>): void {
    if (this.withdraw && movesByPlayer(current) > 1) this.end();
  }

  /** Takes the notice down, and leaves the game stored. */
  hide(): void {
    this.withdraw?.();
    this.withdraw = undefined;
  }

  private show(notice: string, game: Match<Types>): void {
    const run = (): void => {
      this.end();
      this.restore(game);
    };
    this.hide();
    this.withdraw = notify(notice, { label: "Undo", run });
  }

  private end(): void {
    this.hide();
    this.progress?.dropAside();
  }
}

function movesByPlayer({ record }: { record: { moves: readonly { seat: number }[] } }): number {
  return record.moves.filter(({ seat }) => seat === PLAYER).length;
}
