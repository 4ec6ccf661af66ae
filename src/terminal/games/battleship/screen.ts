import { PLAYER, SEATS, type Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { accept, itemAt, type Result } from "../../../core/result.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { playerName, tellOutcome, tellRules } from "../../../games/battleship/rules/narration.ts";
import type { BattleshipSetup } from "../../../games/battleship/rules/state.ts";
import { arrange, isComputerToMove, randomLayout } from "../../../games/battleship/rules/turns.ts";
import { ownFleet } from "../../../games/battleship/rules/view.ts";
import type { Context } from "../../context.ts";
import { Screen } from "../../screen.ts";
import type { Outcome, Story } from "../../story.ts";
import type { Command, Help } from "../../ui/dialogue.ts";
import type { Canvas, Frame, Key } from "../../ui/terminal.ts";
import { COACH_HELP, Coach } from "./coach.ts";
import type { Computer } from "./computer.ts";
import { Controls, phaseOf } from "./controls.ts";
import { drawCurtain, waitAtCurtain } from "./curtain.ts";
import { helpFor, SHARE_HELP } from "./help.ts";

const COMPUTER_PAUSE_MILLISECONDS = 250;
const LOOK_BEFORE_CURTAIN_MILLISECONDS = 900;

/** What one seat has at the screen. */
interface Station {
  readonly table: Controls;
  readonly coach: Coach;
}

/** Battleship on this device: against the computer, or two players with a curtain between turns. */
export class BattleshipScreen extends Screen<Battleship> {
  readonly game = battleship;
  override readonly endingWords = ["share a link"];
  private stations?: readonly Station[];
  /** Who has the keyboard, or had it last. */
  private seat: Seat = PLAYER;

  constructor(
    context: Context,
    /** A game that is resumed brings its own, which then serves for the next. */
    private setup: BattleshipSetup,
  ) {
    super(context);
  }

  get help(): Help {
    return helpFor(this.setup.rules, COACH_HELP);
  }

  override commands(current: () => Match<Battleship> | undefined): Command[] {
    const { terminal } = this.context;
    const forget = async (): Promise<void> => {
      (await this.computer()).forget();
      terminal.say("Expert has forgotten your habits.", "good");
    };
    return [
      { usage: "forget", meaning: "erase what expert has learnt about you", run: forget },
      { ...SHARE_HELP, run: async () => (await import("./share.ts")).share(terminal, current(), this.seat) },
    ];
  }

  async setUp(): Promise<BattleshipSetup> {
    return this.setup;
  }

  override isAsAsked({ record: { setup } }: Match<Battleship>): boolean {
    return setup.opponent === this.setup.opponent && tellRules(setup.rules) === tellRules(this.setup.rules);
  }

  override async enter(match: Match<Battleship>): Promise<void> {
    const { setup, practice, moves } = match.record;
    this.setup = setup;
    this.stations = this.stationsFor(match);
    this.seat = PLAYER;
    if (setup.opponent === "expert" && !practice) {
      this.context.terminal.say((await this.computer()).tellMemory(), "notice");
    }
    // There is no telling who has the keyboard when a game is resumed.
    if (isShared(match) && moves.length > 0) await this.passKeyboard(match);
  }

  draw(match: Match<Battleship>, canvas: Canvas): Frame {
    const { status, record } = match;
    if (!this.stations && isShared(match) && !status.over)
      return drawCurtain(itemAt(status.toMove, 0), canvas);
    const view = match.view(this.seat);
    const frame = this.stationAt(match).table.draw(view, canvas);
    if (!canvas.isFullScreen) {
      return isShared(match) ? { ...frame, prompt: `${playerName(view.seat)}. ${frame.prompt}` } : frame;
    }
    const shots = view.shots.filter((shot) => shot.by === view.seat).length;
    return { ...frame, status: `${record.assisted ? "Assisted  " : ""}Shots: ${shots}` };
  }

  override press(key: Key, match: Match<Battleship>): string | undefined {
    return this.stationAt(match).table.press(key, match.view(this.seat));
  }

  async answer(match: Match<Battleship>, text: string): Promise<Result<Match<Battleship>>> {
    const { seat } = this;
    const view = match.view(seat);
    const { table, coach } = this.stationAt(match);
    const coached = await coach.answer(view, text);
    if (coached) return coached.ok ? accept(match.withAssistance()) : coached;
    const answered = table.answer(view, text);
    if (!answered.ok) return answered;
    const move = answered.value;
    if (!move) return accept(match);
    if (move.type === "place") return arrange(match, seat, move.layout, move.ready);
    const fixed = view.own.ready ? accept(match) : arrange(match, seat, ownFleet(view).layout, true);
    // A game from the browser may give the computer the first shot.
    return fixed.ok ? (await this.reply(fixed.value)).play(seat, move) : fixed;
  }

  override async reply(match: Match<Battleship>): Promise<Match<Battleship>> {
    const isDue = isComputerToMove(match) && phaseOf(match.view(PLAYER)) !== "placing";
    return isDue ? (await this.computer()).play(match) : match;
  }

  async tell(before: Match<Battleship>, after: Match<Battleship>): Promise<void> {
    const { terminal } = this.context;
    const [was, now] = [before.view(this.seat), after.view(this.seat)];
    if (!isShared(after) && phaseOf(was) === "placing" && phaseOf(now) === "aiming") {
      terminal.say("The computer has placed its fleet. You fire first.");
    }
    const still = (match: Match<Battleship>) => (canvas: Canvas) => ({
      ...this.draw(match, canvas),
      prompt: undefined,
    });
    let told = was.shots.length;
    for (let index = before.record.moves.length - 1; told < now.shots.length; index++) {
      const then = after.rewind(index + 1);
      const view = then.view(this.seat);
      if (view.shots.length <= told) continue;
      if (view.shots.at(-1)?.by !== this.seat)
        await terminal.animate(still(after.rewind(index)), COMPUTER_PAUSE_MILLISECONDS);
      await this.stationAt(after).table.tellShots(view, told, still(then));
      told = view.shots.length;
    }
    if (isShared(after) && !after.status.over && after.status.toMove[0] !== this.seat) {
      if (now.shots.length > 0) await terminal.animate(still(after), LOOK_BEFORE_CURTAIN_MILLISECONDS);
      await this.passKeyboard(after);
    }
    await this.stationAt(after).coach.follow(after.view(this.seat));
  }

  outcome(match: Match<Battleship>): Outcome | undefined {
    const { status } = match;
    const outcome = tellOutcome(match.view(this.seat));
    if (!outcome || !status.over || !isShared(match)) return outcome;
    return { ...outcome, detail: `${outcome.detail} Well played, ${playerName(status.winner)}.` };
  }

  override async finish(match: Match<Battleship>, isTallied: boolean): Promise<void> {
    if (isTallied) (await this.computer()).learnFrom(match);
  }

  async story(match: Match<Battleship>): Promise<Story> {
    return (await import("./review.ts")).storyOf(this.context, match, this.seat);
  }

  /** A match can be drawn before it is entered: to ask whether to continue it, and in a replay. */
  private stationAt(match: Match<Battleship>): Station {
    return itemAt(this.stations ?? this.stationsFor(match), this.seat);
  }

  private stationsFor(match: Match<Battleship>): Station[] {
    const { seed, setup } = match.record;
    return SEATS.map((seat) => {
      const table = new Controls(this.context, {
        title: `${battleship.title} · ${isShared(match) ? playerName(seat) : setup.opponent}`,
        words: "hint   heat",
        scatter: (fleet, attempt) => randomLayout(fleet, seed, seat, attempt),
      });
      return { table, coach: new Coach(this.context.terminal, table) };
    });
  }

  /** Drops the curtain until the next player is at the keyboard, and tells them what they missed. */
  private async passKeyboard(match: Match<Battleship>): Promise<void> {
    if (match.status.over) return;
    const next = itemAt(match.status.toMove, 0);
    await waitAtCurtain(this.context, next);
    this.seat = next;
    const view = match.view(next);
    const missed = view.shots.slice(view.shots.findLastIndex((shot) => shot.by === next) + 1);
    this.stationAt(match).table.sayVolley(view, missed);
  }

  /** The opponents load only when one is needed, which is after the first prompt. */
  private async computer(): Promise<Computer> {
    return new (await import("./computer.ts")).Computer(this.context.storage);
  }
}

function isShared({ record }: Match<Battleship>): boolean {
  return record.setup.opponent === "friend";
}
