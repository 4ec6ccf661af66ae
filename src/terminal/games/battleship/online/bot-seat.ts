import { once } from "node:events";
import { mayMove } from "../../../../core/game.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { PublicRoom } from "../../../../online/room.ts";
import type { LiveGame, Snapshot } from "../../../../play/live-game.ts";
import type { Player } from "../../../../play/player.ts";
import type { Terminal } from "../../../ui/terminal.ts";

export interface JoinOptions {
  readonly name?: string;
  /** The command line of a bot that plays the seat. */
  readonly bot?: string;
  /** Which public room to enter. */
  readonly rules?: PublicRoom;
  readonly timeout: number;
}

/** What `playTurns` does in place of asking a person: the bot moves if it may, and then news is awaited. */
export function turnsOfBot(
  bot: Player<Battleship>,
  game: LiveGame<Battleship>,
  terminal: Terminal,
): (news: AbortSignal) => Promise<void> {
  const details = { seed: String(game.random("bot").below(2 ** 30)) };
  return async (news) => {
    // With no question to bring them, the lines so far are printed now.
    terminal.print(() => []);
    const asked = game.snapshot;
    if (mayMove(asked.status, asked.seat) && asked.pending.length === 0) {
      const move = await bot.chooseMove(asked.view, details);
      // The clock may have played this turn while the bot was thinking.
      const played = isSameTurn(asked, game.snapshot) ? game.play(move) : undefined;
      if (played?.ok === false && !news.aborted) throw new Error(played.reason);
    }
    if (!news.aborted) await once(news, "abort");
  };
}

function isSameTurn(then: Snapshot<Battleship>, now: Snapshot<Battleship>): boolean {
  return (
    !now.status.over &&
    now.view.own.ready === then.view.own.ready &&
    now.view.shots.length === then.view.shots.length
  );
}
