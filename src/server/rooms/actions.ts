// What visitors may do in a room. An action that has been carried out already calls for no event.

import { looksOf, parseName, parseOptionalName } from "../../core/name.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { alreadyTried } from "../../games/battleship/rules/board.ts";
import { markAt } from "../../games/battleship/rules/position.ts";
import { QUESTION_STAGES } from "../../online/race.ts";
import type { RoomAction } from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import type { Decision } from "../logs/event-log.ts";
import type { RoomEvent } from "./room-events.ts";
import { type Member, MOST_EVER_JOINED, memberWith, type RoomState } from "./room-state.ts";

type Action<Type> = Extract<RoomAction, { type: Type }>;
type MemberAction = Action<"sit-out" | "slip" | "pick">;

export function decideAction(
  room: RoomState,
  tokenHash: string,
  action: RoomAction,
  limits: Limits,
): Decision<RoomEvent> {
  if (action.type === "join") return decideJoining(room, tokenHash, action, limits);
  if (action.type === "claim") {
    const times = room.claims.length;
    return unlessDone(room.claims.includes(tokenHash), { type: "claim", tokenHash }, times, limits);
  }
  if (action.type === "sit-out" || action.type === "slip" || action.type === "pick") {
    const member = memberWith(room, tokenHash);
    if (!member) return refuse("not-joined", "First join the room with a name.");
    return member.isRemoved ? removed() : decideForMember(room, member, action, limits);
  }
  if (tokenHash === room.host) return decideForHost(room, action, limits);
  const isRepeat =
    action.type === "hand-over" && action.player === undefined && room.formerHosts.at(-1) === tokenHash;
  return isRepeat && claimantOf(room, action.claim) === ""
    ? accept(undefined)
    : refuse("not-host", "Only the host of the room can do that.");
}

/** Four digits, unlike those of the claims just before and after it, so that a mistyped one is seldom someone else's. */
export function numberOfClaim({ watchToken }: RoomState, index: number): number {
  return 1000 + ((Number.parseInt(watchToken.slice(0, 6), 16) + index * 3137) % 9000);
}

/** The hash of the visitor with this number, which is empty once the number has been used. */
function claimantOf(room: RoomState, number: number): string | undefined {
  return room.claims.find((_claim, index) => numberOfClaim(room, index) === number);
}

function decideForHost(
  room: RoomState,
  action: Exclude<RoomAction, MemberAction | Action<"join" | "claim">>,
  limits: Limits,
): Decision<RoomEvent> {
  const { closedBy, finishesAt, question, hostChanges } = room;
  switch (action.type) {
    case "end":
      return accept(closedBy ? undefined : action);
    case "start":
      if (finishesAt !== undefined) return accept(undefined);
      return closedBy ? roomOver() : accept(action);
    case "pause":
      if (action.isPaused === (room.pausedAt !== undefined)) return accept(undefined);
      if (closedBy) return roomOver();
      if (finishesAt === undefined) return refuse("room-not-started", "The room has not started yet.");
      return unlessDone(false, action, action.isPaused ? hostChanges : 0, limits);
    case "lock":
      return unlessDone(room.isLocked === action.isLocked, action, hostChanges, limits);
    case "remove": {
      const member = room.members[action.player];
      return member ? accept(member.isRemoved ? undefined : action) : noSuchPlayer();
    }
    case "rename": {
      const member = room.members[action.player];
      if (!member || member.isRemoved) return noSuchPlayer();
      const name = freeName(room, action.name, member.id);
      if (!name.ok) return name;
      return unlessDone(name.value === member.name, { ...action, name: name.value }, hostChanges, limits);
    }
    case "hand-over":
      return decideHandingOver(room, action);
    case "ask":
      if (room.settings.format !== "race")
        return refuse("not-a-race", "Only a race has rounds to ask a question between.");
      if (closedBy) return roomOver();
      return unlessDone(
        action.question <= (question?.id ?? -1),
        { type: "ask", puzzle: action.puzzle },
        hostChanges,
        limits,
      );
    case "advance": {
      const { stage } = action;
      const isDue =
        question?.id === action.question &&
        QUESTION_STAGES.indexOf(stage) > QUESTION_STAGES.indexOf(question.stage);
      return accept(isDue ? { type: "advance", stage } : undefined);
    }
  }
}

function decideHandingOver(room: RoomState, { claim, player }: Action<"hand-over">): Decision<RoomEvent> {
  const [tokenHash, member] = [claimantOf(room, claim), room.members[player ?? -1]];
  if (player !== undefined && (!member || member.isRemoved)) return noSuchPlayer();
  if (tokenHash === "" && member?.hasMoved) return accept(undefined);
  if (!tokenHash)
    return refuse("no-such-claim", "No device in this room shows that number. Look at it again.");
  const holder = memberWith(room, tokenHash);
  if (member && holder && !holder.isRemoved)
    return refuse("claimant-plays", "That device already plays as {name}. Remove that player first.", {
      name: holder.name,
    });
  return accept({ type: "hand-over", tokenHash, player });
}

function decideForMember(
  room: RoomState,
  member: Member,
  action: MemberAction,
  limits: Limits,
): Decision<RoomEvent> {
  const player = member.id;
  switch (action.type) {
    case "sit-out": {
      const times = action.isSittingOut ? member.timesSatOut : 0;
      return unlessDone(member.isSittingOut === action.isSittingOut, { ...action, player }, times, limits);
    }
    case "slip": {
      const isDone = member.slips.some(({ key }) => key === action.key);
      return unlessDone(isDone, { ...action, player }, member.slips.length, limits);
    }
    case "pick": {
      const { question } = room;
      if (question?.id === action.question && question.picks.has(player)) return accept(undefined);
      if (question?.id !== action.question || question.stage !== "picking")
        return refuse("picks-shown", "It is too late to pick a square.");
      const { cell } = action;
      const { marks } = question.puzzle.board;
      if (!markAt(marks, cell)) return refuse("pick-off-board", "That square is not on the board.");
      return alreadyTried(marks, cell, room.settings.coordinates) ?? accept({ type: "pick", player, cell });
    }
  }
}

function decideJoining(
  room: RoomState,
  tokenHash: string,
  action: Action<"join">,
  limits: Limits,
): Decision<RoomEvent> {
  const member = memberWith(room, tokenHash);
  if (member) return member.isRemoved ? removed() : accept(undefined);
  if (room.closedBy) return roomOver();
  if (room.isLocked && tokenHash !== room.host) {
    return refuse("room-locked", "The host has locked this room, so nobody new can join.");
  }
  const most = limits.playersPerRoom;
  if (
    room.members.filter(({ isRemoved }) => !isRemoved).length >= most ||
    room.members.length >= MOST_EVER_JOINED
  ) {
    return refuse(
      "room-full",
      "This room is full. It takes {most, plural, one {# player} other {# players}}.",
      { most },
    );
  }
  const name = freeName(room, action.name);
  return name.ok ? accept({ type: "join", tokenHash, name: name.value, isBot: action.isBot ?? false }) : name;
}

/** For what can be done again and again, which would otherwise let one person make the log endless. */
function unlessDone(isDone: boolean, event: RoomEvent, times: number, limits: Limits): Decision<RoomEvent> {
  if (isDone) return accept(undefined);
  if (times < limits.changesPerVisitor) return accept(event);
  return refuse("too-many-changes", "You have done that too often in this room.");
}

function freeName(room: RoomState, text: string, owner?: number): Result<string> {
  const given = parseOptionalName(text);
  const name = given.ok ? parseName(given.value) : given;
  if (!name.ok) return name;
  const looks = looksOf(name.value);
  if (!room.members.some((member) => member.id !== owner && looksOf(member.name) === looks)) return name;
  return refuse("name-taken", "Someone in this room is called {name} already. Choose another name.", {
    name: name.value,
  });
}

function roomOver(): Decision<RoomEvent> {
  return refuse("room-over", "This room has ended, so no more games begin.");
}

function noSuchPlayer(): Decision<RoomEvent> {
  return refuse("no-such-player", "There is no such player in this room.");
}

function removed(): Decision<RoomEvent> {
  return refuse("removed", "The host has removed you from this room.");
}
