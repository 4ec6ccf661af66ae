import { BackupSteps } from "./backup-advice.tsx";
import "./history.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { locale, t } from "../../core/messages.ts";
import { tellDate } from "../../play/daily/dates.ts";
import { HistoryList, type HistoryRow } from "../../play/history-rows.ts";
import { DAYS_TO_RESTORE } from "../../play/storage/history.ts";
import { isAttempt, routeOf } from "../../play/storage/saved-game.ts";
import { IconButton } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { Frame } from "./frame.tsx";
import { pageState, pushPageState } from "./route.ts";
import { gameHistory, noteOwnChange } from "./storage.ts";
import { useBackup } from "./use-backup.tsx";
import { useHistory } from "./use-history.ts";

const PAGE = 30;
const DATE_STYLE = { dateStyle: "medium", timeStyle: "short" } as const;

/** Every kept game, newest first, to continue, review or delete; and the deleted ones, to restore. */
export function HistoryScreen(): JSX.Element {
  const showsDeleted = pageState.value.showsDeleted === true;
  return (
    <Frame title={t("History")}>
      <Games key={showsDeleted} showsDeleted={showsDeleted} />
    </Frame>
  );
}

function Games({ showsDeleted }: { showsDeleted: boolean }): JSX.Element {
  const [wanted, setWanted] = useState(PAGE);
  const [done, setDone] = useState<number>();
  const heading = useRef<HTMLHeadingElement>(null);
  const withdrawals = useRef<(() => void)[]>([]);
  const backup = useBackup();
  const page = useHistory(async () => {
    const list = await HistoryList.read(gameHistory, { onProgress: setDone });
    const games = showsDeleted ? list.deleted : list.kept;
    const rows = await list.rows(games.slice(0, wanted), tellDate);
    return { rows, total: games.length, deleted: list.deleted.length };
  }, `${wanted} ${locale()}`);
  useEffect(() => () => withdrawals.current.forEach((withdraw) => void withdraw()), []);

  const restore = (id: string): void => {
    gameHistory.restore(id);
    heading.current?.focus({ preventScroll: true });
    noteOwnChange();
  };
  const remove = (row: HistoryRow): void => {
    gameHistory.delete(row.id);
    heading.current?.focus({ preventScroll: true });
    noteOwnChange();
    const run = (): void => {
      withdraw();
      restore(row.id);
    };
    const text = t("Deleted: {title} ({details}).", { title: row.title, details: tellWhenAndWhat(row) });
    const withdraw = notify(text, { label: t("Undo"), run });
    withdrawals.current.push(withdraw);
  };

  return (
    <div class="history" aria-busy={!page}>
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          {page && (showsDeleted ? tellDeleted(page.total) : tellKept(page.total))}
        </h2>
        {showsDeleted ? (
          <button type="button" class="button" onClick={() => history.back()}>
            {t("Back to the history")}
          </button>
        ) : (
          backup.buttons
        )}
      </div>
      {showsDeleted ? (
        <p class="muted">{t("A deleted game can be restored for {days} days.", { days: DAYS_TO_RESTORE })}</p>
      ) : (
        backup.status
      )}
      {!showsDeleted && page && <BackupSteps games={page.total} />}
      {!page && done !== undefined && <progress value={done} aria-label={t("Reading your games…")} />}
      {!showsDeleted && page && page.deleted > 0 && (
        <button type="button" class="link" onClick={() => pushPageState({ showsDeleted: true })}>
          {tellDeleted(page.deleted)}
        </button>
      )}
      <ol aria-label={t("Games")}>
        {page?.rows.map((row) => (
          <Row key={row.id} row={row}>
            {showsDeleted ? (
              <button type="button" class="button" onClick={({ detail }) => detail > 1 || restore(row.id)}>
                {t("Restore")}
              </button>
            ) : (
              <>
                <Ways row={row} />
                <IconButton icon="bin" label={t("Delete")} onClick={() => remove(row)} />
              </>
            )}
          </Row>
        ))}
      </ol>
      {page && page.total > wanted && (
        <button type="button" class="button" onClick={() => setWanted(wanted + PAGE)}>
          {t("Show older games")}
        </button>
      )}
    </div>
  );
}

function Row({ row, children }: { row: HistoryRow; children: ComponentChildren }): JSX.Element {
  return (
    <li class="card">
      <b class={`history-result ${row.outcome}`}>{row.result}</b>
      <div>
        <h3>{row.title}</h3>
        <p class="muted">{tellWhenAndWhat(row)}</p>
        {row.note && <p class="muted history-note">{row.note}</p>}
      </div>
      <div class="row">{children}</div>
    </li>
  );
}

/** The links that open a game. */
function Ways({ row: { saved } }: { row: HistoryRow }): JSX.Element | null {
  if (!saved) return null;
  const { outcome, link, record, challenge } = saved;
  const address = `#/${routeOf(saved)}`;
  const match = link && `#${link.split("#")[1]}`;
  if (outcome === "unfinished")
    return (
      <a class={challenge && !record ? "button" : "button primary"} href={match ?? address}>
        {challenge && !record ? t("Show the link") : t("Continue")}
      </a>
    );
  return (
    <>
      {match?.startsWith("#/friend/") && (
        <a class="button" href={match}>
          {t("Rematch")}
        </a>
      )}
      <a class="button" href={isAttempt(saved) ? address : `${address}/review`}>
        {t("Review")}
      </a>
    </>
  );
}

function tellWhenAndWhat({ started, details }: HistoryRow): string {
  const date = started ? new Date(started).toLocaleString(locale(), DATE_STYLE) : t("Earlier");
  return [date, details].filter(Boolean).join(" · ");
}

function tellKept(games: number): string {
  return games > 0 ? t("{games, plural, one {# game} other {# games}}", { games }) : t("No games yet");
}

function tellDeleted(games: number): string {
  return t("{games, plural, =0 {No deleted games} one {# deleted game} other {# deleted games}}", { games });
}
