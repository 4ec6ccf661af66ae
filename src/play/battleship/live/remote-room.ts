import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { boundedText } from "../../../core/schema.ts";
import { makeRoomLink } from "../../../online/link.ts";
import type { SocketConstructor } from "../../../online/reconnecting-socket.ts";
import {
  codeSchema,
  ownGameSchema,
  type PublicRoom,
  publicRoomSchema,
  type RoomAction,
  type RoomOpponent,
  type RoomReport,
} from "../../../online/room.ts";
import { RoomClient, type RoomEntry, type RoomSnapshot } from "../../../online/room-client.ts";
import { memberName } from "../../../online/room-words.ts";
import { SpectatorClient, type SpectatorSnapshot } from "../../../online/spectator-client.ts";
import { makeSeatToken, tokenSchema } from "../../../online/tokens.ts";
import type { History } from "../../storage/history.ts";
import type { SafeStorage } from "../../storage/storage.ts";
import { FriendMatch } from "./remote-game.ts";
import { heldSeats } from "./seats.ts";

const placeSchema = v.object({
  seatToken: tokenSchema,
  /** The address of the page, so that no other host is ever sent the secret. */
  page: v.pipe(boundedText(2000), v.url()),
  code: v.optional(codeSchema),
  /** In place of a code, for a public room. */
  preset: v.optional(publicRoomSchema),
  profile: v.optional(boundedText(2000)),
  /** Missing until the room has let this device in. */
  isHost: v.optional(v.boolean()),
  /** The player's latest game. */
  game: v.optional(ownGameSchema),
});

/** This device's place in one room. */
type Place = v.InferOutput<typeof placeSchema>;

const ROOMS_NAME = "rooms.json";
const MOST_PLACES = 100;

const roomsFormat = new JsonFormat(
  "your places in rooms",
  { format: "flotilla-rooms", version: 1 },
  v.object({ places: v.array(placeSchema) }),
);

export type RoomChoice = RoomEntry & {
  readonly page: string;
  /** Tells apart several players who share a data folder, such as a person and their bot. */
  readonly profile?: string;
  /** In a public room: opens the last game even if it is over, and asks for no new one. */
  readonly showsLastGame?: boolean;
  /** Goes on dialling a server that has never answered. */
  readonly isPatient?: boolean;
};

export interface RemoteRoomSnapshot extends RoomSnapshot {
  /** The player's latest game. It stays when it is over, until the next begins. */
  readonly match?: FriendMatch;
  readonly opponent?: RoomOpponent;
}

/** A visit to a room. It keeps the visitor's place, and takes their seat in each game that they are given. */
export class RemoteRoom {
  snapshot: RemoteRoomSnapshot = { connection: "connecting" };
  private readonly client: RoomClient;
  private readonly listeners = new Set<(snapshot: RemoteRoomSnapshot) => void>();
  private place: Place;
  private match?: FriendMatch;
  /** In a public room: whether a game is wanted. The server pairs a stranger once for each time that they ask. */
  private isSeeking = false;
  private isAsking = false;

  constructor(
    private readonly history: History,
    private readonly choice: RoomChoice,
    private readonly WebSocket: SocketConstructor,
  ) {
    this.place = heldPlace(history.storage, choice) ?? newPlace(choice);
    // It is stored before it is used, so that a lost reply cannot lose the place.
    this.keep({});
    const { seatToken, game } = this.place;
    this.client = new RoomClient({ ...choice, WebSocket, seatToken, onChange: (now) => this.follow(now) });
    if (!("preset" in choice)) return;
    if (game && (choice.showsLastGame || isPlaying(history.storage, this.place))) this.takeSeat(game);
    else this.isSeeking = true;
  }

  /** Hears every change of the room and of the player's match. Returns a way to stop. */
  subscribe(listener: (snapshot: RemoteRoomSnapshot) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** In a public room, `sit-out` with `false` asks for one more game. */
  act(action: RoomAction): Promise<Result<void>> {
    if ("preset" in this.choice && action.type === "sit-out") this.isSeeking = !action.isSittingOut;
    return this.client.act(action);
  }

  /** Opens one of the room's games by its id, live or finished. The caller closes it. */
  watch(game: number, onChange: (snapshot: SpectatorSnapshot) => void): Result<SpectatorClient> {
    const watchToken = this.snapshot.room?.watchToken;
    if (!watchToken) return refuse("not-in-room", "You are not connected to a room.");
    const { WebSocket, place } = this;
    return accept(
      new SpectatorClient({ WebSocket, page: place.page, isPatient: true, watchToken, game, onChange }),
    );
  }

  /** Leaves. The place is kept, and a game in progress goes on by its clock. */
  close(): void {
    this.client.close();
    this.match?.client.close();
  }

  private follow({ room, connection, refusal }: RoomSnapshot): void {
    if (refusal) this.match?.close();
    else if (room && connection === "connected") this.followReport(room);
    this.publish();
  }

  private followReport({ code, game, you, isHost }: RoomReport): void {
    if (isHost !== this.place.isHost) this.keep({ code, isHost });
    const isNew = game && game.matchToken !== this.place.game?.matchToken;
    // A stranger who comes back wants a new game, and not to see the last one again.
    const isResumed = !this.match && (code !== undefined || you?.state === "playing");
    if (game && (isNew || isResumed)) this.takeSeat(game);
    if (!this.isSeeking || this.isAsking || you?.state !== "sitting-out") return;
    this.isAsking = true;
    void this.client.act({ type: "sit-out", isSittingOut: false }).then(() => {
      this.isAsking = false;
    });
  }

  private takeSeat(game: NonNullable<Place["game"]>): void {
    this.match?.close();
    this.isSeeking = false;
    const { seatToken, page, code } = this.place;
    const room = { seatToken, link: makeRoomLink({ page, code }), enemyName: memberName(game.opponent) };
    const choice = { page, matchToken: game.matchToken, isPatient: true, room };
    this.match = new FriendMatch(this.history, choice, this.WebSocket, ({ refusal }) => {
      // A stranger whose game has expired has nothing to look at, and wants a new one.
      if (refusal?.code === "unknown-match" && !code) void this.act({ type: "sit-out", isSittingOut: false });
      this.publish();
    });
    this.keep({ game });
  }

  private publish(): void {
    const { snapshot } = this.client;
    const opponent = this.match && (snapshot.room?.game ?? this.place.game)?.opponent;
    this.snapshot = { ...snapshot, match: this.match, opponent };
    for (const listener of this.listeners) listener(this.snapshot);
  }

  private keep(changes: Partial<Place>): void {
    const { storage } = this.history;
    this.place = { ...this.place, ...changes };
    storage.exclusively(() => {
      const others = heldPlaces(storage).filter(({ seatToken }) => seatToken !== this.place.seatToken);
      storage.save(ROOMS_NAME, roomsFormat, { places: [...others, this.place].slice(-MOST_PLACES) });
    });
  }
}

/** Whether the player has a seat in a game, and the server has yet to answer about it. */
export function isAwaitingGame({ match }: RemoteRoomSnapshot): boolean {
  return match !== undefined && !match.game && match.client.snapshot.connection !== "closed";
}

/** The code of the room that this device was last in on a server. */
export function lastRoomCode({ storage }: History, page: string): string | undefined {
  return heldPlaces(storage).findLast(
    (place) => place.code && place.isHost !== undefined && place.page === page,
  )?.code;
}

/** The public room in which this device has left a game unfinished. */
export function publicRoomInPlay({ storage }: History, page: string): PublicRoom | undefined {
  return heldPlaces(storage).findLast(
    (place) => place.preset && place.page === page && isPlaying(storage, place),
  )?.preset;
}

function isPlaying(storage: SafeStorage, { seatToken, game }: Place): boolean {
  return heldSeats(storage).some(
    (seat) => seat.seatToken === seatToken && seat.matchToken === game?.matchToken && seat.waitingFor,
  );
}

function heldPlaces(storage: SafeStorage): Place[] {
  return storage.load(ROOMS_NAME, roomsFormat)?.places ?? [];
}

function newPlace(choice: RoomChoice): Place {
  const code = "code" in choice ? choice.code : undefined;
  const preset = "preset" in choice ? choice.preset : undefined;
  return { seatToken: makeSeatToken(), page: choice.page, code, preset, profile: choice.profile };
}

function heldPlace(storage: SafeStorage, choice: RoomChoice): Place | undefined {
  if ("settings" in choice) return undefined;
  const keyOf = ({ page, code, preset, profile }: Place): string =>
    JSON.stringify([new URL(page).origin, code, preset, profile?.normalize()]);
  const wanted = keyOf(newPlace(choice));
  return heldPlaces(storage).find((place) => keyOf(place) === wanted);
}
