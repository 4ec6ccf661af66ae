/** The command line that plays one game of a run again. */
import { basename } from "node:path";
import { printable } from "../core/text.ts";
import type { GameReport } from "./batch.ts";
import type { Entrant } from "./entrants.ts";
import { measuredIn, type Plan, type Series } from "./series.ts";

type Game = Pick<GameReport, "game" | "warmUp">;

/** For whoever ran the arena. A submission is picked out of its folder, because by its own path it could be taken for a command and leave the sandbox. */
export function replayCommand(plan: Plan, series: Series, game: Game): string {
  const players = measuredIn(series);
  const words = players.some(({ isFromFolder }) => isFromFolder)
    ? [...plan.args, ...players.flatMap(({ name }) => ["--only", name])]
    : players.map(({ argument }) => argument);
  return commandFor(words, plan, series, game);
}

/** For a bot's author, who has their own copy and none of the others. It holds for any series but a duel. */
export function authorsReplayCommand(
  plan: Plan,
  series: Series,
  game: Game,
  { path, argument }: Entrant,
): string {
  return commandFor([path ? basename(path).replace(/^-/, "./-") : argument], plan, series, game);
}

function commandFor(
  players: readonly string[],
  { flags }: Plan,
  { kind }: Series,
  { game, warmUp }: Game,
): string {
  const before = warmUp > 0 ? ["--warm-up", `${warmUp}`] : [];
  return ["flotilla", "arena", ...players, ...flags, "--game", `${kind}:${game + 1}`, ...before]
    .map(shellWord)
    .join(" ");
}

export function shellWord(text: string): string {
  const word = printable(text);
  if (/^[\p{L}\p{N}_.,:/-]+$/u.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
