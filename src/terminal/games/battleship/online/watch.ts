import { itemAt } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { RoomGame, RoomReport } from "../../../../online/room.ts";
import type { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import { tellGame, tellWatched } from "../../../../play/battleship/live/room-words.ts";
import { Spectator } from "../../../../play/battleship/live/spectator.ts";
import type { Context } from "../../../context.ts";
import { pastOf } from "../../../replay.ts";
import type { Replay } from "../../../ui/replay.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";
import { drawBoards } from "../boards.ts";
import { replayOf } from "../review.ts";

/** Someone else's game, followed until it is closed. */
export class WatchedGame {
  private readonly spectator: Spectator;

  constructor(
    private readonly context: Context,
    private readonly visit: RoomVisit,
    room: RoomReport,
    private readonly game: RoomGame,
    onChange: () => void,
  ) {
    this.spectator = new Spectator(visit.options, room, game, (news) => {
      if (!context.terminal.isFullScreen) for (const shot of news) context.terminal.say(shot);
      onChange();
    });
  }

  draw(room: RoomReport, canvas: Canvas): Frame {
    this.spectator.follow(room);
    const { view, record, refusal } = this.spectator.snapshot;
    const title = tellGame(room, itemAt(room.games, this.game.id));
    const prompt = record ? "Type review, or press Enter for the room" : "Press Enter for the room";
    if (!view || refusal) return { title, body: [], status: refusal?.reason ?? "Connecting…", prompt };
    const focus = view.shots.at(-1)?.by === view.seat ? "enemy" : "own";
    const body = drawBoards(view, canvas, { focus, layers: {}, coordinates: this.context.coordinates });
    return canvas.isFullScreen
      ? { title, body, caption: tellWatched(view, room.settings.coordinates), prompt }
      : { title, body, status: title, prompt, isBoard: true };
  }

  async review(): Promise<Replay | undefined> {
    const { record, view } = this.spectator.snapshot;
    if (!record || !view) return undefined;
    const last = { seat: view.seat, view, status: view.status, pending: [] };
    return replayOf(this.context, pastOf(battleship, record, last), this.visit.options.page);
  }

  close(): void {
    this.spectator.close();
  }
}
