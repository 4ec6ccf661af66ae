import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { IDEAS, type Idea } from "../../../../games/battleship/training/lessons.ts";
import { PUZZLE_LEVELS } from "../../../../games/battleship/training/levels.ts";
import {
  afterAnswer,
  type Exercise,
  levelOf,
  nextExercise,
  POINTS_PER_LEVEL,
  type TrainingRecord,
} from "../../../../play/battleship/training.ts";
import { Frame } from "../../../app/frame.tsx";
import { practiceSeed } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import { OddsWorker } from "../worker/odds-worker.ts";
import { PuzzleView } from "./puzzle-view.tsx";
import { training } from "./record.ts";

/** A puzzle, with the record as it stood when the puzzle was set. */
interface Posed {
  readonly exercise: Result<Exercise>;
  readonly before: TrainingRecord;
  readonly turn: number;
}

/** Lessons, and then puzzles without end. */
export function TrainingScreen(): JSX.Element {
  const worker = useMemo(() => new OddsWorker(), []);
  const [turn, setTurn] = useState(0);
  const [posed, setPosed] = useState<Posed>();
  useLayoutEffect(() => () => worker.close(), [worker]);
  useLayoutEffect(() => {
    const before = training.value;
    let isWanted = true;
    void worker
      .run((tasks) => nextExercise(before, gameHistory, tasks, practiceSeed))
      .then((exercise) => isWanted && setPosed({ exercise, before, turn }));
    return () => {
      isWanted = false;
    };
  }, [turn]);

  const next = (): void => setTurn(turn + 1);
  const goToLesson = (lessons: number): void => {
    training.set({ ...training.value, lessons });
    next();
  };
  const { answered, solved } = training.value;
  const remark = answered > 0 ? t("{solved} of {answered} solved", { solved, answered }) : "";

  return (
    <Frame title={t("Training")} remark={remark} help={<Help onLessons={() => goToLesson(0)} />}>
      {posed?.exercise.ok ? (
        <Question
          key={posed}
          exercise={posed.exercise.value}
          before={posed.before}
          isNextOnItsWay={posed.turn !== turn}
          onNext={next}
          onSkipLessons={() => goToLesson(IDEAS.length)}
        />
      ) : (
        <div class="card lone">
          <p role="status">{posed?.exercise.ok === false ? posed.exercise.reason : t("Finding a puzzle…")}</p>
          {posed && (
            <button type="button" class="button primary" onClick={next}>
              {t("Try again")}
            </button>
          )}
        </div>
      )}
    </Frame>
  );
}

interface QuestionProps {
  readonly exercise: Exercise;
  readonly before: TrainingRecord;
  readonly isNextOnItsWay: boolean;
  readonly onNext: () => void;
  readonly onSkipLessons: () => void;
}

function Question({ exercise, before, isNextOnItsWay, onNext, onSkipLessons }: QuestionProps): JSX.Element {
  const idea = exercise.source === "lesson" ? exercise.idea : undefined;
  const level = levelOf(training.value) + 1;
  const onward = level > levelOf(before) + 1 ? t("On to level {level}", { level }) : t("Next puzzle");
  return (
    <PuzzleView
      puzzle={exercise.puzzle}
      {...wordsFor(exercise, before)}
      badge={
        exercise.source === "made" && (
          <Points points={training.value.points - levelOf(before) * POINTS_PER_LEVEL} />
        )
      }
      isChequered={idea === "chessboard"}
      onAnswer={(isRight) => training.set(afterAnswer(training.value, exercise, isRight))}
    >
      {(isAnswered) =>
        isAnswered ? (
          <button key="next" type="button" class="button primary" onClick={onNext}>
            {isNextOnItsWay ? t("Finding a puzzle…") : onward}
          </button>
        ) : (
          idea && (
            <button key="skip" type="button" class="link" onClick={onSkipLessons}>
              {t("Skip the lessons")}
            </button>
          )
        )
      }
    </PuzzleView>
  );
}

/** The way to the next level. */
function Points({ points }: { points: number }): JSX.Element {
  const label = t("Points: {points} of {most}", { points: Math.max(0, points), most: POINTS_PER_LEVEL });
  return (
    <span class="points" role="img" aria-label={label} title={label}>
      {Array.from({ length: POINTS_PER_LEVEL }, (_, index) => (
        <i key={index} class={index < points ? "won" : undefined} />
      ))}
    </span>
  );
}

function wordsFor(exercise: Exercise, record: TrainingRecord): { title: string; advice?: string } {
  if (exercise.source === "lesson") {
    const [name, advice] = lessonOn(exercise.idea);
    const number = IDEAS.indexOf(exercise.idea) + 1;
    return { title: t("Lesson {number} of {count}: {name}", { number, count: IDEAS.length, name }), advice };
  }
  const { board, fired } = exercise.puzzle;
  if (fired)
    return {
      title: t("From one of your games"),
      advice: t("You fired at {square}, and there was a better shot.", {
        square: namingFor(board.marks.length).name(fired),
      }),
    };
  const { run } = record;
  return {
    title: t("Level {level} of {levels}", { level: levelOf(record) + 1, levels: PUZZLE_LEVELS.length }),
    advice:
      run > 1
        ? t("{run, plural, one {# right answer} other {# right answers}} in a row.", { run })
        : undefined,
  };
}

function lessonOn(idea: Idea): [name: string, advice: string] {
  switch (idea) {
    case "open-water":
      return [
        t("Open water"),
        t("A ship needs room. Fire where it could lie in the most ways, across and down."),
      ];
    case "chessboard":
      return [
        t("The chessboard"),
        t(
          "A ship of two squares or more always covers a dark square. So search on one colour, and skip half the board.",
        ),
      ];
    case "line":
      return [
        t("Follow the line"),
        t(
          "Two hits side by side show which way a ship lies. Go on along the line, at the end with more room.",
        ),
      ];
  }
}

function Help({ onLessons }: { onLessons: () => void }): JSX.Element {
  return (
    <>
      <p>
        {t("Choose the square with the best chance of a hit. Luck plays no part: only the chance counts.")}
      </p>
      <p>
        {t(
          "Then see the ways that a ship could lie over your square and over the best. Choose another ship or another square to compare them too.",
        )}
      </p>
      <p>{t("The puzzles get harder as you solve them. Some come from your own games.")}</p>
      <form method="dialog">
        <button type="submit" class="button" onClick={onLessons}>
          {t("Take the lessons again")}
        </button>
      </form>
    </>
  );
}
