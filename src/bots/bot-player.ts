import { makeCoordinate, parseCoordinate } from "../core/coordinates.ts";
import { type Cell, Grid, isAmong } from "../core/grid.ts";
import { Random } from "../core/random.ts";
import type { MatchDetails } from "../core/record.ts";
import type { Result } from "../core/result.ts";
import { conform } from "../core/schema.ts";
import type { Layout } from "../games/battleship/rules/fleet.ts";
import type { Battleship } from "../games/battleship/rules/game.ts";
import { cellsMarked, markAt } from "../games/battleship/rules/position.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import { type BattleshipMove, isSolo, type Shot } from "../games/battleship/rules/state.ts";
import { type BattleshipView, hasFiredAt, knownShips } from "../games/battleship/rules/view.ts";
import type { Player } from "../play/player.ts";
import { BotProcess } from "./bot-process.ts";
import {
  BotError,
  type Message,
  makeShips,
  parseShips,
  placeAnswerSchema,
  shootAnswerSchema,
} from "./protocol.ts";

const ONLY_QUESTIONS = 'Only "place" and "shoot" get an answer, and each gets one.';
const ADVICE = {
  place: `Answer as in {"ships":[{"at":"A1","direction":"horizontal","length":5}, …]}. ${ONLY_QUESTIONS}`,
  shoot: `Answer as in {"cell":"B7"}. ${ONLY_QUESTIONS}`,
  fleet:
    'Place one ship of each length in "start". From its "at", a ship runs right if it is horizontal, and down if it is vertical.',
  square: "A square is a row's letter, from A, and then a column's number, from 1 and not from 0.",
  repeat: 'Remember every square that you have fired at, and forget them all at each "start".',
};

/** Runs a command line as a player, with so many milliseconds for each answer. */
export function startBot(command: string, timeout: number): Player<Battleship> {
  return new BotPlayer(new BotProcess({ command }, timeout));
}

/** What a bot knows of the game under way. */
interface BotKnowledge {
  /** How many of the game's shots it has been told of. */
  shotsTold: number;
  /** The squares that it has itself answered with. */
  readonly answered: Set<string>;
}

/** An outside bot as a player. It turns views into the protocol's messages, and answers into legal moves. */
export class BotPlayer implements Player<Battleship> {
  private game?: BotKnowledge;

  constructor(private readonly bot: Pick<BotProcess, "send" | "ask" | "close" | "kill">) {}

  /** Throws a `BotError` if the bot gives no legal move, and ends the bot, which cannot be trusted after that. */
  async chooseMove(view: BattleshipView, { seed }: MatchDetails): Promise<BattleshipMove> {
    // A fleet, or the first shot of a race, is due only in a new game, and the last one may have been left unfinished.
    if (!view.own.ready || (isSolo(view) && view.shots.length === 0)) this.game = undefined;
    const game = this.bringUpToDate(view);
    try {
      return view.own.ready
        ? { type: "fire", cells: await this.askForShots(view, game, seed) }
        : { type: "place", layout: await this.askForLayout(view), ready: true };
    } catch (error) {
      this.bot.kill();
      throw error;
    }
  }

  finish(view: BattleshipView): void {
    const { status, seat, enemy } = view;
    this.bringUpToDate(view);
    const ships = makeShips(enemy.ready ? knownShips(enemy) : []);
    this.bot.send({ type: "end", won: status.over && status.winner === seat, ships });
    this.game = undefined;
  }

  close(): Promise<void> {
    return this.bot.close();
  }

  private bringUpToDate(view: BattleshipView): BotKnowledge {
    if (!this.game) this.bot.send(startMessage(view.rules));
    this.game ??= { shotsTold: 0, answered: new Set() };
    for (const shot of view.shots.slice(this.game.shotsTold)) this.bot.send(messageAbout(shot, view));
    this.game.shotsTold = view.shots.length;
    return this.game;
  }

  private async askForLayout({ rules }: BattleshipView): Promise<Layout> {
    const answer = await this.bot.ask({ type: "place" });
    const { ships } = legal(
      conform(placeAnswerSchema, answer),
      'gave a wrong answer to "place"',
      ADVICE.place,
    );
    return legal(parseShips(ships, rules), "placed an illegal fleet", ADVICE.fleet).layout;
  }

  /** Asks for a turn's squares one at a time, in ways that a bot which knows only the classic rules can follow. */
  private async askForShots(view: BattleshipView, { answered }: BotKnowledge, seed: string): Promise<Cell[]> {
    const { rules, enemy, shots, seat, shotsDue } = view;
    const chosen: Cell[] = [];

    while (chosen.length < shotsDue) {
      const salvo = rules.firing === "salvo" && { shots: shotsDue, chosen: chosen.map(makeCoordinate) };
      const answer = await this.bot.ask({ type: "shoot", ...salvo });
      const { cell } = legal(
        conform(shootAnswerSchema, answer),
        'gave a wrong answer to "shoot"',
        ADVICE.shoot,
      );
      const target = legal(
        parseCoordinate(cell, new Grid(rules.size)),
        "fired an illegal shot",
        ADVICE.square,
      );
      const square = makeCoordinate(target);
      if (isAmong(target, chosen)) {
        // A bot that has never heard of salvos may give the same square until it has a result.
        const open = cellsMarked(enemy.marks, "untouched").filter((other) => !isAmong(other, chosen));
        chosen.push(new Random(`${seed}/salvo/${shots.length + chosen.length}`).pick(open));
      } else if (markAt(enemy.marks, target) === "untouched") {
        chosen.push(target);
      } else if (answered.has(square)) {
        throw new BotError("illegal", `fired an illegal shot at ${square}, which it had already tried.`, {
          advice: ADVICE.repeat,
        });
      } else if (!hasFiredAt(shots, seat, target)) {
        // The rules marked it, beside a sunk ship. As for a person, such a square costs nothing.
        this.bot.send({ type: "result", cell: square, outcome: "miss" });
      }
      answered.add(square);
    }
    return chosen;
  }
}

function startMessage({ size, fleet, touching, firing }: Rules): Message {
  return { type: "start", size, ships: lengthsOf(fleet), touching, ...(firing !== "single" && { firing }) };
}

function messageAbout({ by, cell, outcome }: Shot, { seat, enemy }: BattleshipView): Message {
  const square = makeCoordinate(cell);
  if (by !== seat) return { type: "incoming", cell: square };
  if (outcome !== "sunk") return { type: "result", cell: square, outcome };
  const ship = knownShips(enemy).find((known) => known.covers(cell));
  return { type: "result", cell: square, outcome, cells: ship?.cells.map(makeCoordinate) };
}

function legal<Value>(result: Result<Value>, deed: string, advice: string): Value {
  if (!result.ok) throw new BotError("illegal", `${deed}. ${result.reason}`, { advice });
  return result.value;
}
