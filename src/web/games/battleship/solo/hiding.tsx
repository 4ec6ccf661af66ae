import "./solo.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Layout } from "../../../../games/battleship/rules/fleet.ts";
import { ownFleet } from "../../../../games/battleship/rules/view.ts";
import { openHiding } from "../../../../play/battleship/challenge.ts";
import { Playback } from "../../../app/playback.ts";
import { pageState, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { Board } from "../../../ui/board/board.tsx";
import { Remark } from "../../../ui/remark.ts";
import { Side } from "../battle/side.tsx";
import { Drag } from "../placing/drag.ts";
import { MovableShips } from "../placing/movable-ships.tsx";
import { ShipPlacer } from "../placing/ship-placer.ts";
import { Toolbar } from "../placing/toolbar.tsx";
import { Prompt } from "./solo-battle.tsx";

/** Setting out the fleet of a challenge. */
export function Hiding({ onHidden }: { onHidden: (layout: Layout) => void }): JSX.Element {
  const { playback, remark, placer, drag } = useMemo(makeControls, []);
  const { own } = playback.view;
  const onReady = (): void => {
    placer.letGo();
    const fleet = placer.fleet.whole();
    if (fleet.ok) onHidden(fleet.value.layout);
    else remark.refuse(fleet.reason);
  };
  return (
    <div class="solo hiding">
      <div class="solo-head">
        <Prompt
          headline={t("Hide your fleet")}
          detail={t("Then send it to your friend in a link.")}
          remark={remark}
        />
        <button
          type="button"
          class={placer.fleet.unplaced.length === 0 ? "button primary" : "button"}
          onClick={onReady}
        >
          {t("Ready")}
        </button>
      </div>
      <Side whose="own" board={own}>
        <Board
          label={t("Your waters")}
          board={own}
          seaRef={drag.sea}
          withoutShips
          onChoose={(cell, isByKey) => placer.chooseSquare(cell, isByKey)}
          onPoint={(cell) => placer.pointAt(cell)}
        >
          <MovableShips placer={placer} drag={drag} />
        </Board>
      </Side>
      <div class="solo-panel">
        <Toolbar placer={placer} drag={drag} />
      </div>
    </div>
  );
}

/** The fleet is no game yet, so only this stop of the browser's history keeps it for a reload. */
function makeControls() {
  const game = openHiding(gameHistory);
  const { draft } = pageState.peek();
  if (draft) game.play({ type: "place", layout: draft, ready: false });
  game.subscribe(({ view }) => setPageState({ ...pageState.peek(), draft: ownFleet(view).layout }));
  const playback = new Playback(game, {});
  const remark = new Remark();
  const placer = new ShipPlacer(playback, remark);
  return { playback, remark, placer, drag: new Drag(placer) };
}
