import "./history.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { locale, t } from "../../core/messages.ts";
import { tellDate } from "../../play/daily/calendar.ts";
import { HistoryList, type HistoryRow } from "../../play/history-rows.ts";
import { DAYS_TO_RESTORE } from "../../play/storage/history.ts";
import { isAttempt, routeOf } from "../../play/storage/saved-game.ts";
import { onFirstClick } from "../ui/double-clicks.ts";
import { IconButton } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { BackupSteps } from "./backup-advice.tsx";
import { RecordFrame } from "./record-frame.tsx";
import { pageState, pushPageState, setPageState } from "./route.ts";
import { gameHistory, noteOwnChange } from "./storage.ts";
import { useBackup } from "./use-backup.tsx";
import { useHistory } from "./use-history.ts";

const PAGE = 30;
const DATE_STYLE = { dateStyle: "medium", timeStyle: "short" } as const;

/** Every kept game, newest first, to continue, review or delete; and the deleted ones, to restore. */
export function HistoryScreen(): JSX.Element {
  const showsDeleted = pageState.value.showsDeleted === true;
  const outcomes = {
    "": t("Any result"),
    won: t("result|Won"),
    lost: t("result|Lost"),
    unfinished: t("Unfinished"),
  };
  const filter = (
    <select
      class="input"
      aria-label={t("Result")}
      value={pageState.value.list?.outcome ?? ""}
      onChange={(event) => setPageState({ showsDeleted, list: { outcome: event.currentTarget.value } })}
    >
      {Object.entries(outcomes).map(([outcome, label]) => (
        <option key={outcome} value={outcome}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <RecordFrame filters={filter}>
      {(game) => <Games key={showsDeleted} game={game} showsDeleted={showsDeleted} />}
    </RecordFrame>
  );
}

/** Notes how the list stands, so that Back and a reload return to the same place in it. */
function noteList(changes: { length?: number } = {}): void {
  const state = pageState.peek();
  setPageState({ ...state, list: { ...state.list, ...changes, scrollY } });
}

function Games({ game, showsDeleted }: { game?: string; showsDeleted: boolean }): JSX.Element {
  const { outcome, length: wanted = PAGE } = pageState.value.list ?? {};
  const [done, setDone] = useState<number>();
  const heading = useRef<HTMLHeadingElement>(null);
  const withdrawals = useRef<(() => void)[]>([]);
  const backup = useBackup();
  const page = useHistory(async () => {
    const list = await HistoryList.read(gameHistory, { onProgress: setDone });
    const ofGame = (showsDeleted ? list.deleted : list.kept).filter(
      ({ kind }) => !game || kind.game === game,
    );
    const games = outcome ? await list.withOutcome(ofGame, outcome) : ofGame;
    const rows = await list.rows(games.slice(0, wanted), tellDate);
    return { rows, total: games.length, kept: list.kept.length, deleted: list.deleted.length };
  }, [wanted, game, outcome, locale()].join());
  useLayoutEffect(() => {
    if (!page) return;
    scrollTo(0, pageState.peek().list?.scrollY ?? 0);
    const note = (): void => noteList();
    // A click on a link comes before its stop is left.
    addEventListener("click", note);
    addEventListener("beforeunload", note);
    return () => {
      removeEventListener("click", note);
      removeEventListener("beforeunload", note);
    };
  }, [page === undefined]);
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
          {page && (showsDeleted ? tellDeleted(page.total) : tellKept(page.total, page.kept))}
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
      {!showsDeleted && page?.kept === 0 && (
        <p class="muted">{t("Every game that you make a move in is kept in this browser.")}</p>
      )}
      {!showsDeleted && page && <BackupSteps games={page.kept} />}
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
              <button type="button" class="button" onClick={onFirstClick(() => restore(row.id))}>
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
        <button type="button" class="button" onClick={() => noteList({ length: wanted + PAGE })}>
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

function tellWhenAndWhat({ started, details, saved }: HistoryRow): string {
  // A daily game's details have its date.
  if (saved?.daily) return details;
  const date = started ? new Date(started).toLocaleString(locale(), DATE_STYLE) : t("Earlier");
  return [date, details].filter(Boolean).join(" · ");
}

function tellKept(games: number, kept: number): string {
  if (games > 0) return t("{games, plural, one {# game} other {# games}}", { games });
  return kept > 0 ? t("No such games") : t("No games yet");
}

function tellDeleted(games: number): string {
  return t("{games, plural, =0 {No deleted games} one {# deleted game} other {# deleted games}}", { games });
}
