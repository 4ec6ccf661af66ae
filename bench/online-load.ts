// The players of the online benchmark: many matches, each with a script and two sockets.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import WebSocket from "ws";
import { otherSeat, SEATS, type Seat } from "../src/core/game.ts";
import { sameCell } from "../src/core/grid.ts";
import { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { scatter } from "../src/games/battleship/placement/scatter.ts";
import { Fleet } from "../src/games/battleship/rules/fleet.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import type { BattleshipMove } from "../src/games/battleship/rules/state.ts";
import { socketAddress } from "../src/online/link.ts";
import { makeMessage, type ServerMessage } from "../src/online/messages.ts";
import { makeSeatToken } from "../src/online/tokens.ts";
import type { MatchEvent } from "../src/server/matches/match-events.ts";
import type { Database } from "../src/server/store/database.ts";
import { hashOf, matchTokenOf } from "../src/server/tokens.ts";

export const MOVE_INTERVAL_MS = 2000;
const LONGEST_GAME = 199;
const PLACEMENTS = 2;

/** A classic match that lasts as long as one can, and is joined at a random point. */
export class ScriptedMatch {
  private readonly seatTokens = [makeSeatToken(), makeSeatToken()] as const;
  private readonly matchToken = matchTokenOf(this.seatTokens[0]);
  private readonly moves: { readonly seat: Seat; readonly move: BattleshipMove }[];
  private readonly phaseMs: number;
  private sockets: WebSocket[] = [];
  private made: number;

  constructor(
    seed: string,
    private readonly movesToTime: number,
  ) {
    const random = new Random(seed);
    const scripts = SEATS.map(() => scriptFor(random));
    this.moves = Array.from({ length: PLACEMENTS + LONGEST_GAME }, (_move, index) => {
      const seat = itemAt(SEATS, index % 2);
      const move =
        index < PLACEMENTS
          ? itemAt(scripts, seat).placing
          : itemAt(itemAt(scripts, otherSeat(seat)).shots, Math.floor(index / 2) - 1);
      return { seat, move };
    });
    this.made = PLACEMENTS + random.below(LONGEST_GAME - movesToTime + 1);
    this.phaseMs = random.fraction() * MOVE_INTERVAL_MS;
  }

  /** Writes the moves before that point straight into the store, as playing them would take minutes. */
  async storeOpening(sql: Database["sql"]): Promise<void> {
    const [id, created_at] = [hashOf(this.matchToken), Date.now()];
    const host = hashOf(this.seatTokens[0]);
    const events: MatchEvent[] = [
      { type: "join", guest: hashOf(this.seatTokens[1]) },
      ...this.moves.slice(0, this.made).map((played) => ({ type: "move" as const, ...played })),
    ];
    const rows = events.map((event, index) => ({
      match_id: id,
      number: index + 1,
      event: JSON.stringify(event),
      created_at,
    }));
    await sql
      .insertInto("flotilla_matches")
      .values({ id, host, rules: JSON.stringify(CLASSIC_RULES), is_automatic: 0, created_at })
      .execute();
    await sql.insertInto("flotilla_events").values(rows).execute();
  }

  /** Seats the host on the first server and the guest on the last. */
  async connect(pages: readonly string[]): Promise<void> {
    const seat = async (seatToken: string, page: string): Promise<WebSocket> => {
      const socket = new WebSocket(socketAddress(page));
      await once(socket, "open");
      socket.send(makeMessage({ type: "join", seatToken, matchToken: this.matchToken }));
      await shotsSeen(socket, this.made - PLACEMENTS);
      return socket;
    };
    this.sockets = await Promise.all(
      SEATS.map((side) => seat(this.seatTokens[side], itemAt(pages, side * (pages.length - 1)))),
    );
  }

  /**
   * How long each move took to reach the opponent. It counts from when the move was due,
   * so a slow server cannot improve its figures by holding up the next move.
   */
  async play(start: number): Promise<number[]> {
    const delays: number[] = [];
    for (let turn = 0; turn < this.movesToTime; turn++) {
      const due = start + this.phaseMs + turn * MOVE_INTERVAL_MS;
      await pause(Math.max(0, due - performance.now()));
      const sent = Math.min(due, performance.now());
      const { seat, move } = itemAt(this.moves, this.made);
      const played = Math.floor(this.made++ / 2);
      itemAt(this.sockets, seat).send(makeMessage({ type: "move", game: 1, played, move }));
      await shotsSeen(itemAt(this.sockets, otherSeat(seat)), this.made - PLACEMENTS);
      delays.push(performance.now() - sent);
    }
    return delays;
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }
}

/** A fleet, and shots at every square of its field that leave a ship afloat until the last. */
function scriptFor(random: Random): { placing: BattleshipMove; shots: BattleshipMove[] } {
  const fleet = unwrap(scatter(Fleet.empty(CLASSIC_RULES), random));
  const last = random.pick(fleet.ships).back;
  const cells = [...random.shuffled(fleet.grid.cells().filter((cell) => !sameCell(cell, last))), last];
  return {
    placing: { type: "place", layout: fleet.layout, ready: true },
    shots: cells.map((cell) => ({ type: "fire", cells: [cell] })),
  };
}

/** Frames are parsed but not validated, as the players share the machine with the server. */
function shotsSeen(socket: WebSocket, count: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error("The server closed a connection."));
    const read = (data: WebSocket.RawData): void => {
      const message: ServerMessage = JSON.parse(String(data));
      if (message.type !== "report") reject(new Error(`The server said ${data}`));
      else if (message.match.view.shots.length === count) {
        socket.off("message", read).off("close", fail);
        resolve();
      }
    };
    if (socket.readyState === WebSocket.OPEN) socket.on("message", read).on("close", fail);
    else fail();
  });
}
