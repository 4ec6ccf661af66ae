// How often each captain beats fixed players. `npx tsx bench/captains.ts otto tula` measures some. docs/captains.md has the figures.
import { COMPUTER, PLAYER, type Seat } from "../src/core/game.ts";
import type { Cell } from "../src/core/grid.ts";
import { Match } from "../src/core/match.ts";
import { meanOf, standardErrorOf } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { type Habit, narrowsHiding } from "../src/games/battleship/captains/habits.ts";
import { CaptainOpponent } from "../src/games/battleship/captains/opponent.ts";
import { type Captain, ROSTER } from "../src/games/battleship/captains/roster.ts";
import { drawFleetBy } from "../src/games/battleship/opponents/fleet-kinds.ts";
import { Habits } from "../src/games/battleship/opponents/habits.ts";
import { HardOpponent } from "../src/games/battleship/opponents/hard.ts";
import { NormalOpponent } from "../src/games/battleship/opponents/normal.ts";
import type { Opponent } from "../src/games/battleship/opponents/opponent.ts";
import type { Fleet } from "../src/games/battleship/rules/fleet.ts";
import { battleship } from "../src/games/battleship/rules/game.ts";
import type { Position } from "../src/games/battleship/rules/position.ts";
import type { Rules } from "../src/games/battleship/rules/rules.ts";
import { cellsOf, type Hull } from "../src/games/battleship/rules/ship.ts";
import { CAPTAINS } from "../src/games/battleship/rules/state.ts";
import { chooseMove } from "../src/games/battleship/rules/turns.ts";
import { sinkAll } from "./strength-games.ts";

const SEED = process.env.SEED ?? "captains";
const BATCHES = 10;
const FLEETS_A_BATCH = Number(process.env.FLEETS ?? 30);
const GAMES_LEARNT = 10;

/** Level `hard`, playing as the review advises against one habit. */
class InformedPlayer extends HardOpponent {
  constructor(private readonly habit: Habit) {
    super((hull, size) => Number(habit.allows?.(hull, size) ?? true));
  }

  override aim(position: Position, shots: number, random: Random): Cell[] {
    return super.aim({ ...position, touching: position.touching && !this.habit.keepsApart }, shots, random);
  }

  /** It keeps out of the squares that are searched first, with each ship that can. */
  override hide(rules: Rules, random: Random): Fleet {
    const { searchRank, zone = ({ row }, size) => row < size / 2 } = this.habit;
    if (!searchRank) return super.hide(rules, random);
    const weightOf = (hull: Hull): number =>
      cellsOf(hull).some((cell) => zone(cell, rules.size)) ? 1e-6 : 1;
    return drawFleetBy(weightOf, false, rules, random);
  }
}

function playersAgainst({ sea, habit }: Captain): Opponent[] {
  const beginner = new CaptainOpponent({ sea, level: "normal", lapses: 0.85, habit: {} });
  const isUsable = narrowsHiding(habit) || habit.searchRank;
  return [
    beginner,
    new NormalOpponent(),
    new HardOpponent(),
    ...(isUsable ? [new InformedPlayer(habit)] : []),
  ];
}

/** The captain after some games against a player. Only `expert` makes anything of them. */
function afterLearning(captain: Captain, player: Opponent, random: Random): Opponent {
  let habits = Habits.none;
  while (captain.level === "expert" && habits.games < GAMES_LEARNT) {
    const shots = itemAt(sinkAll([player.hide(captain.sea, random)], player, random), 0);
    habits = habits.learn({ ...captain.sea, ships: player.hide(captain.sea, random).ships, shots });
  }
  return new CaptainOpponent(captain, habits);
}

/** How many turns one side takes to sink each of a batch of the other's fleets. */
function turnsToSink(shooter: Opponent, hider: Opponent, sea: Rules, random: Random): number[] {
  return Array.from({ length: FLEETS_A_BATCH }, () => {
    const fleet = hider.hide(sea, random);
    const shots = itemAt(sinkAll([fleet], shooter, random), 0);
    return (sea.firing === "shoot-again" ? shots.filter((cell) => !fleet.shipAt(cell)) : shots).length;
  });
}

function winnerOf(players: readonly [Opponent, Opponent], rules: Rules, seed: string): Seat {
  let match = unwrap(Match.start(battleship, { rules, opponent: "bot", first: PLAYER }, { seed }));
  while (!match.status.over) {
    const seat = itemAt(match.status.toMove, 0);
    match = unwrap(match.play(seat, chooseMove(players[seat], match.view(seat), `${seed}/${seat}`)));
  }
  const { winner } = match.status;
  if (winner === undefined) throw new Error("Only a room can stop a game with no winner.");
  return winner;
}

/**
 * The captain's share of one batch's games, against each player. Neither side's shots depend on the other's, so each hunt of
 * the captain's is raced against each of the player's. A salvo shrinks as ships sink, so those games are played whole.
 */
function winRates(captain: Captain, seed: string): number[] {
  const { sea, habit } = captain;
  const random = new Random(seed);
  let atRandomFleets: number[] | undefined;
  return playersAgainst(captain).map((player) => {
    const opponent = afterLearning(captain, player, random);
    if (sea.firing === "salvo") {
      const games = Array.from({ length: 2 * FLEETS_A_BATCH }, (_, game) => `${seed}/${game}`);
      return meanOf(games.map((game) => Number(winnerOf([player, opponent], sea, game) === COMPUTER)));
    }
    atRandomFleets ??= turnsToSink(opponent, player, sea, random);
    const hidesOtherwise = player instanceof InformedPlayer && habit.searchRank;
    const own = hidesOtherwise ? turnsToSink(opponent, player, sea, random) : atRandomFleets;
    // The player fires first, and so wins a tie.
    return meanOf(
      turnsToSink(player, opponent, sea, random).flatMap((turns) => own.map((one) => Number(one < turns))),
    );
  });
}

function figure(shares: readonly number[]): string {
  return `${(100 * meanOf(shares)).toFixed(0)} ± ${(100 * standardErrorOf(shares)).toFixed(1)}`;
}

const named = process.argv.slice(2);
console.log("| Captain | Beginner | `normal` | `hard` | Mean | `hard`, using the habit |");
for (const id of CAPTAINS.filter((one) => named.length === 0 || named.includes(one))) {
  const batches = Array.from({ length: BATCHES }, (_, batch) =>
    winRates(ROSTER[id], `${SEED}/${id}/${batch}`),
  );
  const columns = itemAt(batches, 0).map((_, player) =>
    figure(batches.map((rates) => itemAt(rates, player))),
  );
  const mean = figure(batches.map((rates) => meanOf(rates.slice(0, 3))));
  console.log(`| ${[id, ...columns.toSpliced(3, 0, mean)].join(" | ")} |`);
}
