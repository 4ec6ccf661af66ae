// `flotilla join` with the link of a match.
import type { Result } from "../../../../core/result.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { type Invitation, makeLink } from "../../../../online/link.ts";
import { tellRematchOffer } from "../../../../online/match-words.ts";
import { FriendMatch } from "../../../../play/battleship/live/remote-game.ts";
import type { LiveGame, Snapshot } from "../../../../play/live-game.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import { playTurns } from "../../../turns.ts";
import { parseWord } from "../../../ui/choices.ts";
import { browse, printReview, type Replay } from "../../../ui/replay.ts";
import { type Canvas, type Frame, Interruption } from "../../../ui/terminal.ts";
import { OutsideBot } from "../bot-opponent.ts";
import { type JoinOptions, turnsOfBot } from "./bot-seat.ts";
import { MatchScreen } from "./match-screen.ts";
import { BoundedSocket, showConnecting } from "./socket.ts";

/** Takes the seat at a link, and plays its games until the player leaves. A bot plays one game. */
export async function joinMatch(
  context: Context,
  invitation: Invitation,
  options: JoinOptions,
): Promise<void> {
  const { terminal, history } = context;
  showConnecting(terminal, invitation.page);
  const bot = options.bot ? new OutsideBot(options.bot, options.timeout, terminal) : undefined;
  const listening = { mutesPhrases: false };
  let wake = (): void => {};
  let problemTold: string | undefined;
  const match = new FriendMatch(history, invitation, BoundedSocket, ({ problem }) => {
    if (problem && problem !== problemTold) terminal.say(problem, "bad");
    problemTold = problem;
    wake();
  });
  try {
    for (;;) {
      const { game, client } = match;
      if (client.snapshot.refusal) throw new Error(client.snapshot.refusal.reason);
      if (!game) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      // A bot that is sent back to a finished game has come for another.
      if (bot && game.snapshot.status.over) client.offerRematch();
      const screen = new FriendScreen(context, match, listening);
      await playTurns(
        context,
        screen,
        game,
        () => match.game !== game,
        bot && turnsOfBot(bot, game, terminal),
      );
    }
  } catch (error) {
    const snapshot = match.game?.snapshot;
    const purpose = snapshot?.status.over ? "For a rematch" : "Your seat is kept. To return";
    if (snapshot?.status.over) bot?.finish(snapshot.view);
    if (Interruption.is(error, "quit")) terminal.say(`${purpose}: flotilla join "${makeLink(invitation)}"`);
    throw error;
  } finally {
    match.client.close();
    await bot?.close();
  }
}

/** One game of a match by link, which ends with the offer of a rematch. */
class FriendScreen extends MatchScreen {
  private readonly number = this.match.seat.game ?? 1;

  override async enter(game: LiveGame<Battleship>): Promise<void> {
    await super.enter(game);
    await this.printEnding(game.snapshot);
  }

  override draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    const frame = super.draw(snapshot, canvas);
    if (!snapshot.status.over) return frame;
    const { you, friend } = this.report?.rematch ?? {};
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
    if (choice.value === "yes") return this.match.client.offerRematch();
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
