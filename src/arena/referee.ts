import { makeCoordinate, parseCoordinate } from "../core/coordinates.ts";
import { otherSeat, SEATS, type Seat } from "../core/game.ts";
import { itemAt, type Result } from "../core/result.ts";
import { conform } from "../core/schema.ts";
import { Board } from "../games/battleship/rules/board.ts";
import type { Fleet } from "../games/battleship/rules/fleet.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import { type Contestant, Foul, type Offence } from "./contestant.ts";
import { makeShips, parseShips, placeAnswerSchema, shootAnswerSchema } from "./protocol.ts";

export interface Forfeit {
  readonly seat: Seat;
  readonly offence: Offence;
  readonly reason: string;
}

/** The shots that were timed, and how long they took in all. */
export interface Clock {
  moves: number;
  milliseconds: number;
}

export interface GameResult {
  readonly winner: Seat;
  /** How many shots the winner fired. */
  readonly shots: number;
  readonly forfeit?: Forfeit;
  /** One for each contestant. */
  readonly clocks: readonly Clock[];
}

/** A game in which one contestant only shoots, until it has sunk this fleet. */
export function playAlone(contestant: Contestant, fleet: Fleet): Promise<GameResult> {
  return new Referee(fleet.rules, [contestant], [undefined, new Board(fleet)]).play(0);
}

/** A game in which both contestants place a fleet, and then fire in turn. */
export function playDuel(contestants: readonly Contestant[], rules: Rules, first: Seat): Promise<GameResult> {
  return new Referee(rules, contestants, [undefined, undefined]).play(first);
}

/** Runs one game. It checks every answer by the same rules as a person's moves. */
class Referee {
  private readonly clocks: Clock[];
  private readonly shots: [number, number] = [0, 0];
  /** The seat that was asked last, which is the one to answer for a foul. */
  private turn: Seat = 0;

  constructor(
    private readonly rules: Rules,
    private readonly contestants: readonly Contestant[],
    /** Each seat's own field, once it has one. */
    private readonly boards: [Board | undefined, Board | undefined],
  ) {
    this.clocks = contestants.map(() => ({ moves: 0, milliseconds: 0 }));
  }

  async play(first: Seat): Promise<GameResult> {
    const { size, fleet, touching } = this.rules;
    for (const contestant of this.contestants) {
      contestant.tell({ type: "start", size, ships: lengthsOf(fleet), touching });
    }
    try {
      await this.fight(first);
      return this.finish(this.turn);
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      const forfeit = { seat: this.turn, offence: error.offence, reason: error.message };
      return { ...this.finish(otherSeat(this.turn)), forfeit };
    }
  }

  private async fight(first: Seat): Promise<void> {
    const isDuel = this.contestants.length === 2;
    for (const seat of isDuel ? [first, otherSeat(first)] : []) {
      this.turn = seat;
      this.boards[seat] = new Board(await this.askForFleet());
    }
    this.turn = first;
    while ((await this.takeShot()).afloat.length > 0) {
      if (isDuel) this.turn = otherSeat(this.turn);
    }
  }

  private async askForFleet(): Promise<Fleet> {
    const answer = await itemAt(this.contestants, this.turn).ask({ type: "place" });
    const { ships } = legal(conform(placeAnswerSchema, answer), 'gave a wrong answer to "place"');
    return legal(parseShips(ships, this.rules), "placed an illegal fleet");
  }

  /** Asks for a shot and tells both sides of it. Returns the field that it struck. */
  private async takeShot(): Promise<Board> {
    const enemy = otherSeat(this.turn);
    const before = itemAt(this.boards, enemy) as Board;
    const answer = legal(conform(shootAnswerSchema, await this.timeShot()), 'gave a wrong answer to "shoot"');
    const target = legal(parseCoordinate(answer.cell, before.fleet.grid), "fired an illegal shot");
    const cell = makeCoordinate(target);
    const struck = before.receive(target);
    if (!struck.ok)
      throw new Foul("illegal", `fired an illegal shot at ${cell}, which it had already tried.`);
    const board = struck.value;
    this.boards[enemy] = board;
    this.shots[this.turn]++;

    const ship = board.fleet.shipAt(target);
    itemAt(this.contestants, this.turn).tell(
      ship && board.hasSunk(ship)
        ? { type: "result", cell, outcome: "sunk", cells: ship.cells.map(makeCoordinate) }
        : { type: "result", cell, outcome: ship ? "hit" : "miss" },
    );
    this.contestants[enemy]?.tell({ type: "incoming", cell });
    return board;
  }

  private async timeShot(): Promise<unknown> {
    const [contestant, clock] = [itemAt(this.contestants, this.turn), itemAt(this.clocks, this.turn)];
    const { isStarting } = contestant;
    const asked = performance.now();
    const answer = await contestant.ask({ type: "shoot" });
    if (!isStarting) {
      clock.moves++;
      clock.milliseconds += performance.now() - asked;
    }
    return answer;
  }

  private finish(winner: Seat): GameResult {
    for (const seat of SEATS) {
      const fleet = this.boards[otherSeat(seat)]?.fleet;
      this.contestants[seat]?.tell({
        type: "end",
        won: seat === winner,
        ships: fleet ? makeShips(fleet) : [],
      });
    }
    return { winner, shots: this.shots[winner], clocks: this.clocks };
  }
}

function legal<Value>(result: Result<Value>, deed: string): Value {
  if (!result.ok) throw new Foul("illegal", `${deed}. ${result.reason}`);
  return result.value;
}
