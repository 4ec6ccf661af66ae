import { battleship } from "../../../games/battleship/rules/game.ts";
import type { RoomReport } from "../../../online/room.ts";
import type { History } from "../../storage/history.ts";
import { keyOf } from "../../storage/saved-game.ts";
import { memberName } from "./room-words.ts";

/** Gives the opponents in a member's kept games the names that the room's host has given them since. */
export async function renameInHistory(history: History, games: RoomReport["renamedIn"] = []): Promise<void> {
  if (games.length === 0) return;
  const game = battleship.id;
  const names = new Map(
    games.map(({ seed, opponent }) => [keyOf({ id: "", game, record: { seed } }), memberName(opponent)]),
  );
  for (const { id, key } of await history.allSummaries()) {
    const enemyName = names.get(key);
    const saved = enemyName === undefined ? undefined : await history.read(id);
    const setup = Object(saved?.record?.setup);
    if (saved?.record && setup.enemyName !== enemyName)
      history.files.write({ ...saved, record: { ...saved.record, setup: { ...setup, enemyName } } });
  }
}
