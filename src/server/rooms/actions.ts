// What visitors may do in a room. An action that has been carried out already calls for no event.
import { accept, type Result, refuse } from "../../core/result.ts";
import type { RoomAction } from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import type { Decision } from "../logs/event-log.ts";
import { looksOf, parseMemberName } from "./names.ts";
import { MOST_EVER_JOINED, memberWith, type RoomEvent, type RoomState } from "./room-state.ts";

type Action<Type> = Extract<RoomAction, { type: Type }>;

export function decideAction(
  room: RoomState,
  tokenHash: string,
  action: RoomAction,
  limits: Limits,
): Decision<RoomEvent> {
  if (action.type === "join") return decideJoining(room, tokenHash, action, limits);
  if (action.type === "sit-out") return decideSittingOut(room, tokenHash, action.isSittingOut, limits);
  if (tokenHash !== room.host) return refuse("not-host", "Only the host of the room can do that.");
  if (action.type === "end") return accept(room.closedBy === "end" ? undefined : action);
  if (action.type === "start") {
    if (room.finishesAt !== undefined) return accept(undefined);
    return room.closedBy ? roomOver() : accept(action);
  }
  if (action.type === "lock")
    return unlessDone(room.isLocked === action.isLocked, action, room.hostChanges, limits);
  const member = room.members[action.player];
  if (action.type === "remove" && member) return accept(member.isRemoved ? undefined : action);
  if (action.type === "remove" || !member || member.isRemoved) {
    return refuse("no-such-player", "There is no such player in this room.");
  }
  const name = freeName(room, action.name, member.id);
  if (!name.ok) return name;
  return unlessDone(name.value === member.name, { ...action, name: name.value }, room.hostChanges, limits);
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

function decideSittingOut(
  room: RoomState,
  tokenHash: string,
  isSittingOut: boolean,
  limits: Limits,
): Decision<RoomEvent> {
  const member = memberWith(room, tokenHash);
  if (!member) return refuse("not-joined", "First join the room with a name.");
  if (member.isRemoved) return removed();
  const event = { type: "sit-out", player: member.id, isSittingOut } as const;
  return unlessDone(
    member.isSittingOut === isSittingOut,
    event,
    isSittingOut ? member.timesSatOut : 0,
    limits,
  );
}

/** For what can be done again and again, which would otherwise let one person make the log endless. */
function unlessDone(isDone: boolean, event: RoomEvent, times: number, limits: Limits): Decision<RoomEvent> {
  if (isDone) return accept(undefined);
  if (times < limits.changesPerVisitor) return accept(event);
  return refuse("too-many-changes", "You have done that too often in this room.");
}

function freeName(room: RoomState, text: string, owner?: number): Result<string> {
  const name = parseMemberName(text);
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

function removed(): Decision<RoomEvent> {
  return refuse("removed", "The host has removed you from this room.");
}
