import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import { conform, parseJson, type Schema } from "../../core/schema.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import type { Store, StoredMatch } from "../store/store.ts";
import { type Decision, eventSchema, Series } from "./series.ts";

export class UnknownMatch extends Error {}
export class DamagedMatch extends Error {}

/** One match as the store has it. What is in memory is only a copy, and never runs ahead of a commit. */
export class Ledger {
  private latest?: Series;
  private known = 0;

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {}

  /** Undefined until it has been read. */
  get series(): Series | undefined {
    return this.latest;
  }

  get eventCount(): number {
    return this.known;
  }

  /** Reads whatever other servers have added. */
  async catchUp(): Promise<Series> {
    const stored = await this.store.read(this.id, this.known);
    if (!stored) throw new UnknownMatch();
    try {
      this.latest = replay(stored, this.latest);
    } catch (cause) {
      throw new DamagedMatch(`Match ${this.id} cannot be replayed.`, { cause });
    }
    this.known += stored.events.length;
    return this.latest;
  }

  /**
   * Commits the event that a decision calls for. The copy may be behind the store, so after a refusal
   * or a lost race it catches up, and decides again if there was news.
   */
  async commit(decide: (series: Series) => Decision): Promise<Result<Series>> {
    const series = this.latest ?? (await this.catchUp());
    const { known } = this;
    const outcome = await this.attempt(series, decide(series));
    if (outcome.ok) return outcome;
    await this.catchUp();
    return this.known > known ? this.commit(decide) : outcome;
  }

  private async attempt(series: Series, decision: Decision): Promise<Result<Series>> {
    if (!decision.ok) return decision;
    if (!decision.value) return accept(series);
    const next = series.after(decision.value);
    if (!next.ok) return next;
    const isFirst = await this.store.append(this.id, this.known + 1, JSON.stringify(decision.value));
    if (!isFirst) return refuse("Another move came first.");
    this.latest = next.value;
    this.known++;
    return next;
  }
}

function replay(stored: StoredMatch, from: Series | undefined): Series {
  const events = stored.events.map((text) => read(eventSchema, text));
  const lastRematch = events.findLastIndex((event) => event.type === "rematch");
  // Only the seats carry over from earlier games.
  return events
    .filter((event, index) => index >= lastRematch || event.type === "join")
    .reduce(
      (series, event) => unwrap(series.after(event)),
      from ?? unwrap(Series.start(read(rulesSchema, stored.rules), stored.host)),
    );
}

function read<Value>(schema: Schema<Value>, text: string): Value {
  return unwrap(conform(schema, unwrap(parseJson(text))));
}
