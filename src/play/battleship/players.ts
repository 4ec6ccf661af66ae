import { t } from "../../core/messages.ts";
import { looksOf, parseOptionalName } from "../../core/name.ts";
import { accept, type Result, refuseWith } from "../../core/result.ts";
import { playerName } from "../../games/battleship/rules/narration.ts";
import type { Players } from "../../games/battleship/rules/state.ts";

/** Reads the names of two people at one device, who must be told apart by them. */
export function parsePlayers([first = "", second = ""]: readonly string[]): Result<Players> {
  const [one, other] = [parseOptionalName(first), parseOptionalName(second)];
  if (!one.ok) return one;
  if (!other.ok) return other;
  const players = [one.value, other.value] as const;
  return looksOf(playerName({ players }, 0)) === looksOf(playerName({ players }, 1))
    ? refuseWith(t("The two players need different names."))
    : accept(players);
}
