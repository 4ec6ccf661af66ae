// Visitors to rooms for the server's tests: the real clients, over real sockets whose frames are kept.
import { onTestFinished } from "vitest";
import { mayMove } from "../../src/core/game.ts";
import { unwrap } from "../../src/core/result.ts";
import { DEFAULT_ROOM, type RoomAction, type RoomSettings } from "../../src/online/room.ts";
import {
  type RoomSnapshot,
  RoomVisit,
  type VisitOptions,
} from "../../src/play/battleship/live/room-visit.ts";
import { Spectator, type SpectatorSnapshot } from "../../src/play/battleship/live/spectator.ts";
import { randomMove } from "../support/random-move.ts";
import { historyOn } from "../support/storage.ts";
import { SMALL_RULES, tappedSocket, Watched } from "./players.ts";

export const SMALL_ROOM: RoomSettings = { ...DEFAULT_ROOM, title: "Class 5b", rules: SMALL_RULES };

export class Visitor extends Watched {
  readonly remote: RoomVisit;
  /** Every frame that the server has sent to this visitor, on any socket. */
  readonly frames: string[] = [];
  readonly told: string[] = [];
  /** While this says so of the number of shots so far, the visitor places and fires at once. */
  private isPlaying = (_shots: number) => false;

  constructor(
    choice: Partial<VisitOptions>,
    readonly device = historyOn(),
    headers?: Record<string, string>,
  ) {
    super();
    this.remote = new RoomVisit(device, {
      WebSocket: tappedSocket(this.frames, headers),
      announce: (news) => this.told.push(news),
      ...choice,
    });
    const changed = () => {
      this.changed();
      queueMicrotask(() => this.moveIfDue());
    };
    this.remote.subscribe(changed);
    this.remote.subscribe(({ match }) => match?.subscribe(changed));
    onTestFinished(() => this.remote.close());
  }

  get room() {
    const { room } = this.remote.snapshot;
    if (!room) throw new Error(`There is no room: ${this.remote.snapshot.refusal?.reason}`);
    return room;
  }

  get client() {
    return this.remote.snapshot.match;
  }

  get match() {
    return this.client?.snapshot;
  }

  /** Waits for a condition, and fails at once on a refusal that the condition did not expect. */
  async until(holds: (snapshot: RoomSnapshot) => unknown) {
    await this.when(() => Boolean(holds(this.remote.snapshot) || this.remote.snapshot.refusal));
    const { refusal } = this.remote.snapshot;
    if (refusal && !holds(this.remote.snapshot)) throw new Error(`Refused: ${refusal.reason}`);
    return this;
  }

  entered() {
    return this.until(({ room }) => room);
  }

  async refusal() {
    return (await this.until(({ refusal }) => refusal)).remote.snapshot.refusal;
  }

  async do(action: RoomAction) {
    unwrap(await this.remote.act(action));
    return this;
  }

  /** Plays at random from now on, in each game until so many shots have been fired. */
  playOn(most = Number.POSITIVE_INFINITY) {
    this.isPlaying = (shots) => shots < most;
    this.moveIfDue();
  }

  /** Gives a way to wait for what a spectator of this game sees. */
  watch(game: number) {
    const client = new Spectator(
      this.remote.options,
      this.room,
      { players: [0, 1], ...this.room.games[game], id: game },
      () => this.changed(),
    );
    onTestFinished(() => client.close());
    return (holds: (snapshot: SpectatorSnapshot) => unknown) =>
      this.when(() => Boolean(holds(client.snapshot)) && client.snapshot);
  }

  private moveIfDue() {
    const { view, matchToken, request, connection } = this.match ?? {};
    if (request || connection !== "connected") return;
    if (this.isPlaying(view.shots.length) && mayMove(view.status, view.seat))
      unwrap(this.client.play(randomMove(view, matchToken)));
  }
}

/** A room made on the first server, with a player for each name, spread over all the servers. */
export async function gather(
  pages: readonly string[],
  names: readonly string[],
  settings: Partial<RoomSettings> = {},
) {
  const host = await new Visitor({ page: pages[0], settings: { ...SMALL_ROOM, ...settings } }).entered();
  const code = host.room.code ?? "";
  const players: Visitor[] = [];
  for (const [index, name] of names.entries()) {
    players.push(await new Visitor({ page: pages[index % pages.length], code }).do({ type: "join", name }));
  }
  await host.until(({ room }) => room?.waiting === names.length);
  return { host, code, players };
}
