import "./puzzle-play.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import { routeOfPuzzle } from "../../../games/solitaire/code.ts";
import type { Solitaire, SolitaireView } from "../../../games/solitaire/game.ts";
import { EMPTY, numbersOf, withMarking } from "../../../games/solitaire/puzzle.ts";
import { type Survey, surveyOf } from "../../../games/solitaire/survey.ts";
import { makePuzzleText } from "../../../games/solitaire/text.ts";
import { lineName, tellFault, tellKind } from "../../../games/solitaire/words.ts";
import { markingOf } from "../../../play/solitaire/marker.ts";
import { tellSolved } from "../../../play/solitaire/result.ts";
import type { Playback } from "../../app/playback.ts";
import { SharedLink } from "../../online/sharing.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { preventFling } from "../../ui/flings.ts";
import { Outcome } from "../../ui/outcome.tsx";
import { useOpen } from "../../ui/use-open.ts";
import { PuzzleControls } from "./controls.ts";
import { FleetList } from "./fleet-list.tsx";
import { AdviceNote, Note } from "./note.tsx";
import { PuzzleGrid } from "./puzzle-grid.tsx";
import { Tools } from "./tools.tsx";

interface PuzzlePlayProps {
  readonly playback: Playback<Solitaire>;
  /** Said beside the kind of puzzle, in place of how to mark. */
  readonly remark?: string;
  readonly offersLesson?: boolean;
  /** A way on to another puzzle, while this one is open. */
  readonly aside?: ComponentChildren;
  /** Said after the outcome. */
  readonly result?: string;
  /** The buttons that follow a solved puzzle. */
  readonly children: ComponentChildren;
}

/** A puzzle being solved: the grid, the fleet, a note and the tools. */
export function PuzzlePlay(props: PuzzlePlayProps): JSX.Element {
  const { playback, children } = props;
  const controls = useOpen(() => new PuzzleControls(playback.game), playback);
  const { adviser, strokes } = controls;
  const { view } = playback;
  const { puzzle, marks, beforeTrial, status } = view;
  const { slide } = adviser;
  const stroke = strokes.current.value;

  const own =
    slide?.inked ??
    (stroke ? withMarking(marks, markingOf(controls.freeAmong(stroke.squares), stroke.mark)) : marks);
  const drawn = Array.from(own, (mark, square) =>
    mark === EMPTY ? (slide?.marks[square] ?? mark) : mark,
  ).join("");
  const survey = useMemo(() => surveyOf(puzzle, drawn), [puzzle, drawn]);
  // The numbers and the fleet wait for the player to make the marks that a hint advises.
  const counted = slide?.under?.length || slide?.inked ? survey : surveyOf(puzzle, own);

  const numberAt = (line: number): JSX.Element => (
    <button
      key={line}
      type="button"
      tabIndex={-1}
      class={`line-number ${itemAt(counted.lines, line)}${line === slide?.line ? " used" : ""}`}
      aria-label={t("{line}: {number}. Fill with water", {
        line: lineName(puzzle, line),
        number: numbersOf(puzzle)[line] ?? "?",
      })}
      onClick={() => controls.fill(line)}
    >
      <span>{numbersOf(puzzle)[line] ?? "?"}</span>
    </button>
  );
  return (
    <div class="solitaire" style={{ "--lines": Math.max(puzzle.rows.length, puzzle.columns.length) + 1 }}>
      <PuzzleGrid
        puzzle={puzzle}
        marks={marks}
        survey={{ ...survey, isSolved: status.over && !slide }}
        inked={slide?.inked ?? beforeTrial ?? own}
        slide={slide}
        numberAt={numberAt}
        onChoose={(square, isByKey) => controls.tap(square, isByKey)}
        onPointerDown={(event) => controls.press(event)}
        onTouchMove={(event) => preventFling(event, strokes.current.peek() !== undefined)}
      />
      <FleetList fleet={puzzle.fleet} isFound={counted.isFound} />
      <CurrentNote {...props} controls={controls} survey={counted} />
      {status.over ? <div class="puzzle-ending">{children}</div> : <Tools controls={controls} view={view} />}
    </div>
  );
}

function CurrentNote({
  playback,
  remark,
  offersLesson,
  aside,
  result,
  controls,
  survey,
}: PuzzlePlayProps & { controls: PuzzleControls; survey: Survey }): JSX.Element {
  const { adviser } = controls;
  const { view } = playback;
  const shown = adviser.shown.value;
  const refusal = controls.remark.current?.text;
  if (shown && !refusal)
    return (
      <AdviceNote
        adviser={adviser}
        shown={shown}
        aside={aside}
        onFollow={(marking) => controls.act(marking)}
      />
    );

  const [fault] = survey.faults;
  const problem = refusal ?? (fault && tellFault(view.puzzle, fault));
  const buttons = (
    <>
      <span class="caption">{tellKind(view)}</span>
      {view.status.over && (
        <button type="button" class="button" onClick={() => adviser.explain()}>
          {t("Reasoning")}
        </button>
      )}
      <DialogButton title={t("This puzzle")} label={t("More")}>
        {(close) => <More controls={controls} view={view} close={close} aside={aside} />}
      </DialogButton>
    </>
  );
  const words = (): JSX.Element => {
    if (problem) return <p class="refusal">{problem}</p>;
    if (adviser.isBusy.value) return <p class="thinking">{t("Thinking…")}</p>;
    if (view.status.over) {
      const { headline, detail } = tellSolved(playback.shown);
      return <Outcome won headline={headline} detail={result ? `${detail} ${result}` : detail} />;
    }
    if (view.beforeTrial)
      return <p>{t("Your marks are in pencil. Keep them, or drop them all in one step.")}</p>;
    return (
      <p class="muted">
        {remark ??
          t("Tap for water, and again for a ship. Drag along a line, or tap its number, to fill it.")}{" "}
        {offersLesson && <a href="#/solitaire">{t("Learn the rules")}</a>}
      </p>
    );
  };
  return (
    <Note
      tone={problem ? "fault" : view.beforeTrial && !view.status.over ? "trial" : undefined}
      buttons={buttons}
    >
      {words()}
    </Note>
  );
}

function More({
  controls,
  view,
  close,
  aside,
}: {
  controls: PuzzleControls;
  view: SolitaireView;
  close(): void;
  aside: ComponentChildren;
}): JSX.Element {
  const closing = (act: () => void) => (): void => {
    close();
    act();
  };
  const text = makePuzzleText(view.puzzle).trimEnd();
  return (
    <>
      {!view.status.over && (
        <div class="row puzzle-more">
          {aside}
          <button type="button" class="button" onClick={closing(() => controls.clearAll())}>
            {t("Clear the grid")}
          </button>
          <button type="button" class="button" onClick={closing(() => controls.adviser.explain())}>
            {t("Show the solution")}
          </button>
        </div>
      )}
      <SharedLink label={t("Link to this puzzle")} route={routeOfPuzzle(view.puzzle)} />
      <textarea
        class="input puzzle-text"
        readOnly
        aria-label={t("The puzzle as text")}
        rows={text.split("\n").length}
        value={text}
      />
    </>
  );
}
