/** A quick look at one bot, for its author: does it keep to the protocol, and what should they mend first? */
import { isDeepStrictEqual } from "node:util";
import { TRANSCRIPT_KEY } from "../bots/transcript.ts";
import { meanOf, sumOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import { printable } from "../core/text.ts";
import type { Forfeit, GameReport } from "./batch.ts";
import type { Entrant } from "./entrants.ts";
import { paceOf } from "./figures.ts";
import { type PoolOptions, playBatches } from "./pool.ts";
import { paintsForOutput, paragraph } from "./printing.ts";
import { replayCommand, scoringCommand } from "./replay-command.ts";
import { batchesOf, hidingSeries, levelEntrant, type Plan, type Series } from "./series.ts";

const LINES_SHOWN = 20;
/** A bot that needs this share of the board's squares does about as well as firing at random. */
const BLIND_SHARE = 0.85;
/** Above this, the 30,000 moves of a run take over ten minutes. */
const SLOW_MS = 20;

/** Prints what it finds, and says whether the bot finished every game. It stops at the first forfeit. */
export async function checkBot(plan: Plan, pool: PoolOptions): Promise<boolean> {
  const bot = itemAt(plan.entrants, 0);
  const { games } = plan;
  const paints = paintsForOutput();
  const say = (sign: string, text: string): void =>
    console.log(sign + paragraph(text, "  ").join("\n").slice(1));
  if (bot.fault) {
    say(paints.red("✗"), `${printable(bot.name)} ${bot.fault}`);
    return false;
  }

  const shooting: Series = { kind: "uniform", players: [bot], games };
  const trials: [Series, string][] = [
    [shooting, "Fires until a fleet is sunk, game after game"],
    [hidingSeries(bot, games), "Places its own fleet"],
    [{ kind: "duel", players: [bot, levelEntrant("easy")], games }, "Plays whole games against a rival"],
    [{ ...shooting }, "Starts again"],
  ];
  const played: GameReport[][] = [];
  for (const [series, title] of trials) {
    const reports = await playUntilForfeit(series, plan, pool);
    const last = reports.at(-1);
    if (pool.signal.aborted) return false;
    say(last?.forfeit ? paints.red("✗") : paints.green("✓"), title);
    if (last?.forfeit) {
      console.log(explain(last.forfeit, last, replayCommand(plan, series, last)).join("\n"));
      return false;
    }
    played.push(reports);
  }

  const [first = [], hiding = [], , again = []] = played;
  for (const hint of hintsOn(first, hiding, again, plan)) say(paints.cyan("!"), hint);
  console.log(["", ...summaryOf(bot, first, plan)].join("\n"));
  return true;
}

async function playUntilForfeit(
  series: Series,
  { settings }: Plan,
  pool: PoolOptions,
): Promise<GameReport[]> {
  const reports: GameReport[] = [];
  const forfeited = new AbortController();
  const signal = AbortSignal.any([pool.signal, forfeited.signal]);
  await playBatches(
    batchesOf(series),
    { ...settings, keepsGames: true },
    { ...pool, signal },
    (_, report) => {
      reports.push(report);
      if (report.forfeit) forfeited.abort();
    },
  );
  return reports;
}

function explain({ seat, reason, advice }: Forfeit, { game, kept }: GameReport, replay: string): string[] {
  const lines = kept?.transcripts[seat] ?? [];
  return [
    "",
    ...paragraph(`In game ${game + 1} your bot ${reason}`, ""),
    ...(advice ? paragraph(advice, "") : []),
    "",
    `The last messages (${TRANSCRIPT_KEY}):`,
    ...lines.slice(-LINES_SHOWN).map((line) => `  ${line}`),
    ...(lines.length > LINES_SHOWN ? ["", "To see the whole game:", `  ${replay}`] : []),
  ];
}

/** What breaks no rule, but costs marks. */
function hintsOn(
  first: GameReport[],
  hiding: GameReport[],
  again: GameReport[],
  { settings }: Plan,
): string[] {
  const shotsIn = (reports: GameReport[]): number[] => reports.map(({ shots }) => shots);
  const layouts = hiding.flatMap(({ kept }) => kept?.record.moves[0]?.move ?? []);
  return [
    meanOf(shotsIn(first)) > BLIND_SHARE * settings.rules.size ** 2 &&
      'It does little better than firing at random. After a "result" of "hit", fire next to that square.',
    !isDeepStrictEqual(shotsIn(first), shotsIn(again)) &&
      "It played the same fleets differently the second time, so its mark would vary. Seed its random numbers with a constant.",
    layouts.length > 1 &&
      layouts.every((layout) => isDeepStrictEqual(layout, layouts[0])) &&
      "It places the same fleet each time, which a rival that learns will sink without a miss.",
    millisecondsIn(first) > SLOW_MS && "It is slow: a full run of the arena would take over ten minutes.",
  ].filter((hint) => hint !== false);
}

function summaryOf(bot: Entrant, reports: GameReport[], plan: Plan): string[] {
  const mean = meanOf(reports.map(({ shots }) => shots)).toFixed(0);
  const figures = `It needed about ${mean} shots a game, at ${paceOf(millisecondsIn(reports))} ms a move.`;
  return [
    ...paragraph(
      `Your bot keeps to the protocol. ${figures} These were only ${plan.games} fleets, so for its real score, and for rare faults:`,
      "",
    ),
    `  ${scoringCommand(plan, bot)}`,
  ];
}

function millisecondsIn(reports: GameReport[]): number {
  const clocks = reports.flatMap((report) => report.clocks);
  return sumOf(clocks.map(({ milliseconds }) => milliseconds)) / sumOf(clocks.map(({ moves }) => moves));
}
