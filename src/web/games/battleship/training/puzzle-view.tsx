import "./puzzle.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, sameCell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { alreadyTried } from "../../../../games/battleship/rules/board.ts";
import { type Puzzle, positionIn } from "../../../../games/battleship/training/puzzle.ts";
import type { ExplainedShot } from "../../../../games/battleship/training/why.ts";
import { tellAnswer } from "../../../../games/battleship/training/words.ts";
import { Board } from "../../../ui/board/board.tsx";
import { FleetStatus } from "../../../ui/board/fleet-status.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { coordinates, namingFor } from "../../../ui/board/naming.ts";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import { playSound, REFUSED, type Sound } from "../../../ui/sound.ts";
import { showHeat } from "../coach/heat.ts";
import { useAnswer } from "../worker/use-answer.ts";
import { WhyCounts, WhyDrawing } from "./why.tsx";

const RIGHT: Sound = [
  { wave: "triangle", pitch: [660, 660], length: 0.14, volume: 0.2 },
  { wave: "triangle", pitch: [990, 990], length: 0.35, volume: 0.2, delay: 0.11 },
];
const WRONG: Sound = [{ wave: "triangle", pitch: [300, 230], length: 0.3, volume: 0.2 }];

interface PuzzleViewProps {
  readonly puzzle: Puzzle;
  readonly title: string;
  /** Drawn beside the title. */
  readonly badge?: ComponentChildren;
  /** Help with the choice, shown until it is made. */
  readonly advice?: string;
  /** Shades every other square. */
  readonly isChequered?: boolean;
  readonly onAnswer?: (isRight: boolean) => void;
  /** The row of buttons, which may depend on whether there is an answer yet. */
  readonly children: (isAnswered: boolean) => ComponentChildren;
}

/** Asks for the best shot, and explains it. Only the first square chosen is the answer; any other can then be explored. */
export function PuzzleView({
  puzzle,
  title,
  badge,
  advice,
  isChequered,
  onAnswer,
  children,
}: PuzzleViewProps): JSX.Element {
  const { board, fired } = puzzle;
  const [chosen, setChosen] = useState<Cell>();
  const [answer, setAnswer] = useState<ExplainedShot>();
  const [refusal, setRefusal] = useState<string>();
  const [length, setLength] = useState<number>();
  const [isHeatMapOn, setHeatMapOn] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const latest = useAnswer<Cell, ExplainedShot>(chosen, (tasks, cell) =>
    tasks.explainShot(positionIn(puzzle), cell, { worse: fired }),
  )?.answer;
  const shot = latest?.ok ? latest.value : answer;
  const trouble = refusal ?? (latest?.ok === false ? latest.reason : undefined);

  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    if (answer || !shot) return;
    setAnswer(shot);
    playSound(shot.isRight ? RIGHT : WRONG);
    onAnswer?.(shot.isRight);
  }, [shot]);

  const choose = (cell: Cell): void => {
    const tried = alreadyTried(board.marks, cell, coordinates.value);
    setRefusal(tried?.reason);
    if (tried) playSound(REFUSED);
    else setChosen(cell);
  };
  const marked = isHeatMapOn ? shot?.cell : fired;
  const heat = showHeat(isHeatMapOn ? shot?.odds : undefined);
  const decorate = (cell: Cell, look: CellLook): CellLook =>
    isChequered && !isHeatMapOn && (cell.row + cell.column) % 2 === 0
      ? { ...look, class: `${look.class} shaded`, description: t("dark square") }
      : heat(cell, look);

  return (
    <div class="puzzle">
      <div class="puzzle-head">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {badge}
        <p role="status" class={trouble ? "refusal" : undefined}>
          {trouble ??
            (answer ? <Verdict answer={answer} /> : t("Which square has the best chance of a hit?"))}
        </p>
      </div>
      <div class={shot ? "puzzle-board" : "puzzle-board targeting"}>
        <Board label={t("Enemy waters")} board={board} decorate={decorate} onChoose={choose}>
          {shot && !isHeatMapOn && <WhyDrawing shot={shot} board={board} length={length} />}
          <Markers kind="best-shot" cells={isHeatMapOn && shot?.why ? [shot.why.best.cell] : []} />
          <Markers kind="last-shot" cells={marked ? [marked] : []} />
          <Markers kind="gunsight" cells={chosen && !(shot && sameCell(shot.cell, chosen)) ? [chosen] : []} />
        </Board>
      </div>
      <div class="puzzle-notes">
        {shot ? (
          <WhyCounts shot={shot} board={board} length={length} onLength={setLength} />
        ) : (
          <>
            <Afloat puzzle={puzzle} />
            {advice && <p>{advice}</p>}
          </>
        )}
      </div>
      <div class="row puzzle-buttons">
        {shot && (
          <button
            type="button"
            class="button"
            aria-pressed={isHeatMapOn}
            onClick={() => setHeatMapOn(!isHeatMapOn)}
          >
            {t("Heat map")}
          </button>
        )}
        {children(answer !== undefined)}
      </div>
    </div>
  );
}

export function Afloat({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const lengths = positionIn(puzzle).afloat.join(", ");
  return (
    <div>
      <p>
        <b>{t("Lengths still afloat: {lengths}", { lengths })}</b>
      </p>
      <FleetStatus label={t("Enemy fleet")} ships={puzzle.board.ships} />
      {!puzzle.touching && <p>{t("Ships never touch in this game.")}</p>}
    </div>
  );
}

export function Verdict({ answer }: { answer: ExplainedShot }): JSX.Element {
  return (
    <b class={answer.isRight ? "right" : "wrong"}>
      {tellAnswer(answer, namingFor(answer.odds.chances.length))}
    </b>
  );
}
