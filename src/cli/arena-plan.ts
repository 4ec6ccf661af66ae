/** What `flotilla arena` and `flotilla check` share: their options, and the plan that these make. */
import type { Command } from "commander";
import type { EntrantOptions } from "../arena/entrants.ts";
import type { PoolOptions } from "../arena/pool.ts";
import type { Plan } from "../arena/series.ts";
import { lengthsOf } from "../games/battleship/rules/rules.ts";
import {
  type RulesOptions,
  rulesOf,
  timeoutOption,
  USUAL_TIMEOUT,
  withRulesOptions,
} from "../terminal/games/battleship/options.ts";
import { seedOption } from "../terminal/options.ts";

export const WORKER_COMMAND = "arena-worker";

export interface PlanOptions extends RulesOptions, Omit<EntrantOptions, "command"> {
  readonly games: number;
  readonly seed?: string;
  readonly timeout: number;
}

export function withPlanOptions(command: Command): Command {
  command
    .option("--seed <S>", "any text; the same seed gives the same fleets and results", seedOption)
    .addOption(timeoutOption())
    .option("--no-sandbox", "run files and folders of bots with all your rights");
  return withRulesOptions(command);
}

export async function planOf(args: readonly string[], options: PlanOptions, command: Command): Promise<Plan> {
  const { entrantsOf } = await import("../arena/entrants.ts");
  const entrants = entrantsOf(args, { ...options, command: process.argv[1] ?? "" });
  if (!entrants.ok) command.error(`error: ${entrants.reason}`);
  const { games, timeout, size, fleet, touch, salvo, shootAgain, sandbox, seed = newSeed() } = options;
  const flags = [
    timeout === USUAL_TIMEOUT ? [] : ["--timeout", `${timeout}`],
    size ? ["--size", `${size}`] : [],
    fleet ? ["--fleet", lengthsOf(fleet).join()] : [],
    touch ? [] : ["--no-touch"],
    salvo ? ["--salvo"] : [],
    shootAgain ? ["--shoot-again"] : [],
    sandbox ? [] : ["--no-sandbox"],
  ].flat();
  return {
    entrants: entrants.value,
    games,
    args,
    flags,
    settings: { seed, timeout, rules: rulesOf(options) },
  };
}

export async function poolOf(jobs?: number): Promise<PoolOptions> {
  const { stopSignal } = await import("../arena/pool.ts");
  return { worker: [process.argv[1] ?? "", WORKER_COMMAND], jobs, signal: stopSignal() };
}

/** Too long for a bot to find by trying seeds against the fleets that it has seen. */
function newSeed(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
}
