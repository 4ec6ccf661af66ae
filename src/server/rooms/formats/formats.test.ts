import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC_RULES } from "../../../games/battleship/rules/presets.ts";
import { CLOCKS } from "../../../online/clock.ts";
import { LIMITS } from "../../limits.ts";
import { newRoom, roomAfter } from "../room-changes.ts";
import { nextDue, type RoomEvent, type RoomState } from "../room-state.ts";
import { duels } from "./duels.ts";
import { pair } from "./pairing.ts";
import { strangers } from "./strangers.ts";

function candidates(...changes: object[]) {
  const fresh = { wins: 0, met: [], timesFirst: 0, timesLeftOver: 0, isOwedGame: false, freeSince: 0 };
  return changes.map((change, id) => ({ id, ...fresh, ...change }));
}

const pairsOf = (free) =>
  pair(free)
    .pairs.map((two) => two.toSorted().join())
    .sort();

test("similar scores meet", () => {
  expect(pairsOf(candidates({ wins: 5 }, { wins: 0 }, { wins: 4 }, { wins: 1 }))).toEqual(["0,2", "1,3"]);
});

test("a new opponent counts for more than a similar score, also for the last two to choose", () => {
  const free = candidates({ wins: 0 }, { wins: 0 }, { wins: 9, met: [3] }, { wins: 9, met: [2] });
  expect(pairsOf(free)).not.toContain("2,3");
});

test("whoever has fired first less often fires first", () => {
  expect(pair(candidates({ timesFirst: 2 }, { timesFirst: 1 })).pairs).toEqual([[1, 0]]);
});

test("everyone is paired once or left over, and never the one who is owed a game", () => {
  const candidate = fc.record({
    wins: fc.nat(5),
    met: fc.array(fc.nat(8)),
    timesLeftOver: fc.nat(2),
    freeSince: fc.nat(9),
  });
  const property = fc.property(
    fc.array(candidate, { minLength: 2, maxLength: 9 }),
    fc.nat(),
    (drawn, pick) => {
      const owed = pick % drawn.length;
      const { pairs, leftOver } = pair(
        candidates(...drawn.map((one, id) => ({ ...one, isOwedGame: id === owed }))),
      );
      expect([...pairs.flat(), leftOver ?? []].flat().sort()).toEqual([...drawn.keys()]);
      expect(leftOver).not.toBe(owed);
    },
  );
  fc.assert(property);
});

function startedRoom(size: number, format = duels): RoomState {
  const room = newRoom(
    "",
    CLASSIC_RULES,
    { title: "", clock: CLOCKS.normal, minutes: 20, watchToken: "" },
    format,
  );
  const joins = Array.from(
    { length: size },
    (_join, id): RoomEvent => ({ type: "join", tokenHash: `${id}`, name: `${id}`, isBot: false }),
  );
  return [...joins, { type: "start" } as const].reduce(
    (state, event) => roomAfter(state, event, -60_000),
    room,
  );
}

const present = (...ids: number[]) => ({ connected: new Set(ids), goneAt: () => Number.POSITIVE_INFINITY });

test("two who have just played rest, wait a while for someone new, and only then play again", () => {
  const everyone = present(0, 1, 2, 3);
  const result = (game: number) => ({ type: "result", game, ending: "sunk", winner: 0 }) as const;
  const paired = roomAfter(
    startedRoom(4),
    {
      type: "pair",
      pairs: [
        [0, 1],
        [2, 3],
      ],
    },
    0,
  );
  const oneOver = roomAfter(paired, result(0), 0);
  expect(nextDue(oneOver, everyone, 0, LIMITS)).toEqual({ at: 5000 });
  expect(nextDue(oneOver, everyone, 5000, LIMITS)).toEqual({ at: 20_000 });
  expect(nextDue(oneOver, everyone, 20_000, LIMITS).event).toMatchObject({ pairs: [[1, 0]] });
  const bothOver = roomAfter(oneOver, result(1), 9000);
  expect(nextDue(bothOver, everyone, 9000, LIMITS)).toEqual({ at: 14_000 });
  expect(nextDue(bothOver, everyone, 14_000, LIMITS).event).toMatchObject({
    pairs: [
      [0, 2],
      [1, 3],
    ],
  });
  expect(nextDue(bothOver, present(0, 1), 9000, LIMITS).event).toMatchObject({ pairs: [[1, 0]] });
});

test("no more games begin when time is up, or when the room has had as many as it may", () => {
  const both = present(0, 1);
  expect(nextDue(startedRoom(2), both, 19 * 60_000, LIMITS).event).toEqual({ type: "finish" });
  expect(nextDue(startedRoom(2), both, 9000, { ...LIMITS, gamesPerRoom: 0 }).event).toEqual({
    type: "finish",
  });
});

const playedOnce = (room: RoomState, at: number) =>
  roomAfter(
    roomAfter(room, { type: "pair", pairs: [[0, 1]] }, 0),
    { type: "result", game: 0, ending: "sunk", winner: 0 },
    at,
  );

test("a result that was stamped before the clock was set back keeps nobody resting", () => {
  const room = playedOnce(startedRoom(2), 600_000);
  expect(nextDue(room, present(0, 1), 9000, LIMITS).event).toMatchObject({ type: "pair" });
});

test("strangers get a game only when they ask, and then with no rest", () => {
  const both = present(0, 1);
  const asking = (room: RoomState) =>
    [0, 1].reduce(
      (state, player) => roomAfter(state, { type: "sit-out", player, isSittingOut: false }, 0),
      room,
    );
  const joined = startedRoom(2, strangers);
  const played = playedOnce(asking(joined), 0);
  for (const room of [joined, played]) {
    expect(nextDue(room, both, 0, LIMITS).event).toBeUndefined();
    expect(nextDue(asking(room), both, 0, LIMITS).event).toMatchObject({ type: "pair" });
  }
});
