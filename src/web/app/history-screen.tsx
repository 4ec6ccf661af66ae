import "./history.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../core/text.ts";
import { importBackup, LARGEST_BACKUP_BYTES, makeBackup } from "../../play/backup.ts";
import { listingOf } from "../../play/catalogue.ts";
import { deleteGame, type HistoryRow, readRows } from "../../play/history-list.ts";
import { IconButton } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { chooseFile, download } from "./files.ts";
import { Frame } from "./frame.tsx";
import { askToPersist, gameHistory, watchStorage } from "./storage.ts";

const PAGE = 30;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Every kept game, newest first, to continue, review or delete. */
export function HistoryScreen(): JSX.Element {
  const [wanted, setWanted] = useState(PAGE);
  const [list, setList] = useState<{ rows: readonly HistoryRow[]; total: number }>();
  const [status, setStatus] = useState<{ text: string; isRefusal?: boolean }>();
  const withdrawUndo = useRef<() => void>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);

  const refresh = async (): Promise<void> => {
    const ids = await gameHistory.ids();
    setList({ rows: await readRows(gameHistory, ids.slice(0, wanted)), total: ids.length });
  };
  useLayoutEffect(() => {
    void refresh();
    return watchStorage(() => void refresh());
  }, [wanted]);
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
    withdrawUndo.current = notify(`A game of ${title} is deleted.`, { label: "Undo", run });
    await refresh();
  };

  const importFile = (): void =>
    chooseFile(async (name, text) => {
      setStatus({ text: `Importing ${name}…` });
      const result = text.ok ? await importBackup(gameHistory, text.value) : text;
      if (!result.ok)
        return setStatus({ text: `Could not import ${name}. ${result.reason}`, isRefusal: true });
      const { added, games } = result.value;
      setStatus({ text: `Imported ${name}: ${counted(added, "new game")} of ${games}.` });
      askToPersist();
      // This tab hears nothing of its own writes.
      dispatchEvent(new StorageEvent("storage"));
    }, LARGEST_BACKUP_BYTES);

  const exportFile = async (): Promise<void> =>
    download(`flotilla-backup-${new Date().toLocaleDateString("sv")}.json`, await makeBackup(gameHistory));

  return (
    <Frame title="History">
      <div class="history" aria-busy={!list}>
        <div class="row">
          <h2 ref={heading} tabIndex={-1}>
            {list && (list.total > 0 ? counted(list.total, "game") : "No games yet")}
          </h2>
          <button type="button" class="button" onClick={exportFile}>
            Export everything
          </button>
          <button type="button" class="button" onClick={importFile}>
            Import
          </button>
        </div>
        <p class={status?.isRefusal ? "muted refusal" : "muted"} role="status">
          {status?.text ??
            "Every game that you make a move in is kept in this browser. A browser can clear its storage, so export a backup now and then."}
        </p>
        <ol aria-label="Games">
          {list?.rows.map((row) => (
            <Row key={row.id} row={row} onDelete={() => void remove(row)} />
          ))}
        </ol>
        {list && list.total > wanted && (
          <button type="button" class="button" onClick={() => setWanted(wanted + PAGE)}>
            Show older games
          </button>
        )}
      </div>
    </Frame>
  );
}

function Row({ row, onDelete }: { row: HistoryRow; onDelete: () => void }): JSX.Element {
  const { id, game, title, details, result, outcome, started, link } = row;
  const date = started ? DATES.format(new Date(started)) : "Earlier";
  const match = link && `#${link.split("#")[1]}`;
  return (
    <li class="card">
      <b class={`history-result ${outcome}`}>{result}</b>
      <div>
        <h3>{title}</h3>
        <p class="muted">{[date, details].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        {match && outcome !== "unfinished" && (
          <a class="button" href={match}>
            Rematch
          </a>
        )}
        {listingOf(game) &&
          (outcome === "unfinished" ? (
            <a class="button primary" href={match ?? `#/${game}/${id}`}>
              Continue
            </a>
          ) : (
            <a class="button" href={`#/${game}/${id}/review`}>
              Review
            </a>
          ))}
        <IconButton icon="bin" label="Delete" onClick={onDelete} />
      </div>
    </li>
  );
}
