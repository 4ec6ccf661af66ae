import { itemAt } from "../../core/result.ts";
import type { RoomSettings } from "../../online/room.ts";
import type { EventOf, RoomEvent, RoomTerms } from "./room-events.ts";

import type { Member, RoomFormat, RoomState, Round } from "./room-state.ts";
import { memberWith } from "./room-state.ts";

export function newRoom(
  host: string,
  rules: RoomSettings["rules"],
  terms: RoomTerms,
  format: RoomFormat,
): RoomState {
  const { watchToken, publicUntil, ...settings } = terms;
  return {
    host,
    formerHosts: [],
    claims: [],
    settings: { ...settings, rules },
    watchToken,
    format,
    members: [],
    games: [],
    rounds: [],
    running: [],
    unreviewed: [],
    finishesAt: publicUntil,
    isLocked: false,
    hostChanges: 0,
  };
}

export function roomAfter(room: RoomState, event: RoomEvent, at: number): RoomState {
  const byHost = { ...room, hostChanges: room.hostChanges + 1 };
  const { question } = room;
  switch (event.type) {
    case "join":
      return { ...room, members: [...room.members, newMember(room, event)] };
    case "sit-out":
      return changing(room, event.player, ({ timesSatOut }) => ({
        isSittingOut: event.isSittingOut,
        timesSatOut: timesSatOut + Number(event.isSittingOut),
      }));
    case "slip":
      return changing(room, event.player, ({ slips }) => ({ slips: [...slips, event] }));
    case "start":
      return { ...room, finishesAt: at + room.settings.minutes * 60_000 };
    case "pause":
      return event.isPaused ? { ...byHost, pausedAt: at } : resumed(room, at);
    case "lock":
      return { ...byHost, isLocked: event.isLocked };
    case "rename":
      return changing(byHost, event.player, () => ({ name: event.name, isRenamed: true }));
    case "remove":
      // A name is often the very reason.
      return changing(byHost, event.player, () => ({ isRemoved: true, name: "", isRenamed: true }));
    case "claim":
      return { ...room, claims: [...room.claims, event.tokenHash] };
    case "hand-over":
      return handedOver(byHost, event);
    case "pair": {
      const paired = event.pairs.reduce((changed, pair) => withGame(changed, pair), room);
      if (event.leftOver === undefined) return paired;
      return changing(paired, event.leftOver, (one) => ({
        isOwedGame: true,
        timesLeftOver: one.timesLeftOver + 1,
      }));
    }
    case "round":
      return { ...room, rounds: [...room.rounds, { ...event, endsAt: at + event.ms, firstShots: [] }] };
    case "enter-round":
      return event.players.reduce((changed, id) => withGame(changed, [id], room.rounds.length - 1), room);
    case "end-round":
      return changingRound(room, ({ ms, endsAt }) => ({
        isOver: true,
        endsAt: at,
        ms: ms - Math.max(0, endsAt - at),
      }));
    case "ask": {
      const id = question ? question.id + 1 : 0;
      return { ...byHost, question: { id, puzzle: event.puzzle, stage: "picking", picks: new Map() } };
    }
    case "pick":
      return {
        ...room,
        question: question && { ...question, picks: new Map(question.picks).set(event.player, event.cell) },
      };
    case "advance":
      // A question hides the round's results, so their break begins again.
      return changingRound(
        { ...room, question: question && { ...question, stage: event.stage } },
        ({ isOver }) => (isOver ? { endsAt: room.pausedAt ?? at } : {}),
      );
    case "result":
      return withResult(room, event, at);
    case "review":
      return withReview(room, event);
    case "finish":
    case "end":
      return changingRound(
        { ...room, closedBy: room.closedBy ?? event.type, pausedAt: undefined, question: undefined },
        () => ({ isOver: true }),
      );
  }
}

function newMember(room: RoomState, { tokenHash, name, isBot }: EventOf<"join">): Member {
  return {
    id: room.members.length,
    tokenHash,
    name,
    isBot,
    wins: 0,
    losses: 0,
    draws: 0,
    shots: 0,
    hits: 0,
    lastWin: 0,
    reviewed: { shots: 0, aimEarned: 0, aimOnOffer: 0, bestSkill: 0, luck: 0 },
    slips: [],
    isSittingOut: room.format.asksForEachGame ?? false,
    timesSatOut: 0,
    isRemoved: false,
    isPlaying: false,
    gameIds: [],
    met: [],
    timesFirst: 0,
    timesLeftOver: 0,
    isOwedGame: false,
    freeSince: 0,
  };
}

function changing(room: RoomState, id: number, change: (member: Member) => Partial<Member>): RoomState {
  const member = itemAt(room.members, id);
  return { ...room, members: room.members.with(id, { ...member, ...change(member) }) };
}

/** Changes the latest round, if there is one. */
function changingRound(room: RoomState, change: (round: Round) => Partial<Round>): RoomState {
  const round = room.rounds.at(-1);
  return round ? { ...room, rounds: room.rounds.with(-1, { ...round, ...change(round) }) } : room;
}

function resumed(room: RoomState, at: number): RoomState {
  const { pausedAt = at, finishesAt = 0 } = room;
  const pausedMs = Math.max(0, at - pausedAt);
  return changingRound({ ...room, pausedAt: undefined, finishesAt: finishesAt + pausedMs }, ({ endsAt }) => ({
    endsAt: endsAt + pausedMs,
  }));
}

function handedOver(room: RoomState, { tokenHash, player }: EventOf<"hand-over">): RoomState {
  // A number serves once.
  const claims = room.claims.map((claim) => (claim === tokenHash ? "" : claim));
  if (player === undefined)
    return { ...room, claims, host: tokenHash, formerHosts: [...room.formerHosts, room.host] };
  // The new device may have joined under a second name, which the host has since removed.
  const second = memberWith(room, tokenHash);
  const freed = second ? changing(room, second.id, () => ({ tokenHash: "" })) : room;
  return changing({ ...freed, claims }, player, () => ({ tokenHash, hasMoved: true, isSittingOut: false }));
}

function withGame(room: RoomState, players: number[], round?: number): RoomState {
  const game = { id: room.games.length, players, round };
  return players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, ({ gameIds, met, timesFirst }) => ({
        isPlaying: true,
        isSittingOut: room.format.asksForEachGame ?? false,
        isOwedGame: false,
        gameIds: [...gameIds, game.id],
        met: [...met, ...players.filter((other) => other !== id)],
        timesFirst: timesFirst + Number(seat === 0),
      })),
    { ...room, games: [...room.games, game], running: [...room.running, game] },
  );
}

function withResult(room: RoomState, result: EventOf<"result">, at: number): RoomState {
  const { ending, winner, firstShot } = result;
  const [shots, hits] = ending === "left" ? [] : [result.shots, result.hits];
  const game = { ...itemAt(room.games, result.game), ending, winner, shots, hits };
  const running = room.running.filter((other) => other.id !== game.id);
  const isReviewed = !room.format.farewell && shots?.some((count) => count > 0);
  const unreviewed = isReviewed ? [...room.unreviewed, game.id] : room.unreviewed;
  const recorded = changingRound(
    { ...room, games: room.games.with(game.id, game), running, unreviewed },
    ({ firstShots }) => ({ firstShots: firstShot ? [...firstShots, firstShot] : firstShots }),
  );
  return game.players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, (member) => ({
        isPlaying: false,
        freeSince: at,
        shots: member.shots + (shots?.[seat] ?? 0),
        hits: member.hits + (hits?.[seat] ?? 0),
        lastWin: winner === seat ? room.games.length - room.running.length : member.lastWin,
        ...room.format.afterResult(member, game, seat),
      })),
    recorded,
  );
}

function withReview(room: RoomState, { game, sides }: EventOf<"review">): RoomState {
  const { players } = itemAt(room.games, game);
  return sides.slice(0, players.length).reduce<RoomState>(
    (changed, side, seat) =>
      changing(changed, itemAt(players, seat), ({ reviewed }) => ({
        reviewed: {
          shots: reviewed.shots + side.shots,
          aimEarned: reviewed.aimEarned + side.aimEarned,
          aimOnOffer: reviewed.aimOnOffer + side.aimOnOffer,
          bestSkill: reviewed.bestSkill + side.bestSkill,
          luck: reviewed.luck + side.luck,
        },
      })),
    { ...room, unreviewed: room.unreviewed.filter((id) => id !== game) },
  );
}
