import type { GameTypes, Seat, Status } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import type { MatchRecord } from "../core/record.ts";
import type { Result } from "../core/result.ts";

/** A game at one moment, as the person at the screen may know it. */
export interface Snapshot<Types extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly view: Types["view"];
  readonly status: Status;
  /** Moves that have been made, and wait for the computer's turn to end or for the server's answer. */
  readonly pending: readonly Types["move"][];
  /** The computer or the server is about to answer, with no need for anyone to act. */
  readonly isBusy?: boolean;
  /** Two people take turns at this device. The view holds a secret only while its seat needs that to move. */
  readonly isShared?: boolean;
  /** The device is on its way to `seat`, and the view holds nobody's secrets. */
  readonly isHandover?: boolean;
  readonly isPractice?: boolean;
  readonly isAssisted?: boolean;
  /** What the screen last gave to `setNotes`. It comes from storage, so the screen checks it. */
  readonly notes?: unknown;
  /** It has ended, and is in the tally. */
  readonly isCounted?: boolean;
  /** The move that led here entered the tally. This is true of one snapshot, in one window. */
  readonly isNewResult?: boolean;
  /** Why the game cannot go on. */
  readonly failure?: string;
  /** Everything that happened, once the game is over. */
  readonly record?: MatchRecord<Types["setup"], Types["move"]>;
}

/** All that a screen may touch of a game in progress, on this device or on a server. */
export abstract class LiveGame<Types extends GameTypes = GameTypes> {
  private readonly listeners = new Set<(snapshot: Snapshot<Types>) => void>();
  abstract snapshot: Snapshot<Types>;

  /** Makes a move and saves it, or says why not. What follows from it comes as snapshots. */
  abstract play(move: Types["move"]): Result<unknown>;

  /** Keeps what is half done on the screen, such as a salvo's marks. A handover drops it. */
  abstract setNotes(notes: unknown): void;

  /** Chance for the player's own use. In practice, the same occasion gives the same draws in every front end. */
  abstract random(occasion: string): Random;

  /** Notes that the player has had a hint, or says why there are none. */
  abstract takeHint(): Result<unknown>;

  /** Ends a handover: the next person has the device. */
  takeOver(): void {}

  /** Notes that the outcome has been on the screen. */
  markOutcomeSeen(): void {}

  /** Hears every snapshot from now on, in order. Returns a way to stop. */
  subscribe(listener: (snapshot: Snapshot<Types>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected publish(snapshot: Snapshot<Types>): void {
    this.snapshot = snapshot;
    for (const listener of this.listeners) listener(snapshot);
  }
}
