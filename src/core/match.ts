import { type Format, storedAs } from "./format.ts";
import { type Game, type GameTypes, playInTurn, type Seat, type Status } from "./game.ts";
import { Random } from "./random.ts";
import { type MatchDetails, type MatchRecord, MOST_MOVES, recordFormat } from "./record.ts";
import { accept, itemAt, type Result, refuse, unwrap } from "./result.ts";
import { conform } from "./schema.ts";
import { quoted } from "./text.ts";

/** One playing of a game: it keeps the turns and the record, and hides the state. A move gives a new match. */
export class Match<Types extends GameTypes = GameTypes> {
  private constructor(
    readonly game: Game<Types>,
    readonly record: MatchRecord<Types["setup"], Types["move"]>,
    /** The state at the start and after each move. */
    private readonly states: readonly Types["state"][],
  ) {}

  /** A match before its first move, or why the setup cannot be played. */
  static start<Types extends GameTypes>(
    game: Game<Types>,
    setup: Types["setup"],
    { seed, practice, assisted }: MatchDetails,
  ): Result<Match<Types>> {
    const checked = conform(game.setupSchema, setup);
    if (!checked.ok)
      return refuse("bad-setup", "The setup cannot be used. {reason}", { reason: checked.reason });
    const state = game.start(checked.value);
    if (!state.ok) return state;
    const record = { game: game.id, seed, practice, assisted, setup: checked.value, moves: [] };
    return accept(new Match(game, record, [state.value]));
  }

  /** Plays a record through the rules, which refuse one that was damaged or tampered with. */
  static replay<Types extends GameTypes>(game: Game<Types>, record: MatchRecord): Result<Match<Types>> {
    if (record.game !== game.id)
      return refuse("other-game", "It is a game of {found}, not {wanted}.", {
        found: quoted(record.game),
        wanted: game.title,
      });
    let match = Match.start(game, record.setup, record);
    for (const [index, { seat, move }] of record.moves.entries()) {
      if (!match.ok) break;
      const next = match.value.play(seat, move);
      match = next.ok
        ? next
        : refuse("bad-recorded-move", "Its move {number} cannot be played. {reason}", {
            number: index + 1,
            reason: next.reason,
          });
    }
    return match;
  }

  /** How matches of one game are kept as text. */
  static format<Types extends GameTypes>(game: Game<Types>): Format<Match<Types>> {
    return storedAs(
      recordFormat,
      (record) => Match.replay(game, record),
      (match) => match.record,
    );
  }

  /** Who may move, or who has won. */
  get status(): Status {
    return this.game.status(this.state);
  }

  /** What one seat may know. */
  view(seat: Seat): Types["view"] {
    return this.game.view(this.state, seat);
  }

  /** The match after a move, or why the move is refused. A refusal costs nothing. */
  play(seat: Seat, move: Types["move"]): Result<Match<Types>> {
    if (this.record.moves.length >= MOST_MOVES && this.game.joinMoves) {
      const all = this.record.moves.map((played) => played.move);
      return unwrap(this.rewind(0).play(seat, this.game.joinMoves(all, this.view(seat)))).play(seat, move);
    }
    const checked = conform(this.game.moveSchema, move);
    if (!checked.ok) return refuse("not-a-move", "That is not a move. {reason}", { reason: checked.reason });
    const state = playInTurn(this.game, this.state, seat, checked.value);
    if (!state.ok) return state;
    const moves = [...this.record.moves, { seat, move: checked.value }];
    return accept(new Match(this.game, { ...this.record, moves }, [...this.states, state.value]));
  }

  /** The match as it stood after its first so many moves. */
  rewind(moveCount: number): Match<Types> {
    const moves = this.record.moves.slice(0, Math.max(0, moveCount));
    return new Match(this.game, { ...this.record, moves }, this.states.slice(0, moves.length + 1));
  }

  /** The same match, marked as played with the coach's help or without. @internal */
  withAssistance(assisted: boolean | undefined): Match<Types> {
    return new Match(this.game, { ...this.record, assisted }, this.states);
  }

  /** Chance for one decision. It rests on the seed and the occasion alone, so a reload cannot roll it again. */
  random(occasion: string): Random {
    return new Random(`${this.record.seed}/${occasion}`);
  }

  private get state(): Types["state"] {
    return itemAt(this.states, this.states.length - 1);
  }
}
