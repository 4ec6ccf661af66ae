import { t } from "../../../core/messages.ts";
import { unwrap } from "../../../core/result.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { QUICK_RULES } from "../../../games/battleship/rules/presets.ts";
import { levelNamed } from "../../../games/battleship/rules/state.ts";
import { randomFleet } from "../../../play/battleship/computer.ts";
import { gameScreen } from "../../app/game-screen.tsx";
import { BATTLESHIP_PAGE, LocalBattle } from "./screen.tsx";

/** Random counts its attempts from 0, and must not give the dealt fleet again. */
const DEALT = -1;

/** A small board with the fleet already placed. It leaves an unfinished full game where it is. */
export const QuickScreen = gameScreen<Battleship>({
  ...BATTLESHIP_PAGE,
  variant: "quick",
  title: () => t("Quick game"),
  setUp: (_seed, previous) => ({
    rules: QUICK_RULES,
    opponent: levelNamed(previous?.opponent ?? "") ?? "normal",
    first: 0,
  }),
  prepare(game) {
    const { layout } = unwrap(randomFleet(game, Fleet.empty(game.snapshot.view.rules), DEALT));
    unwrap(game.play({ type: "place", layout, ready: false }));
  },
  Play: (props) => <LocalBattle {...props} isQuick />,
});
