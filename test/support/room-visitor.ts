// @ts-nocheck: like the tests, this is not type-checked.
// A visitor to a room with no screen, to fill a room or to host one. Browser tests use it too, so it imports nothing from vitest.
import WebSocket from "ws";
import { unwrap } from "../../src/core/result.ts";
import { fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { DEFAULT_ROOM } from "../../src/online/room.ts";
import { RoomVisit } from "../../src/play/battleship/live/room-visit.ts";
import { historyOn, memoryStorage } from "./storage.ts";

export const SMALL_ROOM = {
  ...DEFAULT_ROOM,
  rules: { size: 6, fleet: fleetOfLengths([3, 2]), touching: true, firing: "single" },
};

export class RoomVisitor extends RoomVisit {
  /** @param entry `{ settings }` to host a room, or `{ code }`. */
  constructor(page, entry) {
    super(historyOn(memoryStorage()), { page, WebSocket, ...entry });
  }

  /** What `find` first finds in a snapshot. */
  until(find) {
    return new Promise((resolve) => {
      const check = (snapshot) => {
        const found = find(snapshot);
        if (!found) return;
        unsubscribe();
        resolve(found);
      };
      const unsubscribe = this.subscribe(check);
      check(this.snapshot);
    });
  }

  async join(name, isBot = false) {
    unwrap(await this.act({ type: "join", name, isBot }));
    return this;
  }

  /** The game that is under way, once there is one. */
  game() {
    return this.until(({ match }) => match?.snapshot.status.over === false && match);
  }
}
