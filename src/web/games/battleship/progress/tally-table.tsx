import type { JSX } from "preact";
import { listingOf } from "../../../../catalogue/catalogue.ts";
import { t } from "../../../../core/messages.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { notesOnTotal, tellRulesBriefly } from "../../../../play/battleship/progress/words.ts";
import type { CatalogueEntry } from "../../../../play/listing.ts";
import { type GameStatistics, type LevelRow, writeScore } from "../../../../play/statistics.ts";

/** One game's wins, losses and bests: a row for each level, and a table for each set of rules. */
export function TallyTables({ statistics }: { statistics: GameStatistics<Rules> }): JSX.Element {
  const { entry, rows } = statistics;
  const captionOf = ({ rules }: LevelRow<Rules>): string | undefined => rules && tellRulesBriefly(rules);
  return (
    <>
      {[...new Set(rows.map(captionOf))].map((name) => (
        <TallyTable
          key={name}
          entry={entry}
          caption={name}
          rows={rows.filter((row) => captionOf(row) === name)}
        />
      ))}
      {notesOnTotal(statistics).map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </>
  );
}

function TallyTable(props: {
  entry: CatalogueEntry;
  caption?: string;
  rows: readonly LevelRow[];
}): JSX.Element {
  const { entry, caption, rows } = props;
  const hasLevels = rows.some(({ level }) => level);
  const isPuzzle = listingOf(entry.game.id)?.isPuzzle;
  const best = entry.bestName?.();
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <tr>
        {hasLevels && <th scope="col">{t("Level")}</th>}
        <th scope="col">{isPuzzle ? t("count|Solved") : t("Wins")}</th>
        {!isPuzzle && <th scope="col">{t("Losses")}</th>}
        {best && <th scope="col">{best}</th>}
      </tr>
      {rows.map(({ level, isAssisted, wins, losses, ...row }) => (
        <tr key={`${level} ${isAssisted}`}>
          {level && (
            <th scope="row" class={isAssisted ? "muted" : undefined}>
              {isAssisted
                ? t("{level}, assisted", { level: entry.levelName?.(level) ?? level })
                : (entry.levelName?.(level) ?? level)}
            </th>
          )}
          <td>{wins}</td>
          {!isPuzzle && <td>{losses}</td>}
          {best && <td>{row.best === undefined ? "–" : writeScore(entry, row.best)}</td>}
        </tr>
      ))}
    </table>
  );
}
