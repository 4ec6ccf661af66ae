import { Random } from "../../../core/random.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { ExpertOpponent } from "../opponents/expert.ts";
import { Board } from "../rules/board.ts";
import { Fleet, type Layout } from "../rules/fleet.ts";
import { lengthsOf, type Rules } from "../rules/rules.ts";

const RANDOM_GAMES = 400;
/** `expert` counts the odds for every shot, which takes far longer on a large board. It varies only where chances tie. */
const expertGamesOn = (size: number): number => (size <= 8 ? 12 : size <= 12 ? 4 : 1);

/** The shots that random fire and `expert` need for one fleet, in each of many games. */
export function yardsticksFor(rules: Rules, layout: Layout): { random: number[]; expert: number[] } {
  const fleet = unwrap(Fleet.of(rules, layout));
  const random = new Random(JSON.stringify(layout));
  const expert = new ExpertOpponent();
  // Under no-touch rules it fires beside wrecks too, as it knows nothing.
  const isShip = fleet.grid.cells().map((cell) => fleet.shipAt(cell) !== undefined);
  const fireAtRandom = (): number => random.shuffled(isShip).lastIndexOf(true) + 1;
  const fireAsExpert = (): number => {
    let [board, shots] = [new Board(fleet), 0];
    for (; board.shipsLeft > 0; shots++) {
      const position = { marks: board.marks, afloat: lengthsOf(board.afloat), touching: rules.touching };
      board = unwrap(board.receive(itemAt(expert.aim(position, 1, random), 0)));
    }
    return shots;
  };
  return {
    random: Array.from({ length: RANDOM_GAMES }, fireAtRandom),
    expert: Array.from({ length: expertGamesOn(rules.size) }, fireAsExpert),
  };
}
