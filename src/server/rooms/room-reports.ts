// All that leaves the server about a room comes from here. It holds no board of a game in progress.

import { itemAt } from "../../core/result.ts";
import { SLIPS } from "../../games/battleship/naming/slips.ts";
import { aimOf } from "../../games/battleship/review/aim.ts";
import { aimScoreOf } from "../../games/battleship/review/words.ts";
import type { PastRound, Progress } from "../../online/race.ts";
import {
  MOST_EARLIER_GAMES,
  type OwnGame,
  type RoomGame,
  type RoomMember,
  type RoomReport,
} from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import { seedOf } from "../tokens.ts";
import { steadyNow } from "../uptime.ts";
import { numberOfClaim } from "./actions.ts";
import { nextRoundAt } from "./formats/race.ts";
import { type Member, matchTokenIn, phaseOf, type RoomState, stateOf } from "./room-state.ts";

/** A room at one moment. A row that has not changed is the same object as before. */
export interface Overview {
  readonly room: RoomState;
  readonly players: readonly RoomMember[];
  readonly waiting: number;
}

/** @returns The overview from before, if nothing has changed since. */
export function overviewOf(room: RoomState, connected: ReadonlySet<number>, before?: Overview): Overview {
  const players = room.members.map((member) => {
    const { id, name, isBot, wins, losses, draws, shots, hits } = member;
    const state = stateOf(member, connected);
    const old = before?.players[id];
    if (old?.state === state && before?.room.members[id] === member) return old;
    const score = room.format.scoreOf(member);
    return { id, name, isBot, wins, losses, draws, shots, hits, ...aimAndLuckOf(member), score, state };
  });
  if (before?.room === room && changed(players, before.players).length === 0) return before;
  return { room, players, waiting: players.filter(({ state }) => state === "waiting").length };
}

function aimAndLuckOf({ reviewed }: Member): Pick<RoomMember, "aim" | "luck"> {
  const aim = aimScoreOf({ ...reviewed, aim: aimOf(reviewed) });
  return aim === undefined ? {} : { aim, luck: Math.round(reviewed.luck * 10) / 10 };
}

export interface Viewer {
  readonly tokenHash: string;
  /** The member's id, for a visitor who has joined. */
  readonly member?: number;
  /** What this connection was last sent. */
  readonly reported?: Overview;
}

/** The progress of a race changes with every shot, so it goes only to the screens that may be a projector. */
export function isShownProgress(room: RoomState, { tokenHash, member }: Viewer): boolean {
  return member === undefined || tokenHash === room.host || room.formerHosts.includes(tokenHash);
}

interface Circumstances {
  readonly code: string;
  readonly limits: Limits;
  readonly progress: Progress[];
}

export function reportFor(
  viewer: Viewer,
  now: Overview,
  { code, limits, progress }: Circumstances,
): RoomReport {
  const { tokenHash, member, reported } = viewer;
  const { room, players, waiting } = now;
  const phase = phaseOf(room);
  const isHost = tokenHash === room.host;
  // Only the host's rows have slips, so a change of host calls for them all.
  const rows = changed(
    players,
    isHost === (tokenHash === reported?.room.host) ? reported?.players : undefined,
  );
  const claim = room.claims.indexOf(tokenHash);
  const report = {
    code,
    watchToken: room.watchToken,
    settings: room.settings,
    phase,
    msLeft: phase === "running" ? msUntil(room, room.finishesAt) : undefined,
    isPaused: room.pausedAt !== undefined,
    isLocked: room.isLocked,
    waiting,
    isHost,
    wasHost: (!isHost && room.formerHosts.includes(tokenHash)) || undefined,
    claim: claim < 0 ? undefined : numberOfClaim(room, claim),
    reviewsDue: room.unreviewed.length,
    round: roundOf(room, limits),
    progress: room.rounds.length > 0 && isShownProgress(room, viewer) ? progress : undefined,
    question: questionFor(room, member),
    players: isHost ? rows.map((row) => ({ ...row, slips: slipsOf(itemAt(room.members, row.id)) })) : rows,
    games: changed(room.games, reported?.room.games),
    pastRounds: pastRoundsOf(room, reported ? countOfPastRounds(reported.room) : 0),
    ...(member !== undefined && ownPart(now, member, reported)),
  };
  return room.format.disclose?.(report) ?? report;
}

/** A pause stops the room's time. */
function msUntil({ pausedAt = steadyNow() }: RoomState, at: number | undefined): number | undefined {
  return at === undefined ? undefined : Math.max(0, at - pausedAt);
}

function slipsOf({ slips }: Member): RoomMember["slips"] {
  return Object.fromEntries(SLIPS.map((kind) => [kind, slips.filter(({ slip }) => slip === kind).length]));
}

function roundOf(room: RoomState, limits: Limits): RoomReport["round"] {
  const round = room.rounds.at(-1);
  if (!round) return undefined;
  const { isOver = false, endsAt } = round;
  const changesAt = isOver ? nextRoundAt(room, room.pausedAt ?? steadyNow(), limits) : endsAt;
  return { id: room.rounds.length - 1, isOver, msLeft: msUntil(room, changesAt) };
}

function countOfPastRounds({ rounds, running }: RoomState): number {
  return rounds.length - Number(rounds.length > 0 && (!rounds.at(-1)?.isOver || running.length > 0));
}

function pastRoundsOf(room: RoomState, told: number): PastRound[] {
  return room.rounds
    .slice(told, countOfPastRounds(room))
    .map(({ layout, watchToken, firstShots }, index) => ({
      id: told + index,
      layout,
      watchToken,
      firstShots: [...firstShots],
    }));
}

function questionFor({ question }: RoomState, member: number | undefined): RoomReport["question"] {
  if (!question) return undefined;
  const { id, puzzle, stage, picks } = question;
  const isShown = stage === "picks" || stage === "why";
  const ownPick = picks.get(member ?? -1);
  return {
    id,
    puzzle,
    stage,
    answered: picks.size,
    ownPick,
    picks: isShown ? [...picks.values()] : undefined,
  };
}

function ownPart({ room, players }: Overview, id: number, reported?: Overview): Partial<RoomReport> {
  const { isSittingOut, gameIds, met, tokenHash } = itemAt(room.members, id);
  const opponentAt = (index: number): Member | undefined => room.members[met[index] ?? -1];
  const gameAt = (index: number): OwnGame => {
    const opponent = opponentAt(index);
    return {
      matchToken: matchTokenIn(room, itemAt(room.games, itemAt(gameIds, index))),
      opponent: opponent && { name: opponent.name, isBot: opponent.isBot },
    };
  };
  // A device that has just been handed the place has been told of nothing.
  const before = reported?.room.members[id]?.tokenHash === tokenHash ? reported.room : undefined;
  const earlier = [...gameIds.keys()]
    .slice(before?.members[id]?.gameIds.length, -1)
    .slice(-MOST_EARLIER_GAMES);
  const renamed =
    before?.hostChanges === room.hostChanges
      ? []
      : [...met.keys()].filter((index) => opponentAt(index)?.isRenamed);
  const renamedIn = renamed
    .map(gameAt)
    .flatMap(({ matchToken, opponent }) => (opponent ? [{ seed: seedOf(matchToken, 1), opponent }] : []));
  return {
    you: players[id],
    isSittingOut,
    game: gameIds.length > 0 ? gameAt(gameIds.length - 1) : undefined,
    earlierGames: earlier.length > 0 ? earlier.map(gameAt) : undefined,
    renamedIn: renamedIn.length > 0 ? renamedIn : undefined,
  };
}

function changed<Row extends RoomMember | RoomGame>(
  rows: readonly Row[],
  before: readonly Row[] = [],
): Row[] {
  return rows === before ? [] : rows.filter((row, index) => row !== before[index]);
}
