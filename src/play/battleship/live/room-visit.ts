import { t, translatedReason } from "../../../core/messages.ts";
import { clamp } from "../../../core/numbers.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { deadlineIn } from "../../../online/clock.ts";
import { makeRoomLink } from "../../../online/link.ts";
import type { Greeting, ServerMessage } from "../../../online/messages.ts";
import type { OwnGame, PublicRoom, RoomAction, RoomReport, RoomSettings } from "../../../online/room.ts";
import {
  type ConnectionState,
  type ServerAccess,
  ServerConnection,
} from "../../../online/server-connection.ts";
import { makeSeatToken } from "../../../online/tokens.ts";
import type { History } from "../../storage/history.ts";
import type { SafeStorage } from "../../storage/storage.ts";
import { LiveMatch } from "./live-match.ts";
import { heldPlaces, holdPlace, type Place, placeIn } from "./places.ts";
import { renameInHistory } from "./renaming.ts";
import { memberName, tellLastMinute, tellMissedEnding, titleOf } from "./room-words.ts";
import { type HeldSeat, heldSeats, holdSeat, storedSeat } from "./seats.ts";

const WARNING_MS = 60_000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface VisitOptions extends ServerAccess, Pick<Place, "code" | "preset" | "profile"> {
  /** Makes a room, in place of entering one by its `code` or a public one by its `preset`. */
  readonly settings?: RoomSettings;
  /** A bot asks for a game whenever it finds itself sitting out. */
  readonly isBot?: boolean;
  /** In a public room: opens the last game even if it is over, and asks for no new one. */
  readonly showsLastGame?: boolean;
  /** Is given the news of each game that ended while the member was away, and of a place that has moved. */
  announce?(news: string): void;
  /** Is called once, a minute before the room ends. */
  warnOfEnd?(warning: string): void;
}

export interface RoomSnapshot extends ConnectionState {
  /** Missing until the server has answered. Its `players`, `games` and `pastRounds` are whole, each at the index of its id. */
  readonly room?: RoomReport;
  /** When the room ends, and when its round ends or the next begins, by `performance.now()`. A pause has neither. */
  readonly deadline?: number;
  readonly roundDeadline?: number;
  /** The member's latest game, which publishes its own changes. It stays when it is over, until the next begins. */
  readonly match?: LiveMatch;
  /** Whether the server has yet to answer about the room, or about one of the member's games. */
  readonly isCatchingUp: boolean;
}

/** A visit to a room by its host, a member or an onlooker. It keeps the place, and takes the seat in each game. */
export class RoomVisit {
  snapshot: RoomSnapshot = { connection: "connecting", isCatchingUp: true };
  private readonly connection: ServerConnection;
  private readonly listeners = new Set<(snapshot: RoomSnapshot) => void>();
  private readonly unanswered = new Map<number, { action: RoomAction; answer(result: Result<void>): void }>();
  private actionsSent = 0;
  private place: Place;
  private known: Pick<RoomSnapshot, "room" | "deadline" | "roundDeadline" | "match"> = {};
  /** The token of the latest game, and the way to leave each game that is open or opening. */
  private latest?: string;
  private readonly opened = new Map<string | undefined, AbortController>();
  private opening = 0;
  private warningTimer?: ReturnType<typeof setTimeout>;
  private hasWarned = false;
  /** Whether a game is wanted. The server pairs a stranger once for each time that they ask. */
  private isSeeking: boolean;

  constructor(
    private readonly history: History,
    readonly options: VisitOptions,
  ) {
    const { page, code, preset, profile, settings, isBot = false, showsLastGame } = options;
    const fresh = { seatToken: makeSeatToken(), page, code, preset, profile };
    // It is stored before it is used, so that a lost reply cannot lose the place.
    this.place = holdPlace(history.storage, (!settings && placeIn(history.storage, fresh)) || fresh);
    this.connection = new ServerConnection(options, {
      greeting: () => this.greeting(),
      receive: (message, isFirst) => this.receive(message, isFirst),
      unanswered: () => [...this.unanswered].map(([id, { action }]) => ({ type: "act", id, action })),
      changed: () => this.changed(),
    });
    this.isSeeking = isBot || preset !== undefined;
    const { game } = this.place;
    // The public room may have been replaced since, by one that knows nothing of this game.
    if (preset && game && (showsLastGame || isPlaying(history.storage, this.place)))
      this.takeSeat(game, false);
  }

  /** When this device first entered the room. */
  get entered(): string | undefined {
    return this.place.entered;
  }

  /** Hears every snapshot from now on. Returns a way to stop. */
  subscribe(listener: (snapshot: RoomSnapshot) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Settles once the snapshot shows the action's effect, or with why it was refused. It outlasts a reconnection. */
  act(action: RoomAction): Promise<Result<void>> {
    if (this.connection.state.connection === "closed") return Promise.resolve(notInRoom());
    if (this.place.preset && action.type === "sit-out") this.isSeeking = !action.isSittingOut;
    const id = this.actionsSent++;
    this.connection.send({ type: "act", id, action });
    return new Promise((answer) => this.unanswered.set(id, { action, answer }));
  }

  /** Leaves. The place is kept, and a game in progress goes on by its clock. */
  close(): void {
    this.listeners.clear();
    this.connection.close();
  }

  private greeting(): Greeting {
    const { settings, isBot } = this.options;
    const { seatToken, preset, code = "" } = this.place;
    if (preset) return { type: "enter-public", seatToken, preset, isBot };
    return settings && !code
      ? { type: "make-room", seatToken, settings }
      : { type: "enter-room", seatToken, code };
  }

  private receive(message: ServerMessage, isFirst: boolean): void {
    if (message.type === "room") this.takeReport(message.room, isFirst);
    if (message.type !== "acted") return;
    const { id, refusal } = message;
    const result = refusal && { ...refusal, ok: false as const, reason: translatedReason(refusal) };
    this.unanswered.get(id)?.answer(result ?? accept(undefined));
    this.unanswered.delete(id);
  }

  private takeReport(report: RoomReport, isFirst: boolean): void {
    const { code, isHost, you, game, isPaused } = report;
    const before = isFirst ? undefined : this.known.room;
    const room = {
      ...report,
      players: withChanges(before?.players, report.players),
      games: withChanges(before?.games, report.games),
      pastRounds: withChanges(before?.pastRounds, report.pastRounds),
      renamedIn: report.renamedIn ?? before?.renamedIn,
    };
    const [deadline, roundDeadline] = isPaused ? [] : [report.msLeft, report.round?.msLeft].map(deadlineIn);
    this.known = { ...this.known, room, deadline, roundDeadline };
    this.scheduleWarning(room);

    const isNewGame = game !== undefined && game.matchToken !== this.place.game?.matchToken;
    const isMember = you !== undefined;
    const isNews = isMember !== this.place.isMember || isHost !== this.place.isHost || report.renamedIn;
    if (isFirst || isNewGame || isNews) {
      this.place = holdPlace(this.history.storage, this.place, (stored) => {
        this.holdSeats(report, stored.game);
        const { entered = this.history.now().toISOString() } = stored;
        return {
          ...stored,
          code,
          isHost,
          isMember,
          title: titleOf(report),
          entered,
          game: game ?? stored.game,
        };
      });
    }
    // The place has been handed to another device, and may yet be handed back.
    if (!isMember && before?.you) {
      this.options.announce?.(t("The host has moved your place to another device."));
      this.leave(this.latest);
      this.latest = undefined;
      this.known = { ...this.known, match: undefined };
    }
    // A stranger who comes back wants a new game, and not to see the last one again.
    const isWanted = isNewGame || code !== undefined || you?.state === "playing";
    if (game && game.matchToken !== this.latest && isWanted)
      this.takeSeat(game, isFirst && code !== undefined);
    if (isFirst || isNewGame) this.fetchMissedGames();
    if (report.renamedIn) this.applyNames();

    if (this.isSeeking && you?.state === "sitting-out" && this.unanswered.size === 0)
      void this.act({ type: "sit-out", isSittingOut: false });
  }

  private scheduleWarning(room: RoomReport): void {
    clearTimeout(this.warningTimer);
    if (this.hasWarned || room.msLeft === undefined || room.isPaused) return;
    const warn = (): void => {
      this.hasWarned = true;
      this.options.warnOfEnd?.(tellLastMinute(room));
    };
    this.warningTimer = setTimeout(warn, clamp(room.msLeft - WARNING_MS, 0, LONGEST_TIMER_MS));
  }

  private applyNames(): void {
    const { room, match } = this.known;
    if (room?.game?.opponent && room.game.matchToken === match?.snapshot.matchToken)
      match.renameEnemy(memberName(room.game.opponent));
    void renameInHistory(this.history, room?.renamedIn);
  }

  /** Each game that is news to this device gets a seat, which waits until the game has been seen to its end. */
  private holdSeats({ earlierGames = [], game }: RoomReport, lastHeard?: OwnGame): void {
    const { storage } = this.history;
    const games = game ? [...earlierGames, game] : [];
    const heard = games.findIndex(({ matchToken }) => matchToken === lastHeard?.matchToken);
    if (lastHeard) holdSeat(storage, this.seatIn(games[heard] ?? lastHeard));
    for (const news of games.slice(heard + 1)) holdSeat(storage, this.seatIn(news, "fleets"));
  }

  private seatIn({ matchToken, opponent }: OwnGame, waitingFor?: "fleets"): HeldSeat {
    const { seatToken, page, code } = this.place;
    const seat = { seatToken, page, matchToken, room: makeRoomLink({ page, code }), waitingFor };
    return {
      ...(storedSeat(this.history.storage, seat) ?? seat),
      enemyName: opponent && memberName(opponent),
    };
  }

  private takeSeat(game: OwnGame, isReturning: boolean): void {
    this.leave(this.latest);
    this.latest = game.matchToken;
    this.isSeeking = this.options.isBot ?? false;
    void this.open(this.seatIn(game), isReturning, (joined) => {
      this.known = { ...this.known, match: joined.ok ? joined.value : undefined };
      // A stranger whose game has expired has nothing to look at, and wants a new one.
      if (!joined.ok && this.place.preset) void this.act({ type: "sit-out", isSittingOut: false });
    });
  }

  /** Opening a game that has ended puts it in the history. */
  private fetchMissedGames(): void {
    for (const seat of heldSeats(this.history.storage)) {
      if (seat.seatToken !== this.place.seatToken || !seat.waitingFor || this.opened.has(seat.matchToken))
        continue;
      void this.open(seat, true, () => this.leave(seat.matchToken));
    }
  }

  private async open(
    seat: HeldSeat,
    wasAway: boolean,
    use: (joined: Result<LiveMatch>) => void,
  ): Promise<void> {
    const { page, WebSocket, announce } = this.options;
    const leaving = new AbortController();
    const { signal } = leaving;
    this.leave(seat.matchToken);
    this.opened.set(seat.matchToken, leaving);
    this.opening++;
    const joined = await LiveMatch.join(this.history, { page, WebSocket, isPatient: true, seat, signal });
    this.opening--;
    if (!signal.aborted) {
      if (wasAway && seat.waitingFor && !joined.ok) announce?.(joined.reason);
      if (wasAway && seat.waitingFor && joined.ok && joined.value.snapshot.status.over)
        announce?.(tellMissedEnding(joined.value.snapshot.view));
      use(joined);
      this.applyNames();
    }
    this.changed();
  }

  private leave(matchToken: string | undefined): void {
    this.opened.get(matchToken)?.abort();
    this.opened.delete(matchToken);
  }

  private changed(): void {
    const { state } = this.connection;
    if (state.connection === "closed") {
      clearTimeout(this.warningTimer);
      for (const matchToken of this.opened.keys()) this.leave(matchToken);
      for (const { answer } of this.unanswered.values()) answer(notInRoom());
    }
    // A room that has expired leaves the list of rooms. The token is kept, in case another database was asked.
    if (state.refusal?.code === "unknown-room")
      holdPlace(this.history.storage, this.place, (stored) => ({ ...stored, isHost: undefined }));
    this.snapshot = { ...state, ...this.known, isCatchingUp: !this.known.room || this.opening > 0 };
    for (const listener of this.listeners) listener(this.snapshot);
  }
}

/** The public room in which this device has left a game unfinished. */
export function publicRoomInPlay({ storage }: History, page: string): PublicRoom | undefined {
  return heldPlaces(storage, page).findLast((place) => place.preset && isPlaying(storage, place))?.preset;
}

function isPlaying(storage: SafeStorage, { seatToken, game }: Place): boolean {
  return heldSeats(storage).some(
    (seat) => seat.seatToken === seatToken && seat.matchToken === game?.matchToken && seat.waitingFor,
  );
}

/** A list with no change stays the same object, so that a screen need not draw it again. */
function withChanges<Row extends { readonly id: number }>(rows: Row[] = [], changed: readonly Row[]): Row[] {
  if (changed.length === 0) return rows;
  return [...new Map([...rows, ...changed].map((row) => [row.id, row])).values()];
}

function notInRoom(): Result<void> {
  return refuse("not-in-room", "You are not connected to a room.");
}
