import { t } from "../../core/messages.ts";
import type { Result } from "../../core/result.ts";
import { Habits, habitsAfter, habitsFormat } from "../../games/battleship/opponents/habits.ts";
import { scatter } from "../../games/battleship/placement/scatter.ts";
import type { Fleet } from "../../games/battleship/rules/fleet.ts";
import type { Battleship } from "../../games/battleship/rules/game.ts";
import {
  type BattleshipMove,
  CAPTAINS,
  type CaptainId,
  isCaptain,
  LEVELS,
  type Level,
} from "../../games/battleship/rules/state.ts";
import { type BattleshipView, ownFleet } from "../../games/battleship/rules/view.ts";
import type { LiveGame } from "../live-game.ts";
import type { Player } from "../player.ts";
import type { Document } from "../storage/document.ts";
import type { SafeStorage } from "../storage/storage.ts";

export const habitsDocument: Document<Habits> = {
  name: "battleship-habits.json",
  format: habitsFormat,
  initial: Habits.none,
  merge: (ours, theirs) => ours.mergedWith(theirs),
};

/** All that a level or a captain needs to choose a move, as plain data that can go to a worker. */
export interface MoveQuestion {
  readonly level: Level | CaptainId;
  readonly view: BattleshipView;
  readonly seed: string;
  readonly habits: Pick<Habits, "games" | "recent">;
}

/** The computer at the game's level. It studies the player from one game to the next, except in practice. */
export class Computer implements Player<Battleship> {
  /** @param think Works out a move, here or in a worker. */
  constructor(
    private readonly storage: SafeStorage,
    private readonly think: (question: MoveQuestion) => Promise<BattleshipMove>,
    readonly close?: () => void,
  ) {}

  chooseMove(
    view: BattleshipView,
    { seed, practice }: { seed: string; practice?: boolean },
  ): Promise<BattleshipMove> {
    const level = [...LEVELS, ...CAPTAINS].find((known) => known === view.opponent);
    if (view.opponent === "bot") {
      const command = "flotilla battleship --bot COMMAND --open FILE";
      throw new Error(
        t("This game is against a bot. To go on, save it to a file and run: {command}", { command }),
      );
    }
    if (!level) throw new Error(t("This game's opponent is not one of the computer's levels."));
    // A captain may play as `expert` does.
    const habits =
      (level === "expert" || isCaptain(level)) && !practice ? this.storage.get(habitsDocument) : Habits.none;
    return this.think({ level, view, seed, habits });
  }

  learn(view: BattleshipView): void {
    this.storage.update(habitsDocument, (habits) => habitsAfter(habits, view));
  }
}

export function forgetHabits(storage: SafeStorage): void {
  storage.update(habitsDocument, () => Habits.none);
}

/** Places the rest of a fleet at random. For one seed, each attempt gives the same ships in every front end. */
export function randomFleet(game: LiveGame<Battleship>, fleet: Fleet, attempt: number): Result<Fleet> {
  return scatter(fleet, game.random(`layout/${game.snapshot.seat}/${attempt}`));
}

/** Fixes the fleet where it lies, or says what is missing. */
export function fixFleet(game: LiveGame<Battleship>): Result<unknown> {
  return game.play({ type: "place", layout: ownFleet(game.snapshot.view).layout, ready: true });
}
