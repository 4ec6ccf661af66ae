import "./sheets.css";
import type { JSX } from "preact";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { COORDINATES, type Coordinates, namingOf } from "../../../../core/naming.ts";
import { accept } from "../../../../core/result.ts";
import { listed, percent } from "../../../../core/text.ts";
import { PUZZLE_LEVELS } from "../../../../games/battleship/training/levels.ts";
import { positionIn, solve } from "../../../../games/battleship/training/puzzle.ts";
import type { SolvedPuzzle } from "../../../../games/battleship/training/supply.ts";
import { tellWhy } from "../../../../games/battleship/training/words.ts";
import { CoordinatesChoice } from "../../../ui/board/coordinates-choice.tsx";
import { coordinates as usual } from "../../../ui/board/naming.ts";
import { Choice } from "../../../ui/choice.tsx";
import { Blank, Paper, PaperHeading, Printout, useSheetChoice, useSheetSeed } from "../../../ui/sheet.tsx";
import { useAnswer } from "../worker/use-answer.ts";
import { MarkKey, PaperBoard } from "./paper-board.tsx";

const ON_A_PAGE = 4;
const LEVEL_NUMBERS = PUZZLE_LEVELS.map((_, index) => index + 1);

/** Training's puzzles on paper, and then their answers on pages of their own. */
export function Positions(): JSX.Element {
  const coordinates = useSheetChoice("coordinates", COORDINATES, usual.value);
  const level = useSheetChoice("level", LEVEL_NUMBERS, 1);
  const count = useSheetChoice("count", [4, 8, 12], 4);
  const [seed, nextSeed] = useSheetSeed();
  const seeds = Array.from({ length: count.value }, (_, index) => `${seed}/${index}`);
  const made = useAnswer([seeds, level.value, coordinates.value], async (tasks) =>
    accept(
      await Promise.all(seeds.map((one) => tasks.makeSolvedPuzzle(level.value - 1, one, coordinates.value))),
    ),
  );
  const answer = made?.isCurrent ? made.answer : undefined;
  const positions = (answer?.ok ? answer.value : []).map((solved, index) => ({
    ...solved,
    number: index + 1,
    coordinates: coordinates.value,
  }));
  const pages = Array.from({ length: positions.length / ON_A_PAGE }, (_, page) =>
    positions.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE),
  );
  const set = `${seed}-${level.value}`;
  const controls = (
    <>
      <CoordinatesChoice {...coordinates} />
      <Choice legend={t("Level")} labelOf={String} {...level} />
      <Choice legend={t("Positions")} labelOf={String} {...count} />
      <button type="button" class="button" onClick={nextSeed}>
        {t("Other positions")}
      </button>
    </>
  );
  return (
    <Printout
      summary={t("Positions with a clearly best shot. The answers follow on pages of their own.")}
      controls={controls}
      status={answer?.ok ? undefined : (answer?.reason ?? t("Finding positions…"))}
    >
      {pages.map((page, index) => (
        <Paper key={`questions ${index}`}>
          <PaperHeading title={t("Where would you fire?")} set={set} asksName>
            {t(
              "Find the shot with the best chance of a hit: count the ways that the ships afloat could lie over it, across and down. Ships may touch.",
            )}
            <MarkKey mark="miss" name={t("miss")} />
            <MarkKey mark="hit" name={t("hit")} />
            <MarkKey mark="sunk" name={t("sunk")} />
          </PaperHeading>
          <div class="paper-positions">
            {page.map((position) => (
              <Question key={position.number} {...position} />
            ))}
          </div>
        </Paper>
      ))}
      {pages.map((page, index) => (
        <Paper key={`answers ${index}`}>
          <PaperHeading title={t("Answers")} set={set}>
            {t("The numbers are the chances of a hit, in percent. The best shot has a ring.")}
          </PaperHeading>
          <div class="paper-positions">
            {page.map((position) => (
              <Answer key={position.number} {...position} />
            ))}
          </div>
        </Paper>
      ))}
    </Printout>
  );
}

interface PositionProps extends SolvedPuzzle {
  readonly number: number;
  readonly coordinates: Coordinates;
}

function Question({ number, puzzle, coordinates }: PositionProps): JSX.Element {
  const { marks, afloat } = positionIn(puzzle);
  return (
    <div>
      <h3>
        {number}. {t("Lengths still afloat: {lengths}", { lengths: afloat.join(", ") })}
      </h3>
      <PaperBoard
        label={t("Position {number}", { number })}
        naming={namingOf(coordinates, marks.length)}
        marks={marks}
      />
      <Blank label={t("I would fire at")} />
      <Blank label={t("because")} />
    </div>
  );
}

function Answer({ number, puzzle, best: { odds, why }, coordinates }: PositionProps): JSX.Element {
  const position = positionIn(puzzle);
  const naming = namingOf(coordinates, position.marks.length);
  const { answers, bestChance } = solve(position, odds.chances);
  // A pair must not break across two lines.
  const name = (cell: Cell): string => naming.name(cell).replace(" ", "\u00a0");
  const squares = listed(answers.map(name), "or");
  return (
    <div>
      <h3>
        {number}. {t("Best shot: {squares} ({chance})", { squares, chance: percent(bestChance) })}
      </h3>
      <PaperBoard
        label={t("Position {number}", { number })}
        naming={naming}
        marks={position.marks}
        chances={odds.chances}
        ringed={answers}
      />
      <p>{why && tellWhy(why, { name })}</p>
    </div>
  );
}
