import { batch, type Signal, signal } from "@preact/signals";
import { t } from "../../../../core/messages.ts";
import type { RoomAction } from "../../../../online/room.ts";
import type { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import {
  type RoomSnapshot,
  RoomVisit,
  type VisitOptions,
} from "../../../../play/battleship/live/room-visit.ts";
import { tellPhase } from "../../../../play/battleship/live/room-words.ts";
import { pageAddress, pageState, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound } from "../../../ui/sound.ts";
import { DOORBELL, ShownMatch } from "../online/shown-match.ts";

/** How long the outcome of a room's last game stays before the podium takes its place. */
const LAST_OUTCOME_MS = 4000;

/** A room on the page. It decides whether the room or the member's own game is on the screen. */
export class ShownRoom {
  readonly visit: RoomVisit;
  readonly snapshot: Signal<RoomSnapshot>;
  readonly isAtGame = signal(false);
  /** Whether the visitor may be coming back to a game, of which the server has not told yet. */
  readonly isReturning: Signal<boolean>;
  private readonly latest = signal<ShownMatch | undefined>(undefined);
  private podiumTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly entry: Pick<VisitOptions, "code" | "preset" | "showsLastGame">) {
    const server = { page: pageAddress(), WebSocket, isPatient: true };
    this.visit = new RoomVisit(gameHistory, { ...entry, ...server, announce: notify });
    this.snapshot = signal(this.visit.snapshot);
    this.isReturning = signal(entry.showsLastGame ?? true);
  }

  /** The member's latest game, unless it was stopped. */
  get game(): ShownMatch | undefined {
    const shown = this.latest.value;
    return shown?.snapshot.value.refusal ? undefined : shown;
  }

  open(): void {
    this.visit.subscribe((snapshot) => batch(() => this.follow(snapshot)));
  }

  close(): void {
    this.latest.peek()?.close();
    this.visit.close();
    clearTimeout(this.podiumTimer);
  }

  /** For a button. A form shows its own refusal. */
  async act(action: RoomAction): Promise<void> {
    const done = await this.visit.act(action);
    if (!done.ok && done.code !== "not-in-room") notify(done.reason);
  }

  private follow(snapshot: RoomSnapshot): void {
    const before = this.snapshot.peek();
    const { room, match, isCatchingUp } = snapshot;
    this.snapshot.value = snapshot;
    if (match !== before.match) this.enterGame(match);
    if (!isCatchingUp) this.isReturning.value = false;
    if (room?.you?.state === "removed") this.isAtGame.value = false;
    if (!room || !before.room || room.phase === before.room.phase) return;
    announce(tellPhase(room));
    if (room.phase !== "ended") return;
    this.podiumTimer = setTimeout(() => {
      if (!pageState.peek().isReviewing) this.isAtGame.value = false;
    }, LAST_OUTCOME_MS);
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
    announce(t("Your game against {name} is on.", { name: match.snapshot.view.enemyName ?? "" }));
    playSound(DOORBELL);
  }
}
