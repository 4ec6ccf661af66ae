// `flotilla join` with the link of a room, or of the public rooms.
import { mayMove } from "../../../../core/game.ts";
import { unwrap } from "../../../../core/result.ts";
import { makeRoomLink, type RoomLink } from "../../../../online/link.ts";
import type { RoomReport } from "../../../../online/room.ts";
import { memberName, tellProspect, titleOf } from "../../../../online/room-words.ts";
import type { FriendMatch, RemoteGame } from "../../../../play/battleship/live/remote-game.ts";
import {
  isAwaitingGame,
  publicRoomInPlay,
  RemoteRoom,
  type RemoteRoomSnapshot,
} from "../../../../play/battleship/live/remote-room.ts";
import type { Context } from "../../../context.ts";
import { playTurns } from "../../../turns.ts";
import { Interruption } from "../../../ui/terminal.ts";
import { OutsideBot } from "../bot-opponent.ts";
import { type JoinOptions, turnsOfBot } from "./bot-seat.ts";
import { type LastGame, Lobby, sittingCommands, tellWaiting } from "./lobby.ts";
import { MatchScreen } from "./match-screen.ts";
import { BoundedSocket, showConnecting } from "./socket.ts";
import { drawStandings, drawStandingsInWindow } from "./standings.ts";

/** A bot that is given no name takes the first of Bot, Bot 2, Bot 3 and so on that is free. */
const BOT_NAME = "Bot";

/** Joins a room, and plays from game to game until it ends or the player leaves. */
export async function joinRoom(context: Context, link: RoomLink, options: JoinOptions): Promise<void> {
  showConnecting(context.terminal, link.page);
  const visit = new RoomVisit(context, link, options);
  try {
    await visit.run();
  } finally {
    await visit.close();
  }
}

class RoomVisit {
  private readonly remote: RemoteRoom;
  private readonly bot?: OutsideBot;
  private readonly listening = { mutesPhrases: false };
  private last?: LastGame;
  /** The token of the latest match that there is no more to tell of. */
  private doneWith?: string;

  constructor(
    private readonly context: Context,
    private readonly link: RoomLink,
    private readonly options: JoinOptions,
  ) {
    const { page, code } = link;
    const { name, bot, timeout, rules } = options;
    this.bot = bot ? new OutsideBot(bot, timeout, context.terminal) : undefined;
    // A student and their bots share a data folder, and each has a place of its own.
    const profile = bot ? `bot ${name ?? bot.slice(0, 200)}` : name && `person ${name}`;
    const entry = code
      ? { code }
      : { preset: rules ?? publicRoomInPlay(context.history, page) ?? "Classic", isBot: !!bot };
    this.remote = new RemoteRoom(context.history, { ...entry, page, profile }, BoundedSocket);
  }

  async run(): Promise<void> {
    const { terminal } = this.context;
    await this.until((snapshot) => snapshot.room !== undefined && !isAwaitingGame(snapshot));
    if (this.room.code && this.room.you?.state !== "playing") this.doneWith = this.room.game?.matchToken;
    try {
      if (this.room.phase !== "ended") await this.join();
      for (;;) {
        const { match } = this.remote.snapshot;
        if (match?.game && this.hasNewGame()) await this.play(match, match.game);
        else if (this.room.you?.state === "removed") throw new Error(tellProspect(this.room));
        else if (this.room.phase === "ended" && !terminal.isFullScreen) return this.printStandings();
        else await this.waitForGame();
      }
    } catch (error) {
      if (Interruption.is(error, "quit")) this.announceWayBack();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.remote.close();
    await this.bot?.close();
  }

  /** The latest report. Throws once the server has turned the visitor away. */
  private get room(): RoomReport {
    const { room, refusal } = this.remote.snapshot;
    if (refusal || !room) throw new Error(refusal?.reason);
    return room;
  }

  /** It may be over already, if the opponent resigned at once. */
  private hasNewGame(): boolean {
    const { match } = this.remote.snapshot;
    return match?.game !== undefined && match.seat.matchToken !== this.doneWith;
  }

  private async join(): Promise<void> {
    const { terminal, dialogue } = this.context;
    const joinAs = (name: string) => this.remote.act({ type: "join", name, isBot: !!this.bot });
    const given = this.options.name ?? (this.bot && freeBotName(this.room));
    if (!this.room.you && given !== undefined) unwrap(await joinAs(given));
    if (!this.room.you) {
      if (this.room.isLocked) throw new Error("The host has locked this room, so nobody new can join.");
      dialogue.offer(() => ({ rules: ["Everyone in the room sees this name."], answers: [] }), []);
      await dialogue.askFor(
        (canvas) => ({
          title: titleOf(this.room),
          body: canvas.isFullScreen ? drawStandingsInWindow(this.room, canvas) : [],
          prompt: "Your name",
        }),
        joinAs,
      );
    }
    const { you, code } = this.room;
    if (you) terminal.say(`You are ${memberName(you)}${code ? ` in ${titleOf(this.room)}` : ""}.`);
  }

  private async play(match: FriendMatch, game: RemoteGame): Promise<void> {
    const { context, bot } = this;
    const { terminal, dialogue } = context;
    const tellChoice = (): void =>
      terminal.say(this.room.isSittingOut ? "You sit out after this game." : "You play on after this game.");
    const commands = this.link.code ? sittingCommands(terminal, this.remote, tellChoice) : [];
    const screen = new MatchScreen(context, match, this.listening, commands);
    const isDone = (): boolean => game.snapshot.status.over || match.client.snapshot.connection === "closed";
    terminal.say(`Your game against ${match.enemyName} is on.`, "good");
    dialogue.ring();
    this.doneWith = match.seat.matchToken;
    try {
      await playTurns(context, screen, game, isDone, bot && turnsOfBot(bot, game, terminal));
    } catch (error) {
      const { refusal } = match.client.snapshot;
      if (refusal?.code === "stopped") return terminal.say(refusal.reason, "notice");
      if (bot && mayMove(game.snapshot.status, game.snapshot.seat)) await this.resign(match);
      throw error;
    }
    if (!game.snapshot.status.over) return;
    this.last = { screen, game };
    bot?.finish(game.snapshot.view);
    if (!terminal.isFullScreen) terminal.show((canvas) => screen.drawEnding(game.snapshot, canvas));
  }

  /** A bot that has failed must not leave its opponent to wait out the clock. */
  private async resign({ client }: FriendMatch): Promise<void> {
    client.play({ type: "resign" });
    await this.until(() => client.snapshot.connection !== "connected" || !client.snapshot.pending);
  }

  /** Returns when there is a game to play, or nothing more to wait for. */
  private async waitForGame(): Promise<void> {
    const { context, remote, room, bot } = this;
    const { terminal } = context;
    const isOver = (): boolean => {
      const { refusal, room: now } = remote.snapshot;
      const hasEnded = now?.phase === "ended" && room.phase !== "ended";
      return refusal !== undefined || hasEnded || now?.you?.state === "removed" || this.hasNewGame();
    };
    if (!bot) return new Lobby(context, remote, this.link.page, room, this.last).run(isOver);
    let told = "";
    await this.until(({ room: now = room }) => {
      if (isOver()) return true;
      // A public room pairs a player once, and a loss on time sits one out. Nobody is there to type `play`.
      if (now.you?.state === "sitting-out" && told !== "asked") {
        told = "asked";
        void remote.act({ type: "sit-out", isSittingOut: false });
      } else if (now.you?.state === "waiting" && told !== tellWaiting(remote, now)) {
        told = tellWaiting(remote, now);
        terminal.print(() => [told]);
      }
      return false;
    });
  }

  private printStandings(): void {
    const { room } = this;
    this.context.terminal.print((canvas) => ["This room has ended.", ...drawStandings(room, canvas)]);
  }

  private announceWayBack(): void {
    const { room, match } = this.remote.snapshot;
    if (!room?.you || room.phase === "ended") return;
    const clock = match?.game?.snapshot.status.over === false ? "Your clock goes on running. " : "";
    const { name, rules } = this.options;
    const again = (name ?? rules) ? "the same command" : `flotilla join "${makeRoomLink(this.link)}"`;
    this.context.terminal.say(`${clock}Your place is kept. To return, run ${again}`);
  }

  /** Also settles when the server turns the visitor away. */
  private until(isMet: (snapshot: RemoteRoomSnapshot) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (snapshot: RemoteRoomSnapshot): void => {
        if (!snapshot.refusal && !isMet(snapshot)) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.remote.subscribe(check);
      check(this.remote.snapshot);
    });
  }
}

function freeBotName({ players }: RoomReport): string {
  const taken = new Set(players.map(({ name }) => name.toLowerCase()));
  let name = BOT_NAME;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${BOT_NAME} ${number}`;
  return name;
}
