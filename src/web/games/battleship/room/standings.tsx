import "./standings.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { sumOf } from "../../../../core/numbers.ts";
import { lengthsOf } from "../../../../games/battleship/rules/rules.ts";
import type { Progress } from "../../../../online/race.ts";
import {
  hasResult,
  type RoomGame,
  type RoomReport,
  type Standing,
  standingsOf,
} from "../../../../online/room.ts";
import { canWatch, tellState } from "../../../../play/battleship/live/room-words.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { watchGame } from "./watched-game.tsx";

/** On a projector the rows flow into two columns and then three, and shrink to fit, up to this many in each. */
const MOST_ROWS = 16;
const MOST_COLUMNS = 3;

interface StandingsProps {
  readonly room: RoomReport;
  /** For the host. */
  readonly onEdit?: (player: number) => void;
}

export function StandingsTable({ room, onEdit }: StandingsProps): JSX.Element {
  const standings = standingsOf(room.players);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(standings.length / MOST_ROWS) || 1);
  const rows = Math.min(Math.ceil(standings.length / columns), MOST_ROWS) || 1;
  const liveGames = new Map(
    room.games.flatMap((game) => (game.ending ? [] : game.players.map((id) => [id, game] as const))),
  );
  const progress = progressIn(room);
  const hasResults = standings.some(hasResult);
  const isEnded = room.phase === "ended";
  const isRace = room.settings.format === "race";
  return (
    <div
      class={isRace ? "standings of-race card" : "standings card"}
      style={{ "--columns": columns, "--rows": rows }}
    >
      <div class="standings-title caption">
        <h3 id="standings">{t("Standings")}</h3>
        <span role={room.isHost ? "status" : undefined}>
          {t("{count, plural, one {# player} other {# players}}", { count: standings.length })}
        </span>
        <span aria-hidden="true">
          {isEnded && `${t("Hits/shots")} | `}
          {isRace ? t("Fleets sunk · shots") : t("Wins – losses")}
        </span>
      </div>
      <ScrollRegion class="standings-rows" label={t("Players")}>
        <table aria-labelledby="standings">
          <thead class="visually-hidden">
            <tr>
              <th scope="col">{t("Rank")}</th>
              <th scope="col">{t("player|Name")}</th>
              <th scope="col">{isEnded ? t("Hits/shots") : t("player|Now")}</th>
              <th scope="col">{isRace ? t("Fleets sunk") : t("column|Wins")}</th>
              <th scope="col">{isRace ? t("Shots") : t("column|Losses")}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((player) => (
              <Row
                key={player.id}
                room={room}
                player={player}
                game={liveGames.get(player.id)}
                progress={progress.get(player.id)}
                isRanked={hasResults}
                onEdit={onEdit}
              />
            ))}
          </tbody>
        </table>
        {standings.length === 0 && <p class="nobody">{t("Nobody has joined yet.")}</p>}
      </ScrollRegion>
    </div>
  );
}

/** By player, in the round under way. Those who have finished it are known from their games. */
function progressIn({ round, games, progress = [] }: RoomReport): Map<number, Progress> {
  if (!round || round.isOver) return new Map();
  const finished = games
    .filter((game) => game.round === round.id && game.ending === "sunk")
    .map(({ players: [player = -1], shots: [shots = 0] = [], hits: [hits = 0] = [] }) => ({
      player,
      shots,
      hits,
    }));
  return new Map([...progress, ...finished].map((one) => [one.player, one]));
}

interface RowProps extends StandingsProps {
  readonly player: Standing;
  readonly game?: RoomGame;
  readonly progress?: Progress;
  readonly isRanked: boolean;
}

function Row(props: RowProps): JSX.Element {
  const { room, player, isRanked, onEdit } = props;
  const { id, name, isBot, rank, wins, losses, shots } = player;
  const isOwn = id === room.you?.id;
  const hasMedal = room.phase === "ended" ? hasResult(player) : wins > 0;
  return (
    <tr class={isOwn ? "own-row" : undefined} aria-current={isOwn || undefined}>
      <td class={hasMedal ? `rank place-${rank}` : "rank"}>{isRanked && rank}</td>
      <th scope="row">
        <bdi translate={false} style={{ "--letters": [...name].length }}>
          {name}
        </bdi>
        {isBot && <span class="bot"> {t("bot")}</span>}
      </th>
      <td class="state">
        <Now {...props} />
        {onEdit && (
          <IconButton
            icon="pencil"
            label={t("Rename or remove {name}", { name })}
            onClick={() => onEdit(id)}
          />
        )}
      </td>
      <td class="wins">{wins}</td>
      <td class="losses">{room.settings.format === "race" ? shots : losses}</td>
    </tr>
  );
}

/** What a player is doing, and at the end the hits and shots that break ties. */
function Now({ room, player, game, progress }: RowProps): ComponentChildren {
  const { id, name, state } = player;
  if (room.phase === "ended") return `${player.hits}/${player.shots}`;
  if (progress) {
    const { shots, hits } = progress;
    const all = sumOf(lengthsOf(room.settings.rules.fleet));
    return (
      <span
        class={hits === all ? "race-progress done" : "race-progress"}
        style={{ "--hits": hits, "--all": all }}
        role="img"
        aria-label={t("Shots: {shots}. Hits: {hits} of {all}.", { shots, hits, all })}
      >
        {shots}
      </span>
    );
  }
  if (game && id !== room.you?.id && canWatch(room, game)) {
    return (
      <button
        type="button"
        class="link"
        aria-label={t("Watch {name}", { name })}
        onClick={() => watchGame(game)}
      >
        {t("Watch")}
      </button>
    );
  }
  return (room.phase === "running" || state !== "waiting") && tellState(player);
}
