/** The command lines that the arena suggests. */
import { statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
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
  // Without "./", a file that starts with a dash would be an option, and one with no extension a command on the search path.
  const own = path && basename(path).replace(/^(?=-|[^.]*$)/, "./");
  return commandFor([own ?? argument], plan, series, game);
}

/** For a full run of one bot. Its own folder would be taken for a class, so it is picked out of the one above. */
export function scoringCommand({ flags }: Plan, { name, argument, path }: Entrant): string {
  const isFolder = path && statSync(path).isDirectory();
  const words = isFolder ? [relative("", dirname(resolve(path))) || ".", "--only", name] : [argument];
  return ["flotilla", "arena", ...words, ...flags].map(shellWord).join(" ");
}

function commandFor(
  players: readonly string[],
  { flags, settings }: Plan,
  { kind }: Series,
  { game, warmUp }: Game,
): string {
  const before = warmUp > 0 ? ["--warm-up", `${warmUp}`] : [];
  return [
    "flotilla",
    "arena",
    ...players,
    "--seed",
    settings.seed,
    ...flags,
    "--game",
    `${kind}:${game + 1}`,
    ...before,
  ]
    .map(shellWord)
    .join(" ");
}

function shellWord(text: string): string {
  const word = printable(text);
  if (/^[\p{L}\p{N}_.,:/-]+$/u.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
