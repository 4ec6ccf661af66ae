import { namingOf } from "../../../../core/naming.ts";
import { type Result, refuseWith } from "../../../../core/result.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import { PHRASES } from "../../../../online/requests.ts";
import {
  isSameGame,
  type LiveMatch,
  type MatchSnapshot,
  ownRecord,
} from "../../../../play/battleship/live/live-match.ts";
import {
  minutesAndSeconds,
  newPhrase,
  presenceOf,
  secondsUntil,
  tellClock,
  tellFirstShot,
  tellHeard,
  tellNewMiss,
  tellNewRules,
  tellPhrase,
} from "../../../../play/battleship/live/match-words.ts";
import type { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import type { LiveGame, Snapshot } from "../../../../play/live-game.ts";
import type { Context } from "../../../context.ts";
import { saveCommand } from "../../../storage/record-file.ts";
import { parseWord } from "../../../ui/choices.ts";
import type { Command } from "../../../ui/dialogue.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";
import { phaseOf } from "../controls.ts";
import { firingHelp, helpFor } from "../help.ts";
import { BattleshipScreen } from "../screen.ts";

const PAUSED = "The host has paused the room, and the clocks have stopped.";
const RACE_GOAL = "Everyone hunts this same fleet. Use as few shots as you can.";
const RESIGN_HELP = [["resign", "give up this game; quit keeps your seat"]] as const;

/** What lasts from one game of a visit to the next. */
export interface Listening {
  mutesPhrases: boolean;
}

/** One game on a server: Battleship's screen, with who is connected, the clock, phrases and resigning. */
export class MatchScreen extends BattleshipScreen {
  protected override readonly keyWords: string;
  private readonly first: MatchSnapshot;
  private told: MatchSnapshot;

  constructor(
    context: Context,
    readonly match: LiveMatch,
    private readonly listening: Listening,
    private readonly roomCommands: readonly Command[] = [],
    /** The room, if this is a round of its race. */
    private readonly race?: RoomVisit,
  ) {
    super(context, {}, match.page);
    this.keyWords = race ? "" : "say   resign";
    this.first = match.snapshot;
    this.told = match.snapshot;
  }

  override async enter(game: LiveGame<Battleship>): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { view, clock } = this.match.snapshot;
    const help = helpFor(view.rules, this.context.coordinates, RESIGN_HELP);
    const answers = firingHelp(namingOf(this.context.coordinates, view.rules.size), "single");
    dialogue.offer(
      () => (this.race ? { ...help, rules: [RACE_GOAL, `${tellRules(view.rules)}.`], answers } : help),
      [...this.gameCommands(), ...this.roomCommands],
    );
    if (!view.status.over && view.shots.length === 0) {
      terminal.say(`${tellRules(view.rules)}. ${this.race ? RACE_GOAL : tellFirstShot(view)}`);
      if (clock) terminal.say(tellClock(clock));
    }
    this.announceMissedShots(game.snapshot);
  }

  /** The words that work during the game, and for as long after it as it is the latest. */
  gameCommands(): Command[] {
    const { terminal } = this.context;
    const toggleMute = (): void => {
      this.listening.mutesPhrases = !this.listening.mutesPhrases;
      terminal.say(`What opponents say is now ${this.listening.mutesPhrases ? "muted" : "shown"}.`);
    };
    const talking: Command[] = [
      { usage: "say PHRASE", meaning: `send one of: ${PHRASES.join(", ")}`, run: (text) => this.say(text) },
      { usage: "ignore", meaning: "mute what opponents say, or show it again", run: toggleMute },
    ];
    return [
      ...(this.race ? [] : talking),
      this.shareCommand(() => this.match.snapshot),
      saveCommand(terminal, () => ownRecord(this.match.snapshot)),
    ];
  }

  override draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    const { connection, isPaused } = this.match.snapshot;
    if (isPaused)
      return {
        title: "Paused",
        body: [],
        status: PAUSED,
        prompt: "Wait for the host",
        keys: "quit keeps your seat",
      };
    const deadline = this.race ? this.race.snapshot.roundDeadline : this.match.snapshot.deadline;
    const isTicking = deadline !== undefined && connection === "connected";
    const isOwnTime = phaseOf(snapshot.view) !== "waiting";
    // Plain text cannot tick, so it gives the time once, with the question.
    const hasClock = isTicking && (isOwnTime || canvas.isFullScreen);
    const clock = hasClock
      ? `  ${isOwnTime ? "Your" : "Their"} time: ${minutesAndSeconds(secondsUntil(deadline))}`
      : "";
    const { enemyName } = snapshot.view;
    const presence = presenceOf(this.match.snapshot).text;
    const company = presence === enemyName ? `Against ${enemyName}` : presence;
    const isRacing = this.race && connection === "connected";
    const status = (isRacing ? `Shots: ${snapshot.view.shots.length}` : company) + clock;
    const frame = { ...super.draw(snapshot, canvas), status, isTicking };
    if (snapshot.pending.length > 0)
      return { ...frame, prompt: "Your move is on its way", preset: undefined, keys: "quit" };
    const prompt = snapshot.view.enemy.ready
      ? `${enemyName ?? "Your friend"}'s turn`
      : `Waiting for ${enemyName ?? "your friend"}'s fleet`;
    return frame.prompt ? frame : { ...frame, prompt, keys: "say   resign   ? help   quit keeps your seat" };
  }

  override isTooEarly({ view, status }: Snapshot<Battleship>, text: string): boolean {
    const isWaiting = status.over ? this.match.snapshot.rematch.you : phaseOf(view) === "waiting";
    const isPending = this.match.snapshot.request !== undefined || this.match.snapshot.isPaused === true;
    return !this.context.terminal.isLive && (isPending || (!!isWaiting && text.toLowerCase() !== "resign"));
  }

  override async answer(game: LiveGame<Battleship>, text: string): Promise<Result<unknown>> {
    const word = text.toLowerCase();
    if (this.match.snapshot.isPaused) return refuseWith(PAUSED);
    if (word === "resign") return game.play({ type: "resign" });
    if (word !== "restart") return super.answer(game, text);
    return refuseWith(
      this.race
        ? "A round of a race cannot be restarted."
        : "A game against someone else cannot be restarted. Type resign to give it up.",
    );
  }

  override async announce(before: Snapshot<Battleship>, after: Snapshot<Battleship>): Promise<void> {
    const { terminal } = this.context;
    const [then, now] = [this.told, this.match.snapshot];
    this.told = now;
    const notice = tellNewRules(then, now) ?? tellNewMiss(then, now);
    if (notice) terminal.say(notice, "notice");
    const phrase = newPhrase(then, now);
    if (phrase && !this.listening.mutesPhrases) terminal.say(tellHeard(phrase, now.view.enemyName), "notice");
    // The next game has a screen of its own.
    if (isSameGame(this.first, now)) await super.announce(before, after);
  }

  protected override titleOf(): string {
    return "Battleship";
  }

  private say(text: string): void {
    const { terminal } = this.context;
    const phrase = parseWord(text.replace(/[!.]$/, "").replace(/\s+/, "-"), PHRASES);
    const said = phrase.ok ? this.match.say(phrase.value) : phrase;
    if (!said.ok) terminal.say(said.reason, "bad");
    else if (phrase.ok) terminal.say(`You say: ${tellPhrase(phrase.value)}`);
  }
}
