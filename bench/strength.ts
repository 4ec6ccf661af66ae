// Measures the levels in classic games, for docs/opponents.md. It takes many minutes, so `npm run bench` leaves it out.
// Usage: tsx bench/strength.ts [attack] [hiding] [learning] [changing] [levels]. Without a part it runs them all.
import { Random } from "../src/core/random.ts";
import { itemAt } from "../src/core/result.ts";
import { drawFleet, FLEET_KINDS, type FleetKind } from "../src/games/battleship/opponents/fleet-kinds.ts";
import { Habits } from "../src/games/battleship/opponents/habits.ts";
import { HardOpponent } from "../src/games/battleship/opponents/hard.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import type { Opponent } from "../src/games/battleship/opponents/opponent.ts";
import { borderWeight } from "../src/games/battleship/opponents/placement-weights.ts";
import type { Fleet } from "../src/games/battleship/rules/fleet.ts";
import { CLASSIC_RULES as RULES } from "../src/games/battleship/rules/presets.ts";
import { report, type Target } from "./report.ts";
import { sinkAll } from "./strength-games.ts";

/** Nothing was tuned on the fleets that come from this seed. */
const SEED = "held out";
const GAMES_LEARNT = 10;
const MOST_SHOTS: Readonly<Record<FleetKind, number>> = {
  uniform: 44,
  edge: 44.2,
  "human-like": 44.9,
  spaced: 42.5,
};
const GAMES_IN_A_HABIT = 5;

const expert = opponentFor("expert");
const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));
const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const fleetsOf = (kind: FleetKind, count: number, random: Random): Fleet[] =>
  times(count, () => drawFleet(kind, RULES, random));
const shotsToSink = (fleets: readonly Fleet[], opponent: Opponent, random: Random): number =>
  meanOf(sinkAll(fleets, opponent, random).map((shots) => shots.length));

/** Batches of so many games. The games of a batch share the opponent's random choices. */
interface Series {
  readonly batches: number;
  readonly games: number;
}

const FULL: Series = { batches: 20, games: 1000 };
const ATTACK: Series = { batches: 5, games: 4000 };

/** The mean of each batch. Series of one name draw the same fleets, if they draw them first. */
function play<Mean>(
  name: string,
  { batches, games }: Series,
  batch: (games: number, random: Random, index: number) => Mean,
): Mean[] {
  return times(batches, (index) => batch(games, new Random(`${SEED}/${name}/${index}`), index));
}

/** Prints the mean of some batches, and its standard error. */
function reportMean(
  label: string,
  { batches, games }: Series,
  means: readonly number[],
  target?: Target,
): void {
  const mean = meanOf(means);
  const error = Math.sqrt(meanOf(means.map((one) => (one - mean) ** 2)) / (batches - 1));
  report(`${label}, ${batches * games} games`, mean, `± ${error.toFixed(2)}`, target);
}

function measure(
  label: string,
  series: Series,
  batch: (games: number, random: Random) => number,
  target?: Target,
): void {
  reportMean(label, series, play(label, series, batch), target);
}

/** `expert`'s mean at some fleets of each kind. They are played as one batch, since the openings are the slow part. */
function shotsByKind(
  kinds: readonly FleetKind[],
  games: number,
  opponent: Opponent,
  random: Random,
): number[] {
  const fleets = kinds.flatMap((kind) => fleetsOf(kind, games, random));
  const shots = sinkAll(fleets, opponent, random).map(({ length }) => length);
  return kinds.map((_, at) => meanOf(shots.slice(at * games, (at + 1) * games)));
}

let strangerBatches: number[][] | undefined;

/** The batches of `expert` with nothing learnt. Learning is measured against them too, so they are kept. */
function strangerAt(kind: FleetKind): number[] {
  strangerBatches ??= play("stranger", ATTACK, (games, random) =>
    shotsByKind(FLEET_KINDS, games, expert, random),
  );
  return strangerBatches.map((means) => itemAt(means, FLEET_KINDS.indexOf(kind)));
}

/** `expert` after some games, in each of which the other player hid a fleet and fired at `expert`'s as `hard` does. */
function taughtBy(hide: () => Fleet, random: Random): Opponent {
  let habits = Habits.none;
  for (let game = 0; game < GAMES_LEARNT; game++) {
    const [shots = []] = sinkAll(
      [opponentFor("expert", habits).hide(RULES, random)],
      new HardOpponent(),
      random,
    );
    habits = habits.learn({ size: RULES.size, ships: hide().ships, shots });
  }
  return opponentFor("expert", habits);
}

function attack(): void {
  for (const kind of FLEET_KINDS)
    reportMean(`expert at ${kind} fleets`, ATTACK, strangerAt(kind), { atMost: MOST_SHOTS[kind] });
}

function hiding(): void {
  const seek = (seeker: Opponent) => (games: number, random: Random) =>
    shotsToSink(
      times(games, () => expert.hide(RULES, random)),
      seeker,
      random,
    );
  measure("hard at expert's fleets", FULL, seek(new HardOpponent()), { atLeast: 45.6 });
  measure("hard, border 3×, at expert's fleets", FULL, seek(new HardOpponent(borderWeight(3))), {
    atLeast: 43.8,
  });
}

function learning(): void {
  const taughtOn = (kind: FleetKind, random: Random): Opponent =>
    taughtBy(() => drawFleet(kind, RULES, random), random);
  const atMore = (kind: FleetKind) => (games: number, random: Random) =>
    shotsToSink(fleetsOf(kind, games, random), taughtOn(kind, random), random);
  measure("expert after ten edge fleets", { batches: 10, games: 200 }, atMore("edge"), { atMost: 33.5 });
  measure("expert after ten spaced fleets", { batches: 10, games: 300 }, atMore("spaced"), { atMost: 39.3 });

  const series = { batches: 20, games: 400 };
  const costs = play("after ten uniform fleets", series, atMore("uniform")).map(
    (mean) => mean - meanOf(strangerAt("uniform")),
  );
  reportMean("cost of learning at uniform fleets", series, costs, { atMost: 0.3 });

  measure("taught expert at a layout that is kept", { batches: 20, games: 1 }, (_, random) => {
    const fleet = drawFleet("uniform", RULES, random);
    return shotsToSink(
      [fleet],
      taughtBy(() => fleet, random),
      random,
    );
  });
  measure("hard at taught expert's fleets", { batches: 40, games: 50 }, (games, random) => {
    const taught = taughtOn("uniform", random);
    return shotsToSink(
      times(games, () => taught.hide(RULES, random)),
      new HardOpponent(),
      random,
    );
  });
}

/** A player goes round some kinds of fleet. Each batch is one of their games, from the 21st to the 40th. */
function changing(): void {
  const series = { batches: 20, games: 100 };
  for (const kinds of [FLEET_KINDS, ["spaced", "uniform"] as const]) {
    const kindOf = (game: number): FleetKind =>
      itemAt(kinds, Math.floor(game / GAMES_IN_A_HABIT) % kinds.length);
    const means = play(`by turns ${kinds}`, series, (games, random, batch) => {
      const earlier = series.batches + batch;
      const habits = times(earlier, (game) => drawFleet(kindOf(game), RULES, random)).reduce(
        (learnt, { ships }) => learnt.learn({ size: RULES.size, ships, shots: [] }),
        Habits.none,
      );
      return shotsToSink(fleetsOf(kindOf(earlier), games, random), opponentFor("expert", habits), random);
    });
    const costs = means.map((mean, batch) => mean - meanOf(strangerAt(kindOf(series.batches + batch))));
    reportMean(`cost of learning, ${kinds.length} habits by turns`, series, costs, { atMost: 0.3 });
  }
}

function levels(): void {
  for (const level of ["easy", "normal", "skilled", "hard"] as const) {
    const series = level === "hard" ? FULL : { batches: 50, games: 20 };
    for (const kind of FLEET_KINDS) {
      const means = play(`${level} at ${kind} fleets`, series, (games, random) =>
        shotsToSink(fleetsOf(kind, games, random), opponentFor(level), random),
      );
      const hasTarget = level === "skilled" && kind === "uniform";
      for (const target of hasTarget ? [{ atLeast: 50 }, { atMost: 54 }] : [undefined])
        reportMean(`${level} at ${kind} fleets`, series, means, target);
    }
  }
}

const PARTS = new Map(Object.entries({ attack, hiding, learning, changing, levels }));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = chosen.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from: ${[...PARTS.keys()].join(", ")}.`);
  process.exitCode = 2;
} else {
  for (const name of chosen) PARTS.get(name)?.();
}
