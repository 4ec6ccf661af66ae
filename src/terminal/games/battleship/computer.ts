import { COMPUTER } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { unwrap } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import {
  HABITS_NAME,
  Habits,
  habitsAfter,
  habitsFormat,
} from "../../../games/battleship/opponents/habits.ts";
import { opponentFor } from "../../../games/battleship/opponents/levels.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { levelNamed } from "../../../games/battleship/rules/state.ts";
import { chooseMove, isComputerToMove } from "../../../games/battleship/rules/turns.ts";
import type { SafeStorage } from "../../../play/storage.ts";

/** The computer's side of the table, and what `expert` remembers of the player. */
export class Computer {
  constructor(private readonly storage: SafeStorage) {}

  /** The match after every move that is the computer's to make. */
  play(start: Match<Battleship>): Match<Battleship> {
    const { setup, seed, practice } = start.record;
    const level = levelNamed(setup.opponent);
    if (!level) return start;
    const opponent = opponentFor(level, level === "expert" && !practice ? this.habits() : undefined);
    let match = start;
    while (isComputerToMove(match))
      match = unwrap(match.play(COMPUTER, chooseMove(opponent, match.view(COMPUTER), seed)));
    return match;
  }

  learnFrom(match: Match<Battleship>): void {
    this.storage.save(HABITS_NAME, habitsFormat, habitsAfter(this.habits(), match.view(COMPUTER)));
  }

  forget(): void {
    this.storage.save(HABITS_NAME, habitsFormat, Habits.none);
  }

  tellMemory(): string {
    const { games } = this.habits();
    if (games === 0) return "Expert learns your habits from finished games. Type forget to erase them.";
    return `Expert knows your habits from ${counted(games, "game")}. Type forget to erase them.`;
  }

  private habits(): Habits {
    return this.storage.load(HABITS_NAME, habitsFormat) ?? Habits.none;
  }
}
