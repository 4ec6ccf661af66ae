import { batch, signal } from "@preact/signals";
import { COMPUTER, mayMove, PLAYER, type Seat } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import type { MatchDetails } from "../../../core/record.ts";
import { accept, type Result, refuse, unwrap } from "../../../core/result.ts";
import { habitsAfter } from "../../../games/battleship/opponents/habits.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import type { BattleshipSetup } from "../../../games/battleship/rules/state.ts";
import { arrange, isComputerToMove, randomLayout } from "../../../games/battleship/rules/turns.ts";
import { ownFleet } from "../../../games/battleship/rules/view.ts";
import { practiceSeed, Sitting } from "../../app/sitting.ts";
import { Computer, habits } from "./computer.ts";
import { Playback } from "./playback.ts";
import { DEFAULT_SETUP, preferences } from "./preferences.ts";
import type { Table } from "./table.ts";

/** How long a shot stays in sight before the curtain falls, in milliseconds. */
const LOOK_BEFORE_CURTAIN = 1500;
/** How long another tab that has fired is given to bring the computer's reply. It may have been closed. */
const WAIT_FOR_OTHER_TAB = 3000;

/** A match on this device: against the computer, or between two people who take turns at the screen. */
export class LocalTable implements Table {
  readonly sitting: Sitting<Battleship>;
  readonly playback: Playback;
  /** Whether the boards are hidden while the device changes hands. */
  readonly curtain = signal(false);
  private readonly computer = new Computer();
  private setup = practiceSeed === undefined ? preferences.value.setup : DEFAULT_SETUP;
  /** Shots that a quick player chose while the computer was still thinking. */
  private readonly earlyShots = signal<readonly (readonly Cell[])[]>([]);
  private scatterings = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.sitting = new Sitting(battleship, (details) => this.begin(details), {
      replaced: (match, isFromOtherTab) => {
        // A finished game from elsewhere is told from the seat of whoever saved it.
        this.takeUp(match.status.over ? PLAYER : this.seatToShow());
        // The tab that fired gets the reply. Were both to think, the slower would lose its place.
        if (!isFromOtherTab) this.passTurn();
        else if (isComputerToMove(match)) this.timer = setTimeout(() => this.passTurn(), WAIT_FOR_OTHER_TAB);
      },
      tallied: (match) => habits.set(habitsAfter(habits.value, match.view(COMPUTER))),
    });
    this.playback = new Playback(this.match.view(this.seatToShow()));
  }

  get queued(): readonly Cell[] {
    return this.earlyShots.value.flat();
  }

  open(): void {
    this.takeUp(this.seatToShow());
    this.sitting.open();
    this.passTurn();
  }

  close(): void {
    this.sitting.close();
    this.computer.close();
    this.playback.cancel();
    clearTimeout(this.timer);
  }

  arrange(fleet: Fleet): void {
    this.commit(arrange(this.match, this.seat, fleet.layout, false));
  }

  scatter(): void {
    const { setup, seed } = this.match.record;
    this.arrange(unwrap(randomLayout(Fleet.empty(setup.rules), seed, this.seat, this.scatterings++)));
  }

  ready(): Result<unknown> {
    const { layout } = ownFleet(this.playback.view);
    const ready = this.commit(arrange(this.match, this.seat, layout, true));
    if (ready.ok && !this.isShared && practiceSeed === undefined) preferences.update({ layout });
    return ready;
  }

  fire(cells: readonly Cell[]): Result<unknown> {
    if (!isComputerToMove(this.match))
      return this.commit(this.match.play(this.seat, { type: "fire", cells }));
    this.earlyShots.value = [...this.earlyShots.value, cells];
    this.passTurn();
    return accept(undefined);
  }

  /** Changes the rules or the opponent before the battle. The ships placed so far stay, if they still fit. */
  configure(changes: Partial<BattleshipSetup>): Result<unknown> {
    const { record } = this.match;
    const setup = { ...record.setup, ...changes };
    const started = Match.start(battleship, setup, record);
    if (!started.ok) return started;
    const carried = arrange(started.value, PLAYER, ownFleet(this.playback.view).layout, false);
    this.setup = setup;
    if (practiceSeed === undefined) preferences.update({ setup });
    const hasShips = this.playback.view.own.ships.some((ship) => ship.placement);
    this.sitting.replace(carried.ok && hasShips ? carried.value : started.value);
    return started;
  }

  markAssisted(): void {
    if (!this.match.record.assisted) this.commit(accept(this.match.withAssistance()));
  }

  /** The person whose turn it is has the device. */
  liftCurtain(): void {
    batch(() => {
      this.playback.jumpTo(this.match.view(this.seatToShow()));
      this.curtain.value = false;
    });
  }

  /** The seat that the screen should be showing. */
  seatToShow(): Seat {
    const { status } = this.match;
    if (!this.isShared) return PLAYER;
    return status.over ? status.winner : (status.toMove[0] ?? PLAYER);
  }

  private get match(): Match<Battleship> {
    return this.sitting.match;
  }

  private get seat(): Seat {
    return this.playback.view.seat;
  }

  private get isShared(): boolean {
    return this.match.record.setup.opponent === "friend";
  }

  private begin(details: MatchDetails): Match<Battleship> {
    const match = Match.start(battleship, this.setup, details);
    // Stored rules that no longer fit must not stop every game.
    return match.ok ? match.value : unwrap(Match.start(battleship, DEFAULT_SETUP, details));
  }

  /** Starts to show the sitting's match afresh, and drops all that was under way for the one before. */
  private takeUp(seat: Seat): void {
    const { status, record } = this.match;
    clearTimeout(this.timer);
    this.computer.interrupt();
    this.earlyShots.value = [];
    this.scatterings = 0;
    batch(() => {
      this.playback.jumpTo(this.match.view(seat));
      // There is no telling who has the device now.
      const hasSecrets = record.moves.some(({ move }) => move.type === "place" && move.ready);
      this.curtain.value = this.isShared && !status.over && hasSecrets;
    });
  }

  private commit(played: Result<Match<Battleship>>): Result<unknown> {
    if (!played.ok) return played;
    return batch(() => {
      if (!this.sitting.advance(played.value)) return refuse("The game has moved on in another tab.");
      this.playback.push(played.value.view(this.seat));
      this.passTurn();
      return played;
    });
  }

  /** Lets whoever is next move: the computer, a shot that was waiting for it, or the other person. */
  private passTurn(): void {
    const { match } = this;
    if (this.isShared) {
      if (!match.status.over && !mayMove(match.status, this.seat)) this.lowerCurtain();
    } else if (isComputerToMove(match)) {
      this.computer.consider(match.view(COMPUTER), match.record, (move) => {
        // The player may have moved a ship meanwhile, so the move is played on the match as it is now.
        this.commit(this.match.play(COMPUTER, move));
      });
      if (this.queued.length > 0) this.computer.hurry();
    } else {
      this.fireEarlyShot();
    }
  }

  private fireEarlyShot(): void {
    const [cells, ...later] = this.earlyShots.value;
    if (!cells) return;
    this.earlyShots.value = later;
    this.playback.catchUp();
    if (!this.fire(cells).ok) this.fireEarlyShot();
  }

  private lowerCurtain(): void {
    const lower = (): void => {
      this.curtain.value = true;
    };
    clearTimeout(this.timer);
    if (this.playback.latest.shots.length === 0) lower();
    else this.timer = setTimeout(lower, LOOK_BEFORE_CURTAIN);
  }
}
