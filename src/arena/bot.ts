import { makeCoordinate } from "../core/coordinates.ts";
import { Random } from "../core/random.ts";
import { accept, itemAt, type Result, refuse } from "../core/result.ts";
import { Habits } from "../games/battleship/opponents/habits.ts";
import { opponentFor } from "../games/battleship/opponents/levels.ts";
import type { Opponent } from "../games/battleship/opponents/opponent.ts";
import { cellsMarked } from "../games/battleship/rules/position.ts";
import { LEVELS, type Level } from "../games/battleship/rules/state.ts";
import { BotGame } from "./bot-game.ts";
import { type Answer, type Message, type MessageOf, makeShips, parseShips } from "./protocol.ts";

export interface BotOptions {
  readonly seed: string;
  /** Whether it adapts to its opponent from one game to the next. What it learns is never stored. */
  readonly learn?: boolean;
}

export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.trim().toLowerCase());
}

/** A built-in opponent that speaks the bot protocol. */
export class Bot {
  private readonly random: Random;
  private habits = Habits.none;
  private opponent: Opponent;
  private game?: BotGame;

  constructor(
    private readonly level: Level,
    private readonly options: BotOptions,
  ) {
    this.random = new Random(options.seed);
    this.opponent = opponentFor(level);
  }

  /** The answer to a message, where it has one, or why the message makes no sense. */
  receive(message: Message): Result<Answer | undefined> {
    if (message.type === "start") return this.start(message);
    const { game } = this;
    if (!game) return refuse(`No game is under way: "start" comes before "${message.type}".`);
    switch (message.type) {
      case "place":
        return accept({ ships: makeShips(this.opponent.hide(game.rules, this.random)) });
      case "shoot":
        return this.shoot(game);
      case "result":
        return game.noteResult(message);
      case "incoming":
        return game.noteIncoming(message);
      case "end":
        return this.end(game, message);
    }
  }

  private start(message: MessageOf<"start">): Result<undefined> {
    const game = BotGame.start(message);
    this.game = game.ok ? game.value : undefined;
    return game.ok ? accept(undefined) : game;
  }

  private shoot({ position }: BotGame): Result<Answer> {
    if (position.afloat.length === 0 || cellsMarked(position.marks, "untouched").length === 0) {
      return refuse("There is nothing left to fire at.");
    }
    return accept({ cell: makeCoordinate(itemAt(this.opponent.aim(position, 1, this.random), 0)) });
  }

  private end({ rules, incoming }: BotGame, { ships = [] }: MessageOf<"end">): Result<undefined> {
    this.game = undefined;
    // An opponent that forfeits before placing has no fleet to show.
    if (!this.options.learn || ships.length === 0) return accept(undefined);
    const fleet = parseShips(ships, rules);
    if (!fleet.ok) return fleet;
    this.habits = this.habits.learn({ size: rules.size, ships: fleet.value.ships, shots: incoming });
    this.opponent = opponentFor(this.level, this.habits);
    return accept(undefined);
  }
}
