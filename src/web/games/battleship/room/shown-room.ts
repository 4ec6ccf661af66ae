import { batch, type Signal, signal } from "@preact/signals";
import { t } from "../../../../core/messages.ts";
import type { Slip } from "../../../../games/battleship/naming/slips.ts";
import type { RoomAction, RoomReport } from "../../../../online/room.ts";
import { makeSeatToken } from "../../../../online/tokens.ts";
import type { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import {
  type RoomSnapshot,
  RoomVisit,
  type VisitOptions,
} from "../../../../play/battleship/live/room-visit.ts";
import { tellGameOn, tellPhase, titleOf } from "../../../../play/battleship/live/room-words.ts";
import { UNTRAINED } from "../../../../play/battleship/training.ts";
import { pageAddress, pageState, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound, tune } from "../../../ui/sound.ts";
import { DOORBELL, ShownMatch } from "../online/shown-match.ts";

/** How long a game's outcome stays before the podium, the puzzles or another game takes its place. */
export const OUTCOME_MS = 4000;
const WARNING_SHOWN_MS = 8000;
const BELL = tune([784, 784, 784], 0.14);

export interface RoomProps {
  readonly shown: ShownRoom;
  readonly room: RoomReport;
}

/** A room on the page. It decides whether the room or the member's own game is on the screen. */
export class ShownRoom {
  readonly visit: RoomVisit;
  readonly snapshot: Signal<RoomSnapshot>;
  readonly isAtGame = signal(false);
  /** Whether the visitor may be coming back to a game, of which the server has not told yet. */
  readonly isReturning: Signal<boolean>;
  /** The warning of the end, for as long as it lies over the bar. */
  readonly warning = signal<string | undefined>(undefined);
  /** How the puzzles between a race's games have gone. */
  readonly training = signal(UNTRAINED);
  private hasWarned = false;
  private warningTimer?: ReturnType<typeof setTimeout>;
  private readonly latest = signal<ShownMatch | undefined>(undefined);
  private podiumTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly entry: Pick<VisitOptions, "code" | "preset" | "showsLastGame">) {
    const server = { page: pageAddress(), WebSocket, isPatient: true };
    this.visit = new RoomVisit(gameHistory, {
      ...entry,
      ...server,
      announce: notify,
      warnOfEnd: (warning) => this.warn(warning),
    });
    this.snapshot = signal(this.visit.snapshot);
    this.isReturning = signal(entry.showsLastGame ?? true);
  }

  /** The member's latest game, unless it was stopped. */
  get game(): ShownMatch | undefined {
    const shown = this.latest.value;
    return shown?.snapshot.value.refusal ? undefined : shown;
  }

  /** For the bar of each of the room's screens. */
  get remark(): string {
    const { room } = this.snapshot.value;
    if (!room) return "";
    return this.hasWarned && room.phase === "running" ? t("Last minute") : titleOf(room);
  }

  open(): void {
    this.visit.subscribe((snapshot) => batch(() => this.follow(snapshot)));
  }

  close(): void {
    this.latest.peek()?.close();
    this.visit.close();
    clearTimeout(this.podiumTimer);
    clearTimeout(this.warningTimer);
  }

  /** For a button. A form shows its own refusal. */
  async act(action: RoomAction): Promise<void> {
    const done = await this.visit.act(action);
    if (!done.ok && done.code !== "not-in-room") notify(done.reason);
  }

  reportSlip(slip: Slip): void {
    void this.act({ type: "slip", slip, key: makeSeatToken() });
  }

  /** It is no notice, which would move the board under a phone's finger. */
  private warn(warning: string): void {
    this.hasWarned = true;
    this.warning.value = warning;
    announce(warning);
    playSound(BELL);
    this.warningTimer = setTimeout(() => (this.warning.value = undefined), WARNING_SHOWN_MS);
  }

  private follow(snapshot: RoomSnapshot): void {
    const before = this.snapshot.peek();
    const { room, match, isCatchingUp } = snapshot;
    this.snapshot.value = snapshot;
    if (match !== before.match) this.enterGame(match);
    if (!isCatchingUp) this.isReturning.value = false;
    if (room?.you?.state === "removed") this.isAtGame.value = false;
    if (!room || !before.room) return;
    if (tellPhase(room) !== tellPhase(before.room)) announce(tellPhase(room));
    if (room.phase !== "ended" || before.room.phase === "ended") return;
    this.warning.value = undefined;
    this.podiumTimer = setTimeout(() => {
      if (!pageState.peek().isReviewing) this.isAtGame.value = false;
    }, OUTCOME_MS);
  }

  private enterGame(match: LiveMatch | undefined): void {
    const { preset } = this.entry;
    this.latest.peek()?.close();
    this.latest.value = match && new ShownMatch(match);
    if (!match || match.snapshot.status.over) {
      // A public room has no standings to look at instead.
      this.isAtGame.value = preset !== undefined || pageState.peek().isReviewing === true;
      return;
    }
    // The clock is running, so the game takes the place of whatever was being watched or reviewed.
    setPageState({ preset });
    this.isAtGame.value = true;
    announce(tellGameOn(match.snapshot.view));
    playSound(DOORBELL);
  }
}
