import { Random } from "../src/core/random.ts";
import { unwrap } from "../src/core/result.ts";
import { drawFleet } from "../src/games/battleship/opponents/fleet-kinds.ts";
import { Habits } from "../src/games/battleship/opponents/habits.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { Board } from "../src/games/battleship/rules/board.ts";
import { CLASSIC_RULES, fleetOfLengths, PRESETS } from "../src/games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../src/games/battleship/rules/rules.ts";
import { quantile, report } from "./report.ts";
import { runnerOf } from "./run-alone.ts";
import { sinkAll } from "./strength-games.ts";
import { cpuTimed, timed } from "./timed.ts";

const GAMES = 2;
const GAMES_TIMED = 30;
const GAMES_LEARNT = 40;

const salvo = (size: number, lengths: number[], touching: boolean): Rules => ({
  size,
  fleet: fleetOfLengths(lengths),
  touching,
  firing: "salvo",
});

const HOUSE_RULES: Readonly<Record<string, Rules>> = {
  ...PRESETS,
  "no touching": { ...CLASSIC_RULES, touching: false },
  "five long ships": salvo(10, [8, 7, 6, 6, 5], true),
  "five short ships": salvo(10, [2, 2, 2, 2, 2], false),
  "classic ships on 14×14": { ...CLASSIC_RULES, size: 14 },
  "five long ships on 20×20": salvo(20, [9, 8, 7, 6, 5], true),
  "long ships that barely fit": salvo(12, [9, 9, 9, 9, 8, 8, 7, 7], false),
  "a crowded 6×6": salvo(6, [4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1], true),
  "a crowded 10×10": salvo(10, [5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1], false),
  "15 ships on 20×20": salvo(20, [6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1], true),
  "15 lengths on 20×20": salvo(
    20,
    Array.from({ length: 15 }, (_, ship) => ship + 2),
    true,
  ),
};

/** The time of each answer in a game, placing included. As in the page, each comes from a new opponent. */
function answerTimes(rules: Rules, random: Random): number[] {
  const fleet = drawFleet("uniform", rules, random);
  let habits = Habits.none;
  for (let game = 0; game < GAMES_LEARNT; game++)
    habits = habits.learn({
      size: rules.size,
      ships: fleet.ships,
      shots: random.shuffled(fleet.grid.cells()),
    });
  const hidden = timed(() => opponentFor("expert", habits).hide(rules, random));
  const times = [hidden.time];
  // It fires at another fleet than the one it has learnt, or the game would be short.
  for (let board = new Board(hidden.value); board.afloat.length > 0; ) {
    const position = { marks: board.marks, afloat: lengthsOf(board.afloat), touching: rules.touching };
    const shots = rules.firing === "salvo" ? rules.fleet.length : 1;
    const { value: volley, time } = timed(() => opponentFor("expert", habits).aim(position, shots, random));
    times.push(time);
    for (const cell of volley) {
      // A sinking may already have marked the water that a later shot of the salvo falls in.
      if (board.marks[cell.row]?.[cell.column] === "untouched") board = unwrap(board.receive(cell));
    }
  }
  return times;
}

for (const [name, rules] of Object.entries(HOUSE_RULES)) {
  const random = new Random(name);
  const times = Array.from({ length: GAMES }, () => answerTimes(rules, random)).flat();
  report(`expert's slowest answer: ${name}`, quantile(times, 1), "ms", { atMost: 500 });
}

const { time } = cpuTimed(() => {
  for (let game = 0; game < GAMES_TIMED; game++) {
    const fleet = drawFleet("uniform", CLASSIC_RULES, new Random(`fleet/${game}`));
    sinkAll([fleet], opponentFor("expert"), new Random(`${game}`));
  }
});
report(`CPU time of a classic game, mean of ${GAMES_TIMED}`, time / GAMES_TIMED, "ms");

for (const { games, peak } of runnerOf<{ games: number; peak: number }[]>("bench/expert-memory.ts")())
  report(`Peak memory of a whole process after ${games} games`, peak, "MB", { atMost: 100 });
