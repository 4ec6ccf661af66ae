import type { Cell } from "../../../../core/grid.ts";
import { type Coordinates, namingOf } from "../../../../core/naming.ts";
import { accept, type Result, refuseWith } from "../../../../core/result.ts";
import { alreadyTried } from "../../../../games/battleship/rules/board.ts";
import { type Puzzle, positionIn } from "../../../../games/battleship/training/puzzle.ts";
import { makePuzzle } from "../../../../games/battleship/training/supply.ts";
import { explainShot } from "../../../../games/battleship/training/why.ts";
import { tellAnswer, tellWhy } from "../../../../games/battleship/training/words.ts";
import { hasPuzzles, openQuestionIn, type RoomReport } from "../../../../online/room.ts";
import type { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import { tellQuestion, titleOf } from "../../../../play/battleship/live/room-words.ts";
import { afterAnswer, levelOf, UNTRAINED } from "../../../../play/battleship/training.ts";
import type { Context } from "../../../context.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";
import { drawBoard } from "../board.ts";

const QUESTION = "Which square has the best chance of a hit?";

/** What a race has between a player's games: puzzles until the round is over, and the host's question after it. */
export class RaceLobby {
  private training = UNTRAINED;
  private puzzle?: Puzzle;
  /** Only the first square counts, and others can then be compared. */
  private isAnswered = false;

  constructor(
    private readonly context: Context,
    private readonly visit: RoomVisit,
  ) {}

  /** Sets the next puzzle. */
  pose(room: RoomReport): Result<unknown> {
    if (!hasPuzzles(room))
      return refuseWith("Puzzles come once you have sunk the fleet, until the round ends.");
    const seed = `${room.code}/${this.training.answered}`;
    this.puzzle = makePuzzle(levelOf(this.training), seed, room.settings.coordinates);
    this.isAnswered = false;
    return accept(undefined);
  }

  leavePuzzle(): void {
    this.puzzle = undefined;
  }

  /** The position that is to be shown, if any. */
  puzzleIn(room: RoomReport): Puzzle | undefined {
    return openQuestionIn(room)?.puzzle ?? (hasPuzzles(room) ? this.puzzle : undefined);
  }

  draw(room: RoomReport, canvas: Canvas): Frame | undefined {
    const [puzzle, question] = [this.puzzleIn(room), openQuestionIn(room)];
    if (!puzzle) return undefined;
    const { coordinates } = this.context;
    const naming = namingOf(coordinates, puzzle.board.marks.length);
    const frame = { title: titleOf(room), body: drawPosition(puzzle, canvas, coordinates), isBoard: true };
    if (!question) return { ...frame, prompt: QUESTION, keys: "Enter standings   ? help   quit" };
    const { stage, ownPick } = question;
    const why = stage === "why" && ownPick ? judgePick(puzzle, ownPick, coordinates).words : undefined;
    const prompt = stage === "picking" && !ownPick ? QUESTION : "Wait for the host";
    return { ...frame, caption: why ?? tellQuestion(room, question, naming), prompt, keys: "? help   quit" };
  }

  /** Answers the question, or else the puzzle. */
  async pick(room: RoomReport, text: string): Promise<Result<unknown>> {
    const [puzzle, question] = [this.puzzleIn(room), openQuestionIn(room)];
    const { coordinates, terminal } = this.context;
    if (!puzzle) return refuseWith("There is no question or puzzle to answer now.");
    if (question?.ownPick) return refuseWith("You have picked a square already.");
    const cell = parsePick(puzzle, text, coordinates);
    if (!cell.ok) return cell;
    if (question) return this.visit.act({ type: "pick", question: question.id, cell: cell.value });
    const { isRight, words } = judgePick(puzzle, cell.value, coordinates);
    if (!this.isAnswered) this.training = afterAnswer(this.training, { source: "made", puzzle }, isRight);
    this.isAnswered = true;
    terminal.say(`${words} Type puzzle for another.`, isRight ? "good" : "notice");
    return accept(undefined);
  }
}

function drawPosition(puzzle: Puzzle, canvas: Canvas, coordinates: Coordinates): string[] {
  return [
    ...(canvas.isFullScreen ? [""] : []),
    ...drawBoard(puzzle.board, canvas, [], coordinates),
    `Afloat: ${positionIn(puzzle).afloat.join(" ")}`,
  ];
}

function parsePick({ board: { marks } }: Puzzle, text: string, coordinates: Coordinates): Result<Cell> {
  const cell = namingOf(coordinates, marks.length).parse(text);
  return cell.ok ? (alreadyTried(marks, cell.value, coordinates) ?? accept(cell.value)) : cell;
}

/** How a square compares with the best, and why. */
function judgePick(
  puzzle: Puzzle,
  cell: Cell,
  coordinates: Coordinates,
): { isRight: boolean; words: string } {
  const shot = explainShot(positionIn(puzzle), cell);
  if (!shot.ok) return { isRight: false, words: shot.reason };
  const naming = namingOf(coordinates, puzzle.board.marks.length);
  const { isRight, why } = shot.value;
  return {
    isRight,
    words: [tellAnswer(shot.value, naming), why && tellWhy(why, naming)].filter(Boolean).join(" "),
  };
}
