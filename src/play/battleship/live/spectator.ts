import { tellShot } from "../../../games/battleship/rules/narration.ts";
import { deadlineIn } from "../../../online/clock.ts";
import type { SpectatorReport } from "../../../online/match-report.ts";
import type { RoomGame, RoomReport } from "../../../online/room.ts";
import {
  type ConnectionState,
  type ServerAccess,
  ServerConnection,
} from "../../../online/server-connection.ts";
import { namesIn } from "./room-words.ts";

/** The view and the record have both members' names. They are missing until the server has answered. */
export interface SpectatorSnapshot extends ConnectionState, Partial<SpectatorReport> {
  readonly deadline?: number;
  /** How many shots had been fired when the spectator came. */
  readonly shotsAtFirst?: number;
}

type Names = readonly [string, string];
type Shown = Pick<SpectatorSnapshot, "view" | "record">;

/** Watches one of a room's games, live or finished. */
export class Spectator {
  snapshot: SpectatorSnapshot = { connection: "connecting" };
  private readonly connection: ServerConnection;
  private names: Names;
  private known: Omit<SpectatorSnapshot, keyof ConnectionState> = {};

  /** @param onChange Is given the shots that are new, in words. */
  constructor(
    server: ServerAccess,
    room: RoomReport,
    private readonly game: RoomGame,
    private readonly onChange: (news: string[]) => void,
  ) {
    this.names = namesIn(room, game);
    this.connection = new ServerConnection(
      { ...server, isPatient: true },
      {
        greeting: () => ({
          type: "watch",
          watchToken: (room.pastRounds[game.round ?? -1] ?? room).watchToken ?? "",
          game: game.id,
          newShotsOnly: true,
        }),
        receive: (message) => {
          if (message.type !== "watched") return;
          const { view, record, clock } = message.game;
          this.known = {
            // The record stays the same object, so that its review is worked out once.
            ...withNames({ view, record }, this.names),
            ...(this.known.record && { record: this.known.record }),
            deadline: deadlineIn(clock?.msLeft),
            shotsAtFirst: this.known.shotsAtFirst ?? view.shots.length,
          };
        },
        changed: () => {
          const { view, shotsAtFirst } = this.known;
          const shots = view?.shots.slice(this.snapshot.view?.shots.length ?? shotsAtFirst);
          this.snapshot = { ...this.connection.state, ...this.known };
          this.onChange(
            view && shots ? shots.map((shot) => tellShot(view, shot, room.settings.coordinates)) : [],
          );
        },
      },
    );
  }

  /** Takes up the names that the host has changed. */
  follow(room: RoomReport): void {
    const names = namesIn(room, this.game);
    if (names.every((name, seat) => name === this.names[seat])) return;
    this.names = names;
    this.known = { ...this.known, ...withNames(this.known, names) };
    this.snapshot = { ...this.snapshot, ...this.known };
    this.onChange([]);
  }

  close(): void {
    this.connection.close();
  }
}

function withNames({ view, record }: Shown, names: Names): Shown {
  return {
    view: view && { ...view, names },
    record: record && { ...record, setup: { ...record.setup, names } },
  };
}
