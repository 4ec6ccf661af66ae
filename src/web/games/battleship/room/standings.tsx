import "./standings.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { hasResult, type RoomGame, type RoomReport, type Standing } from "../../../../online/room.ts";
import { memberName, tellState } from "../../../../play/battleship/live/room-words.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { watchGame } from "./watched-game.tsx";

/** On a projector the rows flow into two columns and then three, and shrink to fit, up to this many in each. */
const MOST_ROWS = 16;
const MOST_COLUMNS = 3;
/** More names than this on one step of the podium are counted instead. */
const MOST_NAMES = 3;

interface StandingsProps {
  readonly room: RoomReport;
  readonly standings: readonly Standing[];
  /** For the host. */
  readonly onEdit?: (player: number) => void;
}

export function StandingsTable({ room, standings, onEdit }: StandingsProps): JSX.Element {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(standings.length / MOST_ROWS) || 1);
  const rows = Math.ceil(standings.length / columns);
  const liveGames = new Map(
    room.games.flatMap((game) => (game.ending ? [] : game.players.map((id) => [id, game] as const))),
  );
  const hasResults = standings.some(hasResult);
  return (
    <div
      class="standings card"
      style={{ "--columns": columns, "--rows": rows || 1, "--rows-shown": Math.min(rows, MOST_ROWS) || 1 }}
    >
      <div class="standings-title caption">
        <h3 id="standings">{t("Standings")}</h3>
        <span role={room.isHost ? "status" : undefined}>
          {t("{count, plural, one {# player} other {# players}}", { count: standings.length })}
        </span>
        <span aria-hidden="true">{t("Wins – losses")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="standings-rows" tabIndex={0} aria-label={t("Players")}>
        <table aria-labelledby="standings">
          <thead class="visually-hidden">
            <tr>
              <th scope="col">{t("Rank")}</th>
              <th scope="col">{t("player|Name")}</th>
              <th scope="col">{t("player|Now")}</th>
              <th scope="col">{t("column|Wins")}</th>
              <th scope="col">{t("column|Losses")}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((player) => (
              <Row
                key={player.id}
                room={room}
                player={player}
                game={liveGames.get(player.id)}
                isRanked={hasResults}
                onEdit={onEdit}
              />
            ))}
          </tbody>
        </table>
        {standings.length === 0 && <p class="nobody">{t("Nobody has joined yet.")}</p>}
      </section>
    </div>
  );
}

function Row(
  props: Omit<StandingsProps, "standings"> & { player: Standing; game?: RoomGame; isRanked: boolean },
): JSX.Element {
  const { room, player, game, isRanked, onEdit } = props;
  const { id, name, isBot, rank, wins, losses, state } = player;
  const isOwn = id === room.you?.id;
  const hasMedal = room.phase === "ended" ? hasResult(player) : wins > 0;
  const isStateNews = room.phase !== "ended" && (room.phase === "running" || state !== "waiting");
  return (
    <tr class={isOwn ? "own-row" : undefined} aria-current={isOwn || undefined}>
      <td class={hasMedal ? `rank place-${rank}` : "rank"}>{isRanked && rank}</td>
      <th scope="row">
        <bdi translate={false} title={name}>
          {name}
        </bdi>
        {isBot && <span class="bot"> {t("bot")}</span>}
      </th>
      <td class="state">
        {game && !isOwn ? (
          <button
            type="button"
            class="link"
            aria-label={t("Watch {name}", { name })}
            onClick={() => watchGame(game)}
          >
            {t("Watch")}
          </button>
        ) : (
          isStateNews && tellState(player)
        )}
        {onEdit && (
          <IconButton
            icon="pencil"
            label={t("Rename or remove {name}", { name })}
            onClick={() => onEdit(id)}
          />
        )}
      </td>
      <td class="wins">{wins}</td>
      <td class="losses">{losses}</td>
    </tr>
  );
}

/** The first three places. Players who are level share a step, and nobody stands on one who has finished no game. */
export function Podium({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const placed = standings.filter(hasResult);
  if (placed.length === 0) return <p class="own-place">{t("No game was finished.")}</p>;
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {[1, 2, 3].map((place) => (
        <Step key={place} place={place} players={placed.filter(({ rank }) => rank === place)} />
      ))}
    </ol>
  );
}

function longestWordIn(name: string): number {
  return Math.max(...name.split(" ").map((word) => [...word].length));
}

function Step({ place, players }: { place: number; players: readonly Standing[] }): JSX.Element {
  const named = players.length > MOST_NAMES ? players.slice(0, MOST_NAMES - 1) : players;
  const [first] = players;
  return (
    <li class={`place-${place}`} aria-hidden={!first}>
      <p class="step">
        <b>{place}</b> {first && t("{count, plural, one {# win} other {# wins}}", { count: first.wins })}
      </p>
      {named.map((player) => (
        <bdi key={player.id} translate={false} style={{ "--letters": longestWordIn(player.name) }}>
          {memberName(player)}
        </bdi>
      ))}
      {named.length < players.length && (
        <span>{t("and {count} more", { count: players.length - named.length })}</span>
      )}
    </li>
  );
}
