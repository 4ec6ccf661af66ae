import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Playback } from "../../../app/playback.ts";
import type { Remark } from "../../../ui/remark.ts";
import { useKeys } from "../../../ui/use-keys.ts";

/** W, which is no row of any board, says what is left to sink. */
export function useWhatIsLeft(playback: Playback<Battleship>, remark: Remark): void {
  useKeys((key, event) => {
    if (key !== "w") return;
    event.preventDefault();
    void import("./what-is-left.ts").then(({ sayWhatIsLeft }) => sayWhatIsLeft(playback, remark));
  });
}
