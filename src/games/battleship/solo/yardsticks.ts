import type { Cell } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { ExpertOpponent } from "../opponents/expert.ts";
import { Board } from "../rules/board.ts";
import { Fleet, type Layout } from "../rules/fleet.ts";
import { cellsMarked, type Position } from "../rules/position.ts";
import { lengthsOf, type Rules } from "../rules/rules.ts";

const RANDOM_GAMES = 400;
/** `expert` counts the odds for every shot, which takes far longer on a large board. */
const expertGamesOn = (size: number): number => (size <= 8 ? 40 : size <= 12 ? 8 : 2);

/** The shots that random fire and `expert` need for one fleet, in each of many games. */
export function yardsticksFor(rules: Rules, layout: Layout): { random: number[]; expert: number[] } {
  const fleet = unwrap(Fleet.of(rules, layout));
  const random = new Random(JSON.stringify(layout));
  const expert = new ExpertOpponent();
  const play = (games: number, aim: (position: Position) => Cell): number[] =>
    Array.from({ length: games }, () => {
      let [board, shots] = [new Board(fleet), 0];
      for (; board.shipsLeft > 0; shots++) {
        const position = { marks: board.marks, afloat: lengthsOf(board.afloat), touching: rules.touching };
        board = unwrap(board.receive(aim(position)));
      }
      return shots;
    });
  return {
    random: play(RANDOM_GAMES, ({ marks }) => random.pick(cellsMarked(marks, "untouched"))),
    expert: play(expertGamesOn(rules.size), (position) => itemAt(expert.aim(position, 1, random), 0)),
  };
}
