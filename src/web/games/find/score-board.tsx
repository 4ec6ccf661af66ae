import "./score-board.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import { itemAt, type Result } from "../../../core/result.ts";
import { capitalised } from "../../../core/text.ts";
import { DIFFICULTY_NAMES, difficultyName } from "../../../games/find/difficulty.ts";
import { tellProblem } from "../../../games/find/score-sheet.ts";
import { PLACES, type ScoreEntry } from "../../../games/find/top-ten.ts";
import { chooseFile, download } from "../../app/files.ts";
import { FOCUS_HOME } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon.tsx";
import type { Imported, Scores } from "./scores.ts";

/** The Top 10, with the ways to change it and to take it elsewhere. */
export function ScoreBoard({ scores }: { scores: Scores }): JSX.Element {
  const [report, setReport] = useState<JSX.Element>();
  const { list, unreadRows, lastEdit } = scores;
  const importFile = (): void =>
    chooseFile((name, text) =>
      setReport(<ImportReport name={name} result={text.ok ? scores.import(text.value) : text} />),
    );
  const remove = (entry: ScoreEntry): void => {
    scores.remove(entry);
    setReport(<p>{t("Removed {name}, with {score}.", { name: entry.name, score: String(entry.score) })}</p>);
  };
  const undo = (): void => {
    scores.undo();
    setReport(<p>{t("The change is undone.")}</p>);
  };
  return (
    <div class="score-board">
      <ScoreTable entries={list.entries} newest={scores.newest} onRemove={remove} />
      <div class="row">
        <button type="button" class="button" onClick={importFile}>
          {t("Import")}
        </button>
        <button type="button" class="button" onClick={() => download("top10.txt", scores.export())}>
          {t("Export")}
        </button>
        {lastEdit && (
          <button type="button" class="button" onClick={undo}>
            {lastEdit === "import" ? t("Undo the import") : t("Undo the removal")}
          </button>
        )}
        <span class="muted">{t("This list is kept in this browser only.")}</span>
      </div>
      <div role="status" {...FOCUS_HOME}>
        {report}
      </div>
      {unreadRows.length > 0 && (
        <p class="muted">
          {t("Exports also carry {count, plural, one {# row} other {# rows}} that could not be read.", {
            count: unreadRows.length,
          })}{" "}
          <button type="button" class="link" onClick={() => scores.forgetUnreadRows()}>
            {t("Leave out unread rows")}
          </button>
        </p>
      )}
    </div>
  );
}

interface ScoreTableProps {
  readonly entries: readonly ScoreEntry[];
  readonly newest?: ScoreEntry;
  readonly onRemove: (entry: ScoreEntry) => void;
}

function ScoreTable({ entries, newest, onRemove }: ScoreTableProps): JSX.Element {
  return (
    <table aria-label={t("Top 10")}>
      <thead class="caption">
        <tr>
          <th>
            <span class="visually-hidden">{t("rank|Place")}</span>
          </th>
          <th>{t("Name")}</th>
          <th>{t("Score")}</th>
          <th>{t("Steps")}</th>
          <th>{t("Difficulty")}</th>
          <th>{t("Date")}</th>
          <th>
            <span class="visually-hidden">{t("Remove")}</span>
          </th>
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
            <td>{capitalised(tellDifficulty(difficulty))}</td>
            <td>{date}</td>
            <td>
              <IconButton
                icon="close"
                label={t("Remove {name}, with {score}", { name, score: String(score) })}
                onClick={() => onRemove(itemAt(entries, index))}
              />
            </td>
          </tr>
        ))}
        {Array.from({ length: PLACES - entries.length }, (_, index) => (
          <tr key={index} class="vacant">
            <td>
              <span class="score-place">{entries.length + index + 1}</span>
            </td>
            <td colSpan={3}>{entries.length + index === 0 && t("No scores yet. Be the first.")}</td>
            <td />
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A file may hold any word, which is shown as it is. */
function tellDifficulty(word: string | null): string {
  const known = DIFFICULTY_NAMES.find((difficulty) => difficulty === word);
  return known ? difficultyName(known) : (word ?? "");
}

function ImportReport({ name, result }: { name: string; result: Result<Imported> }): JSX.Element {
  if (!result.ok)
    return <p class="refusal">{t("Could not import {name}. {reason}", { name, reason: result.reason })}</p>;
  const { added, dropped, problems } = result.value;
  return (
    <>
      <p>
        {t("Imported {name}: {count, plural, one {# new score} other {# new scores}} in the Top 10.", {
          name,
          count: added,
        })}
      </p>
      {dropped > 0 && (
        <p>{t("{count, plural, one {# score} other {# scores}} fell off the list.", { count: dropped })}</p>
      )}
      {problems.map((problem) => (
        <p key={problem.line} class="refusal">
          {tellProblem(problem)}
        </p>
      ))}
    </>
  );
}
