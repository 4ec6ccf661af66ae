import { Option } from "commander";
import type { Result } from "../../../core/result.ts";
import { codeIn } from "../../../games/solitaire/code.ts";
import { type Solitaire, type SolitaireSetup, solitaire } from "../../../games/solitaire/game.ts";
import { type PuzzleKind, SIZES, USUAL_KIND } from "../../../games/solitaire/kinds.ts";
import { LESSON } from "../../../games/solitaire/lesson.ts";
import { makePuzzle } from "../../../games/solitaire/make.ts";
import { GRADES, type Grade } from "../../../games/solitaire/puzzle.ts";
import { setupOfEntered } from "../../../games/solitaire/solver/solve.ts";
import { makePuzzleText, parsePuzzle } from "../../../games/solitaire/text.ts";
import type { Context } from "../../context.ts";
import type { TerminalGame } from "../../screen.ts";
import { orFail, readInput } from "../../storage/input.ts";
import { PuzzleScreen } from "./puzzle-screen.ts";

const EXAMPLES = `
Examples:
  flotilla solitaire --lesson
  flotilla solitaire --size 8 --grade hard
  flotilla solitaire --grade fiendish --seed friday --print
  flotilla solitaire --puzzle "flotilla#/puzzle/322111-412201-313012-11b20o3z"`;

interface Options {
  readonly size: string;
  readonly grade: Grade;
  readonly lesson: boolean;
  /** A file or a link. */
  readonly puzzle: string;
}

export default {
  game: solitaire,
  settings: [
    { name: "grade", words: GRADES, preset: USUAL_KIND.grade },
    { name: "size", words: SIZES.map(String), preset: String(USUAL_KIND.size) },
  ],
  declareOptions(command) {
    const others = ["size", "grade"];
    command
      .addOption(
        new Option("--size <N>", "the squares on a side")
          .choices(SIZES.map(String))
          .default(String(USUAL_KIND.size)),
      )
      .addOption(
        new Option("--grade <G>", "the hardest reasoning that it needs")
          .choices(GRADES)
          .default(USUAL_KIND.grade),
      )
      .addOption(new Option("--lesson", "a first puzzle, which teaches the rules").conflicts(others))
      .addOption(
        new Option("--puzzle <FILE>", "a puzzle in the text form, or a link to one").conflicts([
          ...others,
          "lesson",
        ]),
      )
      .addHelpText("after", EXAMPLES);
  },
  text: async (seed, options) => makePuzzleText((await setupOf(seed, options)).puzzle),
  screen: screenOf,
} satisfies TerminalGame<Solitaire, Options>;

function screenOf(context: Context, asked: Partial<Options>): PuzzleScreen {
  const { size, grade } = kindOf(asked);
  let options = asked;
  const setUp = (seed: string): Promise<SolitaireSetup> => {
    const setup = setupOf(seed, options);
    // The lesson and a puzzle from elsewhere are for one game.
    options = { size: asked.size, grade: asked.grade };
    return setup;
  };
  return new PuzzleScreen(context, setUp, solitaire.title, (view) =>
    asked.lesson
      ? view.origin === "lesson"
      : !asked.puzzle && !view.origin && view.grade === grade && view.puzzle.rows.length === size,
  );
}

async function setupOf(seed: string, options: Partial<Options>): Promise<SolitaireSetup> {
  const { lesson, puzzle: source } = options;
  if (lesson) return LESSON;
  if (source === undefined)
    return { puzzle: makePuzzle(kindOf(options), seed), grade: kindOf(options).grade };
  return codeIn(source) === undefined
    ? readInput(source, "puzzle", "solve", parseSetup)
    : orFail(undefined, parseSetup(source));
}

function parseSetup(text: string): Result<SolitaireSetup> {
  const puzzle = parsePuzzle(text);
  return puzzle.ok ? setupOfEntered(puzzle.value) : puzzle;
}

function kindOf({ size, grade = USUAL_KIND.grade }: Partial<Options>): PuzzleKind {
  return { size: SIZES.find((known) => String(known) === size) ?? USUAL_KIND.size, grade };
}
