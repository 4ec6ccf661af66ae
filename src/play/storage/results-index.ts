import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import type { Listing } from "../listing.ts";
import { fileNameOf, type GameFiles, parseGame, RECENT_GAMES } from "./game-files.ts";
import { OUTCOMES } from "./saved-game.ts";
import { LARGEST_STORED_BYTES, type SafeStorage } from "./storage.ts";
import { type Kind, type Summary, summarise } from "./summary.ts";

const INDEX_NAME = "summaries/results.json";
/** So many records are in memory at once. */
const BATCH = 100;

/** A summary, and the stamp of the file that it was made from, for as long as that file is likely to change. */
type Indexed = Summary & { readonly stamp?: string };
type Row = [id: string, key: string, time: number, score: number | null, rest?: Partial<Indexed>];

/** A schema of tuples would add a fifth to the menu's start, for ten thousand rows. */
const isRow = (row: unknown): boolean =>
  Array.isArray(row) &&
  typeof row[0] === "string" &&
  typeof row[2] === "number" &&
  typeof row[3] !== "string";

/** Grouped by kind, to take little of a browser's small storage. Any other version is made again from the games. */
const indexFormat = new JsonFormat<{ kinds: { kind: Kind; rows: Row[] }[] }>(
  "the index of your results",
  { format: "flotilla-results", version: 2 },
  v.object({
    kinds: v.array(
      v.object({
        kind: v.looseObject({ outcome: v.picklist([...OUTCOMES, "damaged"]) }),
        rows: v.custom<Row[]>((rows) => Array.isArray(rows) && rows.every(isRow)),
      }),
    ),
  }),
  LARGEST_STORED_BYTES,
);

export interface Reading {
  /** Games whose summaries are in doubt. They are read again, and played through the rules. */
  readonly doubted?: readonly string[];
  /** Hears the share that is done, where many games must be read. */
  readonly onProgress?: (done: number) => void;
}

/**
 * A summary of each game, kept because reading ten thousand records takes seconds. Nothing tells it of a change, so
 * nothing can forget to: each reading checks it against the files. A finished game never changes, so it need only be there.
 */
export class ResultsIndex {
  private known = new Map<string, Indexed>();
  /** The stored text that `known` is equal to. */
  private text?: string;

  constructor(
    private readonly storage: SafeStorage,
    private readonly files: GameFiles,
    private readonly catalogue: readonly Listing[],
  ) {}

  /**
   * Oldest first. While the archive fails, its games stand as they were last seen.
   * @param listing The ids of all the games, or undefined if the archive has failed.
   */
  async read(
    listing: Promise<string[] | undefined>,
    onFailure: (error: unknown) => void,
    { doubted = [], onProgress }: Reading,
  ): Promise<Summary[]> {
    this.load();
    const ids = (await listing) ?? [...new Set([...this.known.keys(), ...this.files.idsAtHand()])].sort();
    const recent = new Set([...ids.slice(-RECENT_GAMES), ...doubted]);
    const mayChange = ({ id, kind: { outcome } }: Summary): boolean =>
      outcome === "unfinished" || outcome === "damaged" || recent.has(id);
    const isCurrent = (indexed: Indexed | undefined): boolean =>
      indexed !== undefined && indexed.stamp === (mayChange(indexed) ? this.stampOf(indexed.id) : undefined);

    const stale = ids.filter((id) => !isCurrent(this.known.get(id)) || doubted.includes(id));
    const renew = async (id: string): Promise<void> => {
      const stamp = this.stampOf(id);
      const text = await this.files.text(id).catch((error: unknown) => {
        onFailure(error);
        return null;
      });
      if (text === null) return;
      const saved = text === undefined ? undefined : parseGame(id, text);
      const summary = await summarise(
        this.catalogue,
        id,
        saved?.ok ? saved.value : undefined,
        recent.has(id) || this.known.get(id)?.kind.outcome === "damaged",
      );
      const keepsStamp = mayChange(summary) || !this.storage.isSaved(fileNameOf(id));
      this.known.set(id, keepsStamp ? { ...summary, stamp } : summary);
    };
    for (let first = 0; first < stale.length; first += BATCH) {
      if (stale.length > BATCH) onProgress?.(first / stale.length);
      await Promise.all(stale.slice(first, first + BATCH).map(renew));
    }

    const summaries = ids.map((id) => this.known.get(id)).filter((indexed) => indexed !== undefined);
    if (stale.length > 0 || summaries.length < this.known.size) this.save(summaries);
    return summaries;
  }

  private stampOf(id: string): string | undefined {
    return this.storage.stamp(fileNameOf(id));
  }

  private load(): void {
    const text = this.storage.read(INDEX_NAME);
    if (text === this.text) return;
    const stored = indexFormat.parse(text ?? "");
    this.text = text;
    this.known = new Map();
    for (const { kind, rows } of stored.ok ? stored.value.kinds : []) {
      for (const row of rows)
        this.known.set(row[0], {
          id: row[0],
          kind,
          key: row[1],
          time: row[2],
          score: row[3] ?? undefined,
          ...row[4],
        });
    }
  }

  private save(summaries: readonly Indexed[]): void {
    const kinds = new Map<string, { kind: Kind; rows: Row[] }>();
    const names = new Map<Kind, string>();
    for (const { id, kind, key, time, score = null, ...rest } of summaries) {
      const name = names.get(kind) ?? JSON.stringify(kind);
      const group = kinds.get(name) ?? { kind, rows: [] };
      group.rows.push(
        Object.values(rest).some(Boolean) ? [id, key, time, score, rest] : [id, key, time, score],
      );
      names.set(kind, name);
      kinds.set(name, group);
    }
    this.text = indexFormat.make({ kinds: [...kinds.values()] });
    this.known = new Map(summaries.map((summary) => [summary.id, summary]));
    this.storage.write(INDEX_NAME, this.text);
  }
}
