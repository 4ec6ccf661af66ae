import "./score-board.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../core/result.ts";
import { capitalised, counted } from "../../../core/text.ts";
import { tellProblem } from "../../../games/find/score-sheet.ts";
import { PLACES, type ScoreEntry } from "../../../games/find/top-ten.ts";
import { chooseFile, download } from "../../app/files.ts";
import type { Imported, Scores } from "./scores.ts";

/** The Top 10, with its export and import. */
export function ScoreBoard({ scores }: { scores: Scores }): JSX.Element {
  const [report, setReport] = useState<{ name: string; result: Result<Imported> }>();
  const { list, unreadRows } = scores;
  const importFile = (): void =>
    chooseFile((name, text) => setReport({ name, result: text.ok ? scores.import(text.value) : text }));
  const forget = (): void => {
    scores.forgetUnreadRows();
    setReport(undefined);
  };
  return (
    <div class="score-board">
      <ScoreTable entries={list.entries} newest={scores.newest} />
      <div class="row">
        <button type="button" class="button" onClick={importFile}>
          Import
        </button>
        <button type="button" class="button" onClick={() => download("top10.txt", scores.export())}>
          Export
        </button>
        <span class="muted">The terminal reads the same file.</span>
      </div>
      <div role="status">{report && <ImportReport {...report} />}</div>
      {unreadRows.length > 0 && (
        <p class="muted">
          Exports also carry {counted(unreadRows.length, "row")} that could not be read.{" "}
          <button type="button" class="link" onClick={forget}>
            Leave {unreadRows.length === 1 ? "it" : "them"} out
          </button>
        </p>
      )}
    </div>
  );
}

function ScoreTable({
  entries,
  newest,
}: {
  entries: readonly ScoreEntry[];
  newest?: ScoreEntry;
}): JSX.Element {
  return (
    <table aria-label="Top 10">
      <thead class="caption">
        <tr>
          <th>
            <span class="visually-hidden">Place</span>
          </th>
          <th>Name</th>
          <th>Score</th>
          <th>Steps</th>
          <th>Difficulty</th>
          <th>Date</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ name, score, steps, difficulty, date }, index) => (
          <tr key={index} aria-current={entries[index] === newest || undefined}>
            <td>
              <span class="score-place">{index + 1}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{score}</td>
            <td>{steps}</td>
            <td>{capitalised(difficulty ?? "")}</td>
            <td>{date}</td>
          </tr>
        ))}
        {Array.from({ length: PLACES - entries.length }, (_, index) => (
          <tr key={index} class="vacant">
            <td>
              <span class="score-place">{entries.length + index + 1}</span>
            </td>
            <td colSpan={3}>{entries.length + index === 0 && "No scores yet. Be the first."}</td>
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ImportReport({ name, result }: { name: string; result: Result<Imported> }): JSX.Element {
  if (!result.ok) return <p class="refusal">{`Could not import ${name}. ${result.reason}`}</p>;
  const { added, problems } = result.value;
  return (
    <>
      <p>{`Imported ${name}: ${counted(added, "new score")} in the Top 10.`}</p>
      {problems.map((problem) => (
        <p key={problem.line} class="refusal">
          {tellProblem(problem)}
        </p>
      ))}
    </>
  );
}
