import "./history.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { locale, t } from "../../core/messages.ts";
import { listingOf } from "../../play/catalogue.ts";
import { deleteGame, type HistoryRow, readRows } from "../../play/history-list.ts";
import { tellDate } from "../../play/solo/words.ts";
import { importBackup, LARGEST_BACKUP_BYTES, makeBackup } from "../../play/storage/backup.ts";
import { IconButton } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { chooseFile, download } from "./files.ts";
import { Frame } from "./frame.tsx";
import { askToPersist, gameHistory, watchStorage } from "./storage.ts";

const PAGE = 30;
const DATE_STYLE = { dateStyle: "medium", timeStyle: "short" } as const;

/** Every kept game, newest first, to continue, review or delete. */
export function HistoryScreen(): JSX.Element {
  const [wanted, setWanted] = useState(PAGE);
  const [list, setList] = useState<{ rows: readonly HistoryRow[]; total: number }>();
  const [status, setStatus] = useState<{ text: string; isRefusal?: boolean }>();
  const withdrawUndo = useRef<() => void>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);

  const refresh = async (): Promise<void> => {
    const ids = await gameHistory.ids();
    setList({ rows: await readRows(gameHistory, ids.slice(0, wanted), tellDate), total: ids.length });
  };
  useLayoutEffect(() => {
    void refresh();
    return watchStorage(() => void refresh());
  }, [wanted, locale()]);
  useEffect(() => () => withdrawUndo.current?.(), []);

  const remove = async ({ id, title }: HistoryRow): Promise<void> => {
    const saved = await gameHistory.readAll([id]);
    await deleteGame(gameHistory, id);
    heading.current?.focus({ preventScroll: true });
    withdrawUndo.current?.();
    const run = async (): Promise<void> => {
      await gameHistory.add(saved);
      withdrawUndo.current?.();
      await refresh();
    };
    withdrawUndo.current = notify(t("A game of {title} is deleted.", { title }), { label: t("Undo"), run });
    await refresh();
  };

  const importFile = (): void =>
    chooseFile(async (name, text) => {
      setStatus({ text: t("Importing {name}…", { name }) });
      const result = text.ok ? await importBackup(gameHistory, text.value) : text;
      if (!result.ok)
        return setStatus({
          text: t("Could not import {name}. {reason}", { name, reason: result.reason }),
          isRefusal: true,
        });
      const { added, games } = result.value;
      setStatus({
        text: t("Imported {name}: {added, plural, one {# new game} other {# new games}} of {games}.", {
          name,
          added,
          games,
        }),
      });
      askToPersist();
      // This tab hears nothing of its own writes.
      dispatchEvent(new StorageEvent("storage"));
    }, LARGEST_BACKUP_BYTES);

  const exportFile = async (): Promise<void> =>
    download(`flotilla-backup-${new Date().toLocaleDateString("sv")}.json`, await makeBackup(gameHistory));

  return (
    <Frame title={t("History")}>
      <div class="history" aria-busy={!list}>
        <div class="row">
          <h2 ref={heading} tabIndex={-1}>
            {list &&
              (list.total > 0
                ? t("{games, plural, one {# game} other {# games}}", { games: list.total })
                : t("No games yet"))}
          </h2>
          <div class="row">
            <button type="button" class="button" onClick={exportFile}>
              {t("Export everything")}
            </button>
            <button type="button" class="button" onClick={importFile}>
              {t("Import")}
            </button>
          </div>
        </div>
        <p class={status?.isRefusal ? "muted refusal" : "muted"} role="status">
          {status?.text ??
            t(
              "Every game that you make a move in is kept in this browser. A browser can clear its storage, so export a backup now and then.",
            )}
        </p>
        <ol aria-label={t("Games")}>
          {list?.rows.map((row) => (
            <Row key={row.id} row={row} onDelete={() => void remove(row)} />
          ))}
        </ol>
        {list && list.total > wanted && (
          <button type="button" class="button" onClick={() => setWanted(wanted + PAGE)}>
            {t("Show older games")}
          </button>
        )}
      </div>
    </Frame>
  );
}

function Row({ row, onDelete }: { row: HistoryRow; onDelete: () => void }): JSX.Element {
  const { id, game, title, details, result, outcome, started, link, daily, challenge } = row;
  const date = started ? new Date(started).toLocaleString(locale(), DATE_STYLE) : t("Earlier");
  const match = link && `#${link.split("#")[1]}`;
  const contest = daily ? `#/daily/${daily.date}` : challenge && `#/challenge/${challenge}`;
  return (
    <li class="card">
      <b class={`history-result ${outcome}`}>{result}</b>
      <div>
        <h3>{title}</h3>
        <p class="muted">{[date, details].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        {match?.startsWith("#/friend/") && outcome !== "unfinished" && (
          <a class="button" href={match}>
            {t("Rematch")}
          </a>
        )}
        {listingOf(game) &&
          (outcome === "unfinished" ? (
            <a class="button primary" href={match ?? contest ?? `#/${game}/${id}`}>
              {t("Continue")}
            </a>
          ) : (
            <a class="button" href={contest ?? `#/${game}/${id}/review`}>
              {t("Review")}
            </a>
          ))}
        <IconButton icon="bin" label={t("Delete")} onClick={onDelete} />
      </div>
    </li>
  );
}
