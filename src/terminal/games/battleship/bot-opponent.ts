import type { MatchDetails } from "../../../core/record.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import type { Player } from "../../../play/player.ts";
import type { Terminal } from "../../ui/terminal.ts";

/** The program of `--bot`, started at its first turn. If it fails, what it said is shown. */
export class OutsideBot implements Player<Battleship> {
  private bot?: Player<Battleship>;

  constructor(
    private readonly command: string,
    private readonly timeout: number,
    private readonly terminal: Terminal,
  ) {}

  async chooseMove(view: BattleshipView, details: MatchDetails): Promise<BattleshipMove> {
    // Loaded only now, so that other games start without it.
    const { startBot } = await import("../../../bots/bot-player.ts");
    const { BotError } = await import("../../../bots/protocol.ts");
    this.bot ??= startBot(this.command, this.timeout);
    try {
      return await this.bot.chooseMove(view, details);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      for (const line of error.errorLines ?? []) this.terminal.warn(`│ ${line}`);
      throw new Error(`The bot ${error.message}`, { cause: error });
    }
  }

  finish(view: BattleshipView): void {
    this.bot?.finish?.(view);
  }

  async close(): Promise<void> {
    await this.bot?.close?.();
  }
}

/** A bot, in the games that are against a bot. Any other game that is resumed keeps its level. */
export class BotOpponent implements Player<Battleship> {
  constructor(
    private readonly bot: OutsideBot,
    private readonly levels: Player<Battleship>,
  ) {}

  async chooseMove(view: BattleshipView, details: MatchDetails): Promise<BattleshipMove> {
    return (view.opponent === "bot" ? this.bot : this.levels).chooseMove(view, details);
  }

  finish(view: BattleshipView): void {
    if (view.opponent === "bot") this.bot.finish(view);
  }

  learn(view: BattleshipView): void {
    this.levels.learn?.(view);
  }

  close(): Promise<void> {
    return this.bot.close();
  }
}
