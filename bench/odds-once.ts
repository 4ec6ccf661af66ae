// Answers one position in a fresh process, and prints what that took, for odds.bench.ts.
import { oddsOf } from "../src/games/battleship/odds/odds.ts";
import { timed } from "./timed.ts";

const { value: odds, time } = timed(() => oddsOf(JSON.parse(process.argv[2] ?? "")));
const answer = odds.ok ? (odds.value.exact ? "exact" : "estimate") : "refused";
console.log(JSON.stringify({ answer, time, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
