// A room on two servers under a pretended clock. The rooms, matches and SQL are the real ones, and there is no socket.

import { mayMove } from "../../src/core/game.ts";
import type { Random } from "../../src/core/random.ts";
import { accept, unwrap } from "../../src/core/result.ts";
import { scatter } from "../../src/games/battleship/placement/scatter.ts";
import { Fleet } from "../../src/games/battleship/rules/fleet.ts";
import type { Rules } from "../../src/games/battleship/rules/rules.ts";
import type { MatchReport } from "../../src/online/match-report.ts";
import type { Greeting, ServerMessage } from "../../src/online/messages.ts";
import type { RoomAction, RoomMember, RoomReport } from "../../src/online/room.ts";
import { Admission } from "../../src/server/admission.ts";
import type { JobThread } from "../../src/server/job-thread.ts";
import { LIMITS, UsageByAddress } from "../../src/server/limits.ts";
import type { Client, LaterMessage } from "../../src/server/logs/active-log.ts";
import type { Placer } from "../../src/server/placer.ts";
import type { Store } from "../../src/server/store/store.ts";
import { Uptime } from "../../src/server/uptime.ts";
import { randomMove } from "../support/random-move.ts";

export interface Link {
  send(message: LaterMessage): void;
  close(): void;
}

export class SimulatedServer {
  readonly faults: unknown[] = [];
  others: SimulatedServer[] = [];
  private running?: { admission: Admission; stop(): void };
  private readonly drops = new Set<() => void>();
  private starts = 0;

  constructor(
    private readonly name: string,
    private readonly store: Store,
    private readonly random: Random,
  ) {}

  start() {
    const server = `${this.name} ${++this.starts}`;
    const uptime = new Uptime(
      async () => {},
      () => {},
    );
    const placer = {
      check: async () => accept(undefined),
      placeAtRandom: async (rules: Rules) => unwrap(scatter(Fleet.empty(rules), this.random)).layout,
    };
    const admission = new Admission({
      store: this.store,
      limits: LIMITS,
      uptime,
      placer: placer as unknown as Placer,
      reviewer: { ask: async () => [] } as unknown as JobThread,
      announce: (notice) => {
        // One notice in fifty is lost.
        if (uptime.isDown || this.random.below(50) === 0) return;
        for (const other of this.others) {
          setTimeout(() => other.running?.admission.openLog(notice.log)?.hear(notice, server), 5);
        }
      },
      explain: (error) => {
        this.faults.push(error);
        return { type: "refused", code: "unavailable", reason: String(error), retry: true };
      },
    });
    const heartbeat = setInterval(() => {
      for (const log of admission.openLogs) log.heartbeatIfDue(performance.now());
    }, 250);
    const stop = () => {
      uptime.stop();
      clearInterval(heartbeat);
      for (const log of admission.openLogs) log.close();
    };
    this.running = { admission, stop };
  }

  kill() {
    this.running?.stop();
    this.running = undefined;
    for (const drop of [...this.drops]) drop();
  }

  /** Connects, and goes on reconnecting as the real client does. */
  connect(greeting: Greeting, receive: (message: ServerMessage) => void, dropped = () => {}): Link {
    let current: Link | undefined;
    let retry: NodeJS.Timeout | undefined;
    const drop = () => {
      current?.close();
      current = undefined;
      dropped();
      retry = setTimeout(dial, 500 + this.random.below(4500));
    };
    const dial = () => {
      if (!this.running) return drop();
      let isOpen = true;
      const client: Client = {
        send: (message) => isOpen && receive(message),
        refuse: () => isOpen && drop(),
      };
      const usage = new UsageByAddress(LIMITS).at({ name: "", isLocal: true });
      const admitted = this.running.admission.admit(client, greeting, usage).then((outcome) => {
        if ("receive" in outcome) return outcome;
        throw new Error(outcome.reason);
      });
      this.drops.add(drop);
      current = {
        send: (message) => void admitted.then((destination) => destination.receive(client, message)),
        close: () => {
          isOpen = false;
          this.drops.delete(drop);
          void admitted.then((destination) => destination.leave(client));
        },
      };
    };
    dial();
    return {
      send: (message) => current?.send(message),
      close() {
        clearTimeout(retry);
        current?.close();
        current = undefined;
      },
    };
  }
}

export class SimulatedVisitor {
  room?: RoomReport;
  readonly players: RoomMember[] = [];
  /** Each stretch for which the room told this player that they were waiting. */
  readonly waits: { from: number; to: number }[] = [];
  /** The chance of letting a turn run out. */
  dozing = 0;
  private roomLink?: Link;
  private game?: { matchToken: string; link: Link; thinking?: NodeJS.Timeout; thinkingOf?: number };

  constructor(
    readonly seatToken: string,
    private readonly server: SimulatedServer,
    private readonly random: Random,
  ) {}

  get isHere() {
    return this.roomLink !== undefined;
  }

  enter(greeting: Greeting, name?: string) {
    const receive = (message: ServerMessage) => {
      if (message.type !== "room") return;
      const { you, game, players } = message.room;
      this.room = message.room;
      for (const player of players) this.players[player.id] = player;
      this.noteWaiting(you?.state === "waiting");
      if (name && !you) this.act({ type: "join", name });
      if (game && game.matchToken !== this.game?.matchToken) this.play(game.matchToken);
    };
    this.roomLink = this.server.connect(greeting, receive, () => this.noteWaiting(false));
  }

  act(action: RoomAction) {
    this.roomLink?.send({ type: "act", id: 0, action });
  }

  leave() {
    this.noteWaiting(false);
    this.roomLink?.close();
    this.roomLink = undefined;
    this.leaveGame();
  }

  private noteWaiting(isWaiting: boolean) {
    const last = this.waits.at(-1);
    const wasWaiting = last?.to === Number.POSITIVE_INFINITY;
    if (isWaiting && !wasWaiting) this.waits.push({ from: Date.now(), to: Number.POSITIVE_INFINITY });
    if (!isWaiting && wasWaiting) last.to = Date.now();
  }

  private leaveGame() {
    clearTimeout(this.game?.thinking);
    this.game?.link.close();
    this.game = undefined;
  }

  private play(matchToken: string) {
    this.leaveGame();
    const link = this.server.connect(
      { type: "join", seatToken: this.seatToken, matchToken },
      (message) => message.type === "report" && this.think(message.match),
      () => {
        if (this.game) this.game.thinkingOf = undefined;
      },
    );
    this.game = { matchToken, link };
  }

  private think({ view, played }: MatchReport) {
    const { game } = this;
    if (!game || game.thinkingOf === played || !mayMove(view.status, view.seat)) return;
    game.thinkingOf = played;
    clearTimeout(game.thinking);
    if (this.random.fraction() < this.dozing) return;
    const move = randomMove(view, String(this.random.fraction()));
    game.thinking = setTimeout(
      () => game.link.send({ type: "move", game: 1, played, move }),
      this.random.below(2500),
    );
  }
}
