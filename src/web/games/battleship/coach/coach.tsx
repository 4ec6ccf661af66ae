import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Playback } from "../../../app/playback.ts";
import { lazy } from "../../../ui/lazy.tsx";
import type { Remark } from "../../../ui/remark.ts";
import { changeNotes, notesOf } from "../notes.ts";
import type { Advice } from "./adviser.tsx";

const Adviser = lazy(async () => (await import("./adviser.tsx")).Adviser);

/** Hints and the heat map. Their workings load with the first press of a button. */
export function useCoach(playback: Playback<Battleship>, remark: Remark): Advice & { buttons: JSX.Element } {
  const { view } = playback;
  const { isHeatMapOn } = notesOf(playback);
  const [advice, setAdvice] = useState<Advice>({ hinted: [] });
  // A hint is for one board of marks, and goes when that changes.
  const [request, setRequest] = useState<{ marks: unknown }>();
  const hintRequest = request?.marks === view.enemy.marks ? request : undefined;

  const hint = (): void => {
    playback.catchUp();
    if (playback.game.takeHint().ok) setRequest({ marks: playback.view.enemy.marks });
  };
  const toggleHeatMap = (): void => {
    if (isHeatMapOn || playback.game.takeHint().ok) changeNotes(playback, { isHeatMapOn: !isHeatMapOn });
  };
  const warning = t("This marks the game as assisted.");
  const buttons = (
    <>
      <button type="button" class="button" title={warning} onClick={hint}>
        {t("Hint")}
      </button>
      <button type="button" class="button" title={warning} aria-pressed={isHeatMapOn} onClick={toggleHeatMap}>
        {t("Heat map")}
      </button>
      {(request || isHeatMapOn || advice.heat) && (
        <Adviser
          view={view}
          remark={remark}
          isHeatMapOn={isHeatMapOn}
          hintRequest={hintRequest}
          onAdvice={setAdvice}
        />
      )}
    </>
  );
  const isShown = isHeatMapOn && !view.status.over;
  return { heat: isShown ? advice.heat : undefined, hinted: hintRequest ? advice.hinted : [], buttons };
}
