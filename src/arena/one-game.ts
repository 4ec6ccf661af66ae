import { TRANSCRIPT_KEY } from "../bots/transcript.ts";
import { itemAt } from "../core/result.ts";
import { counted, printable } from "../core/text.ts";
import type { GameReport } from "./batch.ts";
import { type PoolOptions, playBatches } from "./pool.ts";
import { hidingSeries, type Plan, type Series, type SeriesKind } from "./series.ts";

export interface OneGame {
  readonly kind: SeriesKind;
  /** From 0. */
  readonly game: number;
  /** So many games before it are played first, unseen, to bring a bot's memory and random numbers to where they were. */
  readonly warmUp: number;
}

/** Plays one game of a run again, and prints its transcript. */
export async function playOneGame(
  { entrants, settings }: Plan,
  { kind, game, warmUp }: OneGame,
  pool: PoolOptions,
): Promise<void> {
  const games = warmUp + 1;
  const series =
    kind === "hiding" ? hidingSeries(itemAt(entrants, 0), games) : { kind, players: entrants, games };
  await playBatches(
    [{ series, firstGame: game - warmUp, games }],
    { ...settings, keepsGames: true },
    pool,
    (_, report) => {
      if (report.game === game) console.log(makeTranscript(series, report));
    },
  );
}

/** What passed between each bot and the game, and how it ended. */
export function makeTranscript(series: Series, report: GameReport): string {
  const { kind, players } = series;
  const parts = players.flatMap(({ name }, seat) => {
    const lines = report.kept?.transcripts[seat] ?? [];
    const title = `${printable(name)}, game ${kind}:${report.game + 1}`;
    return lines.length > 0 ? [[title, TRANSCRIPT_KEY, "", ...lines].join("\n")] : [];
  });
  return [...parts, tellEnding(series, report)].join("\n\n");
}

function tellEnding({ players }: Series, { forfeit, winner, shots }: GameReport): string {
  const nameIn = (seat: number): string => printable(itemAt(players, seat).name);
  if (!forfeit) return `${nameIn(winner)} sank the fleet in ${counted(shots, "shot")}.`;
  return [`${nameIn(forfeit.seat)} forfeits. It ${forfeit.reason}`, forfeit.advice]
    .filter(Boolean)
    .join("\n");
}
