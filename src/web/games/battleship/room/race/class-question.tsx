// The host's question between two rounds: everyone picks a square, the picks appear together, and then comes why.
import "./race.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Cell, isAmong } from "../../../../../core/grid.ts";
import { t } from "../../../../../core/messages.ts";
import { positionIn, solve } from "../../../../../games/battleship/training/puzzle.ts";
import type { ExplainedShot } from "../../../../../games/battleship/training/why.ts";
import { favouriteOf, type Question } from "../../../../../online/race.ts";
import { openQuestionIn } from "../../../../../online/room.ts";
import { tellQuestion } from "../../../../../play/battleship/live/room-words.ts";
import { Board } from "../../../../ui/board/board.tsx";
import { Markers } from "../../../../ui/board/marks.tsx";
import { namingFor } from "../../../../ui/board/naming.ts";
import { onFirstClick } from "../../../../ui/double-clicks.ts";
import { notify } from "../../../../ui/notices.tsx";
import { Afloat, Verdict } from "../../training/puzzle-view.tsx";
import { WhyCounts, WhyDrawing } from "../../training/why.tsx";
import { OddsWorker } from "../../worker/odds-worker.ts";
import { useAnswer } from "../../worker/use-answer.ts";
import { useOdds } from "../../worker/use-odds.ts";
import type { RoomProps } from "../shown-room.ts";
import { showCounts } from "./counted-squares.ts";

/** A level whose ways a class can count together, and whose answer is not plain at a glance. */
const LEVEL = 1;

/** Asks a question, and then takes it a stage further at each press. */
export function QuestionButton({ shown, room }: RoomProps): JSX.Element {
  const worker = useMemo(() => new OddsWorker(), []);
  useLayoutEffect(() => () => worker.close(), [worker]);
  const { question, code, settings } = room;

  const ask = async (): Promise<void> => {
    const id = question ? question.id + 1 : 0;
    const puzzle = await worker.run((tasks) =>
      tasks.makePuzzle(LEVEL, `${code}/question ${id}`, settings.coordinates),
    );
    if (puzzle.ok) await shown.act({ type: "ask", question: id, puzzle: puzzle.value });
    else notify(puzzle.reason);
  };
  const isOpen = openQuestionIn(room) !== undefined;
  const button = (label: string, onClick: () => unknown): JSX.Element => (
    <button type="button" class={isOpen ? "button primary" : "button"} onClick={onFirstClick(onClick)}>
      {label}
    </button>
  );
  if (!question || question.stage === "closed") return button(t("Ask the class"), ask);
  const advanceTo = (stage: Question["stage"]) => () =>
    shown.act({ type: "advance", question: question.id, stage });
  if (!isOpen) return button(t("Take the question back"), advanceTo("closed"));
  if (question.stage === "picking") return button(t("Show the picks"), advanceTo("picks"));
  return question.stage === "picks"
    ? button(t("Why?"), advanceTo("why"))
    : button(t("Close the question"), advanceTo("closed"));
}

export function ClassQuestion({ shown, room, question }: RoomProps & { question: Question }): JSX.Element {
  const { puzzle, stage, ownPick, picks = [] } = question;
  const { board } = puzzle;
  const [refusal, setRefusal] = useState<string>();
  const [explored, setExplored] = useState<Cell>();
  const [length, setLength] = useState<number>();
  const position = positionIn(puzzle);
  const odds = useOdds(stage === "why" ? position : undefined).latest;
  // The projector sets the class's favourite against the best square, and a player's screen their own.
  const compared = odds && (explored ?? ownPick ?? favouriteOf(picks)?.cell ?? odds.best);
  const explained = useAnswer<Cell, ExplainedShot>(compared, (tasks, cell) =>
    tasks.explainShot(position, cell),
  )?.answer;
  const shot = explained?.ok ? explained.value : undefined;
  const canPick = stage === "picking" && room.you !== undefined && !ownPick;

  const pick = async (cell: Cell): Promise<void> => {
    const picked = await shown.visit.act({ type: "pick", question: question.id, cell });
    setRefusal(picked.ok ? undefined : picked.reason);
  };
  const trouble = (canPick && refusal) || (explained?.ok === false && explained.reason);
  return (
    <section class="stage card class-question">
      <div class="question-head">
        <h3>{stage === "why" ? t("Why?") : t("Which square has the best chance of a hit?")}</h3>
        <p role="status" class={trouble ? "refusal" : undefined}>
          {trouble ||
            (shot ? <Verdict answer={shot} /> : tellQuestion(room, question, namingFor(board.marks.length)))}
        </p>
      </div>
      <div class={canPick ? "question-board targeting" : "question-board"}>
        <Board
          label={t("Enemy waters")}
          board={board}
          decorate={stage === "picks" ? showCounts(picks) : undefined}
          onChoose={canPick ? pick : stage === "why" ? setExplored : undefined}
        >
          {shot && <WhyDrawing shot={shot} board={board} length={length} />}
          <Markers
            kind={stage === "picks" ? "last-shot" : "gunsight"}
            cells={ownPick && !shot ? [ownPick] : []}
          />
        </Board>
      </div>
      <div class="question-notes">
        {shot ? (
          <WhyCounts shot={shot} board={board} length={length} onLength={setLength} />
        ) : (
          <Afloat puzzle={puzzle} />
        )}
        {shot && picks.length > 0 && (
          <p class="right-picks">
            {t("Picks of a best square: {right} of {all}.", {
              right: picks.filter((cell) => isAmong(cell, solve(position, shot.odds.chances).answers)).length,
              all: picks.length,
            })}
          </p>
        )}
      </div>
    </section>
  );
}
