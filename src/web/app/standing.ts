import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, PLAYER } from "../../core/game.ts";
import { Progress, saveNameOf, type Tally } from "../../play/progress.ts";
import { practiceSeed } from "./sitting.ts";
import { storage, storedText } from "./storage.ts";

export interface Listing {
  readonly id: string;
  loadRules(): Promise<Game>;
}

interface Standing {
  readonly isUnderWay: boolean;
  readonly tally: Tally;
}

/** Where the player stands in a game. Only its rules can read a save, so they are loaded if there is one. */
export function useStanding({ id, loadRules }: Listing): Standing | undefined {
  const [standing, setStanding] = useState<Standing>();
  useLayoutEffect(() => {
    const name = saveNameOf(id);
    if (storage.isSaved(name) && storedText(name) === undefined) return;
    loadRules().then(
      (game) => setStanding(standingIn(game)),
      // The menu does without, and the game's own screen says that it could not be loaded.
      () => undefined,
    );
  }, [id, loadRules]);
  return standing;
}

function standingIn(game: Game): Standing {
  const progress = new Progress(game, storage);
  const latest = practiceSeed === undefined ? progress.latest() : undefined;
  const isUnderWay = latest?.status.over === false && latest.record.moves.some(({ seat }) => seat === PLAYER);
  return { isUnderWay, tally: progress.tally() };
}
