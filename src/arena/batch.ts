import { Random } from "../core/random.ts";
import { itemAt } from "../core/result.ts";
import { drawFleet } from "../games/battleship/opponents/fleet-kinds.ts";
import { CLASSIC_RULES } from "../games/battleship/rules/presets.ts";
import { Bot, levelNamed } from "./bot.ts";
import { BotProcess } from "./bot-process.ts";
import { type Contestant, inProcess } from "./contestant.ts";
import { type GameResult, playAlone, playDuel } from "./referee.ts";
import { type Batch, seriesOf } from "./schedule.ts";

/** After so many forfeits in a row the batch is given up, or a bot that hangs would cost a timeout a game. */
const MOST_FORFEITS_IN_A_ROW = 5;

export interface GameReport extends GameResult {
  readonly series: number;
  /** Its number in the series, from 0. */
  readonly game: number;
  /** False for a game that was forfeited because its batch had been given up. */
  readonly wasPlayed: boolean;
}

/** Plays a batch, and reports each game as it ends. A program that forfeits is started anew for the next game. */
export async function* playBatch({ plan, series, firstGame, games }: Batch): AsyncGenerator<GameReport> {
  const { players, kind } = itemAt(seriesOf(plan), series);
  const occasion = `${plan.seed}/${kind ?? "duel"}`;
  const enter = (seat: number): Contestant => {
    const player = itemAt(plan.players, itemAt(players, seat));
    const level = levelNamed(player);
    return level
      ? inProcess(new Bot(level, { seed: `${occasion}/${firstGame}/seat/${seat}` }))
      : new BotProcess(player, plan.timeout);
  };
  const seated = new Map<number, Contestant>();
  const play = (game: number): Promise<GameResult> => {
    const contestants = players.map((_, seat) => seated.get(seat) ?? enter(seat));
    for (const [seat, contestant] of contestants.entries()) seated.set(seat, contestant);
    if (!kind) return playDuel(contestants, CLASSIC_RULES, game % 2 === 0 ? 0 : 1);
    // The fleet does not depend on the player, so all players are measured on the same ones.
    return playAlone(
      itemAt(contestants, 0),
      drawFleet(kind, CLASSIC_RULES, new Random(`${occasion}/${game}`)),
    );
  };

  let forfeited: GameResult[] = [];
  for (let game = firstGame; game < firstGame + games; game++) {
    const wasPlayed = forfeited.length < MOST_FORFEITS_IN_A_ROW;
    // An unplayed game goes as the last one with the same first move, which is fair to two broken bots.
    const result = wasPlayed ? await play(game) : { ...itemAt(forfeited, forfeited.length - 2), clocks: [] };
    forfeited = result.forfeit ? [...forfeited, result] : [];
    const offender = result.forfeit && seated.get(result.forfeit.seat);
    if (offender instanceof BotProcess) offender.kill();
    if (result.forfeit) seated.delete(result.forfeit.seat);
    yield { ...result, series, game, wasPlayed };
  }
  await Promise.all(
    [...seated.values()].filter((one) => one instanceof BotProcess).map((bot) => bot.dismiss()),
  );
}
