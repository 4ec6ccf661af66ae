import { BotPlayer } from "../bots/bot-player.ts";
import { BotProcess } from "../bots/bot-process.ts";
import { BotError } from "../bots/protocol.ts";
import { Transcript } from "../bots/transcript.ts";
import { COMPUTER, otherSeat, PLAYER, SEATS, type Seat } from "../core/game.ts";
import { Grid } from "../core/grid.ts";
import { Match } from "../core/match.ts";
import { Random } from "../core/random.ts";
import { itemAt, unwrap } from "../core/result.ts";
import { drawFleet } from "../games/battleship/opponents/fleet-kinds.ts";
import { opponentFor } from "../games/battleship/opponents/levels.ts";
import { ownShootingOf } from "../games/battleship/review/review.ts";
import type { AimPoints } from "../games/battleship/review/types.ts";
import { type Battleship, battleship } from "../games/battleship/rules/game.ts";
import type { BattleshipSetup } from "../games/battleship/rules/state.ts";
import { chooseMove } from "../games/battleship/rules/turns.ts";
import { knownShips } from "../games/battleship/rules/view.ts";
import type { Player } from "../play/player.ts";
import type { Entrant } from "./entrants.ts";
import type { Batch, SeriesKind, Settings } from "./series.ts";

/** After so many forfeits in a row the batch is given up, or a bot that hangs would cost a timeout a game. */
const MOST_FORFEITS_IN_A_ROW = 5;
/** A submission starts the same way each time, so one that fails before its first move needs no more tries than this. */
const MOST_FALSE_STARTS = 2;
/** Aim is judged in so many games of each kind, since the odds of one game cost as much as playing dozens. */
const GAMES_JUDGED = 1;

/** The moves that were timed, and how long they took in all. */
export interface Clock {
  moves: number;
  milliseconds: number;
}

export interface Forfeit extends Pick<BotError, "offence" | "errorLines" | "advice"> {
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
}

/** A game that can be stepped through. */
export interface KeptGame {
  readonly record: Match<Battleship>["record"];
  /** The lines of each player's transcript. A level has none. */
  readonly transcripts: readonly (readonly string[])[];
}

/** What `Settings.studiesPlay` adds to a game that one player finished alone. */
interface Study {
  /** The squares that it fired at, or hid its ships on, by their place in reading order. */
  readonly squares?: readonly number[];
  readonly aim?: AimPoints;
}

export interface GameReport extends GameResult, Study {
  /** Its number in the series, from 0. */
  readonly game: number;
  /** How many games its players had been through since they all started afresh. */
  readonly warmUp: number;
  /** False for a game that was forfeited because its player had been given up. */
  readonly wasPlayed: boolean;
  /** With `Settings.keepsGames`: for a forfeit, the batch's last game, and its longest and shortest so far. */
  readonly kept?: KeptGame;
}

/** Players whose first move is behind them. That one is not timed, since it waits for a bot to start up. */
const warmedUp = new WeakSet<Player<Battleship>>();

/** Plays a batch, and reports each game as it ends. A bot that forfeits is started anew for the next game. */
export async function* playBatch(
  { series, firstGame, games }: Batch,
  settings: Settings,
): AsyncGenerator<GameReport> {
  const transcripts = series.players.map(() => (settings.keepsGames ? new Transcript() : undefined));
  const players: (Player<Battleship> | undefined)[] = [];
  const seated = (): Player<Battleship>[] =>
    series.players.map(
      (entrant, seat) => (players[seat] ??= playerFor(entrant, settings, transcripts[seat])),
    );
  const shotsSeen: [number[], number[]] = [[], []];
  let forfeited: GameResult[] = [];
  let falseStarts = 0;
  let warmUp = 0;
  for (let game = firstGame; game < firstGame + games; game++) {
    if (forfeited.length >= MOST_FORFEITS_IN_A_ROW || falseStarts >= MOST_FALSE_STARTS) {
      // An unplayed game goes as the last one with the same first move, which is fair to two broken bots.
      const result = { ...itemAt(forfeited, forfeited.length - 2), clocks: [] };
      forfeited.push(result);
      yield { ...result, game, warmUp, wasPlayed: false };
      continue;
    }
    const { match, ...result } = await playOut(startMatch(settings, series.kind, game), seated());
    const { forfeit, winner, shots } = result;
    const seen = shotsSeen[winner];
    const isExtreme = seen.every((other) => other < shots) || seen.every((other) => other > shots);
    if (!forfeit) seen.push(shots);
    const isKept = settings.keepsGames && (forfeit || isExtreme || game === firstGame + games - 1);
    const kept = isKept
      ? { record: match.record, transcripts: transcripts.map((each) => each?.lines() ?? []) }
      : undefined;
    for (const transcript of transcripts) transcript?.clear();
    const study = settings.studiesPlay && !forfeit ? studyOf(match, series.kind, game) : {};
    yield { ...result, ...study, game, warmUp, wasPlayed: true, kept };

    forfeited = forfeit ? [...forfeited, result] : [];
    const isFalseStart = forfeit && series.players[forfeit.seat]?.path && !hasMoved(match, forfeit.seat);
    falseStarts = isFalseStart ? falseStarts + 1 : 0;
    if (forfeit) players[forfeit.seat] = undefined;
    const rival = forfeit && series.players[otherSeat(forfeit.seat)];
    warmUp = forfeit && !rival?.launch ? 0 : warmUp + 1;
  }
  await Promise.all(players.map((player) => player?.close?.()));
}

function hasMoved({ record }: Match<Battleship>, seat: Seat): boolean {
  return record.moves.some((played) => played.seat === seat && played.move.type !== "resign");
}

function playerFor(
  { level, launch, fault }: Entrant,
  { timeout }: Settings,
  transcript?: Transcript,
): Player<Battleship> {
  if (launch) return new BotPlayer(new BotProcess(launch, timeout, transcript));
  if (!level) return { chooseMove: () => Promise.reject(new BotError("crash", `${fault}`)) };
  const opponent = opponentFor(level);
  return { chooseMove: (view, { seed }) => chooseMove(opponent, view, `${seed}/${view.seat}`) };
}

function startMatch({ seed, rules }: Settings, kind: SeriesKind, game: number): Match<Battleship> {
  // Chance does not depend on the players, so all of them are measured on the same fleets.
  const random = new Random(`${seed}/${kind}/${game}`);
  const start = (opponent: BattleshipSetup["opponent"], first: Seat): Match<Battleship> =>
    unwrap(
      Match.start(battleship, { rules, opponent, first }, { seed: `${random.fraction()}`, practice: true }),
    );
  if (kind === "duel") return start("bot", game % 2 === 0 ? PLAYER : COMPUTER);
  if (kind === "hiding") return start("nobody", PLAYER);
  const { layout } = drawFleet(kind, rules, random);
  return unwrap(start("nobody", PLAYER).play(COMPUTER, { type: "place", layout, ready: true }));
}

function studyOf(match: Match<Battleship>, kind: SeriesKind, game: number): Study {
  if (kind === "duel") return {};
  const { rules, enemy, shots } = match.view(PLAYER);
  const grid = new Grid(rules.size);
  const cells =
    kind === "hiding" ? knownShips(enemy).flatMap((ship) => ship.cells) : shots.map(({ cell }) => cell);
  const squares = cells.map((cell) => grid.indexOf(cell));
  if (kind === "hiding" || game >= GAMES_JUDGED) return { squares };
  const { aimEarned, aimOnOffer } = ownShootingOf(match, PLAYER).side;
  return { squares, aim: { aimEarned, aimOnOffer } };
}

/** Plays a match to its end, with a player for each seat that moves. A bot that gives no legal move resigns. */
export async function playOut(
  start: Match<Battleship>,
  players: readonly Player<Battleship>[],
): Promise<GameResult & { readonly match: Match<Battleship> }> {
  const { first } = start.record.setup;
  const clocks = players.map(() => ({ moves: 0, milliseconds: 0 }));
  let match = start;
  let forfeit: Forfeit | undefined;
  let { status } = match;
  while (!status.over) {
    const seat = status.toMove.includes(first) ? first : itemAt(status.toMove, 0);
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
      const { offence, message: reason, errorLines, advice } = error;
      forfeit = { seat, offence, reason, errorLines, advice };
      match = unwrap(match.play(seat, { type: "resign", forfeit: reason }));
    }
    status = match.status;
  }
  // A bot that has forfeited has been ended, and its transcript stops there.
  for (const seat of SEATS) if (seat !== forfeit?.seat) players[seat]?.finish?.(match.view(seat));
  const { winner } = status;
  if (winner === undefined) throw new Error("Only a room can stop a game with no winner.");
  const shots = match.view(winner).shots.filter(({ by }) => by === winner).length;
  return { winner, shots, forfeit, clocks, match };
}
