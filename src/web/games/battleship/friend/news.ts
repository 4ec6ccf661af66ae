import { mayMove } from "../../../../core/game.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import type { FriendSnapshot } from "../../../../online/client.ts";
import { presenceOf, REMATCH_OFFER } from "../../../../online/presence.ts";

/** What the game is waiting for, when that is a connection and not a move. */
export function tellHoldUp({ connection, match, pending }: FriendSnapshot): string | undefined {
  if (connection !== "connected") return pending ? "Reconnecting to send your move…" : "Reconnecting…";
  if (!match || match.friend === "connected" || mayMove(match.view.status, match.view.seat)) return undefined;
  return match.friend === "awaited" ? "Waiting for your friend to join" : "Waiting for your friend to return";
}

/** What has changed, other than shots, for a player who cannot see the screen. */
export function tellNews(before: FriendSnapshot, after: FriendSnapshot): string | undefined {
  if (!before.match || !after.match) return undefined;
  const [then, now] = [before.match, after.match];
  if (now.game !== then.game) return "The rematch begins. Place your fleet.";
  if (now.rematch.friend && !then.rematch.friend) return REMATCH_OFFER;
  if (areBothReady(now.view) && !areBothReady(then.view)) {
    return `Both fleets are ready. ${now.view.first === now.view.seat ? "You fire" : "Your friend fires"} first.`;
  }
  const { text } = presenceOf(after);
  return text === presenceOf(before).text ? undefined : text;
}

function areBothReady({ own, enemy }: BattleshipView): boolean {
  return own.ready && enemy.ready;
}
