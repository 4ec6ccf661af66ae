import { batch, type Signal, signal } from "@preact/signals";
import { t } from "../../../../core/messages.ts";
import type { PublicRoom, RoomAction } from "../../../../online/room.ts";
import type { RoomEntry } from "../../../../online/room-client.ts";
import { tellPhase } from "../../../../online/room-words.ts";
import {
  isAwaitingGame,
  publicRoomInPlay,
  RemoteRoom,
  type RemoteRoomSnapshot,
} from "../../../../play/battleship/live/remote-room.ts";
import { pageAddress, pageState, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound } from "../../../ui/sound.ts";
import { DOORBELL, MatchPlayback, type ShownMatch } from "../friend/match-playback.ts";

/** How long the outcome of a room's last game stays before the podium takes its place. */
const LAST_OUTCOME_MS = 4000;

/** The public room with a game of this player's that is unfinished, or that was on the screen before a reload. */
export function publicRoomToReturnTo(): PublicRoom | undefined {
  return publicRoomInPlay(gameHistory, pageAddress()) ?? pageState.peek().preset;
}

/** A page's visit to a room. It decides whether the room or the player's own game is on the screen. */
export class RoomVisit {
  readonly snapshot = signal<RemoteRoomSnapshot>({ connection: "connecting" });
  readonly isAtGame = signal(false);
  /** Whether the visitor may be coming back to a game, of which the server has not told yet. */
  readonly isReturning: Signal<boolean>;
  readonly remote: RemoteRoom;
  private readonly playback = new MatchPlayback();
  private podiumTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly entry: RoomEntry) {
    const showsLastGame = "preset" in entry && entry.preset === publicRoomToReturnTo();
    this.isReturning = signal(showsLastGame || !("preset" in entry));
    this.remote = new RemoteRoom(
      gameHistory,
      { ...entry, page: pageAddress(), showsLastGame, isPatient: true },
      WebSocket,
    );
  }

  /** The player's latest game, unless it was stopped. */
  get match(): ShownMatch | undefined {
    const match = this.playback.shown.value;
    return match?.snapshot.refusal ? undefined : match;
  }

  open(): void {
    this.remote.subscribe((snapshot) => batch(() => this.follow(snapshot)));
  }

  close(): void {
    this.remote.close();
    this.playback.close();
    clearTimeout(this.podiumTimer);
  }

  /** For a button. A form shows its own refusal. */
  async act(action: RoomAction): Promise<void> {
    const done = await this.remote.act(action);
    if (!done.ok && this.remote.snapshot.connection !== "closed") notify(done.reason);
  }

  private follow(snapshot: RemoteRoomSnapshot): void {
    const before = this.snapshot.peek().room;
    const { room, match } = snapshot;
    this.snapshot.value = snapshot;
    if (match && this.playback.follow(match)) this.enterGame(match.enemyName ?? "");
    if (room && !isAwaitingGame(snapshot)) this.isReturning.value = false;
    if (room?.you?.state === "removed") this.isAtGame.value = false;
    if (!room || !before || room.phase === before.phase) return;
    announce(tellPhase(room));
    if (room.phase !== "ended") return;
    this.podiumTimer = setTimeout(() => {
      if (!pageState.peek().isReviewing) this.isAtGame.value = false;
    }, LAST_OUTCOME_MS);
  }

  private enterGame(name: string): void {
    if (this.match?.report.view.status.over) {
      // A public room has no standings that would tell how a game ended while the player was away.
      this.isAtGame.value = "preset" in this.entry || pageState.peek().isReviewing === true;
      return;
    }
    // The clock is running, so the game takes the place of whatever was being watched or reviewed.
    setPageState("preset" in this.entry ? { preset: this.entry.preset } : {});
    this.isAtGame.value = true;
    announce(t("Your game against {name} is on.", { name }));
    playSound(DOORBELL);
  }
}
