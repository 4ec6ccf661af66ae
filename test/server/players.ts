// Players for the server's tests: the real client, and a bare socket for saying what the client never would.

import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { mayMove } from "../../src/core/game.ts";
import { unwrap } from "../../src/core/result.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import type { Rules } from "../../src/games/battleship/rules/rules.ts";
import type { BattleshipView } from "../../src/games/battleship/rules/view.ts";
import type { Clock } from "../../src/online/clock.ts";
import { socketAddress } from "../../src/online/link.ts";
import { CarriedShots } from "../../src/online/messages.ts";
import { makeSeatToken } from "../../src/online/tokens.ts";
import { LiveMatch } from "../../src/play/battleship/live/live-match.ts";
import { holdSeat } from "../../src/play/battleship/live/seats.ts";
import { randomMove } from "../support/random-move.ts";
import { historyOn } from "../support/storage.ts";

export const SMALL_RULES: Rules = {
  size: 6,
  fleet: [
    { name: "Cruiser", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
  touching: true,
  firing: "single",
};

/** A kind of socket that keeps every frame that it is sent, each report with all its shots. */
export function tappedSocket(frames: string[], headers?: Record<string, string>) {
  return class extends WebSocket {
    constructor(address: string) {
      super(address, { headers });
      const shots = new CarriedShots();
      this.on("message", (data) => frames.push(JSON.stringify(shots.putBack(JSON.parse(String(data))))));
    }
  };
}

/** Lets a test wait for a condition, which is tried again after each change. */
export class Watched {
  private readonly waiters = new Set<() => void>();

  protected changed() {
    for (const waiter of [...this.waiters]) waiter();
  }

  protected when<Value>(find: () => Value | undefined | false): Promise<Value> {
    return new Promise((resolve) => {
      const waiter = () => {
        const found = find();
        if (!found) return;
        this.waiters.delete(waiter);
        resolve(found);
      };
      this.waiters.add(waiter);
      waiter();
    });
  }
}

export class Player extends Watched {
  /** There once the player is seated. */
  client: LiveMatch;
  /** Every frame that the server has sent to this player. */
  readonly frames: string[] = [];
  private unseated = {};

  constructor(
    page: string,
    entry: { rules: Rules; clock?: Clock } | { matchToken: string },
    readonly seatToken = makeSeatToken(),
  ) {
    super();
    const history = historyOn();
    holdSeat(history.storage, { page, seatToken, matchToken: entry.matchToken });
    const leaving = new AbortController();
    onTestFinished(() => leaving.abort());
    const onProblem = (problem) => {
      this.unseated = { problem };
      this.changed();
    };
    const options = {
      ...entry,
      page,
      WebSocket: tappedSocket(this.frames),
      signal: leaving.signal,
      onProblem,
    };
    void LiveMatch.join(history, options).then((joined) => {
      if (joined.ok) this.client = joined.value;
      else this.unseated = { refusal: { code: joined.code, reason: joined.reason } };
      this.client?.subscribe(() => this.changed());
      this.changed();
    });
  }

  /** The server's latest report. */
  get match() {
    if (!this.client) throw new Error(`There is no match: ${JSON.stringify(this.unseated)}`);
    const { connection, problem, refusal, deadline, request, pending, isBusy, ...report } =
      this.client.snapshot;
    return report;
  }

  /** Waits for a condition, and fails at once on a refusal that the condition did not expect. */
  async until(holds: (now) => unknown) {
    const found = await this.when(() => {
      const snapshot = this.client?.snapshot;
      const now = snapshot ? { ...snapshot, match: this.match, pending: snapshot.request } : this.unseated;
      return Boolean(holds(now) || now.refusal) && now;
    });
    if (!holds(found)) throw new Error(`Refused: ${found.refusal?.reason}`);
    return found;
  }

  async seated() {
    await this.until(({ match }) => match);
    return this;
  }

  async refusal() {
    return (await this.until(({ refusal }) => refusal)).refusal;
  }

  /** Makes a move, and waits for the server's answer. */
  async play(move = randomMove(this.match.view)) {
    unwrap(this.client.play(move));
    return this.until(({ pending }) => !pending);
  }

  /** Plays at random until the game is over, or so many shots have been fired. */
  async playOn(shots = Number.POSITIVE_INFINITY) {
    const isDone = ({ status, shots: fired }: BattleshipView) => status.over || fired.length >= shots;
    for (;;) {
      await this.until(
        ({ match, pending }) =>
          match && !pending && (isDone(match.view) || mayMove(match.view.status, match.view.seat)),
      );
      if (isDone(this.match.view)) return;
      const { problem } = await this.play();
      if (problem) throw new Error(problem);
    }
  }
}

/** A host and a guest who have taken their seats, on one server or on two. */
export async function seatBoth(page: string, rules = CLASSIC_RULES, guestPage = page) {
  const host = await new Player(page, { rules }).seated();
  const guest = await new Player(guestPage, { matchToken: host.match.matchToken }).seated();
  await Promise.all(
    [host, guest].map((player) => player.until(({ match }) => match?.friend === "connected")),
  );
  const playOn = (shots?: number) => Promise.all([host.playOn(shots), guest.playOn(shots)]);
  return { host, guest, playOn };
}

export class BareSocket extends Watched {
  readonly socket: WebSocket;
  readonly closed: Promise<number>;
  // biome-ignore lint/suspicious/noExplicitAny: these are read as they came, unchecked.
  private readonly unread: any[] = [];

  private constructor(page: string, options: WebSocket.ClientOptions) {
    super();
    this.socket = new WebSocket(socketAddress(page), options);
    this.socket.on("message", (data) => {
      this.unread.push(JSON.parse(String(data)));
      this.changed();
    });
    this.closed = new Promise((resolve) => this.socket.on("close", resolve).on("error", () => {}));
    onTestFinished(() => this.socket.terminate());
  }

  static async open(page: string, options: WebSocket.ClientOptions = {}) {
    const bare = new BareSocket(page, options);
    await once(bare.socket, "open");
    return bare;
  }

  /** A second connection to a player's seat. */
  static async inSeatOf(player: Player, page: string) {
    const bare = await BareSocket.open(page);
    bare.send({ type: "join", seatToken: player.seatToken, matchToken: player.match.matchToken });
    await bare.next("report");
    return bare;
  }

  send(message: object) {
    this.socket.send(JSON.stringify({ version: 1, ...message }));
  }

  /** The next message of one of these types. Others before it are passed over. */
  next(...types: string[]) {
    return this.when(() => {
      const index = this.unread.findIndex((message) => types.includes(message.type));
      return index >= 0 && this.unread.splice(0, index + 1).at(-1);
    });
  }
}
