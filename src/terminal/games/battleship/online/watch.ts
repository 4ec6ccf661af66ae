import { itemAt, unwrap } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { tellShot } from "../../../../games/battleship/rules/narration.ts";
import type { SpectatorReport } from "../../../../online/match-report.ts";
import type { RoomGame, RoomReport } from "../../../../online/room.ts";
import { namesIn, tellGame, tellWatched } from "../../../../online/room-words.ts";
import type { SpectatorClient } from "../../../../online/spectator-client.ts";
import type { RemoteRoom } from "../../../../play/battleship/live/remote-room.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import type { Replay } from "../../../ui/replay.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";
import { drawBoards } from "../boards.ts";
import { replayOf } from "../review.ts";

/** Someone else's game, followed until it is closed. */
export class WatchedGame {
  private readonly client: SpectatorClient;
  private readonly names: readonly [string, string];
  private shotsTold?: number;

  constructor(
    private readonly context: Context,
    remote: RemoteRoom,
    room: RoomReport,
    private readonly game: RoomGame,
    onChange: () => void,
  ) {
    this.names = namesIn(room, game);
    this.client = unwrap(
      remote.watch(game.id, ({ game: report }) => {
        if (report && !context.terminal.isFullScreen) this.printShots(report);
        onChange();
      }),
    );
  }

  draw(room: RoomReport, canvas: Canvas): Frame {
    const { game: report, refusal } = this.client.snapshot;
    const title = tellGame(room, itemAt(room.games, this.game.id));
    const prompt = report?.record ? "Type review, or press Enter for the room" : "Press Enter for the room";
    if (!report || refusal) return { title, body: [], status: refusal?.reason ?? "Connecting…", prompt };
    const view = { ...report.view, names: this.names };
    const focus = view.shots.at(-1)?.by === view.seat ? "enemy" : "own";
    const body = drawBoards(view, canvas, { focus, layers: {} });
    return canvas.isFullScreen
      ? { title, body, caption: tellWatched(view, this.names), prompt }
      : { title, body, status: title, prompt, isBoard: true };
  }

  async review(page: string): Promise<Replay | undefined> {
    const { record, view } = this.client.snapshot.game ?? {};
    if (!record || !view) return undefined;
    const { names } = this;
    const named = { ...record, setup: { ...record.setup, names } };
    const last = { seat: view.seat, view: { ...view, names }, status: view.status, pending: [] };
    return replayOf(this.context, pastOf(battleship, named, last), page);
  }

  close(): void {
    this.client.close();
  }

  private printShots({ view }: SpectatorReport): void {
    for (const shot of view.shots.slice(this.shotsTold ?? view.shots.length))
      this.context.terminal.say(tellShot({ ...view, names: this.names }, shot));
    this.shotsTold = view.shots.length;
  }
}
