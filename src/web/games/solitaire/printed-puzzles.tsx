import "./printed-puzzles.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { FLEETS, SIZES, USUAL_KIND } from "../../../games/solitaire/kinds.ts";
import { GRADES, gridOf, type Puzzle, pieceOf, WATER } from "../../../games/solitaire/puzzle.ts";
import { surveyOf } from "../../../games/solitaire/survey.ts";
import { gradeName, solitaireRules } from "../../../games/solitaire/words.ts";
import { Choice } from "../../ui/choice.tsx";
import { Paper, PaperHeading, Printout, useSheetChoice, useSheetSeed } from "../../ui/sheet.tsx";
import { artKeyAt, OUTLINES, symbolName, WAVES } from "./pieces.tsx";
import { useAnswer } from "./solver-worker.ts";

const ON_A_PAGE = 4;
/** A square's side in the drawings. */
const UNIT = 100;

/** Puzzles on paper, and then their answers on a page of their own. */
export function PrintedPuzzles(): JSX.Element {
  const size = useSheetChoice("size", SIZES, USUAL_KIND.size);
  const grade = useSheetChoice("grade", GRADES, USUAL_KIND.grade);
  const count = useSheetChoice("count", [4, 8, 12], 4);
  const [seed, nextSeed] = useSheetSeed();
  const kind = { size: size.value, grade: grade.value };
  const seeds = Array.from({ length: count.value }, (_, index) => `${seed}/${index + 1}`);
  const made = useAnswer([kind, seeds], (tasks) => tasks.makeSolved(kind, seeds));
  const answer = made?.isCurrent ? made.answer : undefined;
  const puzzles = (answer?.ok ? answer.value : []).map((solved, index) => ({ ...solved, number: index + 1 }));
  const pages = Array.from({ length: puzzles.length / ON_A_PAGE }, (_, page) =>
    puzzles.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE),
  );
  const set = `${seed} · ${gradeName(kind.grade)}`;
  const controls = (
    <>
      <Choice legend={t("Size")} labelOf={(side) => `${side}×${side}`} {...size} />
      <Choice legend={t("Grade")} labelOf={gradeName} {...grade} />
      <Choice legend={t("Puzzles")} labelOf={String} {...count} />
      <button type="button" class="button" onClick={nextSeed}>
        {t("Other puzzles")}
      </button>
    </>
  );
  return (
    <Printout
      summary={t("Logic puzzles with one solution each. The answers follow on a page of their own.")}
      controls={controls}
      status={answer?.ok ? undefined : (answer?.reason ?? t("Making a puzzle…"))}
    >
      {pages.map((page, index) => (
        <Paper key={index}>
          <PaperHeading title={t("game|Battleship Solitaire")} set={set} asksName>
            {solitaireRules().join(" ")}
            {[..."~o<#"].map((symbol) => (
              <span key={symbol} class="paper-symbol">
                <svg viewBox={`0 0 ${UNIT} ${UNIT}`} aria-hidden="true">
                  <Pieces shapes={symbol} width={1} />
                </svg>
                {symbolName(symbol)}
              </span>
            ))}
          </PaperHeading>
          <div class="paper-puzzles">
            {page.map(({ puzzle, number }) => (
              <div key={number}>
                <PaperPuzzle puzzle={puzzle} shapes={puzzle.given} number={number} />
                <PaperFleet fleet={FLEETS[kind.size]} />
              </div>
            ))}
          </div>
        </Paper>
      ))}
      <Paper>
        <PaperHeading title={t("Answers")} set={set} />
        <div class="paper-puzzles answers">
          {puzzles.map(({ puzzle, solution, number }) => (
            <PaperPuzzle
              key={number}
              puzzle={puzzle}
              shapes={surveyOf(puzzle, solution).shapes.replaceAll(WATER, ".")}
              number={number}
            />
          ))}
        </div>
      </Paper>
    </Printout>
  );
}

function PaperPuzzle({
  puzzle,
  shapes,
  number,
}: {
  puzzle: Puzzle;
  shapes: string;
  number: number;
}): JSX.Element {
  const { rows, columns } = gridOf(puzzle);
  const [width, height] = [columns * UNIT, rows * UNIT];
  const lines = [
    ...puzzle.rows.map((_, row) => `M0 ${row * UNIT}H${width}`),
    ...puzzle.columns.map((_, column) => `M${column * UNIT} 0V${height}`),
  ];
  const label = t("Puzzle {number}", { number });
  return (
    <div>
      <h3>{label}</h3>
      <svg viewBox={`-5 -5 ${width + UNIT} ${height + UNIT}`} role="img" aria-label={label}>
        <path class="ruled" d={lines.join("")} />
        <rect class="border" width={width} height={height} />
        <Pieces shapes={shapes} width={columns} />
        {puzzle.rows.map((count, row) => (
          <text key={row} x={width + UNIT / 2} y={(row + 0.5) * UNIT}>
            {count}
          </text>
        ))}
        {puzzle.columns.map((count, column) => (
          <text key={column} x={(column + 0.5) * UNIT} y={height + UNIT / 2}>
            {count}
          </text>
        ))}
      </svg>
    </div>
  );
}

function PaperFleet({ fleet }: { fleet: readonly number[] }): JSX.Element {
  return (
    <div class="paper-ships" role="img" aria-label={`${t("Fleet")}: ${fleet.join(", ")}`}>
      {fleet.map((length, ship) => (
        <svg
          key={ship}
          viewBox={`0 0 ${length * UNIT} ${UNIT}`}
          style={{ "--length": length }}
          aria-hidden="true"
        >
          <Pieces
            shapes={Array.from({ length }, (_, index) => pieceOf(index, length, false)).join("")}
            width={length}
            isApart
          />
        </svg>
      ))}
    </div>
  );
}

/** @param isApart Leaves a gap between a ship's squares, so that they can be counted. */
function Pieces({
  shapes,
  width,
  isApart,
}: {
  shapes: string;
  width: number;
  isApart?: boolean;
}): JSX.Element {
  const pieces = Array.from(shapes, (symbol, square) => {
    const { hull, turn = 0 } = OUTLINES[artKeyAt(shapes, width, square)] ?? {};
    const place = `translate(${(square % width) * UNIT} ${Math.floor(square / width) * UNIT}) rotate(${turn} 50 50)`;
    if (symbol === WATER) return <path key={square} class="paper-water" d={WAVES} transform={place} />;
    return hull && <path key={square} class={isApart ? "apart" : undefined} d={hull} transform={place} />;
  });
  return <>{pieces}</>;
}
