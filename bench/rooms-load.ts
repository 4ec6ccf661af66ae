// The visitors of the rooms benchmark. Frames are parsed but not validated, as they share the machine with the servers.
import WebSocket from "ws";
import { mayMove, SEATS, type Seat } from "../src/core/game.ts";
import type { Cell } from "../src/core/grid.ts";
import { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { scatter } from "../src/games/battleship/placement/scatter.ts";
import { Fleet } from "../src/games/battleship/rules/fleet.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import type { BattleshipMove } from "../src/games/battleship/rules/state.ts";
import type { BattleshipView } from "../src/games/battleship/rules/view.ts";
import { socketAddress } from "../src/online/link.ts";
import { CarriedShots, type Greeting, makeMessage, type ServerMessage } from "../src/online/messages.ts";
import { DEFAULT_ROOM, type RoomReport } from "../src/online/room.ts";
import { makeSeatToken } from "../src/online/tokens.ts";
import type { MatchEvent, MatchTerms } from "../src/server/matches/match-events.ts";
import type { RoomEvent, RoomTerms } from "../src/server/rooms/room-events.ts";
import type { Database } from "../src/server/store/database.ts";
import { codeOf, gameTokenOf, hashOf } from "../src/server/tokens.ts";
import { MOVE_INTERVAL_MS } from "./online-load.ts";

/** The clocks run, but cannot run out while thousands are still connecting. */
const CLOCK = { placingSeconds: 600, turnSeconds: 600 };

/** In milliseconds from when a move was due, so that a slow server cannot gain by holding up the next. */
export interface Delays {
  readonly opponent: number[];
  readonly spectator: number[];
  /** From a game's last move until each visitor to its room has the new standings. */
  readonly standings: number[];
}

interface Script {
  readonly seatToken: string;
  readonly fleet: Fleet;
  readonly shots: readonly Cell[];
}

interface Game {
  /** When the next move is due. */
  due?: number;
  /** When each shot was due, by the count of shots that it makes. */
  readonly shotsDue: Map<number, number>;
  /** Makes the move that is ready, once the run has begun. */
  begin?: () => void;
}

/** A room in full swing. Its players fire at random, and are paired again when a game ends. */
export class ScriptedRoom {
  private readonly hostToken = makeSeatToken();
  private readonly watchToken = makeSeatToken();
  private readonly code = codeOf(this.hostToken, 0);
  private readonly random: Random;
  private readonly scripts: Script[];
  private readonly games = new Map<string, Game>();
  private readonly sockets = new Set<WebSocket>();
  private run?: { readonly start: number; readonly end: number };
  /** Moves that have been sent, and have not yet reached the opponent. */
  unanswered = 0;

  constructor(
    seed: string,
    players: number,
    private readonly delays: Delays,
  ) {
    this.random = new Random(seed);
    this.scripts = Array.from({ length: players }, () => {
      const fleet = unwrap(scatter(Fleet.empty(CLASSIC_RULES), this.random));
      return { seatToken: makeSeatToken(), fleet, shots: this.random.shuffled(fleet.grid.cells()) };
    });
  }

  /** Writes the room into the store with each game at a random point, as playing up to there would take minutes. */
  async storeOpening(sql: Database["sql"]): Promise<void> {
    const created_at = Date.now();
    const head = { rules: JSON.stringify(CLASSIC_RULES), is_automatic: 0, created_at };
    const rows = (events: readonly (RoomEvent | MatchEvent)[]) =>
      events.map((event, index) => ({ number: index + 1, event: JSON.stringify(event), created_at }));
    const hashes = this.scripts.map(({ seatToken }) => hashOf(seatToken));
    const pairs = Array.from({ length: hashes.length / 2 }, (_pair, game): [number, number] => [
      2 * game,
      2 * game + 1,
    ]);
    const terms: RoomTerms = { ...DEFAULT_ROOM, clock: CLOCK, minutes: 60, watchToken: this.watchToken };
    const joins = hashes.map(
      (tokenHash, id): RoomEvent => ({ type: "join", tokenHash, name: `Player ${id}`, isBot: false }),
    );
    const events = rows([...joins, { type: "start" }, { type: "pair", pairs }]);
    await sql
      .insertInto("flotilla_rooms")
      .values({ ...head, id: this.code, host: hashOf(this.hostToken), terms: JSON.stringify(terms) })
      .execute();
    await sql
      .insertInto("flotilla_room_events")
      .values(events.map((row) => ({ ...row, room_id: this.code })))
      .execute();
    for (const [game, [first, second]] of pairs.entries()) {
      const id = hashOf(gameTokenOf(this.watchToken, game));
      const seats: MatchTerms = { clock: CLOCK, guest: itemAt(hashes, second) };
      const moves = rows(this.openingOf([itemAt(this.scripts, first), itemAt(this.scripts, second)]));
      await sql
        .insertInto("flotilla_matches")
        .values({ ...head, id, host: itemAt(hashes, first), terms: JSON.stringify(seats) })
        .execute();
      await sql
        .insertInto("flotilla_events")
        .values(moves.map((row) => ({ ...row, match_id: id })))
        .execute();
    }
  }

  /** Each visitor goes to a server at random, as behind a load balancer. */
  async connect(pages: readonly string[], spectators: number): Promise<void> {
    const page = (): string => this.random.pick(pages);
    await this.enter(page(), this.hostToken, () => {});
    await Promise.all(this.scripts.map((script) => this.play(page(), script)));
    await Promise.all(Array.from({ length: spectators }, () => this.spectate(page())));
  }

  begin(start: number, end: number): void {
    this.run = { start, end };
    for (const game of this.games.values()) game.begin?.();
  }

  close(): void {
    for (const socket of this.sockets) this.hangUp(socket);
  }

  private openingOf(scripts: readonly [Script, Script]): MatchEvent[] {
    const [one, other] = scripts;
    const shotsToWin = ({ shots }: Script, { fleet }: Script): number =>
      shots.findLastIndex((cell) => fleet.shipAt(cell)) + 1;
    const shots = Math.min(2 * shotsToWin(one, other) - 1, 2 * shotsToWin(other, one));
    return Array.from({ length: SEATS.length + this.random.below(shots) }, (_move, index) => {
      const seat: Seat = itemAt(SEATS, index % 2);
      return { type: "move", seat, move: moveOf(scripts[seat], Math.floor(index / 2)) };
    });
  }

  private gameAt(matchToken: string): Game {
    const game = this.games.get(matchToken) ?? { shotsDue: new Map() };
    this.games.set(matchToken, game);
    return game;
  }

  private enter(page: string, seatToken: string, hear: (room: RoomReport) => void): Promise<WebSocket> {
    return this.open(page, { type: "enter-room", seatToken, code: this.code }, (message) => {
      if (message.type !== "room") return;
      for (const { id } of message.room.games.filter(({ ending }) => ending)) {
        const lastDue = Math.max(...this.gameAt(gameTokenOf(this.watchToken, id)).shotsDue.values());
        this.delays.standings.push(performance.now() - lastDue);
      }
      hear(message.room);
    });
  }

  private async play(page: string, script: Script): Promise<void> {
    let current: { matchToken: string; socket: Promise<WebSocket> } | undefined;
    await this.enter(page, script.seatToken, ({ game }) => {
      if (!game || game.matchToken === current?.matchToken) return;
      void current?.socket.then((socket) => this.hangUp(socket));
      current = { matchToken: game.matchToken, socket: this.takeSeat(page, script, game.matchToken) };
    });
    await current?.socket;
  }

  private takeSeat(page: string, script: Script, matchToken: string): Promise<WebSocket> {
    const game = this.gameAt(matchToken);
    let [answered, seen] = [-1, -1];
    return this.open(
      page,
      { type: "join", seatToken: script.seatToken, matchToken, newShotsOnly: true },
      (message, socket) => {
        if (message.type !== "report") return;
        const { view, played } = message.match;
        const isIncoming = view.shots.length > seen && view.shots.at(-1)?.by !== view.seat;
        if (isIncoming && time(game, view, this.delays.opponent)) this.unanswered--;
        seen = view.shots.length;
        if (played === answered || !mayMove(view.status, view.seat)) return;
        answered = played;
        const move = (): void =>
          this.moveWhenDue(game, view, () => {
            socket.send(makeMessage({ type: "move", game: 1, played, move: moveOf(script, played) }));
          });
        if (this.run) move();
        else game.begin = move;
      },
    );
  }

  private moveWhenDue(game: Game, { own, shots }: BattleshipView, send: () => void): void {
    const { start = 0, end = 0 } = this.run ?? {};
    const due = game.due ?? Math.max(start, performance.now()) + this.random.fraction() * MOVE_INTERVAL_MS;
    game.due = due + MOVE_INTERVAL_MS;
    if (due > end) return;
    setTimeout(
      () => {
        if (own.ready) {
          game.shotsDue.set(shots.length + 1, Math.min(due, performance.now()));
          this.unanswered++;
        }
        send();
      },
      Math.max(0, due - performance.now()),
    );
  }

  /** Watches a game, and another when it ends. */
  private async spectate(page: string): Promise<void> {
    const running = new Set<number>();
    const watch = (): Promise<WebSocket> => {
      const id = this.random.pick([...running]);
      const game = this.gameAt(gameTokenOf(this.watchToken, id));
      let seen: number | undefined;
      return this.open(
        page,
        { type: "watch", watchToken: this.watchToken, game: id, newShotsOnly: true },
        (message, socket) => {
          if (message.type !== "watched") return;
          const { view } = message.game;
          if (seen !== undefined && view.shots.length > seen) time(game, view, this.delays.spectator);
          seen = view.shots.length;
          if (!view.status.over) return;
          this.hangUp(socket);
          running.delete(id);
          if (running.size > 0) void watch();
        },
      );
    };
    await this.enter(page, makeSeatToken(), ({ games }) => {
      for (const { id, ending } of games) running[ending ? "delete" : "add"](id);
    });
    await watch();
  }

  /** Settles after the first answer. Any refusal, or a lost connection, ends the benchmark. */
  private open(
    page: string,
    greeting: Greeting,
    hear: (message: ServerMessage, socket: WebSocket) => void,
  ): Promise<WebSocket> {
    const socket = new WebSocket(socketAddress(page));
    const shots = new CarriedShots();
    this.sockets.add(socket);
    socket.on("open", () => socket.send(makeMessage(greeting)));
    socket.on("close", () => {
      throw new Error("A server closed a connection.");
    });
    return new Promise((resolve) => {
      socket.on("message", (data) => {
        const message = shots.putBack(JSON.parse(String(data)));
        if (message.type === "refused" || message.type === "rejected")
          throw new Error(`A server said ${data}`);
        hear(message, socket);
        resolve(socket);
      });
    });
  }

  private hangUp(socket: WebSocket): void {
    this.sockets.delete(socket);
    socket
      .removeAllListeners()
      .on("error", () => {})
      .terminate();
  }
}

function moveOf({ fleet, shots }: Script, played: number): BattleshipMove {
  if (played === 0) return { type: "place", layout: fleet.layout, ready: true };
  return { type: "fire", cells: [itemAt(shots, played - 1)] };
}

/** Notes how long a view's latest shot took to arrive. @returns Whether it was fired during the run. */
function time(game: Game, { shots }: BattleshipView, delays: number[]): boolean {
  const due = game.shotsDue.get(shots.length);
  if (due !== undefined) delays.push(performance.now() - due);
  return due !== undefined;
}
