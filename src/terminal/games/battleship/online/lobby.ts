import { once } from "node:events";
import { quoted } from "../../../../core/text.ts";
import { plainText } from "../../../../core/typed.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { presetOf } from "../../../../games/battleship/rules/presets.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import { hasPuzzles, openQuestionIn, type RoomReport } from "../../../../online/room.ts";
import { minutesAndSeconds, secondsUntil, tellClock } from "../../../../play/battleship/live/match-words.ts";
import type { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import {
  canWatch,
  tellFormat,
  tellOthersWaiting,
  tellProspect,
  tellRound,
  titleOf,
} from "../../../../play/battleship/live/room-words.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import type { Command } from "../../../ui/dialogue.ts";
import { browse, printReview } from "../../../ui/replay.ts";
import { type Canvas, type Frame, Interruption, type Terminal } from "../../../ui/terminal.ts";
import type { MatchScreen } from "./match-screen.ts";
import type { RaceLobby } from "./race-lobby.ts";
import { drawGames, drawStandings, drawStandingsInWindow } from "./standings.ts";
import { WatchedGame } from "./watch.ts";

/** A room between the player's games: the standings, sitting out, watching and reviews. */
export class Lobby {
  private watched?: WatchedGame;
  /** A full screen keeps the last game's boards until Enter, or until the room ends. */
  private showsLastGame: boolean;
  private news = new AbortController();
  private readonly gameBegins = new AbortController();

  constructor(
    private readonly context: Context,
    private readonly visit: RoomVisit,
    private room: RoomReport,
    private readonly race: RaceLobby | undefined,
    /** The game that the player has just finished. */
    private readonly last?: MatchScreen,
  ) {
    // A race's fleet that stayed on the screen would be there for the neighbours to copy.
    this.showsLastGame =
      last !== undefined && !race && context.terminal.isFullScreen && room.phase !== "ended";
  }

  /** Takes the player's commands for as long as there is nothing else to do. */
  async run(isOver: () => boolean): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { settings } = this.room;
    const terms = this.race ? tellFormat(settings) : tellClock(settings.clock);
    dialogue.offer(
      () => ({ rules: [`${tellRules(settings.rules)}.`, terms], answers: this.answers() }),
      this.commands(),
    );
    const gistOf = (room: RoomReport): string =>
      `${tellWaiting(this.visit, room)} ${openQuestionIn(room)?.stage}`;
    let told = gistOf(this.room);
    const unsubscribe = this.visit.subscribe(({ room = this.room }) => {
      this.room = room;
      if (isOver()) this.gameBegins.abort();
      // Plain text prints its question again at all news, so it hears only of what concerns the player.
      const now = gistOf(room);
      if (terminal.isFullScreen || now !== told || isOver()) this.news.abort();
      told = now;
    });
    try {
      while (!isOver()) {
        this.news = new AbortController();
        await this.ask(this.news.signal).catch((error: unknown) => {
          if (!Interruption.is(error, "news")) throw error;
        });
      }
    } finally {
      unsubscribe();
      this.lookAtRoom();
    }
  }

  private async ask(signal: AbortSignal): Promise<void> {
    const { terminal, dialogue } = this.context;
    const text = await dialogue.ask((canvas) => this.draw(canvas), {
      signal,
      isDeliberate: this.showsLastGame,
    });
    const word = text.toLowerCase();
    if (word === "review") return this.review();
    if (word === "standings") return this.show("Standings", (canvas) => drawStandings(this.room, canvas));
    if (word === "games") return this.show("Games", () => drawGames(this.room));
    if (word === "") return this.lookAtRoom();
    if (this.race && word === "puzzle") return dialogue.explain(this.race.pose(this.room));
    if (this.race && word.startsWith("pick "))
      return dialogue.explain(await this.race.pick(this.room, text.slice(5)));
    if (terminal.isLive && this.race?.puzzleIn(this.room))
      return dialogue.explain(await this.race.pick(this.room, text));
    if (terminal.isLive)
      return terminal.say(`${quoted(text)} is not a command here. Type help for the list.`, "bad");
    // A script's next line is for its next game.
    dialogue.putBack(text);
    if (!signal.aborted) await once(signal, "abort");
  }

  private draw(canvas: Canvas): Frame {
    const { room, last, watched } = this;
    const isCovered = room.isPaused && !openQuestionIn(room);
    const elsewhere = isCovered ? undefined : (this.race?.draw(room, canvas) ?? watched?.draw(room, canvas));
    if (elsewhere) return elsewhere;
    const waiting = tellWaiting(this.visit, room);
    const choice = room.you?.state === "sitting-out" ? "play" : "sit";
    const keys = `${room.code ? `${choice}   games   watch N` : "play"}   ${last ? "review   " : ""}? help   quit`;
    if (last && this.showsLastGame && !isCovered) {
      const prompt = room.code ? "Press Enter for the standings" : "Type play for a new opponent";
      return { ...last.drawEnding(last.match.snapshot, canvas), prompt, keys };
    }
    const prompt =
      room.phase === "ended"
        ? "Type games, or quit"
        : `Type ${hasPuzzles(room) ? "puzzle" : choice} or help, or wait`;
    const ending = room.phase === "ended" && last?.captionOf(last.match.snapshot).caption;
    if (!canvas.isFullScreen) return { title: "", body: [], status: waiting, prompt };
    const { deadline } = this.visit.snapshot;
    return {
      title: room.code ? titleOf(room) : "Play a stranger",
      status: deadline === undefined ? undefined : `${minutesAndSeconds(secondsUntil(deadline))} left`,
      isTicking: deadline !== undefined,
      body: room.code ? drawStandingsInWindow(room, canvas) : [],
      caption: ending ? `${waiting} Your last game: ${ending}` : waiting,
      prompt,
      keys,
    };
  }

  private answers(): [string, string][] {
    const review: [string, string] = ["review", "go through the game that you last played or are watching"];
    const ofRace: [string, string][] = [
      ["puzzle", "find the best square of a position, while the others finish the round"],
      ["pick SQUARE", "answer a puzzle, or the host's question"],
    ];
    return this.room.code
      ? [
          ["standings", "list every player"],
          ["games", "list the games, with their numbers"],
          review,
          ...(this.race ? ofRace : []),
        ]
      : [review];
  }

  private commands(): Command[] {
    const watch = { usage: "watch N", meaning: "watch game N", run: (number: string) => this.watch(number) };
    return [
      ...sittingCommands(this.context.terminal, this.visit, () => this.lookAtRoom()),
      ...(this.room.code ? [watch] : []),
      ...(this.last?.gameCommands() ?? []),
    ];
  }

  private lookAtRoom(): void {
    this.watched?.close();
    this.watched = undefined;
    this.showsLastGame = false;
    this.race?.leavePuzzle();
  }

  private watch(number: string): void {
    const game = this.room.games[Number(plainText(number)) - 1];
    this.lookAtRoom();
    if (game?.round !== undefined && !canWatch(this.room, game))
      this.context.terminal.say("A game of a race can be seen once its round is over.", "bad");
    else if (game)
      this.watched = new WatchedGame(this.context, this.visit, this.room, game, () => this.news.abort());
    else this.context.terminal.say("Type watch and a game's number. Type games for the list.", "bad");
  }

  private show(title: string, draw: (canvas: Canvas) => string[]): Promise<void> {
    return this.context.dialogue.page(title, draw, this.gameBegins.signal);
  }

  private async review(): Promise<void> {
    const { terminal, dialogue } = this.context;
    const snapshot = this.last?.match.snapshot;
    const replay = this.watched
      ? await this.watched.review()
      : snapshot?.record && (await this.last?.replay(pastOf(battleship, snapshot.record, snapshot)));
    if (!replay) terminal.say("The review comes when a game is over.", "bad");
    else if (terminal.isFullScreen) await browse(dialogue, replay, this.gameBegins.signal);
    else printReview(terminal, replay);
  }
}

/** Why the player has no game now. */
export function tellWaiting({ snapshot: { connection, problem } }: RoomVisit, room: RoomReport): string {
  if (connection !== "connected") return problem ?? "Reconnecting…";
  if (room.phase === "ended") return "This room has ended.";
  const round = room.pastRounds[room.round?.id ?? -1];
  if (round) return `${tellRound(room, round.id)} ${tellProspect(room)}`;
  if (room.code) return tellProspect(room);
  if (room.you?.state === "sitting-out") return "You are not looking for an opponent.";
  const others =
    "For other rules, join with --rules. To play the computer instead, quit and run: flotilla battleship";
  return `Looking for an opponent for ${presetOf(room.settings.rules)} rules. ${tellOthersWaiting(room)} ${others}`;
}

/** They work during a game too, for what follows it. */
export function sittingCommands(terminal: Terminal, visit: RoomVisit, onDone: () => void): Command[] {
  const sitOut = (isSittingOut: boolean) => async (): Promise<void> => {
    const done = await visit.act({ type: "sit-out", isSittingOut });
    if (done.ok) onDone();
    else terminal.say(done.reason, "bad");
  };
  return [
    { usage: "sit", meaning: "sit out, and get no new game", run: sitOut(true) },
    { usage: "play", meaning: "ask for games again", run: sitOut(false) },
  ];
}
