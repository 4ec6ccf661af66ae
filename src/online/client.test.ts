// What depends on the clock. test/server plays the same client against real servers.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NEW_MATCH } from "../../test/support/reports.ts";
import { CLASSIC_RULES } from "../games/battleship/rules/presets.ts";
import { FriendClient } from "./client.ts";
import { makeMessage, type ServerMessage } from "./messages.ts";

const FIRE = { type: "fire", cells: [{ row: 0, column: 0 }] } as const;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const sockets: ScriptedSocket[] = [];
  class ScriptedSocket extends EventTarget {
    readonly sent = [];
    readonly dialledAt = Date.now();
    isClosed = false;
    constructor() {
      super();
      sockets.push(this);
    }
    send(text: string) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.isClosed = true;
    }
    emit(type: string, data?: string) {
      this.dispatchEvent(Object.assign(new Event(type), { data }));
    }
    say(message: ServerMessage) {
      this.emit("message", makeMessage(message));
    }
    seat() {
      this.emit("open");
      this.say({ type: "report", match: NEW_MATCH });
      return this;
    }
  }
  const onChange = vi.fn();
  const options = {
    page: "http://games.example/",
    seatToken: "a".repeat(32),
    rules: CLASSIC_RULES,
    onChange,
  };
  const client = new FriendClient({ WebSocket: ScriptedSocket, ...options });
  const nextSocket = () => {
    const count = sockets.length;
    vi.advanceTimersToNextTimer();
    return sockets[count] ?? expect.unreachable("It did not dial.");
  };
  return { client, nextSocket, onChange };
}

test("a lost first reply is asked for again with the same seat token, and later visits join", () => {
  const { nextSocket } = start();
  const first = nextSocket();
  first.emit("open");
  first.emit("close");
  const second = nextSocket().seat();
  expect(second.sent).toEqual([{ ...first.sent[0], type: "create" }]);
  second.emit("close");
  expect(nextSocket().seat().sent).toMatchObject([{ type: "join", matchToken: NEW_MATCH.matchToken }]);
});

test("a quiet connection is pinged, and is replaced when it stops answering", () => {
  const { client, nextSocket } = start();
  const socket = nextSocket().seat();
  vi.advanceTimersByTime(10_000);
  expect(socket.sent.at(-1)).toMatchObject({ type: "ping" });
  socket.say({ type: "pong" });
  vi.advanceTimersByTime(17_999);
  expect(client.snapshot.connection).toBe("connected");
  vi.advanceTimersByTime(1);
  expect([client.snapshot.connection, socket.isClosed]).toEqual(["reconnecting", true]);
  socket.say({ type: "report", match: { ...NEW_MATCH, game: 9 } });
  expect(client.snapshot.match?.game).toBe(1);
  nextSocket().seat();
  expect(client.snapshot.connection).toBe("connected");
});

test("an unanswered move stays pending and is sent again, until a report counts it", () => {
  const { client, nextSocket } = start();
  const first = nextSocket().seat();
  client.play(FIRE);
  expect(client.play(FIRE)).toMatchObject({ ok: false, reason: "Your last move is still on its way." });
  first.say({ type: "report", match: { ...NEW_MATCH, friend: "away" } });
  first.emit("close");
  const second = nextSocket().seat();
  expect([first.sent.slice(1), second.sent.slice(1)]).toEqual(
    Array(2).fill([{ version: 1, type: "move", game: 1, played: 0, move: FIRE }]),
  );
  expect(client.snapshot.pending).toEqual(FIRE);
  second.say({ type: "report", match: { ...NEW_MATCH, played: 1 } });
  expect(client.snapshot.pending).toBeUndefined();
});

test("resigning takes the place of a pending move, and outlasts that move's answer", () => {
  for (const answer of [
    { type: "report", match: { ...NEW_MATCH, played: 1 } },
    {
      type: "rejected",
      request: { type: "move", game: 1, played: 0, move: FIRE },
      reason: "It is not your turn.",
    },
  ] as const) {
    const { client, nextSocket } = start();
    const socket = nextSocket().seat();
    client.play(FIRE);
    client.play({ type: "resign" });
    socket.say(answer);
    expect(client.snapshot.pending).toEqual({ type: "resign" });
    client.close();
  }
});

test("a seated player retries for ever, with pauses that grow to five seconds", () => {
  const { client, nextSocket } = start();
  let socket = nextSocket().seat();
  const pauses = Array.from({ length: 30 }, () => {
    const droppedAt = Date.now();
    socket.emit("error");
    socket = nextSocket();
    return socket.dialledAt - droppedAt;
  });
  expect(pauses[0]).toBeLessThanOrEqual(250);
  expect(pauses.slice(5).filter((pause) => pause < 2500 || pause > 5000)).toEqual([]);
  expect(client.snapshot).toMatchObject({ connection: "reconnecting", match: { game: 1 } });
});

test("an address that never answers is given up", () => {
  const { client } = start();
  vi.runAllTimers();
  expect(client.snapshot).toMatchObject({
    connection: "closed",
    refusal: { code: "unreachable", reason: "No Flotilla server answers at games.example." },
  });
});

test("a server of another version ends the match with a reason", () => {
  const { client, nextSocket } = start();
  nextSocket().seat().emit("message", '{"version":2}');
  expect(client.snapshot.refusal?.reason).toMatch(/different versions/);
  expect(vi.getTimerCount()).toBe(0);
});

test("closing leaves no timer, socket or further report, also from within a report", () => {
  const { client, nextSocket, onChange } = start();
  const socket = nextSocket().seat();
  onChange.mockClear().mockImplementation(() => client.close());
  socket.emit("close");
  socket.emit("error");
  expect([vi.getTimerCount(), socket.isClosed, onChange.mock.calls.length]).toEqual([0, true, 1]);
  expect(client.play(FIRE).ok).toBe(false);
});
