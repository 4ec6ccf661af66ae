import * as v from "valibot";
import { PLAYER } from "../../core/game.ts";
import { sumOf } from "../../core/numbers.ts";
import type { MatchRecord } from "../../core/record.ts";
import { printable } from "../../core/text.ts";
import { fleetOfLengths } from "../../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../../games/battleship/rules/rules.ts";
import { moveSchema, setupSchema } from "../../games/battleship/rules/state.ts";
import { listingOf } from "../catalogue.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** What games must share for their results to be added up. */
export interface GameKind {
  readonly game: string;
  /** The opponent, or the difficulty. */
  readonly level?: string;
  /** Battleship's, with each ship named by its length, so that rules that play alike are equal. */
  readonly rules?: Rules;
  /** With the coach, or with sonar. */
  readonly isAssisted: boolean;
  /** Whether it is in the tally. A game against a friend or a bot is not, and nor is a solo game. */
  readonly isCounted: boolean;
}

export interface GameResult {
  readonly id: string;
  readonly kind: GameKind;
  readonly isWon: boolean;
  /** The shots that sank a fleet, the steps that found five ships, or the sum of the dice. */
  readonly score?: number;
}

type Details = Partial<Pick<GameKind, "level" | "rules" | "isAssisted"> & Pick<GameResult, "score">>;

/** The level of a daily board or a challenge, where nobody fires back. */
export const SOLO = "nobody";

/** What the setups of the small games say that bears on a result. */
const smallSetupSchema = v.object({
  level: v.optional(v.string()),
  difficulty: v.optional(v.string()),
  sonar: v.optional(v.boolean()),
  rolls: v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(1)))),
});

/** The result of a finished game; undefined if the player did not play it, or played it on a shared device. */
export function resultOf(saved: SavedGame): GameResult | undefined {
  const { id, game, record, outcome, isCounted = false } = saved;
  if (!record || !listingOf(game)) return undefined;
  const details = game === "battleship" ? battleDetails(saved, record) : smallGameDetails(saved, record);
  if (!details) return undefined;
  const { level, rules, isAssisted = false, score } = details;
  return { id, kind: { game, level, rules, isAssisted, isCounted }, isWon: outcome === "won", score };
}

function battleDetails({ outcome, isCounted, link }: SavedGame, record: MatchRecord): Details | undefined {
  const setup = v.safeParse(setupSchema, record.setup);
  if (!setup.success) return undefined;
  const { opponent, rules, names } = setup.output;
  // A finished game that came in a file, or from the arena, is someone else's.
  const isOwn = isCounted || link !== undefined || (!names && (opponent === "bot" || opponent === SOLO));
  if (!isOwn) return undefined;
  return {
    level: opponent,
    rules: { ...rules, fleet: fleetOfLengths(lengthsOf(rules.fleet)) },
    isAssisted: record.assisted,
    score: outcome === "won" ? shotsToSink(record) : undefined,
  };
}

/** Undefined where the other side resigned, which takes no number of shots. */
function shotsToSink({ moves }: MatchRecord): number | undefined {
  const own = moves.filter(({ seat }) => seat === PLAYER).map(({ move }) => move);
  const read = v.safeParse(v.array(moveSchema), own);
  if (!read.success || moves.at(-1)?.seat !== PLAYER) return undefined;
  return sumOf(read.output.map((move) => (move.type === "fire" ? move.cells.length : 0)));
}

function smallGameDetails({ game, outcome, isCounted }: SavedGame, record: MatchRecord): Details | undefined {
  if (!isCounted) return undefined;
  const setup = v.safeParse(smallSetupSchema, record.setup);
  const { difficulty, level = difficulty, sonar, rolls } = setup.success ? setup.output : {};
  // A custom map may be all ships, so its steps are no measure.
  const steps = game === "find" && outcome === "won" && level !== "custom" ? record.moves.length : undefined;
  return { level: level && printable(level), isAssisted: sonar, score: rolls ? sumOf(rolls) : steps };
}
