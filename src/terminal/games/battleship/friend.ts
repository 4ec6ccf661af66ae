// `flotilla join`: a seat in a friend's match.
import WebSocket from "ws";
import { LARGEST_FILE_BYTES } from "../../../core/format.ts";
import { type Result, refuse, unwrap } from "../../../core/result.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { tellRules } from "../../../games/battleship/rules/narration.ts";
import { makeLink, parseLink } from "../../../online/link.ts";
import { ownRecord } from "../../../online/match-report.ts";
import { presenceOf, REMATCH_OFFER } from "../../../online/presence.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import { FriendMatch } from "../../../play/remote-game.ts";
import type { Context } from "../../context.ts";
import { pastOf } from "../../replay.ts";
import { saveCommand } from "../../storage/record-file.ts";
import { playTurns } from "../../turns.ts";
import { parseWord } from "../../ui/choices.ts";
import { browse, printReview, type Replay } from "../../ui/replay.ts";
import { type Canvas, type Frame, Interruption } from "../../ui/terminal.ts";
import { phaseOf } from "./controls.ts";
import { helpFor } from "./help.ts";
import { BattleshipScreen } from "./screen.ts";

const FRIEND_HELP = [["resign", "give up this game; to leave for a while, quit keeps your seat"]] as const;

class BoundedSocket extends WebSocket {
  constructor(address: string) {
    super(address, { maxPayload: LARGEST_FILE_BYTES });
  }
}

/** Takes the seat at a link, and plays its games until the player leaves. */
export async function joinLink(context: Context, link: string): Promise<void> {
  const { terminal, history } = context;
  const invitation = unwrap(parseLink(link));
  const caption = `Connecting to ${new URL(invitation.page).host}…`;
  terminal.show(() => ({ title: battleship.title, body: [], caption, keys: "Ctrl-C gives up" }));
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
      if (game) await playTurns(context, new FriendScreen(context, match), game, () => match.game !== game);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } catch (error) {
    const purpose = match.game?.snapshot.status.over ? "For a rematch" : "Your seat is kept. To return";
    if (Interruption.is(error, "quit")) terminal.say(`${purpose}: flotilla join "${makeLink(invitation)}"`);
    throw error;
  } finally {
    match.client.close();
  }
}

/** One game of a match: Battleship's screen, with who is connected, resigning and the offer of a rematch. */
class FriendScreen extends BattleshipScreen {
  protected override readonly keyWords = "resign";
  private readonly number: number;

  constructor(
    context: Context,
    private readonly match: FriendMatch,
  ) {
    super(context, {}, match.seat.page);
    this.number = match.seat.game ?? 1;
  }

  override async enter(game: LiveGame<Battleship>): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { snapshot } = game;
    const { rules, shots, first, seat, status } = snapshot.view;
    const recordOf = () => this.match.client.snapshot.match && ownRecord(this.match.client.snapshot.match);
    dialogue.offer(
      () => helpFor(rules, FRIEND_HELP),
      [this.shareCommand(() => game.snapshot), saveCommand(terminal, recordOf)],
    );
    if (!status.over && shots.length === 0)
      terminal.say(`${tellRules(rules)}. ${first === seat ? "You fire" : "Your friend fires"} first.`);
    this.tellMissedShots(snapshot);
    await this.printEnding(snapshot);
  }

  override draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    const { connection, match: report } = this.match.client.snapshot;
    const frame = { ...super.draw(snapshot, canvas), status: presenceOf({ connection, match: report }).text };
    if (snapshot.status.over) {
      const { you, friend } = report?.rematch ?? {};
      const offer = friend ? `${REMATCH_OFFER} Accept?` : "Offer a rematch?";
      return {
        ...frame,
        // Plain text has told the outcome already, and tells it only once.
        ...(canvas.isFullScreen && this.captionOf(snapshot)),
        prompt: you ? "Waiting for your friend to accept the rematch" : `${offer} (yes or no)`,
        preset: canvas.isFullScreen && !you ? "yes" : undefined,
        keys: "review step through the game   share as a link   save FILE keep it   quit",
      };
    }
    if (snapshot.pending.length > 0)
      return { ...frame, prompt: "Your move is on its way", preset: undefined, keys: "quit" };
    const prompt = snapshot.view.enemy.ready ? "Your friend's turn" : "Waiting for your friend's fleet";
    return frame.prompt ? frame : { ...frame, prompt, keys: "resign   ? help   quit keeps your seat" };
  }

  override isTooEarly({ view, status }: Snapshot<Battleship>, text: string): boolean {
    const { pending, match: report } = this.match.client.snapshot;
    const isWaiting = status.over ? report?.rematch.you : phaseOf(view) === "waiting";
    return !this.context.terminal.isLive && (!!pending || (!!isWaiting && text.toLowerCase() !== "resign"));
  }

  override async answer(game: LiveGame<Battleship>, text: string): Promise<Result<unknown>> {
    const { terminal, dialogue } = this.context;
    const word = text.toLowerCase();
    if (!game.snapshot.status.over) {
      if (word === "resign") return game.play({ type: "resign" });
      if (word !== "restart") return super.answer(game, text);
      return refuse("A game with a friend cannot be restarted. Type resign, and then offer a rematch.");
    }
    const choice = parseWord(text, terminal.isFullScreen ? ["yes", "no", "review"] : ["yes", "no"]);
    if (!choice.ok) return choice;
    if (choice.value === "no") throw new Interruption("quit");
    if (choice.value === "yes") return this.match.client.offerRematch();
    const replay = await this.replayOf(game.snapshot);
    if (replay) await browse(dialogue, replay);
    return choice;
  }

  override async tell(before: Snapshot<Battleship>, after: Snapshot<Battleship>): Promise<void> {
    await super.tell(before, after);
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
