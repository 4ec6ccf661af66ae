import "./watched-game.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { mayMove, otherSeat, SEATS, type Seat } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { type BattleshipView, lastVolley } from "../../../../games/battleship/rules/view.ts";
import type { RoomGame } from "../../../../online/room.ts";
import { namesIn, tellGame, tellWatched, titleOf } from "../../../../play/battleship/live/room-words.ts";
import { Spectator, type SpectatorSnapshot } from "../../../../play/battleship/live/spectator.ts";
import { Frame } from "../../../app/frame.tsx";
import { pageState, pushPageState, setPageState } from "../../../app/route.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Board } from "../../../ui/board/board.tsx";
import { Bursts } from "../../../ui/board/bursts.tsx";
import { FleetStatus } from "../../../ui/board/fleet-status.tsx";
import { Markers } from "../../../ui/board/marks.tsx";
import { coordinates } from "../../../ui/board/naming.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { showRuledOut } from "../battle/side.tsx";
import { Countdown } from "../online/clock.tsx";
import { OUTCOME_MS, type RoomProps } from "./shown-room.ts";

const FEATURED_MS = 40_000;

const GameReview = lazy(async () => (await import("../review/review.tsx")).GameReview);

/** Opens a live game, or a finished one's review, at a stop of its own, so that Back returns to the room. */
export function watchGame({ id, ending }: RoomGame): void {
  pushPageState({ watched: id, isReviewing: ending !== undefined });
}

type WatchProps = RoomProps & { readonly game: RoomGame };

function useSpectator(
  { shown, room, game }: WatchProps,
  onShot?: (words: string) => void,
): SpectatorSnapshot {
  const [snapshot, setSnapshot] = useState<SpectatorSnapshot>({ connection: "connecting" });
  const current = useRef<Spectator>(undefined);
  useLayoutEffect(() => {
    const spectator = new Spectator(shown.visit.options, room, game, (news) => {
      setSnapshot(spectator.snapshot);
      for (const shot of news) onShot?.(shot);
    });
    current.current = spectator;
    return () => spectator.close();
  }, []);
  useLayoutEffect(() => current.current?.follow(room), [room.players]);
  return snapshot;
}

/** For the projector: the games under way, each in its turn. One that ends stays a moment, with its fleets. */
export function FeaturedGame({ shown, room }: RoomProps): JSX.Element {
  // A new object each time, so that the only game under way gets another turn.
  const [turn, setTurn] = useState<{ id: number }>();
  const game = room.games[turn?.id ?? -1];
  const running = room.games.filter(({ ending }) => !ending);
  const next = useRef<RoomGame | undefined>(undefined);
  next.current = running.find(({ id }) => id > (turn?.id ?? -1)) ?? running[0];
  useEffect(() => {
    if (!game && !next.current) return undefined;
    const wait = game ? (game.ending ? OUTCOME_MS : FEATURED_MS) : 0;
    const timer = setTimeout(() => setTurn(next.current && { id: next.current.id }), wait);
    return () => clearTimeout(timer);
  }, [turn, game, game ? undefined : next.current]);
  return (
    <section class="featured" aria-label={t("Live game")}>
      {game && !room.isPaused ? (
        <FeaturedBoards key={game.id} shown={shown} room={room} game={game} />
      ) : (
        <p class="no-game">{room.isPaused ? t("Paused") : t("The next game will be shown here.")}</p>
      )}
    </section>
  );
}

function FeaturedBoards(props: WatchProps): JSX.Element {
  const { room, game } = props;
  const { view, shotsAtFirst = 0 } = useSpectator(props);
  const names = namesIn(room, game);
  const isPlacing = view && !(view.own.ready && view.enemy.ready);
  return (
    <>
      {view &&
        SEATS.map((seat) => (
          <Waters key={seat} view={view} seat={seat} name={names[seat]} shotsAtFirst={shotsAtFirst} />
        ))}
      <p>
        {game.ending
          ? tellGame(room, game)
          : isPlacing
            ? t("They are placing their fleets.")
            : view && tellWatched(view, coordinates.value)}
      </p>
    </>
  );
}

/** Someone else's game. Until it is over, the server sends only its shots and wrecks. */
export function WatchedGame({ shown, room, game }: WatchProps): JSX.Element {
  const names = namesIn(room, game);
  const snapshot = useSpectator({ shown, room, game }, announce);
  const { view, record, deadline, shotsAtFirst = 0, connection, refusal, problem } = snapshot;
  const ownSeat = SEATS.find((seat) => game.players[seat] === room.you?.id);

  if (record && pageState.value.isReviewing) {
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
  const trouble = refusal ? refusal.reason : (problem ?? (view ? t("Reconnecting…") : t("Connecting…")));
  return (
    <Frame title={t("Watching")} remark={titleOf(room)}>
      <div class="watched">
        <div class="watched-head">
          <h2 aria-live="polite">{tellGame(room, game)}</h2>
          <p class="muted">
            {view && connection === "connected" ? tellWatched(view, coordinates.value) : trouble}
          </p>
        </div>
        {view &&
          SEATS.map((seat) => (
            <Waters
              key={seat}
              view={view}
              seat={seat}
              name={names[seat]}
              deadline={connection === "connected" ? deadline : undefined}
              shotsAtFirst={shotsAtFirst}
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
