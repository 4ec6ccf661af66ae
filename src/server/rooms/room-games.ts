import { SEATS } from "../../core/game.ts";
import { itemAt } from "../../core/result.ts";
import type { Progress } from "../../online/race.ts";
import type { RoomGame } from "../../online/room.ts";
import type { Presence } from "../logs/presence.ts";
import type { ActiveMatch } from "../matches/active-match.ts";
import { type MatchEvent, type MatchTerms, stopEvent } from "../matches/match-events.ts";
import type { GameResult } from "../matches/match-state.ts";
import type { LogTable } from "../store/log-table.ts";
import { hashOf } from "../tokens.ts";
import { steadyNow } from "../uptime.ts";
import type { EventOf } from "./room-events.ts";
import { type Attendance, type Member, matchTokenIn, type RoomState } from "./room-state.ts";

interface FollowedGame {
  readonly match: ActiveMatch;
  /** What the match last heard: where its players were connected to the room, and whether that was paused. */
  whereabouts?: string;
  isPaused?: boolean;
  progress?: Progress;
  result?: GameResult;
}

/** The room, as its games see it. */
interface Owner {
  readonly matches: LogTable;
  readonly presence: Presence;
  openMatch(matchToken: string): ActiveMatch;
  /** Called when a game has ended, and when a player in a race has fired. */
  ended(): void;
  progressed(): void;
}

/**
 * A room's games in progress. A game's own log says how it ended, and each server with the room open follows every
 * game in progress, so a result outlives the server that saw it first.
 */
export class RoomGames {
  private readonly followed = new Map<number, FollowedGame>();

  constructor(private readonly owner: Owner) {}

  /** Those that the room may not have recorded yet. */
  get results(): EventOf<"result">[] {
    return [...this.followed].flatMap(([game, { result }]) =>
      result ? [{ type: "result" as const, game, ...result }] : [],
    );
  }

  get progress(): Progress[] {
    return [...this.followed.values()].flatMap(({ progress }) => progress ?? []);
  }

  /** Makes the matches that are missing, and tells each what the room has done to it. @returns When to do so again. */
  async follow(room: RoomState, attendance: Attendance): Promise<number> {
    let againAt = Number.POSITIVE_INFINITY;
    for (const id of this.followed.keys()) if (itemAt(room.games, id).ending) this.letGo(id);
    for (const game of room.running) {
      const followed = this.followed.get(game.id) ?? (await this.open(room, game));
      const ending = endingCalledFor(room, game, attendance);
      const whereabouts = JSON.stringify(
        game.players.map((player) => this.owner.presence.whereaboutsOf(player)),
      );
      const isPaused = room.pausedAt !== undefined;
      if (typeof ending === "object") followed.match.endWith(ending);
      else if (isPaused !== followed.isPaused) followed.match.setPaused(isPaused);
      else if (whereabouts !== followed.whereabouts) followed.match.reconsider();
      if (typeof ending === "number") againAt = Math.min(againAt, ending);
      Object.assign(followed, { whereabouts, isPaused });
    }
    return againAt;
  }

  /** Gives a member's seat in each of their games to the device that holds their place now. */
  async reseat(room: RoomState, { id, tokenHash, gameIds }: Member): Promise<void> {
    for (const game of gameIds.map((gameId) => itemAt(room.games, gameId))) {
      if (!game.ending && !this.followed.has(game.id)) await this.open(room, game);
      await this.owner.openMatch(matchTokenIn(room, game)).reseat(game.players[0] === id ? 0 : 1, tokenHash);
    }
  }

  close(): void {
    for (const id of this.followed.keys()) this.letGo(id);
  }

  /** Whichever server comes first makes the game's match, so none is missing after a crash. */
  private async open(room: RoomState, game: RoomGame): Promise<FollowedGame> {
    const { owner } = this;
    const { id, players } = game;
    const matchToken = matchTokenIn(room, game);
    const [host = "", guest] = players.map((player) => itemAt(room.members, player).tokenHash);
    const round = room.rounds[game.round ?? -1];
    const terms: MatchTerms = round ? { layout: round.layout } : { clock: room.settings.clock, guest };
    const rules = JSON.stringify(room.settings.rules);
    await owner.matches.create(
      { id: hashOf(matchToken), host, rules, terms: JSON.stringify(terms) },
      "server",
    );
    const followed: FollowedGame = { match: owner.openMatch(matchToken) };
    this.followed.set(id, followed);
    followed.match.setFollower({
      whereaboutsOf: (seat) => owner.presence.whereaboutsOf(players[seat] ?? -1),
      moved(state) {
        if (!round || state.game.state.shots.length === followed.progress?.shots) return;
        const { shots, hits } = state.shooting;
        followed.progress = { player: itemAt(players, 0), shots: itemAt(shots, 0), hits: itemAt(hits, 0) };
        owner.progressed();
      },
      ended(result) {
        if (!followed.result) owner.ended();
        followed.result = result;
      },
    });
    return followed;
  }

  private letGo(id: number): void {
    this.followed.get(id)?.match.setFollower(undefined);
    this.followed.delete(id);
  }
}

/** What the room's state means for a game in progress: the event that ends it, or when that may be known. */
function endingCalledFor(
  room: RoomState,
  { players, round }: RoomGame,
  { goneAt, knownSince }: Attendance,
): MatchEvent | number {
  const seat = SEATS.find((one) => room.members[players[one] ?? -1]?.isRemoved);
  if (round !== undefined) {
    if (room.rounds[round]?.isOver) return stopEvent("bell");
    return seat === undefined ? Number.POSITIVE_INFINITY : { type: "stop" };
  }
  if (seat !== undefined) return { type: "move", seat, move: { type: "resign" }, cause: "removed" };
  if (!room.closedBy || room.format.farewell) return Number.POSITIVE_INFINITY;
  // If nobody saw who was there at the bell, one player's looking in afterwards does not make a game count.
  const isBellUnseen = room.closedBy === "finish" && knownSince > (room.finishesAt ?? 0);
  const leftAt = (isBellUnseen ? Math.min : Math.max)(...players.map(goneAt));
  if (leftAt === Number.POSITIVE_INFINITY) return stopEvent("bell");
  // They may be on their way back, as after a restart of the server.
  return leftAt > steadyNow() ? leftAt : stopEvent("left");
}
