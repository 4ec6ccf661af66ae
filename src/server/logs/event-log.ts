import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import { conform, parseJson, type Schema } from "../../core/schema.ts";
import type { Notice, StoredEvent } from "../store/database.ts";
import type { LogTable, StoredLog } from "../store/log-table.ts";
import { steadyNow } from "../uptime.ts";

export class UnknownLog extends Error {}
export class DamagedLog extends Error {}

/** The event that would carry out a request; undefined when there is nothing left to do. */
export type Decision<Event> = Result<Event | undefined>;

/** How the events of a match, or of a room, add up to its state. */
export interface LogRules<State, Event> {
  readonly eventSchema: Schema<Event>;
  start(stored: StoredLog): State;
  /** The state after an event that came at this time, or why the rules do not allow it. */
  after(state: State, event: Event, at: number): Result<State>;
  /** Given a run of events, tells those that still matter from those that later ones have overtaken. */
  stillMatters?(events: readonly Event[]): (event: Event, index: number) => boolean;
}

/** One match or room as the store has it. What is in memory is only a copy, and never runs ahead of a commit. */
export class EventLog<State, Event> {
  private latest?: State;
  private known = 0;
  private written?: { readonly number: number; readonly event: StoredEvent };

  constructor(
    private readonly table: LogTable,
    readonly id: string,
    private readonly rules: LogRules<State, Event>,
  ) {}

  /** Undefined until it has been read. */
  get state(): State | undefined {
    return this.latest;
  }

  get eventCount(): number {
    return this.known;
  }

  /** The last event, if this server wrote it and has not yet passed it on. */
  takeWritten(): StoredEvent | undefined {
    const { written } = this;
    this.written = undefined;
    return written?.number === this.known ? written.event : undefined;
  }

  /** Reads whatever other servers have added. */
  async catchUp(): Promise<State> {
    const stored = await this.table.read(this.id, this.known);
    if (!stored) throw new UnknownLog();
    return this.replay(() => this.latest ?? this.rules.start(stored), stored.events);
  }

  /** Takes in what another server has committed, from its notice if that is enough. */
  async catchUpWith({ events, latest }: Notice): Promise<void> {
    const state = this.latest;
    if (events <= this.known) return;
    if (state && latest && events === this.known + 1) this.replay(() => state, [latest]);
    else await this.catchUp();
  }

  /**
   * Commits the event that a decision calls for. The copy may be behind the store, so after a refusal
   * or a lost race it catches up, and decides again if there was news.
   */
  async commit(decide: (state: State) => Decision<Event>): Promise<Result<State>> {
    const state = this.latest ?? (await this.catchUp());
    const { known } = this;
    const outcome = await this.attempt(state, decide(state));
    if (outcome.ok) return outcome;
    await this.catchUp();
    return this.known > known ? this.commit(decide) : outcome;
  }

  private async attempt(state: State, decision: Decision<Event>): Promise<Result<State>> {
    if (!decision.ok) return decision;
    if (!decision.value) return accept(state);
    const event = { text: JSON.stringify(decision.value), at: steadyNow() };
    const next = this.rules.after(state, decision.value, event.at);
    if (!next.ok) return next;
    const isFirst = await this.table.append(this.id, this.known + 1, event);
    if (!isFirst) return refuse("lost-race", "Another move came first.");
    this.latest = next.value;
    this.written = { number: ++this.known, event };
    return next;
  }

  private replay(start: () => State, stored: readonly StoredEvent[]): State {
    const { eventSchema, after, stillMatters } = this.rules;
    try {
      const events = stored.map(({ text }) => readJson(eventSchema, text));
      const matters = stillMatters?.(events) ?? (() => true);
      this.latest = events.reduce(
        (state, event, index) =>
          matters(event, index) ? unwrap(after(state, event, stored[index]?.at ?? 0)) : state,
        start(),
      );
    } catch (cause) {
      throw new DamagedLog(`The match or room ${this.id} cannot be replayed.`, { cause });
    }
    this.known += stored.length;
    return this.latest;
  }
}

/** Throws at stored text that is not of this shape. */
export function readJson<Value>(schema: Schema<Value>, text: string): Value {
  return unwrap(conform(schema, unwrap(parseJson(text))));
}
