// What the measurements of the levels share: one side firing at fleets until they are sunk.
import type { Cell } from "../src/core/grid.ts";
import type { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import type { Opponent } from "../src/games/battleship/opponents/opponent.ts";
import { Board } from "../src/games/battleship/rules/board.ts";
import type { Fleet } from "../src/games/battleship/rules/fleet.ts";
import { lengthsOf } from "../src/games/battleship/rules/rules.ts";

interface Game {
  board: Board;
  readonly shots: Cell[];
}

/**
 * For each fleet, the shots with which an opponent sinks it. The fleets all follow one set of rules.
 * Games that look alike so far share the next shot, as if played from one seed, so the slow early
 * positions are worked out once. The opponent sees only the position.
 */
export function sinkAll(fleets: readonly Fleet[], opponent: Opponent, random: Random): Cell[][] {
  function playOn(alike: readonly Game[]): void {
    const { marks, afloat, fleet } = itemAt(alike, 0).board;
    if (afloat.length === 0) return;
    const position = { marks, afloat: lengthsOf(afloat), touching: fleet.rules.touching };
    const cell = itemAt(opponent.aim(position, 1, random), 0);
    const byAnswer = new Map<string, Game[]>();
    for (const game of alike) {
      game.board = unwrap(game.board.receive(cell));
      game.shots.push(cell);
      const answer = answerAt(game.board, cell);
      if (!byAnswer.get(answer)?.push(game)) byAnswer.set(answer, [game]);
    }
    for (const games of byAnswer.values()) playOn(games);
  }

  const games = fleets.map((fleet): Game => ({ board: new Board(fleet), shots: [] }));
  playOn(games);
  return games.map(({ shots }) => shots);
}

/** All that a shot tells the shooter. */
function answerAt(board: Board, cell: Cell): string {
  const ship = board.fleet.shipAt(cell);
  if (!ship) return "miss";
  return board.hasSunk(ship) ? ship.cells.map((part) => board.fleet.grid.indexOf(part)).join() : "hit";
}
