import { translatedReason } from "../core/messages.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { deadlineIn } from "./clock.ts";
import type { Greeting, ServerMessage } from "./messages.ts";
import type { PublicRoom, RoomAction, RoomReport, RoomSettings } from "./room.ts";
import { type ClientOptions, type ConnectionSnapshot, ServerClient } from "./server-client.ts";

interface RoomNews {
  /** Missing until the server has answered. Its `players` and `games` are whole, each at the index of its id. */
  readonly room?: RoomReport;
  /** When no more games begin, by this device's `Date.now()`. */
  readonly deadline?: number;
}

export type RoomSnapshot = ConnectionSnapshot & RoomNews;

/** A room to make, a room's code, or the public room of a preset. */
export type RoomEntry =
  | { readonly settings: RoomSettings }
  | { readonly code: string }
  | { readonly preset: PublicRoom; readonly isBot?: boolean };

export type RoomOptions = ClientOptions<RoomSnapshot> &
  RoomEntry & {
    /** From `makeSeatToken`. It holds the host's role, the player's place, and the seat in each of their games. */
    readonly seatToken: string;
  };

/** One visitor to a room: its host, a player or an onlooker. */
export class RoomClient extends ServerClient<RoomNews> {
  private readonly unanswered = new Map<number, { action: RoomAction; answer(result: Result<void>): void }>();
  private actionsSent = 0;

  constructor(private readonly options: RoomOptions) {
    super(options);
  }

  /** Settles once the snapshot shows the action's effect, or with why it was refused. It outlasts a reconnection. */
  act(action: RoomAction): Promise<Result<void>> {
    const { connection } = this.snapshot;
    if (connection === "closed") return Promise.resolve(notInRoom());
    const id = this.actionsSent++;
    if (connection === "connected") this.socket.send({ type: "act", id, action });
    return new Promise((answer) => this.unanswered.set(id, { action, answer }));
  }

  override close(): void {
    super.close();
    for (const { answer } of this.unanswered.values()) answer(notInRoom());
    this.unanswered.clear();
  }

  protected greeting(): Greeting {
    const { options } = this;
    const { seatToken } = options;
    if ("preset" in options)
      return { type: "enter-public", seatToken, preset: options.preset, isBot: options.isBot };
    if ("code" in options) return { type: "enter-room", seatToken, code: options.code };
    const code = this.snapshot.room?.code;
    return code
      ? { type: "enter-room", seatToken, code }
      : { type: "make-room", seatToken, settings: options.settings };
  }

  protected receive(message: ServerMessage): void {
    if (message.type === "room") this.takeReport(message.room);
    if (message.type !== "acted") return;
    const { id, refusal } = message;
    this.unanswered
      .get(id)
      ?.answer(refusal ? { ...refusal, ok: false, reason: translatedReason(refusal) } : accept(undefined));
    this.unanswered.delete(id);
  }

  private takeReport(report: RoomReport): void {
    const isFirst = this.snapshot.connection !== "connected";
    if (isFirst)
      for (const [id, { action }] of this.unanswered) this.socket.send({ type: "act", id, action });
    if (this.unanswered.size === 0) this.socket.markHealthy();
    const before = isFirst ? undefined : this.snapshot.room;
    const room = {
      ...report,
      players: withChanges(before?.players, report.players),
      games: withChanges(before?.games, report.games),
    };
    this.update(
      { connection: "connected", problem: undefined },
      { room, deadline: deadlineIn(report.msLeft) },
    );
  }
}

function notInRoom(): Result<void> {
  return refuse("not-in-room", "You are not connected to a room.");
}

/** A list with no change stays the same object, so that a screen need not draw it again. */
function withChanges<Row extends { readonly id: number }>(rows: Row[] = [], changed: readonly Row[]): Row[] {
  if (changed.length === 0) return rows;
  return [...new Map([...rows, ...changed].map((row) => [row.id, row])).values()];
}
