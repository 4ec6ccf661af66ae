import { rowLetter } from "../../../core/coordinates.ts";
import { type Outcome, PLAYER, type Seat } from "../../../core/game.ts";
import { suitsSize } from "../../../core/naming.ts";
import { accept, type Result, refuseWith } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { tellCaptain, wordsFor } from "../../../games/battleship/captains/words.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import { tellOutcome } from "../../../games/battleship/rules/outcome.ts";
import { playAlike } from "../../../games/battleship/rules/presets.ts";
import {
  type BattleshipSetup,
  type CaptainId,
  isCaptain,
  isOffered,
} from "../../../games/battleship/rules/state.ts";
import { tellStory } from "../../../games/battleship/rules/story.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { Computer, fixFleet, forgetHabits, habitsDocument } from "../../../play/battleship/computer.ts";
import type { LiveGame, Snapshot } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import { type NeededFlags, type Past, Screen, type TerminalGame } from "../../screen.ts";
import type { Command, Help } from "../../ui/dialogue.ts";
import type { Replay } from "../../ui/replay.ts";
import type { Canvas, Frame, Key, Scene } from "../../ui/terminal.ts";
import { BotOpponent, OutsideBot } from "./bot-opponent.ts";
import { answerCoach, COACH_HELP, updateHeat } from "./coach.ts";
import { Controls, phaseOf } from "./controls.ts";
import { drawCurtain } from "./curtain.ts";
import { helpFor, titleWithRules } from "./help.ts";
import { type BattleshipOptions, declareOptions, SETTINGS, setupOf, USUAL_TIMEOUT } from "./options.ts";

const COMPUTER_PAUSE_MILLISECONDS = 250;
/** Between two players, a shot stays in sight for this long before the turn passes. */
const PASSING_PAUSE_MILLISECONDS = 400;

/** What a solo game says in place of an ordinary game's words. It has no coach. */
interface SoloWords {
  readonly title: string;
  readonly help: Help;
  /** For a sunk fleet that is not yet a win. */
  readonly headline?: string;
}

/** Battleship against anyone: the computer, a second player at the keyboard, or a friend by link. */
export class BattleshipScreen extends Screen<Battleship> {
  override readonly endingWords = ["share a link"];
  /** The words to mention among the keys while aiming. */
  protected readonly keyWords: string = "hint   heat";
  /** A game that is resumed brings its own, which then serves for the next. */
  private setup: BattleshipSetup;
  private readonly controls = new Map<Seat, Controls>();
  private isShared = false;

  /** @param page Where share links lead. */
  constructor(
    context: Context,
    private readonly options: BattleshipOptions,
    private readonly page?: string,
    private readonly solo?: SoloWords,
  ) {
    super(context);
    this.setup = setupOf(options);
  }

  get help(): Help {
    return this.solo?.help ?? helpFor(this.setup.rules, this.context.coordinates, COACH_HELP);
  }

  override commands(current: () => Snapshot<Battleship> | undefined): Command[] {
    const forget = (): void => {
      forgetHabits(this.context.history.storage);
      this.context.terminal.say("Expert has forgotten your habits.", "good");
    };
    return [
      { usage: "forget", meaning: "erase what expert has learnt about you", run: forget },
      this.shareCommand(current),
    ];
  }

  setUp(): BattleshipSetup {
    return this.setup;
  }

  override isAsAsked({ opponent, rules, players }: BattleshipView): boolean {
    const { setup } = this;
    const hasNames = !setup.players || setup.players.every((name, seat) => name === players?.[seat]);
    return opponent === setup.opponent && playAlike(rules, setup.rules) && hasNames;
  }

  override flagsFor({ opponent, status }: BattleshipView): NeededFlags | undefined {
    if (opponent !== "bot" || status.over) return undefined;
    return { usage: "--bot COMMAND", areGiven: Boolean(this.options.bot) };
  }

  override enter({ snapshot }: LiveGame<Battleship>): void | Promise<void> {
    const { rules, opponent, first, players } = snapshot.view;
    // The games of the arena and of bots are no pattern for the next one.
    if (isOffered(opponent) || isCaptain(opponent)) this.setup = { rules, opponent, first, players };
    else this.setup = { ...this.setup, rules };
    this.controls.clear();
    this.isShared = snapshot.isShared === true;
    if (!suitsSize(this.context.coordinates, rules.size))
      this.context.terminal.say(
        "This board has no middle square, so (0, 0) is at the bottom left.",
        "notice",
      );
    if (isCaptain(opponent)) this.context.terminal.say(tellIntroduction(opponent), "notice");
    if (opponent !== "expert" || snapshot.isPractice) return;
    const { games } = this.context.history.storage.get(habitsDocument);
    const memory =
      games === 0
        ? "Expert learns your habits from finished games."
        : `Expert knows your habits from ${counted(games, "game")}.`;
    this.context.terminal.say(`${memory} Type forget to erase them.`, "notice");
  }

  draw(snapshot: Snapshot<Battleship>, canvas: Canvas): Frame {
    const { view, seat, isShared, isAssisted } = snapshot;
    if (snapshot.isHandover) return drawCurtain(playerName(view, seat), canvas);
    const title = titleWithRules(this.solo?.title ?? this.titleOf(snapshot), view.rules);
    const drawn = this.controlsOf(seat).draw(view, canvas, this.solo ? "" : this.keyWords);
    const frame = { title, ...drawn, ...(isShared && framingForTwo(view, drawn.prompt)) };
    if (!canvas.isFullScreen || (this.solo && seat !== PLAYER)) return frame;
    const shots = view.shots.filter((shot) => shot.by === seat).length;
    const waiting = isWaitingForBot(snapshot) ? "The bot is thinking…  " : "";
    return { ...frame, status: `${waiting}${isAssisted ? "Assisted  " : ""}Shots: ${shots}` };
  }

  override press(key: Key, { view, seat, isHandover }: Snapshot<Battleship>): string | undefined {
    return isHandover ? undefined : this.controlsOf(seat).press(key, view);
  }

  override loneRowIn({ view }: Snapshot<Battleship>, text: string): string | undefined {
    if (this.context.coordinates !== "letters") return undefined;
    const row = text.toUpperCase();
    return row.length === 1 && row >= "A" && row <= rowLetter(view.rules.size - 1) ? row : undefined;
  }

  async answer(game: LiveGame<Battleship>, text: string): Promise<Result<unknown>> {
    const { seat, isHandover } = game.snapshot;
    if (isHandover)
      return text === "" ? accept(game.takeOver()) : refuseWith("Press Enter alone to lift the curtain.");
    const controls = this.controlsOf(seat);
    const coached = await answerCoach(this.context, game, controls, text);
    if (coached) return coached;
    const move = controls.answer(game, text);
    if (!move.ok || !move.value) return move;
    // Against the computer there is no Ready: the first shot fixes the fleet.
    if (move.value.type === "fire" && !game.snapshot.view.own.ready) fixFleet(game);
    return game.play(move.value);
  }

  async announce(before: Snapshot<Battleship>, after: Snapshot<Battleship>): Promise<void> {
    const { terminal } = this.context;
    const [was, now] = [before.view, after.view];
    const still =
      (snapshot: Snapshot<Battleship>): Scene =>
      (canvas) => ({ ...this.draw(snapshot, canvas), prompt: undefined });
    const controls = this.controlsOf(after.seat);
    if (phaseOf(was) === "placing" && phaseOf(now) === "aiming" && !after.isShared) {
      const first = now.first === now.seat ? "You fire" : "It fires";
      const placed = isCaptain(now.opponent)
        ? `${now.enemyName}'s fleet is placed`
        : "The computer has placed its fleet";
      terminal.say(`${placed}. ${first} first.`);
    }
    if (after.seat !== before.seat && now.shots.length > 0)
      await terminal.animate(still(before), PASSING_PAUSE_MILLISECONDS);
    if (now.shots.length > was.shots.length) {
      if (before.isBusy && now.shots.at(-1)?.by !== now.seat)
        await terminal.animate(still(before), COMPUTER_PAUSE_MILLISECONDS);
      await controls.announceShots(now, was.shots.length, still(after));
      await updateHeat(controls, now);
    }
    if (terminal.isFullScreen && isWaitingForBot(after)) terminal.show(still(after));
  }

  outcome({ view, isShared }: Snapshot<Battleship>): Outcome | undefined {
    const outcome = tellOutcome(view);
    const headline = isShared ? `${outcome?.headline}, ${playerName(view, view.seat)}` : this.solo?.headline;
    // Scripts read the plain ending, which stays one sentence.
    const story = this.context.terminal.isFullScreen ? tellStory(view) : undefined;
    return (
      outcome && {
        headline: headline ?? outcome.headline,
        detail: story ? `${story} ${outcome.detail}` : outcome.detail,
      }
    );
  }

  override async progressAfter(id: string): Promise<string[]> {
    return (await import("../../progress.ts")).tellMilestones(this.context, id);
  }

  override async replay(past: Past<Battleship>): Promise<Replay> {
    return (await import("./review.ts")).replayOf(this.context, past, this.page);
  }

  protected titleOf({ view, isShared }: Snapshot<Battleship>): string {
    return `${battleship.title} · ${isShared ? "two players" : view.names ? "arena" : (view.enemyName ?? view.opponent)}`;
  }

  protected shareCommand(current: () => Snapshot<Battleship> | undefined): Command {
    const run = async (): Promise<void> =>
      (await import("./review.ts")).share(this.context.terminal, current(), this.page);
    return { usage: "share", meaning: "make a link that holds a finished game", run };
  }

  /** Someone who comes back to the screen hears the shots since their own last one. */
  protected announceMissedShots({ view, seat }: Snapshot<Battleship>): void {
    const missed = view.shots.slice(view.shots.findLastIndex((shot) => shot.by === seat) + 1);
    this.controlsOf(seat).sayVolley(view, missed);
  }

  private controlsOf(seat: Seat): Controls {
    const controls = this.controls.get(seat) ?? new Controls(this.context, this.isShared);
    this.controls.set(seat, controls);
    return controls;
  }
}

function tellIntroduction(captain: CaptainId): string {
  const { title, boast } = wordsFor(captain);
  return `${tellCaptain(captain)}, ${title}: "${boast}"`;
}

/** The prompt names the player, and the battle begins by scrolling the second fleet out of sight. */
function framingForTwo(view: BattleshipView, prompt: string | undefined): Partial<Frame> {
  return {
    prompt: prompt && `${playerName(view, view.seat)}. ${prompt}`,
    isCurtain: view.own.ready && view.enemy.ready && view.shots.length === 0,
  };
}

/** A level answers at once, but a bot may take seconds. */
function isWaitingForBot({ isBusy, view }: Snapshot<Battleship>): boolean {
  return isBusy === true && view.opponent === "bot";
}

export default {
  game: battleship,
  settings: SETTINGS,
  declareOptions,
  screen: (context, options) => new BattleshipScreen(context, options),
  computer({ history, terminal }, { bot, timeout = USUAL_TIMEOUT }) {
    const levels = new Computer(history.storage, async (question) =>
      (await import("../../../play/battleship/think.ts")).think(question),
    );
    return bot ? new BotOpponent(new OutsideBot(bot, timeout, terminal), levels) : levels;
  },
} satisfies TerminalGame<Battleship, BattleshipOptions>;
