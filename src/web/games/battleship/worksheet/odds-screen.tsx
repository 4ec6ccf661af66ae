import "./odds.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { type Cell, isAmong } from "../../../../core/grid.ts";
import { locale, t, translatedReason } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { percent } from "../../../../core/text.ts";
import { type Flaw, findFlaw } from "../../../../games/battleship/formats/flaws.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import { chanceAt, markAt } from "../../../../games/battleship/rules/position.ts";
import { Frame } from "../../../app/frame.tsx";
import { Stored } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Board, namesOfMarks } from "../../../ui/board/board.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { useCoordinates } from "../../../ui/board/naming.ts";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { showHeat } from "../coach/heat.ts";
import { useOdds } from "../worker/use-odds.ts";
import { BoardControls } from "./board-controls.tsx";
import { TOOLS, type Tool, WorksheetEditor, worksheetDocument } from "./editor.ts";
import { ShipList } from "./ship-list.tsx";

type Verdict = [headline: string, detail: string];

// Made once, because it follows other tabs for as long as the page is open.
const editor = new WorksheetEditor(new Stored(worksheetDocument));

/** The odds for someone who is playing on a real board. */
export function OddsScreen(): JSX.Element {
  // A board from a shop has letters.
  useCoordinates("letters");
  const [tool, setTool] = useState<Tool>("miss");
  const { sheet, question } = editor;
  const position = useMemo(() => sheet.position, [sheet]);
  const { looseSquares, flaw: wrongWreck } = sheet;
  const loose = question?.isOpen ? question.cell : looseSquares[0];
  const isUnsettled = !!(loose ?? wrongWreck);
  const { current, latest } = useOdds(isUnsettled ? undefined : position);
  const flaw = wrongWreck ?? (current?.ok === false ? findFlaw(position) : undefined);
  const best = current?.ok ? current.value.best : undefined;
  const [headline, detail] =
    loose && !wrongWreck ? tellLoose(loose, !!question?.isOpen) : tellOdds(current, flaw);
  const wrecks = sheet.wrecks.map((wreck) => ({
    name: "",
    length: wreck.length,
    placement: wreck,
    sunk: true,
  }));

  const showLoose = (cell: Cell, look: CellLook): CellLook =>
    isAmong(cell, looseSquares) ? { ...look, class: `${look.class} loose` } : look;
  const choose = (cell: Cell): void => {
    editor.choose(cell, tool);
    const mark = markAt(editor.sheet.position.marks, cell) ?? "untouched";
    announce(`${makeCoordinate(cell)}, ${namesOfMarks()[mark]}`);
  };

  return (
    <Frame title={t("Odds")} remark={t("For a game on a real board")} help={<OddsHelp />}>
      <div class="odds">
        <div class="odds-verdict" role="status" aria-busy={!current && !isUnsettled}>
          <h2>{headline}</h2>
          <p class={flaw || current?.ok === false ? "muted refusal" : "muted"}>{detail}</p>
        </div>
        <Board
          label={t("Enemy waters")}
          board={{ marks: position.marks, ships: wrecks, ready: true }}
          decorate={isUnsettled ? showLoose : showHeat(latest)}
          onChoose={choose}
        >
          <Markers kind="best-shot" cells={best ? [best] : []} />
          <Markers kind="last-shot" cells={flaw?.cell ? [flaw.cell] : looseSquares} />
        </Board>
        <div class="odds-tools">
          <Choice
            legend={t("Mark a square as")}
            hideLegend
            options={TOOLS}
            labelOf={(option) => ({ miss: t("Miss"), hit: t("Hit"), sunk: t("Sunk") })[option]}
            value={tool}
            onChange={setTool}
          />
          <button type="button" class="button" aria-disabled={!editor.canUndo} onClick={() => editor.undo()}>
            {t("Undo")}
          </button>
          <ShipList editor={editor} />
        </div>
        <BoardControls editor={editor} />
      </div>
    </Frame>
  );
}

function tellLoose(cell: Cell, hasChoices: boolean): Verdict {
  const square = makeCoordinate(cell);
  return [
    t("Which ship sank at {square}?", { square }),
    hasChoices
      ? t("The marks could belong to more than one ship. Choose the one that sank.")
      : t("Mark its other end as Sunk, or choose {square} again to clear it.", { square }),
  ];
}

function tellOdds(odds: Result<Odds> | undefined, flaw?: Flaw): Verdict {
  if (flaw) return [t("There are no odds to give"), flaw.reason];
  if (!odds) return [t("Counting…"), ""];
  if (!odds.ok) return [t("There are no odds to give"), translatedReason(odds)];
  const { best, chances } = odds.value;
  if (!best) return [t("Every ship is sunk"), t("There is nothing left to fire at.")];
  const shot = { square: makeCoordinate(best), chance: percent(chanceAt(chances, best)) };
  if (!odds.value.exact)
    return [
      t("Fire at {square}: about {chance} to hit", shot),
      t("This is an estimate, because there are too many ways to count."),
    ];
  const { total } = odds.value;
  return [
    t("Fire at {square}: {chance} to hit", shot),
    t("Counted exactly, over the {total} {count, plural, one {way} other {ways}} that the ships can lie.", {
      total: total.toLocaleString(locale()),
      count: total,
    }),
  ];
}

function OddsHelp(): JSX.Element {
  return (
    <ol>
      <li>{t("Copy your shots from the real board: choose Miss, Hit or Sunk, and then the square.")}</li>
      <li>
        {t("To sink a ship, mark its last square as Sunk after its hits, or mark both of its ends as Sunk.")}
      </li>
      <li>{t("Choose a marked square again to clear it. A ship whose wreck you clear is afloat again.")}</li>
      <li>{t("Each number is the chance of a hit, in per cent. The ring marks the best shot.")}</li>
    </ol>
  );
}
