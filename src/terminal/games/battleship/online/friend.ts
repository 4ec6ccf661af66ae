// `flotilla join` with the link of a match.
import { type Result, unwrap } from "../../../../core/result.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { type Invitation, makeLink } from "../../../../online/link.ts";
import { isSameGame, LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import { tellRematchOffer } from "../../../../play/battleship/live/match-words.ts";
import type { LiveGame, Snapshot } from "../../../../play/live-game.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import { playTurns } from "../../../turns.ts";
import { parseWord } from "../../../ui/choices.ts";
import type { Command } from "../../../ui/dialogue.ts";
import { browse, printReview, type Replay } from "../../../ui/replay.ts";
import { type Canvas, type Frame, Interruption } from "../../../ui/terminal.ts";
import { OutsideBot } from "../bot-opponent.ts";
import { type JoinOptions, turnsOfBot } from "./bot-seat.ts";
import { MatchScreen } from "./match-screen.ts";
import { connectingTo } from "./socket.ts";

/** Takes the seat at a link, and plays its games until the player leaves. A bot plays one game. */
export async function joinMatch(
  context: Context,
  invitation: Invitation,
  options: JoinOptions,
): Promise<void> {
  const { terminal, history } = context;
  let problemTold: string | undefined;
  const onProblem = (problem?: string): void => {
    if (problem && problem !== problemTold) terminal.say(problem, "bad");
    problemTold = problem;
  };
  const server = connectingTo(terminal, invitation.page);
  const match = unwrap(await LiveMatch.join(history, { ...invitation, ...server, onProblem }));
  match.subscribe(() => onProblem(match.snapshot.problem));
  const named = options.name ? match.giveName(options.name) : undefined;
  if (named?.ok === false) terminal.say(named.reason, "bad");
  const bot = options.bot ? new OutsideBot(options.bot, options.timeout, terminal) : undefined;
  const listening = { mutesPhrases: false };
  try {
    for (;;) {
      const first = match.snapshot;
      // A bot that is sent back to a finished game has come for another.
      if (bot && first.status.over) match.offerRematch();
      const screen = new FriendScreen(context, match, listening);
      const isDone = (): boolean => !isSameGame(first, match.snapshot);
      await playTurns(context, screen, match, isDone, bot && turnsOfBot(bot, match, terminal));
    }
  } catch (error) {
    const { status, view } = match.snapshot;
    const purpose = status.over ? "For a rematch" : "Your seat is kept. To return";
    const link = makeLink({ ...invitation, seatToken: undefined });
    if (status.over) bot?.finish(view);
    if (Interruption.is(error, "quit")) terminal.say(`${purpose}: flotilla join "${link}"`);
    throw error;
  } finally {
    match.close();
    await bot?.close();
  }
}

/** One game of a match by link, which ends with the offer of a rematch. */
class FriendScreen extends MatchScreen {
  private readonly number = this.match.snapshot.game;

  override async enter(game: LiveGame<Battleship>): Promise<void> {
    await super.enter(game);
    await this.printEnding(game.snapshot);
  }

  override gameCommands(): Command[] {
    const { terminal } = this.context;
    const giveName = (text: string): void => {
      const name = this.match.giveName(text);
      if (name.ok)
        terminal.say(
          name.value ? `Your friend sees you as ${name.value}.` : "You have no name in this match.",
        );
      else terminal.say(name.reason, "bad");
    };
    const showLink = (): void =>
      terminal.say(
        `Open this on your other device. Keep it to yourself, as it shows your fleet: ${this.match.privateLink()}`,
      );
    return [
      ...super.gameCommands(),
      { usage: "name NAME", meaning: "tell your friend what to call you", run: giveName },
      { usage: "seat", meaning: "a private link, to play on another device", run: showLink },
    ];
  }

  override draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    const frame = super.draw(snapshot, canvas);
    if (!snapshot.status.over) return frame;
    const { you, friend } = this.match.snapshot.rematch;
    const offer = friend ? `${tellRematchOffer()} Accept?` : "Offer a rematch?";
    return {
      ...frame,
      // Plain text has told the outcome already, and tells it only once.
      ...(canvas.isFullScreen && this.captionOf(snapshot)),
      prompt: you ? "Waiting for your friend to accept the rematch" : `${offer} (yes or no)`,
      preset: canvas.isFullScreen && !you ? "yes" : undefined,
      keys: "review step through the game   share as a link   save FILE keep it   quit",
    };
  }

  override async answer(game: LiveGame<Battleship>, text: string): Promise<Result<unknown>> {
    const { terminal, dialogue } = this.context;
    if (!game.snapshot.status.over) return super.answer(game, text);
    const choice = parseWord(text, terminal.isFullScreen ? ["yes", "no", "review"] : ["yes", "no"]);
    if (!choice.ok) return choice;
    if (choice.value === "no") throw new Interruption("quit");
    if (choice.value === "yes") return this.match.offerRematch();
    const replay = await this.replayOf(game.snapshot);
    if (replay) await browse(dialogue, replay);
    return choice;
  }

  override async announce(before: Snapshot<Battleship>, after: Snapshot<Battleship>): Promise<void> {
    await super.announce(before, after);
    // Plain mode ends with its game, so a rematch is for those who come back to a finished one.
    if (!before.status.over && (await this.printEnding(after))) throw new Interruption("quit");
  }

  protected override titleOf(): string {
    return `${battleship.title} · with a friend${this.number > 1 ? `, game ${this.number}` : ""}`;
  }

  private async replayOf(snapshot: Snapshot<Battleship>): Promise<Replay | undefined> {
    return snapshot.record && this.replay(pastOf(battleship, snapshot.record, snapshot));
  }

  /** @returns Whether there was an ending to print, which is in plain mode alone. */
  private async printEnding(snapshot: Snapshot<Battleship>): Promise<boolean> {
    const { terminal } = this.context;
    const replay = terminal.isFullScreen ? undefined : await this.replayOf(snapshot);
    if (!replay) return false;
    terminal.show((canvas) => this.drawEnding(snapshot, canvas));
    printReview(terminal, replay);
    return true;
  }
}
