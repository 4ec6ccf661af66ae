/** `flotilla bot`: the other end of the protocol, with a built-in level behind it. */
import { once } from "node:events";
import { makeCoordinate, parseCoordinate } from "../core/coordinates.ts";
import { type Cell, Grid } from "../core/grid.ts";
import { Random } from "../core/random.ts";
import { accept, itemAt, type Result, refuseWith } from "../core/result.ts";
import { Habits } from "../games/battleship/opponents/habits.ts";
import { opponentFor } from "../games/battleship/opponents/levels.ts";
import type { Opponent } from "../games/battleship/opponents/opponent.ts";
import { pack } from "../games/battleship/placement/packing.ts";
import { Fleet } from "../games/battleship/rules/fleet.ts";
import { cellsMarked, type Mark, markAt } from "../games/battleship/rules/position.ts";
import { fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import type { Level } from "../games/battleship/rules/state.ts";
import { LineSplitter } from "../text/lines.ts";
import {
  type Answer,
  LONGEST_LINE,
  type Message,
  type MessageOf,
  makeShips,
  parseMessage,
  parseShips,
} from "./protocol.ts";

interface BotOptions {
  readonly seed: string;
  /** Whether it adapts to its opponent from one game to the next. What it learns is never stored. */
  readonly learn?: boolean;
}

/** Runs a bot on standard input and output until the input ends. A bad line is explained and skipped. */
export async function serveBot(level: Level, options: BotOptions): Promise<void> {
  const bot = new LevelBot(level, options);
  // A program that stops listening has finished with the bot.
  process.stdout.on("error", () => process.exit());
  let number = 0;
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    number++;
    const message = parseMessage(line);
    const answer = message.ok && message.value ? bot.receive(message.value) : message;
    if (!answer.ok) console.error(`flotilla bot: skipped line ${number}. ${answer.reason}`);
    else if (answer.value && !process.stdout.write(`${JSON.stringify(answer.value)}\n`)) {
      await once(process.stdout, "drain");
    }
  }
}

async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  const splitter = new LineSplitter(LONGEST_LINE);
  for await (const text of input) yield* splitter.push(text);
  yield splitter.rest;
}

/** What a bot has been told of the game under way. */
interface KnownGame {
  readonly rules: Rules;
  readonly position: { readonly marks: Mark[][]; readonly afloat: number[]; readonly touching: boolean };
  /** The opponent's shots, oldest first. */
  readonly incoming: Cell[];
}

/** A built-in opponent that speaks the bot protocol. */
export class LevelBot {
  private readonly random: Random;
  private habits = Habits.none;
  private opponent: Opponent;
  private game?: KnownGame;
  private salvo: string[] = [];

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
    if (!game) return refuseWith(`No game is under way: "start" comes before "${message.type}".`);
    switch (message.type) {
      case "place":
        return accept({ ships: makeShips(this.opponent.hide(game.rules, this.random).ships) });
      case "shoot":
        return this.shoot(game, message);
      case "result":
        return noteResult(game, message);
      case "incoming":
        return noteIncoming(game, message);
      case "end":
        return this.end(game, message);
    }
  }

  private start({ size, ships, touching }: MessageOf<"start">): Result<undefined> {
    const rules: Rules = { size, fleet: fleetOfLengths(ships), touching, firing: "single" };
    const packed = pack(Fleet.empty(rules));
    const marks = new Grid(size).map((): Mark => "untouched");
    const position = { marks, afloat: lengthsOf(rules.fleet), touching };
    this.game = packed.ok ? { rules, position, incoming: [] } : undefined;
    return packed.ok ? accept(undefined) : packed;
  }

  private shoot({ position }: KnownGame, { shots = 1, chosen = [] }: MessageOf<"shoot">): Result<Answer> {
    const untried = cellsMarked(position.marks, "untouched").length;
    // A salvo is aimed as a whole, and then given a square at a time.
    if (chosen.length === 0 || this.salvo.length !== shots) {
      const canFire = position.afloat.length > 0 && untried >= shots;
      this.salvo = canFire ? this.opponent.aim(position, shots, this.random).map(makeCoordinate) : [];
    }
    const cell = this.salvo.find((square) => !chosen.includes(square));
    return cell ? accept({ cell }) : refuseWith("There is nothing left to fire at.");
  }

  private end({ rules, incoming }: KnownGame, { ships = [] }: MessageOf<"end">): Result<undefined> {
    this.game = undefined;
    // An opponent that forfeits before placing has no fleet to show.
    if (!this.options.learn || ships.length === 0) return accept(undefined);
    const fleet = parseShips(ships, rules);
    if (!fleet.ok) return fleet;
    const { size, touching } = rules;
    this.habits = this.habits.learn({ size, touching, ships: fleet.value.ships, shots: incoming });
    this.opponent = opponentFor(this.level, this.habits);
    return accept(undefined);
  }
}

function noteResult(
  { rules, position }: KnownGame,
  { cell, outcome, cells }: MessageOf<"result">,
): Result<undefined> {
  if (outcome === "sunk" && !cells) return refuseWith('A sinking needs "cells", the squares of the ship.');
  const { marks, afloat, touching } = position;
  const grid = new Grid(rules.size);
  const squares: Cell[] = [];
  for (const name of outcome === "sunk" ? (cells ?? []) : [cell]) {
    const square = parseCoordinate(name, grid);
    if (!square.ok) return square;
    squares.push(square.value);
  }
  if (outcome === "sunk") {
    if (!afloat.includes(squares.length)) return refuseWith(`No ship of length ${squares.length} is afloat.`);
    afloat.splice(afloat.indexOf(squares.length), 1);
    for (const near of touching ? [] : squares.flatMap((square) => grid.around(square))) {
      if (markAt(marks, near) === "untouched") itemAt(marks, near.row)[near.column] = "miss";
    }
  }
  for (const { row, column } of squares) itemAt(marks, row)[column] = outcome;
  return accept(undefined);
}

function noteIncoming({ rules, incoming }: KnownGame, { cell }: MessageOf<"incoming">): Result<undefined> {
  const square = parseCoordinate(cell, new Grid(rules.size));
  if (!square.ok) return square;
  if (incoming.length < rules.size ** 2) incoming.push(square.value);
  return accept(undefined);
}
