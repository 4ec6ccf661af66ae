import "./watched-game.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mayMove, otherSeat, SEATS, type Seat } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { unwrap } from "../../../../core/result.ts";
import { tellShot } from "../../../../games/battleship/rules/narration.ts";
import { type BattleshipView, lastVolley } from "../../../../games/battleship/rules/view.ts";
import type { SpectatorReport } from "../../../../online/match-report.ts";
import type { RoomGame, RoomReport } from "../../../../online/room.ts";
import { namesIn, tellGame, tellWatched, titleOf } from "../../../../online/room-words.ts";
import type { SpectatorClient, SpectatorSnapshot } from "../../../../online/spectator-client.ts";
import type { RemoteRoom } from "../../../../play/battleship/live/remote-room.ts";
import { Frame } from "../../../app/frame.tsx";
import { pageState, pushPageState, setPageState } from "../../../app/route.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Board } from "../../../ui/board/board.tsx";
import { Bursts } from "../../../ui/board/bursts.tsx";
import { FleetStatus } from "../../../ui/board/fleet-status.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { showRuledOut } from "../battle/side.tsx";
import { Countdown } from "../friend/clock.tsx";
import type { RoomVisit } from "./room-visit.ts";

const GameReview = lazy(async () => (await import("../review/review.tsx")).GameReview);

/** Opens a live game, or a finished one's review, at a stop of its own, so that Back returns to the room. */
export function watchGame({ id, ending }: RoomGame): void {
  pushPageState({ watched: id, isReviewing: ending !== undefined });
}

/** Someone else's game. Until it is over, the server sends only its shots and wrecks. */
export function WatchedGame({
  visit,
  room,
  game,
}: {
  visit: RoomVisit;
  room: RoomReport;
  game: RoomGame;
}): JSX.Element {
  const names = namesIn(room, game);
  const spectator = useOpen(() => new Spectator(visit.remote, game.id, names));
  const { game: report, deadline, connection, refusal, problem } = spectator.snapshot.value;
  const record = useNamedRecord(report, names);
  const view = report && { ...report.view, names };
  const ownSeat = SEATS.find((seat) => game.players[seat] === room.you?.id);

  if (report?.record && record && pageState.value.isReviewing) {
    return (
      <Frame title={t("Review")} remark={tellGame(room, game)} recordOf={() => record}>
        <GameReview
          record={record}
          seat={ownSeat ?? game.winner ?? 0}
          canGoBack
          backLabel={t("Back to the room")}
        />
      </Frame>
    );
  }
  const trouble = refusal ? refusal.reason : (problem ?? (report ? t("Reconnecting…") : t("Connecting…")));
  return (
    <Frame title={t("Watching")} remark={titleOf(room)}>
      <div class="watched">
        <div class="watched-head">
          <h2 aria-live="polite">{tellGame(room, game)}</h2>
          <p class="muted">{view && connection === "connected" ? tellWatched(view, names) : trouble}</p>
        </div>
        {view &&
          SEATS.map((seat) => (
            <Waters
              key={seat}
              view={view}
              seat={seat}
              name={names[seat]}
              deadline={connection === "connected" ? deadline : undefined}
              shotsAtFirst={spectator.shotsAtFirst ?? 0}
            />
          ))}
        <div class="row watched-buttons">
          {record && (
            <button
              type="button"
              class="button"
              onClick={() => setPageState({ watched: game.id, isReviewing: true })}
            >
              {t("Review")}
            </button>
          )}
          <button type="button" class="button" onClick={() => history.back()}>
            {t("Back to the room")}
          </button>
        </div>
      </div>
    </Frame>
  );
}

/** The same object from one report to the next, so that its review is worked out once. */
function useNamedRecord(
  report: SpectatorReport | undefined,
  names: readonly [string, string],
): SpectatorReport["record"] {
  const record = report?.record;
  return useMemo(() => record && { ...record, setup: { ...record.setup, names } }, [record !== undefined]);
}

interface WatersProps {
  readonly view: BattleshipView;
  /** Whose fleet lies here. */
  readonly seat: Seat;
  readonly name: string;
  readonly deadline?: number;
  /** Those from before the spectator came are not animated. */
  readonly shotsAtFirst: number;
}

function Waters({ view, seat, name, deadline, shotsAtFirst }: WatersProps): JSX.Element {
  const board = seat === view.seat ? view.own : view.enemy;
  const by = otherSeat(seat);
  const isUnderFire = view.own.ready && view.enemy.ready && mayMove(view.status, by);
  return (
    <div class={isUnderFire ? "side under-fire" : "side"}>
      <div class="side-heading">
        <h3 dir="auto" translate={false}>
          {name}
        </h3>
        {deadline !== undefined && mayMove(view.status, seat) && (
          <Countdown deadline={deadline} label={t("Time of {name}", { name })} />
        )}
      </div>
      <Board
        label={t("Waters of {name}", { name })}
        board={board}
        decorate={(cell, look) => showRuledOut(view.shots, by, cell, look)}
      >
        <Markers kind="last-shot" cells={lastVolley(view.shots, by).map((shot) => shot.cell)} />
        <Bursts shots={lastVolley(view.shots.slice(shotsAtFirst), by)} board={board} />
      </Board>
      <FleetStatus label={t("Fleet of {name}", { name })} ships={board.ships} />
    </div>
  );
}

/** Follows a game for as long as it is on the screen, and reads its shots out. */
class Spectator {
  readonly snapshot = signal<SpectatorSnapshot>({ connection: "connecting" });
  shotsAtFirst?: number;
  private client?: SpectatorClient;

  constructor(
    private readonly room: RemoteRoom,
    private readonly game: number,
    private readonly names: readonly [string, string],
  ) {}

  open(): void {
    this.client = unwrap(this.room.watch(this.game, (snapshot) => this.follow(snapshot)));
  }

  close(): void {
    this.client?.close();
  }

  private follow(snapshot: SpectatorSnapshot): void {
    const [before, view] = [this.snapshot.peek().game?.view, snapshot.game?.view];
    this.shotsAtFirst ??= view?.shots.length;
    this.snapshot.value = snapshot;
    if (!before || !view) return;
    for (const shot of view.shots.slice(before.shots.length))
      announce(tellShot({ ...view, names: this.names }, shot));
  }
}
