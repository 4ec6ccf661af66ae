import type { Seat } from "../../../core/game.ts";
import { Match } from "../../../core/match.ts";
import { type Coordinates, type Naming, namingOf } from "../../../core/naming.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { capitalised } from "../../../core/text.ts";
import { tellHabitTitle, wordsFor } from "../../../games/battleship/captains/words.ts";
import { makeShareCode, REVIEW_ROUTE } from "../../../games/battleship/formats/share.ts";
import { keyMomentOf, tellKeyMoment } from "../../../games/battleship/review/key-moment.ts";
import { reviewInSteps, reviewOddsOf } from "../../../games/battleship/review/review.ts";
import type { Review, ReviewedShot } from "../../../games/battleship/review/types.ts";
import {
  sidesToTell,
  tellAim,
  tellAimScale,
  tellLuck,
  tellNoCostlyShot,
  tellReviewedShot,
  tellSide,
  tellVerdict,
} from "../../../games/battleship/review/words.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { type CaptainId, isCaptain, isSolo } from "../../../games/battleship/rules/state.ts";
import { positionOf } from "../../../games/battleship/rules/view.ts";
import { spoilsDailyBoard } from "../../../play/battleship/daily-board.ts";
import { gameShareText } from "../../../play/battleship/share-text.ts";
import { localDate } from "../../../play/daily/dates.ts";
import type { Snapshot } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import type { Past } from "../../screen.ts";
import { tellSharedLink } from "../../shared-link.ts";
import { tabulated, wrapped } from "../../ui/layout.ts";
import { BLACK, STYLES } from "../../ui/paint.ts";
import type { Moment, Replay } from "../../ui/replay.ts";
import type { Canvas, Terminal } from "../../ui/terminal.ts";
import { withProgress } from "../../ui/with-progress.ts";
import { framed, heatLayer, type Layer, over } from "./board.ts";
import { drawBoards } from "./boards.ts";
import { drawRace } from "./race.ts";

const BEST = { ink: BLACK, paper: 77, bold: true };

/** A match shot by shot, each beside the best that was on offer, under a review for one seat. Plain text ends with its share link. */
export async function replayOf(
  { terminal, coordinates }: Context,
  past: Past<Battleship>,
  page?: string,
): Promise<Replay> {
  const match = unwrap(Match.replay(battleship, past.record));
  const { seat } = past.last;
  const { opponent } = match.record.setup;
  const title = `${battleship.title}${match.record.assisted ? " · assisted" : ""}`;
  const review = await withProgress(
    terminal,
    title,
    "Counting the odds of every shot",
    async (onProgress) => {
      const steps = reviewInSteps(match, seat);
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) return step.value;
        onProgress(step.value);
        // A large board takes a while, and Ctrl-C must be heard meanwhile.
        await new Promise(setImmediate);
      }
    },
  );
  // A solo game's link would give its fleet away, beside the text or challenge that is meant for sending.
  const hasLink = match.status.over && !terminal.isFullScreen && !isSolo(match.record.setup);
  return {
    title,
    moments: review.shots.map((shot) => momentOf(past, review, shot, coordinates)),
    highlights: review.costliest,
    review: [
      (canvas) => drawVerdict(review, canvas, namingOf(coordinates, match.record.setup.rules.size)),
      (canvas) => drawDetails(review, canvas, match.record, coordinates),
      ...(isCaptain(opponent) ? [(canvas: Canvas) => drawHabit(opponent, canvas)] : []),
      ...(hasLink ? [() => tellLink(match, seat, page)] : []),
    ],
  };
}

/** The board just before a shot, with its shooter's odds, the shot in brackets and the best in green. */
function momentOf(
  past: Past<Battleship>,
  review: Review,
  shot: ReviewedShot,
  coordinates: Coordinates,
): Moment {
  let heat: Layer | undefined;
  return {
    caption: tellNumberedShot(review, shot, namingOf(coordinates, past.record.setup.rules.size)),
    draw(canvas) {
      const { view } = past.after(shot.move);
      const focus = shot.by === review.seat ? "enemy" : "own";
      if (focus === "enemy" && !heat) {
        const odds = reviewOddsOf(positionOf(view));
        heat = heatLayer(view.enemy, odds.ok ? odds.value.chances : []);
      }
      const layers = [
        ...(heat ? [heat] : []),
        over([shot.best], (tile) => framed(tile, "**", BEST)),
        over([shot.cell], (tile) => framed(tile, "[]", STYLES.cursor)),
      ];
      return drawBoards(view, canvas, { focus, layers: { [focus]: layers }, coordinates });
    },
  };
}

function tellNumberedShot(review: Review, shot: ReviewedShot, naming: Naming): string {
  return `Shot ${shot.number}. ${tellReviewedShot(review, shot, naming)}`;
}

function drawHabit(captain: CaptainId, canvas: Canvas): string[] {
  return paragraph(`${tellHabitTitle(captain)}: ${wordsFor(captain).habit}`, canvas);
}

function drawVerdict(review: Review, canvas: Canvas, naming: Naming): string[] {
  const moment = keyMomentOf(review);
  const { names, sides } = review;
  const rows = sidesToTell(review).map((side) => [
    capitalised(names[side]),
    tellAim(sides[side]),
    tellLuck(sides[side]),
  ]);
  const above = [
    ...paragraph(tellVerdict(review), canvas).map((line) => canvas.paint(STYLES.accent, line)),
    ...(moment ? paragraph(tellKeyMoment(moment, naming), canvas) : []),
    "",
    ...tabulated(rows),
    // Plain text has the details, which say the same, straight after.
    ...(canvas.isFullScreen
      ? paragraph(tellAimScale(), canvas).map((line) => canvas.paint(STYLES.faint, line))
      : []),
    "",
  ];
  return [...above, ...drawRace(review, { ...canvas, rows: canvas.rows - above.length - 2 })];
}

function drawDetails(
  review: Review,
  canvas: Canvas,
  { assisted, setup }: Past<Battleship>["record"],
  coordinates: Coordinates,
): string[] {
  const naming = namingOf(coordinates, setup.rules.size);
  const { seat, names, shots, costliest } = review;
  const heading = (text: string): string => canvas.paint(STYLES.accent, text);
  const costly = costliest.map((index) => itemAt(shots, index));
  return [
    heading("Where the hits came from"),
    ...sidesToTell(review).flatMap((side) => [...paragraph(tellSide(review, side), canvas), ""]),
    heading(setup.names ? `The costliest shots of ${names[seat]}` : "Your costliest shots"),
    ...(costly.length === 0 ? [tellNoCostlyShot(review)] : []),
    ...costly.flatMap((shot) => paragraph(tellNumberedShot(review, shot, naming), canvas)),
    ...(assisted ? ["", "This game was assisted by the coach."] : []),
  ];
}

function paragraph(text: string, { columns }: Canvas): string[] {
  return wrapped(text, Math.min(columns, 80) - 4);
}

/** A link or a code that holds a whole finished game. */
function tellLink(match: Match<Battleship>, seat: Seat, page?: string): string[] {
  return [
    'This holds the whole game, for a browser or for "flotilla replay":',
    ...tellSharedLink(page, REVIEW_ROUTE + makeShareCode(match, seat)),
  ];
}

export async function share(
  terminal: Terminal,
  snapshot?: Snapshot<Battleship>,
  page?: string,
): Promise<void> {
  if (!snapshot?.record)
    return terminal.say("Only a finished game can be shared: until then its fleets are secret.", "bad");
  if (spoilsDailyBoard(snapshot.record, localDate(new Date())))
    return terminal.say(
      "A link would give the daily board's fleet away. To share your result: flotilla daily",
      "bad",
    );
  const link = tellLink(unwrap(Match.replay(battleship, snapshot.record)), snapshot.seat, page);
  // Nobody here played a game of the arena, so it has no result to tell.
  await terminal.handOver(snapshot.view.names ? link : [...gameShareText(snapshot), "", ...link]);
}
