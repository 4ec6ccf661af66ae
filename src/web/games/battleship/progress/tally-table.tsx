import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { levelName } from "../../../../games/battleship/rules/names.ts";
import { isOffered } from "../../../../games/battleship/rules/state.ts";
import { DIFFICULTY_NAMES, difficultyName } from "../../../../games/find/difficulty.ts";
import { sticksLevelName } from "../../../../games/sticks/narration.ts";
import type { GameStatistics, LevelRow } from "../../../../play/progress/statistics.ts";
import { describeRules, nameOfBest, notesOnTotal } from "../../../../play/progress/words.ts";

/** One game's wins, losses and bests: a row for each level, and a table for each set of rules. */
export function TallyTables({ statistics }: { statistics: GameStatistics }): JSX.Element {
  const { game, rows } = statistics;
  const nameOf = ({ rules }: LevelRow): string | undefined => rules && describeRules(rules);
  return (
    <>
      {[...new Set(rows.map(nameOf))].map((name) => (
        <TallyTable key={name} game={game} caption={name} rows={rows.filter((row) => nameOf(row) === name)} />
      ))}
      {notesOnTotal(statistics).map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </>
  );
}

function TallyTable(props: { game: string; caption?: string; rows: readonly LevelRow[] }): JSX.Element {
  const { game, caption, rows } = props;
  const hasLevels = rows.some(({ level }) => level);
  const best = nameOfBest(game);
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <tr>
        {hasLevels && <th scope="col">{t("Level")}</th>}
        <th scope="col">{t("Wins")}</th>
        <th scope="col">{t("Losses")}</th>
        {best && <th scope="col">{best}</th>}
      </tr>
      {rows.map(({ level, isAssisted, wins, losses, ...row }) => (
        <tr key={`${level} ${isAssisted}`}>
          {level && (
            <th scope="row" class={isAssisted ? "muted" : undefined}>
              {isAssisted
                ? t("{level}, assisted", { level: nameOfLevel(game, level) })
                : nameOfLevel(game, level)}
            </th>
          )}
          <td>{wins}</td>
          <td>{losses}</td>
          {best && <td>{row.best ?? "–"}</td>}
        </tr>
      ))}
    </table>
  );
}

/** A level from a later release keeps its stored name. */
function nameOfLevel(game: string, level: string): string {
  if (game === "sticks") return sticksLevelName(level);
  const difficulty = [...DIFFICULTY_NAMES, "custom" as const].find((known) => known === level);
  if (difficulty) return difficultyName(difficulty);
  return isOffered(level) || level === "bot" ? levelName(level) : level;
}
