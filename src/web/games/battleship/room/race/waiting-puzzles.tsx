import "./race.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../../core/messages.ts";
import { accept } from "../../../../../core/result.ts";
import { tellFinished } from "../../../../../play/battleship/live/room-words.ts";
import { afterAnswer, levelOf } from "../../../../../play/battleship/training.ts";
import { Frame } from "../../../../app/frame.tsx";
import { PuzzleView } from "../../training/puzzle-view.tsx";
import { useAnswer } from "../../worker/use-answer.ts";
import { StandingsButton } from "../own-game.tsx";
import type { RoomProps } from "../shown-room.ts";

/** For a player who has finished the round. The puzzles are of other fleets, and get harder as they are solved. */
export function WaitingPuzzles({ shown, room }: RoomProps): JSX.Element {
  const [before, setBefore] = useState(shown.training.value);
  const { coordinates } = room.settings;
  const wanted = { level: levelOf(before), seed: `${room.code}/${before.answered}` };
  const made = useAnswer(wanted, async (tasks, { level, seed }) =>
    accept(await tasks.makePuzzle(level, seed, coordinates)),
  );
  const { answered, solved } = shown.training.value;
  if (!made?.answer.ok) {
    return (
      <Frame title={t("Room")} remark={shown.remark}>
        <div class="card lone">
          <p role="status">{made?.answer.ok === false ? made.answer.reason : t("Finding a puzzle…")}</p>
          <StandingsButton />
        </div>
      </Frame>
    );
  }
  const puzzle = made.answer.value;
  return (
    <Frame title={t("Room")} remark={shown.remark}>
      <PuzzleView
        key={made.question.seed}
        puzzle={puzzle}
        title={t("While the others finish")}
        badge={
          answered > 0 && (
            <small class="solved">{t("{solved} of {answered} solved", { solved, answered })}</small>
          )
        }
        advice={tellFinished(room)}
        onAnswer={(isRight) => {
          shown.training.value = afterAnswer(before, { source: "made", puzzle }, isRight);
        }}
      >
        {(isAnswered) =>
          isAnswered ? (
            <button
              key="next"
              type="button"
              class="button primary"
              onClick={() => setBefore(shown.training.value)}
            >
              {made.isCurrent ? t("Next puzzle") : t("Finding a puzzle…")}
            </button>
          ) : (
            <StandingsButton />
          )
        }
      </PuzzleView>
    </Frame>
  );
}
