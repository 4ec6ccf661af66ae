import { makeCoordinate, parseCoordinate } from "../core/coordinates.ts";
import { type Cell, Grid } from "../core/grid.ts";
import type { Result } from "../core/result.ts";
import { conform } from "../core/schema.ts";
import type { Layout } from "../games/battleship/rules/fleet.ts";
import type { Battleship } from "../games/battleship/rules/game.ts";
import { markAt } from "../games/battleship/rules/position.ts";
import { lengthsOf } from "../games/battleship/rules/rules.ts";
import type { BattleshipMove, Shot } from "../games/battleship/rules/state.ts";
import { type BattleshipView, knownShips } from "../games/battleship/rules/view.ts";
import type { Player } from "../play/player.ts";
import type { BotProcess } from "./bot-process.ts";
import {
  BotError,
  type Message,
  makeShips,
  parseShips,
  placeAnswerSchema,
  shootAnswerSchema,
} from "./protocol.ts";

/** An outside bot as a player. It turns views into the protocol's messages, and answers into legal moves. */
export class BotPlayer implements Player<Battleship> {
  /** How many of this game's shots the bot has been told of; undefined between games. */
  private shotsTold?: number;

  constructor(private readonly bot: Pick<BotProcess, "tell" | "ask" | "close" | "kill">) {}

  /** Throws a `BotError` if the bot gives no legal move, and ends the bot, which cannot be trusted after that. */
  async chooseMove(view: BattleshipView): Promise<BattleshipMove> {
    this.bringUpToDate(view);
    try {
      return view.own.ready
        ? { type: "fire", cells: [await this.askForShot(view)] }
        : { type: "place", layout: await this.askForLayout(view), ready: true };
    } catch (error) {
      this.bot.kill();
      throw error;
    }
  }

  finish(view: BattleshipView): void {
    const { status, seat, enemy } = view;
    this.bringUpToDate(view);
    this.bot.tell({
      type: "end",
      won: status.over && status.winner === seat,
      ships: makeShips(knownShips(enemy)),
    });
    this.shotsTold = undefined;
  }

  close(): Promise<void> {
    return this.bot.close();
  }

  private bringUpToDate(view: BattleshipView): void {
    const { size, fleet, touching } = view.rules;
    if (this.shotsTold === undefined)
      this.bot.tell({ type: "start", size, ships: lengthsOf(fleet), touching });
    for (const shot of view.shots.slice(this.shotsTold)) this.bot.tell(messageAbout(shot, view));
    this.shotsTold = view.shots.length;
  }

  private async askForLayout({ rules }: BattleshipView): Promise<Layout> {
    const answer = await this.bot.ask({ type: "place" });
    const { ships } = legal(conform(placeAnswerSchema, answer), 'gave a wrong answer to "place"');
    return legal(parseShips(ships, rules), "placed an illegal fleet").layout;
  }

  private async askForShot({ rules, enemy }: BattleshipView): Promise<Cell> {
    const answer = await this.bot.ask({ type: "shoot" });
    const { cell } = legal(conform(shootAnswerSchema, answer), 'gave a wrong answer to "shoot"');
    const target = legal(parseCoordinate(cell, new Grid(rules.size)), "fired an illegal shot");
    if (markAt(enemy.marks, target) === "untouched") return target;
    throw new BotError(
      "illegal",
      `fired an illegal shot at ${makeCoordinate(target)}, which it had already tried.`,
    );
  }
}

function messageAbout({ by, cell, outcome }: Shot, { seat, enemy }: BattleshipView): Message {
  const square = makeCoordinate(cell);
  if (by !== seat) return { type: "incoming", cell: square };
  if (outcome !== "sunk") return { type: "result", cell: square, outcome };
  const ship = knownShips(enemy).find((known) => known.covers(cell));
  return { type: "result", cell: square, outcome, cells: ship?.cells.map(makeCoordinate) };
}

function legal<Value>(result: Result<Value>, deed: string): Value {
  if (!result.ok) throw new BotError("illegal", `${deed}. ${result.reason}`);
  return result.value;
}
