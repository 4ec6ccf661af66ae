// Plays `expert` game after game, and prints the peak memory of the process along the way, for expert.bench.ts.
import { Random } from "../src/core/random.ts";
import { drawFleet } from "../src/games/battleship/opponents/fleet-kinds.ts";
import { opponentFor } from "../src/games/battleship/opponents/levels.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import { sinkAll } from "./strength-games.ts";

const expert = opponentFor("expert");
const random = new Random("memory");
let played = 0;
const peaks = [100, 200].map((games) => {
  for (; played < games; played++) sinkAll([drawFleet("uniform", CLASSIC_RULES, random)], expert, random);
  return { games, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 };
});
console.log(JSON.stringify(peaks));
