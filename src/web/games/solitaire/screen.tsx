import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { type Solitaire, solitaire } from "../../../games/solitaire/game.ts";
import { gameScreen, type PlayProps } from "../../app/game-screen.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import { Chooser, kindAfter, useMaker } from "./chooser.tsx";
import { SolitaireHelp } from "./help.tsx";
import { PACE } from "./pace.ts";
import { PuzzlePlay } from "./puzzle-play.tsx";

export default gameScreen<Solitaire>({
  game: solitaire,
  pace: PACE,
  Help: SolitaireHelp,
  Start: Chooser,
  Play: SolitairePlay,
});

function SolitairePlay(props: PlayProps<Solitaire>): JSX.Element {
  const { playback, restart } = props;
  const another = (
    <button type="button" class="button" onClick={() => restart()}>
      {playback.view.origin === "lesson" && !playback.view.status.over
        ? t("Skip the lesson")
        : t("New puzzle")}
    </button>
  );
  return (
    <PuzzlePlay playback={playback} aside={another}>
      <Ending {...props} />
    </PuzzlePlay>
  );
}

/** It takes the place of the tools, so it waits a moment, or one press too many would skip the outcome. */
function Ending({ playback, restart }: PlayProps<Solitaire>): JSX.Element {
  const [make, isBusy] = useMaker(restart);
  const isWaiting = !useSettled();
  return (
    <>
      <button type="button" class="button" disabled={isWaiting} onClick={() => restart()}>
        {t("Size and grade")}
      </button>
      <button
        type="button"
        class="button primary"
        disabled={isWaiting}
        onClick={() => make(kindAfter(playback.view))}
      >
        {isBusy ? t("Making a puzzle…") : t("Next puzzle")}
      </button>
    </>
  );
}
