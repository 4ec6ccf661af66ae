// What the daily board and a challenge have in common: the shooting, and the result.

import type { Result } from "../../../../core/result.ts";
import { unwrap } from "../../../../core/result.ts";
import { capitalised, counted, listed } from "../../../../core/text.ts";
import { tellAim, tellLuck } from "../../../../games/battleship/review/words.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import type { RoundResult } from "../../../../games/battleship/solo/result.ts";
import { type BattleshipRecord, roundOf } from "../../../../games/battleship/solo/round.ts";
import { CurrentGame } from "../../../../play/current-game.ts";
import type { LiveGame } from "../../../../play/live-game.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import { saveCommand } from "../../../storage/record-file.ts";
import { playTurns } from "../../../turns.ts";
import type { Command } from "../../../ui/dialogue.ts";
import { sideBySide, widestOf, wrapped } from "../../../ui/layout.ts";
import { browse, printReview } from "../../../ui/replay.ts";
import { Interruption, type Page, type Scene } from "../../../ui/terminal.ts";
import type { BattleshipScreen } from "../screen.ts";
import { SOLO_GOAL } from "./screens.ts";

const PANEL = { gap: 4, narrowest: 30, widest: 40 };

/** What a screen may touch of a solo game. `record` holds the fleet, and is for saving to a file. */
export type SoloGame = LiveGame<Battleship> & {
  readonly saved: SavedGame;
  readonly record: BattleshipRecord;
};

interface SoloResult extends RoundResult {
  readonly expert: readonly Shot[];
}

export function openSolo({ history }: Context, saved: SavedGame): Result<SoloGame> {
  return new CurrentGame(history, battleship).open(saved);
}

/** A game that leaves no trace, for a bot to play or for a review. */
export function openPractice(context: Context, record: BattleshipRecord): SoloGame {
  return unwrap(
    openSolo(context, { ...context.history.begin(battleship.id), record: { ...record, practice: true } }),
  );
}

/** @param command Comes back to the game. */
export async function sinkFleet(
  context: Context,
  screen: BattleshipScreen,
  game: SoloGame,
  command: string,
  more: readonly Command[] = [],
): Promise<void> {
  const { terminal, dialogue, history } = context;
  const restart: Command = {
    usage: "restart",
    meaning: "not here: only the first attempt counts",
    run: () => terminal.say("This game cannot be restarted: only the first attempt counts.", "bad"),
  };
  dialogue.offer(() => screen.help, [saveCommand(terminal, () => game.record), restart, ...more]);
  const { shots, status } = game.snapshot.view;
  if (status.over) terminal.say("You have played this one already. Only the first attempt counts.", "notice");
  else if (shots.length > 0) terminal.say(`Going on from shot ${shots.length}.`, "notice");
  else terminal.say(SOLO_GOAL);
  try {
    await playTurns(context, screen, game);
    game.markOutcomeSeen();
  } catch (error) {
    const isKept = history.isStored(game.saved.id);
    if (isKept && !Interruption.is(error, "menu")) terminal.say(`To continue this game: ${command}`);
    throw error;
  }
}

export async function measure({ terminal }: Context, game: SoloGame): Promise<SoloResult> {
  if (terminal.isFullScreen)
    terminal.show(() => ({
      title: battleship.title,
      body: [],
      caption: "Expert is playing the same fleet…",
    }));
  const { expertShotsAt, resultOf } = await import("../../../../games/battleship/solo/result.ts");
  const round = roundOf(game.record);
  return { ...resultOf(round), expert: expertShotsAt(round) };
}

export function tellSoloResult({ shots, expert, side }: SoloResult): string[] {
  return [
    tellAim(side),
    tellLuck(side),
    `You: ${counted(shots.length, "shot")}`,
    `Expert: ${counted(expert.length, "shot")}`,
  ];
}

/** Steps through a round on a full screen, and prints its review in plain text. */
export async function showReview(
  context: Context,
  screen: BattleshipScreen,
  played: BattleshipRecord,
): Promise<void> {
  const { record, snapshot } = openPractice(context, played);
  const replay = await screen.replay(pastOf(battleship, record, snapshot));
  if (context.terminal.isFullScreen) await browse(context.dialogue, replay);
  else printReview(context.terminal, replay);
}

interface Ending {
  /** What is told beside the board. */
  readonly panel: Page;
  /** What Enter does, as a word and in full. */
  readonly next: readonly [word: string, meaning: string];
  /** Further words of a full screen. */
  readonly choices: Readonly<Record<string, () => Promise<void>>>;
}

/** The sunk fleet with the result. A full screen stays until the player goes on; plain text prints the review too. */
export async function showEnding(
  context: Context,
  screen: BattleshipScreen,
  game: SoloGame,
  { panel, next: [next, meaning], choices }: Ending,
): Promise<void> {
  const { terminal, dialogue } = context;
  const review = () => showReview(context, screen, game.record);
  if (!terminal.isFullScreen) {
    terminal.show((canvas) => screen.drawEnding(game.snapshot, canvas));
    await review();
    return terminal.print((canvas) => ["", ...panel(canvas)]);
  }
  const actions: Ending["choices"] = { review, ...choices };
  const scene: Scene = (canvas) => {
    const frame = screen.drawEnding(game.snapshot, canvas);
    const room = canvas.columns - widestOf(frame.body) - PANEL.gap;
    const width = Math.min(PANEL.widest, room < PANEL.narrowest ? canvas.columns : room);
    const lines = ["", ...panel({ ...canvas, columns: width }).flatMap((line) => wrapped(line, width))];
    return {
      ...frame,
      body: room < PANEL.narrowest ? lines : sideBySide(frame.body, lines, PANEL.gap),
      prompt: `${capitalised(listed([...Object.keys(actions), next], "or"))}?`,
      preset: next,
      keys: [`Enter ${meaning}`, ...Object.keys(actions), "save FILE", "quit"].join("   "),
    };
  };
  for (;;) {
    const answer = await dialogue.choose(scene, [...Object.keys(actions), next], { isDeliberate: true });
    if (answer === next) return;
    await actions[answer]?.();
  }
}
