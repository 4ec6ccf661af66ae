import "./odds.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import type { Cell } from "../../../../core/grid.ts";
import { type Result, refuse } from "../../../../core/result.ts";
import { capitalised, counted, percent } from "../../../../core/text.ts";
import { findFlaw } from "../../../../games/battleship/formats/flaws.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import { chanceAt, markAt } from "../../../../games/battleship/rules/position.ts";
import { Frame } from "../../../app/frame.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Board } from "../../../ui/board/board.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { showHeat } from "../coach/heat.ts";
import { useOdds } from "../worker/use-odds.ts";
import { BoardControls } from "./board-controls.tsx";
import { worksheet } from "./worksheet.ts";

const TOOLS = ["miss", "hit", "sunk"] as const;

/** The odds for someone who is playing on a real board. */
export function OddsScreen(): JSX.Element {
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("miss");
  const [advice, setAdvice] = useState("");
  const { position } = worksheet;
  const { current, latest } = useOdds(position);
  const flaw = current?.ok === false ? findFlaw(position) : undefined;
  const best = current?.ok ? current.value.best : undefined;

  const mark = (cell: Cell): void => {
    const sunk = worksheet.mark(cell, tool);
    const now = markAt(worksheet.position.marks, cell);
    announce(`${makeCoordinate(cell)}, ${now}`);
    if (sunk) setAdvice(`A ship of ${counted(sunk, "square")} is off the list of ships afloat.`);
    else setAdvice(now === "sunk" ? "Mark the rest of that ship, and check the list of ships afloat." : "");
  };

  return (
    <Frame title="Odds" remark="For a game on a real board" help={<OddsHelp />}>
      <div class="odds">
        <Verdict odds={flaw ? refuse(flaw.reason) : current} />
        <div class="odds-tools">
          <Choice
            legend="Mark a square as"
            options={TOOLS}
            labelOf={capitalised}
            value={tool}
            onChange={setTool}
          />
          <p class="muted" role="status">
            {advice || "Choose a marked square again to clear it."}
          </p>
        </div>
        <Board
          label="Enemy waters"
          board={{ marks: position.marks, ships: [], ready: true }}
          decorate={showHeat(latest)}
          onChoose={mark}
        >
          <Markers kind="best-shot" cells={best ? [best] : []} />
          <Markers kind="last-shot" cells={flaw?.cell ? [flaw.cell] : []} />
        </Board>
        <BoardControls />
      </div>
    </Frame>
  );
}

function Verdict({ odds }: { odds: Result<Odds> | undefined }): JSX.Element {
  const [headline, detail] = odds ? tellOdds(odds) : ["Counting…", ""];
  return (
    <div class="odds-verdict" role="status" aria-busy={!odds}>
      <h2>{headline}</h2>
      <p class={odds?.ok === false ? "muted refusal" : "muted"}>{detail}</p>
    </div>
  );
}

function tellOdds(odds: Result<Odds>): [headline: string, detail: string] {
  if (!odds.ok) return ["There are no odds to give", odds.reason];
  const { best, chances } = odds.value;
  if (!best) return ["Every ship is sunk", "There is nothing left to fire at."];
  const chance = percent(chanceAt(chances, best));
  const source = odds.value.exact
    ? `Counted exactly, over the ${odds.value.total.toLocaleString("en")} ${odds.value.total === 1 ? "way" : "ways"} that the ships can lie.`
    : "An estimate: exact counts go up to five ships afloat on 10×10.";
  return [`Fire at ${makeCoordinate(best)}: ${odds.value.exact ? "" : "about "}${chance} to hit`, source];
}

function OddsHelp(): JSX.Element {
  return (
    <ol>
      <li>Copy your shots from the real board: choose Miss, Hit or Sunk, and then the square.</li>
      <li>
        Marking the last square of a ship as Sunk sinks its whole line of hits, and takes it off the list.
      </li>
      <li>Each number is the chance of a hit, in per cent. The ring marks the best shot.</li>
    </ol>
  );
}
