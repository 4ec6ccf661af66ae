import { deadlineIn } from "./clock.ts";
import type { SpectatorReport } from "./match-report.ts";
import type { Greeting, ServerMessage } from "./messages.ts";
import { type ClientOptions, type ConnectionSnapshot, ServerClient } from "./server-client.ts";

interface SpectatorNews {
  readonly game?: SpectatorReport;
  /** When the clock runs out, by this device's `Date.now()`. */
  readonly deadline?: number;
}

export type SpectatorSnapshot = ConnectionSnapshot & SpectatorNews;

export interface SpectatorOptions extends ClientOptions<SpectatorSnapshot> {
  /** From the room's report. */
  readonly watchToken: string;
  /** The game's id in its room. */
  readonly game: number;
}

/** Watches one of a room's games, live or finished. */
export class SpectatorClient extends ServerClient<SpectatorNews> {
  constructor(private readonly options: SpectatorOptions) {
    super(options);
  }

  protected greeting(): Greeting {
    const { watchToken, game } = this.options;
    return { type: "watch", watchToken, game, newShotsOnly: true };
  }

  protected receive(message: ServerMessage): void {
    if (message.type !== "watched") return;
    const { game } = message;
    this.socket.markHealthy();
    this.update(
      { connection: "connected", problem: undefined },
      { game, deadline: deadlineIn(game.clock?.msLeft) },
    );
  }
}
