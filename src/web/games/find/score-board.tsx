import "./score-board.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, type Values } from "../../../core/messages.ts";
import type { Result } from "../../../core/result.ts";
import { capitalised } from "../../../core/text.ts";
import { DIFFICULTY_NAMES, difficultyName } from "../../../games/find/difficulty.ts";
import { PLACES, type ScoreEntry } from "../../../games/find/top-ten/list.ts";
import { removeScore, undoEdit } from "../../../play/find/top-ten.ts";
import { exportTopTen, type Imported, importTopTen } from "../../../play/find/top-ten-file.ts";
import { chooseFile, download } from "../../app/files.ts";
import { FOCUS_HOME } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon.tsx";
import { topTen } from "./scores.ts";

/** The Top 10, with the ways to change it and to take it elsewhere. */
export function ScoreBoard({ newest }: { newest?: ScoreEntry }): JSX.Element {
  const [report, setReport] = useState<JSX.Element>();
  const { entries, unreadRows, edits } = topTen.value;
  const lastEdit = edits.at(-1)?.kind;
  const importFile = (): void =>
    chooseFile((name, text) => {
      const result = text.ok ? importTopTen(topTen.value, text.value) : text;
      if (result.ok) topTen.set(result.value.kept);
      setReport(<ImportReport name={name} result={result} />);
    });
  const exportFile = (): void => {
    const { kept, text } = exportTopTen(topTen.value);
    topTen.set(kept);
    download("top10.txt", text);
  };
  const remove = (entry: ScoreEntry): void => {
    topTen.change((kept) => removeScore(kept, entry));
    setReport(<p>{t("Removed {name}, with {score}.", namedValues(entry))}</p>);
  };
  const undo = (): void => {
    topTen.change(undoEdit);
    setReport(<p>{t("The change is undone.")}</p>);
  };
  return (
    <div class="score-board">
      <ScoreTable entries={entries} newest={newest} onRemove={remove} />
      <div class="row">
        <button type="button" class="button" onClick={importFile}>
          {t("Import")}
        </button>
        <button type="button" class="button" onClick={exportFile}>
          {t("Export")}
        </button>
        {lastEdit && (
          // A new button for each edit, so that a double click takes back one.
          <button key={edits.length} type="button" class="button" onClick={undo}>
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
          <button type="button" class="link" onClick={() => topTen.update({ unreadRows: [] })}>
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
  // A row leaves with its entry, so that the rest of a double click cannot remove the next. Twins count from the last.
  const texts = entries.map((entry) => JSON.stringify(entry));
  const keyAt = (index: number): string => `${texts.slice(index).filter((text) => text === texts[index])}`;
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
        {entries.map((entry, index) => (
          <tr key={keyAt(index)} aria-current={entry === newest || undefined}>
            <td>
              <span class="score-place">{index + 1}</span>
            </td>
            <th scope="row">
              <bdi>{entry.name}</bdi>
            </th>
            <td>{entry.score}</td>
            <td>{entry.steps}</td>
            <td>{capitalised(tellDifficulty(entry.difficulty))}</td>
            <td>{entry.date}</td>
            <td>
              <IconButton
                icon="close"
                label={t("Remove {name}, with {score}", namedValues(entry))}
                onClick={() => onRemove(entry)}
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

function namedValues({ name, score }: ScoreEntry): Values {
  return { name, score: String(score) };
}

/** A file may hold any word, which is shown as it is. */
function tellDifficulty(word: string | null): string {
  const known = DIFFICULTY_NAMES.find((difficulty) => difficulty === word);
  return known ? difficultyName(known) : (word ?? "");
}

function tellEntry({ name, score, steps, difficulty, date }: ScoreEntry): string {
  return `${name} (${[score, steps, tellDifficulty(difficulty), date].filter((part) => part || part === 0).join(", ")})`;
}

function ImportReport({ name, result }: { name: string; result: Result<Imported> }): JSX.Element {
  if (!result.ok)
    return <p class="refusal">{t("Could not import {name}. {reason}", { name, reason: result.reason })}</p>;
  const { added, dropped, corrections, sheet } = result.value;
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
      {corrections.map(({ was, now }, index) => (
        <p key={index}>{t("Corrected {was} to {now}.", { was: tellEntry(was), now: tellEntry(now) })}</p>
      ))}
      {sheet.guess && <p class="muted">{sheet.guess}</p>}
      {sheet.problems.map((problem) => (
        <p key={problem} class="refusal">
          {problem}
        </p>
      ))}
    </>
  );
}
