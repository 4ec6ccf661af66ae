import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Game, GameTypes } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { LONGEST_SEED, type MatchDetails, type MatchRecord } from "../../core/record.ts";
import { Progress, type Tally } from "../../play/progress.ts";
import { notify } from "../ui/notices.tsx";
import { route } from "./route.ts";
import { openedFile, refuseFile } from "./saved-games.ts";
import { storage, storedText, watchStored } from "./storage.ts";
import { UndoOffer } from "./undo-offer.ts";

/** The seed in the page's address, which makes every game a practice game. */
export const practiceSeed = readSeed();

/** What a game's screen hears from its sitting. */
export interface SittingListener<Types extends GameTypes> {
  /** The match was swapped for another: by a restart, an undo, a file or another tab. Drop what is being played out. */
  replaced?(match: Match<Types>, isFromOtherTab?: boolean): void;
  /** A move ended a match that counts. This is called once for it, in one tab. */
  tallied?(match: Match<Types>): void;
}

/** Makes a match before its first move. It is given the match before, if any, whose choices it may keep. */
export type Begin<Types extends GameTypes> = (details: MatchDetails, previous?: Match<Types>) => Match<Types>;

/** A visit to one game's screen. It holds the match, saves every move, and keeps in step with other tabs. */
export class Sitting<Types extends GameTypes = GameTypes> {
  private readonly current: Signal<Match<Types>>;
  private readonly score: Signal<Tally>;
  private readonly isPractice = computed(() => this.match.record.practice === true);
  private readonly isAssisted = computed(() => this.match.record.assisted === true);
  private readonly progress: Progress<Types>;
  private readonly undo: UndoOffer<Types>;
  private readonly stops: (() => void)[] = [];
  /** The save as this tab last saw it. */
  private seen: string | undefined;

  constructor(
    readonly game: Game<Types>,
    private readonly begin: Begin<Types>,
    private readonly listener: SittingListener<Types> = {},
  ) {
    this.progress = new Progress(game, storage);
    this.undo = new UndoOffer(
      (match) => this.replace(match),
      practiceSeed === undefined ? this.progress : undefined,
    );
    this.seen = storedText(this.progress.saveName);
    const saved = practiceSeed === undefined ? this.progress.latest() : undefined;
    // A reload brings back a finished game too, but someone who comes from the menu wants a new one.
    const isWanted = saved && !(saved.status.over && route.peek().isFromWithin);
    this.current = signal(isWanted ? saved : begin(freshDetails(), saved));
    this.score = signal(this.progress.tally());
  }

  get match(): Match<Types> {
    return this.current.value;
  }

  /** What marks the match. Unlike `match`, this redraws nothing after a move. */
  get marks(): { practice: boolean; assisted: boolean } {
    return { practice: this.isPractice.value, assisted: this.isAssisted.value };
  }

  get tally(): Tally {
    return this.score.value;
  }

  /** Starts to follow other tabs and opened files. The listener hears nothing before this. */
  open(): void {
    this.undo.renew(this.match);
    this.stops.push(
      watchStored(this.progress.saveName, () => this.followOtherTab()),
      watchStored(this.progress.statisticsName, () => {
        this.score.value = this.progress.tally();
      }),
      effect(() => {
        const file = openedFile.value;
        if (file?.record.game !== this.game.id) return;
        openedFile.value = undefined;
        untracked(() => this.takeFile(file.name, file.record));
      }),
    );
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.undo.hide();
  }

  /** Saves the match after a move. False if another tab moved first, whose game is then taken up instead. */
  advance(match: Match<Types>): boolean {
    if (this.followOtherTab()) return false;
    if (!match.record.practice || practiceSeed !== undefined) this.undo.follow(match);
    if (this.keep(match)) this.listener.tallied?.(match);
    return true;
  }

  /** Begins a new match, and offers to undo that if one was under way. */
  restart(begin: Begin<Types> = this.begin): void {
    this.replace(begin(freshDetails(), this.match), "New game.");
  }

  /** Swaps the match for another. With a notice, the swap can be undone. */
  replace(match: Match<Types>, notice?: string): void {
    // The saved game comes first: what is on the screen may be a file that was only opened to be looked at.
    if (notice)
      this.undo.make(notice, [practiceSeed === undefined ? this.progress.latest() : undefined, this.match]);
    batch(() => {
      // A game that arrives finished was not finished here, so it is shown and not tallied.
      if (match.status.over) this.current.value = match;
      else this.keep(match);
      this.listener.replaced?.(match);
    });
  }

  private takeFile(name: string, record: MatchRecord): void {
    const match = Match.replay(this.game, record);
    if (match.ok)
      this.replace(practiceSeed === undefined ? match.value : match.value.asPractice(), "Game opened.");
    else refuseFile(name, match.reason);
  }

  private keep(match: Match<Types>): boolean {
    this.current.value = match;
    const isTallied = this.progress.keep(match);
    this.seen = storedText(this.progress.saveName);
    if (match.status.over) this.score.value = this.progress.tally();
    return isTallied;
  }

  private followOtherTab(): boolean {
    const text = storedText(this.progress.saveName);
    if (text === this.seen || this.match.record.practice) return false;
    this.seen = text;
    const theirs = this.progress.latest();
    if (!theirs) return false;
    this.undo.follow(theirs);
    batch(() => {
      this.current.value = theirs;
      this.listener.replaced?.(theirs, true);
    });
    return true;
  }
}

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (bits) => bits.toString(36)).join("");
}

function freshDetails(): MatchDetails {
  return practiceSeed === undefined ? { seed: freshSeed() } : { seed: practiceSeed, practice: true };
}

function readSeed(): string | undefined {
  const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
  if (seed && seed.length > LONGEST_SEED)
    notify(`A seed has at most ${LONGEST_SEED} characters, so the rest is ignored.`);
  return seed?.slice(0, LONGEST_SEED);
}
