// The history as both front ends list it.
import { PLAYER } from "../core/game.ts";
import { t } from "../core/messages.ts";
import type { CatalogueEntry, Verdict } from "./listing.ts";
import { latestDocument } from "./storage/documents.ts";
import { parseGame } from "./storage/game-files.ts";
import type { History } from "./storage/history.ts";
import type { Reading } from "./storage/results-index.ts";
import { isAttempt, type SavedGame, timeIn } from "./storage/saved-game.ts";
import { checkedRecord, type Kind, type Summary } from "./storage/summary.ts";
import { countedAmong } from "./tally.ts";

export interface HistoryRow extends Pick<SavedGame, "id" | "started" | "link"> {
  /** Missing if it cannot be opened here. */
  readonly saved?: SavedGame;
  readonly game?: string;
  readonly outcome: Kind["outcome"];
  readonly title: string;
  /** What tells it from other games of its kind, with no secret: "hard · 12 shots". */
  readonly details: string;
  /** "Won", "Lost", "Unfinished", or on a shared device who won. */
  readonly result: string;
  readonly isCounted: boolean;
  /** Why a game that has ended is not in the tally. */
  readonly note?: string;
}

/** The games that are kept, or those that can be restored. The rows are read a page at a time. */
export class HistoryList {
  private constructor(
    private readonly history: History,
    /** Newest first. */
    readonly kept: readonly Summary[],
    /** The last to be deleted first. */
    readonly deleted: readonly Summary[],
    private readonly counted: ReadonlyMap<string, Summary>,
  ) {}

  static async read(history: History, reading?: Reading): Promise<HistoryList> {
    // The rows will need the code of the games that have been played, which loads meanwhile.
    const played = history.catalogue.filter(({ id }) => history.storage.get(latestDocument(id)).id);
    const [all] = await Promise.all([history.allSummaries(reading), ...played.map(({ load }) => load())]);
    const times = new Map(Object.entries(history.deletions));
    const timeOf = ({ id }: Summary): string => times.get(id) ?? "";
    const kept = all.filter(({ id }) => !times.has(id));
    const deleted = all.filter((summary) => times.has(summary.id) && history.isRestorable(timeOf(summary)));
    deleted.sort((one, other) => Date.parse(timeOf(other)) - Date.parse(timeOf(one)));
    const counted = new Map(countedAmong(kept).map((summary) => [summary.key, summary]));
    return new HistoryList(history, kept.reverse(), deleted, counted);
  }

  /** Those whose rows have this outcome. Who won a challenge is known only from its file. */
  async withOutcome(summaries: readonly Summary[], outcome: string): Promise<Summary[]> {
    const challenges = await this.rows(summaries.filter(({ challenge }) => challenge));
    const outcomes = new Map(challenges.map((row) => [row.id, row.outcome]));
    return summaries.filter(({ id, kind }) => (outcomes.get(id) ?? kind.outcome) === outcome);
  }

  /** @param writeDate For a daily board's date. Without it, that stays as `--date` takes it. */
  async rows(
    summaries: readonly Summary[],
    writeDate: (date: string) => string = String,
  ): Promise<HistoryRow[]> {
    const rows = await Promise.all(summaries.map((summary) => this.rowOf(summary, writeDate)));
    // The index does not watch the files of old games, so this is where it learns of damage to one.
    const doubted = rows.filter(
      (row, at) => row.outcome === "damaged" && summaries[at]?.kind.outcome !== "damaged",
    );
    if (doubted.length > 0) await this.history.allSummaries({ doubted: doubted.map(({ id }) => id) });
    return rows;
  }

  private async rowOf(summary: Summary, writeDate: (date: string) => string): Promise<HistoryRow> {
    const { id, kind, key } = summary;
    const { catalogue, files } = this.history;
    const { game } = kind;
    const listing = catalogue.find(({ id }) => id === game);
    const title = listing?.title ?? game ?? t("Unknown game");
    const isCounted = this.counted.get(key) === summary;
    const brief = { id, game, title, started: timeIn(id), details: "", isCounted };
    // While the archive fails, which the index has announced, its games are listed from their summaries.
    const text = await files.text(id).catch(() => undefined);
    if (text === undefined && kind.outcome !== "damaged")
      return { ...brief, outcome: kind.outcome, result: tellResult(kind.outcome) };

    const parsed = parseGame(id, text ?? "");
    const entry = await this.history.entryOf(game);
    const saved = parsed.ok ? parsed.value : undefined;
    const details = saved && kind.outcome !== "damaged" ? detailsOf(saved, entry, writeDate) : undefined;
    if (!saved || !details) {
      const reason = parsed.ok ? t("Its moves do not fit the rules.") : parsed.reason;
      const note = t("Not counted: it cannot be opened. {reason}", { reason });
      return { ...brief, outcome: "damaged", result: tellResult("damaged"), isCounted: false, note };
    }
    const verdict = entry?.verdictOf?.(saved);
    const { started, link, outcome, seat, record } = saved;
    const hasEnded = outcome !== "unfinished";
    const ending =
      listing?.isPuzzle && outcome === "won" ? "solved" : isAttempt(saved) ? "finished" : outcome;
    const winner =
      hasEnded &&
      record &&
      seat !== undefined &&
      entry?.playerName?.(record.setup, outcome === "won" ? 0 : 1);
    return {
      ...brief,
      saved: entry && saved,
      started,
      link,
      outcome: verdict === "lost" ? verdict : verdict === "drawn" ? "undecided" : outcome,
      details: details.filter(Boolean).join(" · "),
      result: winner
        ? t("{name} won", { name: winner })
        : tellResult(verdict ?? (hasEnded ? ending : outcome)),
      note:
        hasEnded && entry && !isCounted ? tellWhyUncounted(saved, entry, this.counted.has(key)) : undefined,
    };
  }
}

function tellResult(result: Kind["outcome"] | Verdict | "finished" | "solved"): string {
  return {
    won: t("result|Won"),
    lost: t("result|Lost"),
    undecided: t("result|No winner"),
    drawn: t("result|Drawn"),
    finished: t("result|Finished"),
    solved: t("result|Solved"),
    awaited: t("result|Sent"),
    unfinished: t("Unfinished"),
    damaged: t("result|Damaged"),
  }[result];
}

function tellWhyUncounted(
  saved: SavedGame,
  { game }: CatalogueEntry,
  hasCountedCopy: boolean,
): string | undefined {
  if (game.isTallied?.(saved.record?.setup) === false)
    return t("Not counted: the tally is for games against the computer.");
  if (hasCountedCopy) return t("Not counted: you had finished this game before.");
  // Counted, but deleted.
  if (saved.isCounted) return undefined;
  if (!saved.started) return t("It was counted before there was a history.");
  return t("Not counted: it came from a file, or had been finished before.");
}

function tellCompany(link: string): string {
  if (link.includes("#/room/")) return t("in a room");
  return link.includes("#/stranger") ? t("with a stranger") : t("with a friend");
}

/** Undefined if the record is not one of its game. */
function detailsOf(
  { record, link, daily, challenge }: SavedGame,
  entry: CatalogueEntry | undefined,
  writeDate: (date: string) => string,
): (string | false | undefined)[] | undefined {
  const occasion = daily ? entry?.daily?.tellAttempt(writeDate(daily.date)) : challenge && t("challenge");
  if (!entry || !record) return [link && tellCompany(link), occasion];
  const checked = checkedRecord(entry.game, record);
  if (!checked) return undefined;
  const own = checked.moves.filter(({ seat }) => seat === PLAYER).map(({ move }) => move);
  return [
    link ? tellCompany(link) : entry.game.isShared?.(checked.setup) && t("two players"),
    occasion,
    ...entry.tellDetails(checked.setup, own),
    record.assisted && t("assisted"),
  ];
}
