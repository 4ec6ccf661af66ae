import { resultsOf } from "../../src/arena/results.ts";
import { Schedule } from "../../src/arena/schedule.ts";
import { Scoreboard } from "../../src/arena/scoreboard.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";

const LEVEL_SHOTS = { easy: 95, normal: 65, skilled: 55, hard: 46, expert: 44 };

/** A class whose members each need so many shots in a game, or forfeit it for "crash" or "stall". */
export function classOf(shotsByName, { games = 10, rules = CLASSIC_RULES, isFromFolder = true } = {}) {
  const entrants = Object.entries(shotsByName).map(([name, shotsIn]) => ({
    name,
    argument: name,
    isFromFolder,
    shotsIn,
  }));
  return { entrants, games, args: ["class"], flags: [], settings: { seed: "", timeout: 1, rules } };
}

/**
 * Follows the real schedule, with each game's result from the script and not from play. A duel goes to the first seat.
 * `reorder` says in what order the games that are due end, and may leave some out.
 */
export function scriptedRun(plan, reorder = (games) => games) {
  const scoreboard = new Scoreboard(plan.settings.rules);
  const schedule = new Schedule(plan, scoreboard);
  const played = [];
  for (;;) {
    const due = [];
    for (let batch = schedule.shift(); batch; batch = schedule.shift()) {
      for (let at = 0; at < batch.games; at++) due.push({ series: batch.series, game: batch.firstGame + at });
    }
    if (due.length === 0) return { results: resultsOf(plan, scoreboard), played };
    for (const { series, game } of reorder(due)) {
      scoreboard.add(series, reportOf(series, game));
      played.push({ series, game });
    }
  }
}

function reportOf({ kind, players: [player] }, game) {
  const shots = player.level ? LEVEL_SHOTS[player.level] : player.shotsIn(game);
  const ending =
    typeof shots === "number"
      ? { winner: 0, shots }
      : { winner: 1, shots: 0, forfeit: { seat: 0, offence: shots, reason: `failed in ${kind} ${game}.` } };
  return { ...ending, game, warmUp: 0, clocks: [], wasPlayed: true };
}
