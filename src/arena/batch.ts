import { startBot } from "../bots/bot-player.ts";
import { BotError } from "../bots/protocol.ts";
import { COMPUTER, PLAYER, SEATS, type Seat } from "../core/game.ts";
import { Match } from "../core/match.ts";
import { Random } from "../core/random.ts";
import { itemAt, unwrap } from "../core/result.ts";
import { drawFleet } from "../games/battleship/opponents/fleet-kinds.ts";
import { opponentFor } from "../games/battleship/opponents/levels.ts";
import { type Battleship, battleship } from "../games/battleship/rules/game.ts";
import { type BattleshipSetup, levelNamed } from "../games/battleship/rules/state.ts";
import { chooseMove } from "../games/battleship/rules/turns.ts";
import type { Player } from "../play/player.ts";
import { type Batch, type Plan, type Series, seriesOf } from "./schedule.ts";

/** After so many forfeits in a row the batch is given up, or a bot that hangs would cost a timeout a game. */
const MOST_FORFEITS_IN_A_ROW = 5;

/** The moves that were timed, and how long they took in all. */
export interface Clock {
  moves: number;
  milliseconds: number;
}

interface Forfeit extends Pick<BotError, "offence" | "errorLines"> {
  readonly seat: Seat;
  readonly reason: string;
}

interface GameResult {
  readonly winner: Seat;
  /** How many shots the winner fired. */
  readonly shots: number;
  readonly forfeit?: Forfeit;
  /** One for each player. */
  readonly clocks: readonly Clock[];
  /** Left out where the game was not played, or will not be saved. */
  readonly record?: Match<Battleship>["record"];
}

export interface GameReport extends GameResult {
  readonly series: number;
  /** Its number in the series, from 0. */
  readonly game: number;
  /** False for a game that was forfeited because its batch had been given up. */
  readonly wasPlayed: boolean;
}

/** Players whose first move is behind them. That one is not timed, since it waits for a bot to start up. */
const warmedUp = new WeakSet<Player<Battleship>>();

/** Plays a batch, and reports each game as it ends. A bot that forfeits is started anew for the next game. */
export async function* playBatch({ plan, series, firstGame, games }: Batch): AsyncGenerator<GameReport> {
  const pairing = itemAt(seriesOf(plan), series);
  const names = pairing.players.map((player) => itemAt(plan.players, player));
  const players: (Player<Battleship> | undefined)[] = [];
  const seated = (): Player<Battleship>[] =>
    names.map((name, seat) => (players[seat] ??= playerNamed(name, plan.timeout)));
  let forfeited: GameResult[] = [];
  for (let game = firstGame; game < firstGame + games; game++) {
    const wasPlayed = forfeited.length < MOST_FORFEITS_IN_A_ROW;
    // An unplayed game goes as the last one with the same first move, which is fair to two broken bots.
    const result = wasPlayed
      ? await playOut(startMatch(plan, pairing, game), seated())
      : { ...itemAt(forfeited, forfeited.length - 2), clocks: [], record: undefined };
    forfeited = result.forfeit ? [...forfeited, result] : [];
    if (result.forfeit) players[result.forfeit.seat] = undefined;
    yield { ...result, record: plan.save === undefined ? undefined : result.record, series, game, wasPlayed };
  }
  await Promise.all(players.map((player) => player?.close?.()));
}

function playerNamed(name: string, timeout: number): Player<Battleship> {
  const level = levelNamed(name);
  if (!level) return startBot(name, timeout);
  const opponent = opponentFor(level);
  return { chooseMove: (view, { seed }) => chooseMove(opponent, view, `${seed}/${view.seat}`) };
}

function startMatch(plan: Plan, { kind }: Series, game: number): Match<Battleship> {
  // Chance does not depend on the players, so all of them are measured on the same fleets.
  const random = new Random(`${plan.seed}/${kind ?? "duel"}/${game}`);
  const start = (opponent: BattleshipSetup["opponent"], first: Seat): Match<Battleship> =>
    unwrap(
      Match.start(
        battleship,
        { rules: plan.rules, opponent, first },
        { seed: `${random.fraction()}`, practice: true },
      ),
    );
  if (!kind) return start("bot", game % 2 === 0 ? PLAYER : COMPUTER);
  const { layout } = drawFleet(kind, plan.rules, random);
  return unwrap(start("nobody", PLAYER).play(COMPUTER, { type: "place", layout, ready: true }));
}

/** Plays a match to its end, with a player for each seat that moves. A bot that gives no legal move resigns. */
export async function playOut(
  start: Match<Battleship>,
  players: readonly Player<Battleship>[],
): Promise<GameResult> {
  const { first } = start.record.setup;
  const clocks = players.map(() => ({ moves: 0, milliseconds: 0 }));
  let match = start;
  let forfeit: Forfeit | undefined;
  while (!match.status.over) {
    const { toMove } = match.status;
    const seat = toMove.includes(first) ? first : itemAt(toMove, 0);
    const [player, clock, view] = [itemAt(players, seat), itemAt(clocks, seat), match.view(seat)];
    try {
      const asked = performance.now();
      const move = await player.chooseMove(view, match.record);
      if (move.type === "fire" && warmedUp.has(player)) {
        clock.moves++;
        clock.milliseconds += performance.now() - asked;
      }
      warmedUp.add(player);
      match = unwrap(match.play(seat, move));
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      forfeit = { seat, offence: error.offence, reason: error.message, errorLines: error.errorLines };
      match = unwrap(match.play(seat, { type: "resign", forfeit: error.message }));
    }
  }
  for (const seat of SEATS) players[seat]?.finish?.(match.view(seat));
  const { winner } = match.status;
  if (winner === undefined) throw new Error("Only a room can stop a game with no winner.");
  return {
    winner,
    shots: match.view(winner).shots.filter(({ by }) => by === winner).length,
    forfeit,
    clocks,
    record: match.record,
  };
}
