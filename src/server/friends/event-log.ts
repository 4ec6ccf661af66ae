import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import { conform, parseJson, type Schema } from "../../core/schema.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import type { Store, StoredMatch } from "../store/store.ts";
import { type Decision, eventSchema, MatchState } from "./match-state.ts";

export class UnknownMatch extends Error {}
export class DamagedMatch extends Error {}

/** One match as the store has it. What is in memory is only a copy, and never runs ahead of a commit. */
export class EventLog {
  private latest?: MatchState;
  private known = 0;

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {}

  /** Undefined until it has been read. */
  get state(): MatchState | undefined {
    return this.latest;
  }

  get eventCount(): number {
    return this.known;
  }

  /** Reads whatever other servers have added. */
  async catchUp(): Promise<MatchState> {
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
  async commit(decide: (state: MatchState) => Decision): Promise<Result<MatchState>> {
    const state = this.latest ?? (await this.catchUp());
    const { known } = this;
    const outcome = await this.attempt(state, decide(state));
    if (outcome.ok) return outcome;
    await this.catchUp();
    return this.known > known ? this.commit(decide) : outcome;
  }

  private async attempt(state: MatchState, decision: Decision): Promise<Result<MatchState>> {
    if (!decision.ok) return decision;
    if (!decision.value) return accept(state);
    const next = state.after(decision.value);
    if (!next.ok) return next;
    const isFirst = await this.store.append(this.id, this.known + 1, JSON.stringify(decision.value));
    if (!isFirst) return refuse("Another move came first.");
    this.latest = next.value;
    this.known++;
    return next;
  }
}

function replay(stored: StoredMatch, from: MatchState | undefined): MatchState {
  const events = stored.events.map((text) => read(eventSchema, text));
  const lastRematch = events.findLastIndex((event) => event.type === "rematch");
  // Only the seats carry over from earlier games.
  return events
    .filter((event, index) => index >= lastRematch || event.type === "join")
    .reduce(
      (state, event) => unwrap(state.after(event)),
      from ?? unwrap(MatchState.start(read(rulesSchema, stored.rules), stored.host)),
    );
}

function read<Value>(schema: Schema<Value>, text: string): Value {
  return unwrap(conform(schema, unwrap(parseJson(text))));
}
