import "./puzzle-play.css";
import "./editor.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseCoordinate } from "../../../core/coordinates.ts";
import { t, translatedReason } from "../../../core/messages.ts";
import { accept, type Result } from "../../../core/result.ts";
import { plainText } from "../../../core/typed.ts";
import { routeOfPuzzle } from "../../../games/solitaire/code.ts";
import { blankPuzzle, resized, withNumber } from "../../../games/solitaire/editing.ts";
import {
  EMPTY,
  givenMarks,
  gridOf,
  LONGEST_SIDE,
  numbersOf,
  type Puzzle,
  replacedAt,
  SHORTEST_SIDE,
} from "../../../games/solitaire/puzzle.ts";
import { surveyOf } from "../../../games/solitaire/survey.ts";
import { makePuzzleText, parseFleet, parsePuzzle } from "../../../games/solitaire/text.ts";
import { lineName, tellKind } from "../../../games/solitaire/words.ts";
import { Frame } from "../../app/frame.tsx";
import { pageState, setPageState } from "../../app/route.ts";
import { Choice } from "../../ui/choice.tsx";
import { PIECE_ART, symbolName } from "./pieces.tsx";
import { PuzzleGrid } from "./puzzle-grid.tsx";
import { useAnswer } from "./solver-worker.ts";

const STAMPS = [..."~o<>^v#x"];
const SIDES = Array.from({ length: LONGEST_SIDE - SHORTEST_SIDE + 1 }, (_, index) => SHORTEST_SIDE + index);

/** What is being typed into the fleet's box or the text's, which is left as typed. */
interface Typing {
  readonly box: "fleet" | "text";
  readonly text: string;
  readonly problem?: string;
}

/** Takes in a puzzle by tapping or as text, and says at once whether it has one solution. */
export function Editor({ first }: { first?: Puzzle }): JSX.Element {
  const [puzzle, setPuzzle] = useState(() => {
    const kept = parsePuzzle(pageState.peek().puzzle ?? "");
    return kept.ok ? kept.value : (first ?? blankPuzzle());
  });
  const [stamp, setStamp] = useState("~");
  const [typing, setTyping] = useState<Typing>();
  useLayoutEffect(() => setPageState({ puzzle: routeOfPuzzle(puzzle) }, "puzzle"), [puzzle]);
  const change = (changed: Puzzle): void => {
    setTyping(undefined);
    setPuzzle(changed);
  };
  const type = (box: Typing["box"], text: string, read: Result<Puzzle>): void => {
    setTyping({ box, text, problem: read.ok ? undefined : read.reason });
    if (read.ok) setPuzzle(read.value);
  };
  const typeFleet = (text: string): void => {
    const fleet = parseFleet(text, Math.max(puzzle.rows.length, puzzle.columns.length));
    type("fleet", text, fleet.ok ? accept({ ...puzzle, fleet: fleet.value }) : fleet);
  };

  const isBlank = numbersOf(puzzle).every((number) => number === null) && !/[^.]/.test(puzzle.given);
  const answered = useAnswer(isBlank ? undefined : puzzle, (tasks) => tasks.setupOfEntered(puzzle));
  const verdict = answered?.isCurrent && !typing?.problem ? answered.answer : undefined;
  const problem = typing?.problem ?? (verdict?.ok === false ? translatedReason(verdict) : undefined);
  const grid = gridOf(puzzle);
  const differing = parseCoordinate(String(verdict?.ok === false && verdict.values?.square), grid);
  const marks = givenMarks(puzzle);
  const sideOf = (lines: "rows" | "columns", label: string): JSX.Element => (
    <label class="labelled">
      <span class="caption">{label}</span>
      <select
        class="input"
        value={puzzle[lines].length}
        onChange={(event) => change(resized(puzzle, { ...grid, [lines]: Number(event.currentTarget.value) }))}
      >
        {SIDES.map((side) => (
          <option key={side}>{side}</option>
        ))}
      </select>
    </label>
  );

  return (
    <Frame title={t("Enter a puzzle")}>
      <div class="puzzle-editor">
        <div class="editor-form">
          {sideOf("rows", t("Rows"))}
          {sideOf("columns", t("Columns"))}
          <label class="labelled">
            <span class="caption">{t("Fleet")}</span>
            <input
              class="input"
              value={typing?.box === "fleet" ? typing.text : puzzle.fleet.join(" ")}
              onInput={(event) => typeFleet(event.currentTarget.value)}
            />
          </label>
        </div>
        <PuzzleGrid
          puzzle={puzzle}
          marks={marks}
          survey={{ ...surveyOf(puzzle, marks), shapes: puzzle.given, ships: [], isSolved: false }}
          inked={marks}
          slide={
            differing.ok
              ? { settled: [grid.indexOf(differing.value)], places: [[grid.indexOf(differing.value)]] }
              : undefined
          }
          numberAt={(line) => <NumberBox key={line} puzzle={puzzle} line={line} onChange={change} />}
          onChoose={(square) =>
            change({
              ...puzzle,
              given: replacedAt(puzzle.given, [square], puzzle.given[square] === stamp ? EMPTY : stamp),
            })
          }
        />
        <div class="editor-stamps">
          <Choice
            legend={t("Given square")}
            hideLegend
            options={STAMPS}
            labelOf={(symbol) => (
              <>
                {PIECE_ART[symbol]}
                <span class="visually-hidden">{symbolName(symbol)}</span>
              </>
            )}
            value={stamp}
            onChange={setStamp}
          />
        </div>
        <div class="card editor-verdict">
          <p role="status" class={problem ? "refusal" : undefined}>
            {problem ??
              (isBlank
                ? t("Type the numbers. Then choose a piece, and tap where it is given.")
                : verdict?.ok
                  ? t("It has one solution: {kind}.", { kind: tellKind(verdict.value) })
                  : t("Thinking…"))}
          </p>
          <button
            type="button"
            class="button primary"
            disabled={!verdict?.ok}
            onClick={() => location.assign(routeOfPuzzle(puzzle))}
          >
            {t("Play")}
          </button>
        </div>
        <label class="labelled editor-text">
          <span class="caption">{t("The puzzle as text")}</span>
          <textarea
            class="input puzzle-text"
            rows={grid.rows + 3}
            spellcheck={false}
            autocapitalize="off"
            value={typing?.box === "text" ? typing.text : makePuzzleText(puzzle)}
            onInput={({ currentTarget: { value } }) => type("text", value, parsePuzzle(value))}
          />
        </label>
      </div>
    </Frame>
  );
}

/** It passes the focus on once no further digit could fit, so that all the numbers are typed in one go. */
function NumberBox({
  puzzle,
  line,
  onChange,
}: {
  puzzle: Puzzle;
  line: number;
  onChange(puzzle: Puzzle): void;
}): JSX.Element {
  const most = line < puzzle.rows.length ? puzzle.columns.length : puzzle.rows.length;
  const onInput = (box: HTMLInputElement): void => {
    const digits = plainText(box.value).replace(/\D/g, "");
    const number = digits === "" ? null : Number(Number(digits) <= most ? digits : digits.slice(-1));
    onChange(withNumber(puzzle, line, number === null ? null : Math.min(number, most)));
    const boxes = [...document.querySelectorAll<HTMLInputElement>(".line-box")];
    // No line of a usual grid is all ships, so a 1 is not waited on there.
    if (number !== null && (number !== 1 || most <= 10)) boxes[line + 1]?.focus();
  };
  return (
    <input
      class="line-box"
      inputMode="numeric"
      placeholder="?"
      aria-label={lineName(puzzle, line)}
      value={numbersOf(puzzle)[line] ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onInput(event.currentTarget)}
    />
  );
}
