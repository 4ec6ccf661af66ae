// `flotilla join` with the link of a room, or of the public rooms.
import { mayMove } from "../../../../core/game.ts";
import { unwrap } from "../../../../core/result.ts";
import { isSolo } from "../../../../games/battleship/rules/state.ts";
import { makeRoomLink, type RoomLink } from "../../../../online/link.ts";
import type { RoomReport } from "../../../../online/room.ts";
import type { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import { publicRoomInPlay, RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import {
  memberName,
  tellGameOn,
  tellProspect,
  titleOf,
} from "../../../../play/battleship/live/room-words.ts";
import type { Context } from "../../../context.ts";
import { playTurns } from "../../../turns.ts";
import { Interruption, type Terminal } from "../../../ui/terminal.ts";
import { OutsideBot } from "../bot-opponent.ts";
import { type JoinOptions, turnsOfBot } from "./bot-seat.ts";
import { Lobby, sittingCommands, tellWaiting } from "./lobby.ts";
import { MatchScreen } from "./match-screen.ts";
import { connectingTo, until } from "./socket.ts";
import { drawStandings, drawStandingsInWindow } from "./standings.ts";

/** A bot that is given no name takes the first of Bot, Bot 2, Bot 3 and so on that is free. */
const BOT_NAME = "Bot";

/** Joins a room, and plays from game to game until it ends or the player leaves. */
export async function joinRoom(context: Context, link: RoomLink, options: JoinOptions): Promise<void> {
  const { terminal, history } = context;
  const { page, code } = link;
  const { name, rules } = options;
  const visit = new RoomVisit(history, {
    ...connectingTo(terminal, page),
    code,
    preset: code ? undefined : (rules ?? publicRoomInPlay(history, page) ?? "Classic"),
    // A student and their bots share a data folder, and each has a place of its own.
    profile: options.bot ? `bot ${name ?? options.bot.slice(0, 200)}` : name && `person ${name}`,
    isBot: !!options.bot,
    announce: (news) => terminal.say(news, "notice"),
    warnOfEnd: (warning) => terminal.say(warning, "notice"),
  });
  const bot = options.bot ? new OutsideBot(options.bot, options.timeout, terminal) : undefined;
  try {
    await until(visit, () => visit.snapshot.refusal || !visit.snapshot.isCatchingUp);
    if (roomOf(visit).phase !== "ended")
      await join(context, visit, name ?? (bot && freeBotName(roomOf(visit))));
    // A class that learns coordinates must all use the same.
    const { coordinates } = roomOf(visit).settings;
    await playGames(coordinates === "letters" ? context : { ...context, coordinates }, visit, bot);
  } catch (error) {
    const { room, match } = visit.snapshot;
    if (Interruption.is(error, "quit") && room?.you && room.phase !== "ended") {
      const clock = match?.snapshot.status.over === false ? "Your clock goes on running. " : "";
      const again = (name ?? rules) ? "the same command" : `flotilla join "${makeRoomLink(link)}"`;
      terminal.say(`${clock}Your place is kept. To return, run ${again}`);
    }
    throw error;
  } finally {
    visit.close();
    await bot?.close();
  }
}

/** The latest report. Throws once the server has turned the visitor away. */
function roomOf({ snapshot: { room, refusal } }: RoomVisit): RoomReport {
  if (refusal || !room) throw new Error(refusal?.reason);
  return room;
}

async function join({ terminal, dialogue }: Context, visit: RoomVisit, given?: string): Promise<void> {
  const joinAs = (name: string) => visit.act({ type: "join", name, isBot: visit.options.isBot });
  if (!roomOf(visit).you && given !== undefined) unwrap(await joinAs(given));
  if (!roomOf(visit).you) {
    if (roomOf(visit).isLocked) throw new Error("The host has locked this room, so nobody new can join.");
    dialogue.offer(() => ({ rules: ["Everyone in the room sees this name."], answers: [] }), []);
    await dialogue.askFor(
      (canvas) => ({
        title: titleOf(roomOf(visit)),
        body: canvas.isFullScreen ? drawStandingsInWindow(roomOf(visit), canvas) : [],
        prompt: "Your name",
      }),
      joinAs,
    );
  }
  const room = roomOf(visit);
  if (room.you) terminal.say(`You are ${memberName(room.you)}${room.code ? ` in ${titleOf(room)}` : ""}.`);
}

async function playGames(context: Context, visit: RoomVisit, bot?: OutsideBot): Promise<void> {
  const { terminal } = context;
  const listening = { mutesPhrases: false };
  const announceChoice = (): void =>
    terminal.say(
      roomOf(visit).isSittingOut ? "You sit out after this game." : "You play on after this game.",
    );
  const commands = visit.options.code ? sittingCommands(terminal, visit, announceChoice) : [];
  const { match: first } = visit.snapshot;
  const isRace = roomOf(visit).settings.format === "race";
  // Its puzzles need the odds engine, which no other room has to load.
  const race = isRace && !bot ? new (await import("./race-lobby.ts")).RaceLobby(context, visit) : undefined;
  const wasMember = roomOf(visit).you !== undefined;
  const isOut = ({ you }: RoomReport): boolean => (you ? you.state === "removed" : wasMember);
  /** The latest match that there is no more to tell of. A later one may be over already, if the opponent resigned at once. */
  let doneWith = visit.options.code && first?.snapshot.status.over ? first : undefined;
  let last: MatchScreen | undefined;
  for (;;) {
    const [room, { match }] = [roomOf(visit), visit.snapshot];
    const hasEnded = (): boolean => visit.snapshot.room?.phase === "ended" && !visit.snapshot.isCatchingUp;
    const wasEnded = hasEnded();
    const isNews = (): boolean => {
      const { refusal, room: now, match: latest = doneWith } = visit.snapshot;
      return !!refusal || hasEnded() !== wasEnded || (!!now && isOut(now)) || latest !== doneWith;
    };
    if (match && match !== doneWith) {
      doneWith = match;
      const screen = new MatchScreen(context, match, listening, commands, isRace ? visit : undefined);
      if (await play(context, screen, bot)) last = screen;
    } else if (isOut(room)) {
      // A place that has moved has been told of, and is no failure.
      if (!room.you) return;
      throw new Error(tellProspect(room));
    } else if (wasEnded && !terminal.isFullScreen) {
      return terminal.print((canvas) => ["This room has ended.", ...drawStandings(room, canvas)]);
    } else {
      await (bot
        ? waitAsBot(terminal, visit, isNews)
        : new Lobby(context, visit, room, race, last).run(isNews));
    }
  }
}

/** @returns Whether the game was seen to its end. */
async function play(context: Context, screen: MatchScreen, bot?: OutsideBot): Promise<boolean> {
  const { terminal, dialogue } = context;
  const { match } = screen;
  const isDone = (): boolean => match.snapshot.status.over || match.snapshot.connection === "closed";
  terminal.say(tellGameOn(match.snapshot.view), "good");
  dialogue.ring();
  try {
    await playTurns(context, screen, match, isDone, bot && turnsOfBot(bot, match, terminal));
  } catch (error) {
    const { refusal, status, seat, view } = match.snapshot;
    if (refusal?.code === "seat-moved") return false;
    if (refusal?.code !== "stopped") {
      if (bot && mayMove(status, seat) && !isSolo(view)) await resign(match);
      throw error;
    }
    terminal.say(refusal.reason, "notice");
  }
  const { snapshot } = match;
  if (!snapshot.status.over) return false;
  bot?.finish(snapshot.view);
  if (!terminal.isFullScreen) terminal.show((canvas) => screen.drawEnding(snapshot, canvas));
  else if (isSolo(snapshot.view)) terminal.say(screen.captionOf(snapshot).caption ?? "", "notice");
  return true;
}

/** A bot that has failed must not leave its opponent to wait out the clock. */
function resign(match: LiveMatch): Promise<void> {
  match.play({ type: "resign" });
  return until(match, () => match.snapshot.connection !== "connected" || !match.snapshot.request);
}

function waitAsBot(terminal: Terminal, visit: RoomVisit, isNews: () => boolean): Promise<void> {
  let told = "";
  return until(visit, () => {
    const { room } = visit.snapshot;
    if (!isNews() && room?.you?.state === "waiting" && told !== tellWaiting(visit, room)) {
      told = tellWaiting(visit, room);
      terminal.print(() => [told]);
    }
    return isNews();
  });
}

function freeBotName({ players }: RoomReport): string {
  const taken = new Set(players.map(({ name }) => name.toLowerCase()));
  let name = BOT_NAME;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${BOT_NAME} ${number}`;
  return name;
}
