import "./podium.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { hasResult, type RoomReport, type Standing, standingsOf } from "../../../../online/room.ts";
import { memberName, tellAimPrize, tellRanking } from "../../../../play/battleship/live/room-words.ts";

/** More names than this on one step of the podium are counted instead. */
const MOST_NAMES = 3;

/** The first three places, the rule that ordered them, and the prize for aim. Nobody stands on it who has no result. */
export function Podium({ room }: { room: RoomReport }): JSX.Element {
  const placed = standingsOf(room.players).filter(hasResult);
  if (placed.length === 0) return <p class="own-place">{t("No game was finished.")}</p>;
  const prize = room.reviewsDue > 0 ? t("Working out aim…") : tellAimPrize(room);
  return (
    <>
      <ol class="podium" aria-label={t("Podium")}>
        {[1, 2, 3].map((place) => (
          <Step key={place} room={room} place={place} players={placed.filter(({ rank }) => rank === place)} />
        ))}
      </ol>
      <p class="ranking-rule">{tellRanking(room.settings)}</p>
      {prize && <p class="aim-prize">{prize}</p>}
    </>
  );
}

function longestWordIn(name: string): number {
  return Math.max(...name.split(" ").map((word) => [...word].length));
}

function Step(props: { room: RoomReport; place: number; players: readonly Standing[] }): JSX.Element {
  const { room, place, players } = props;
  const named = players.length > MOST_NAMES ? players.slice(0, MOST_NAMES - 1) : players;
  const [first] = players;
  return (
    <li class={`place-${place}`} aria-hidden={!first}>
      <p class="step">
        <b>{place}</b>{" "}
        {first &&
          (room.settings.format === "race"
            ? t("{count, plural, one {# shot} other {# shots}}", { count: first.shots })
            : t("{count, plural, one {# win} other {# wins}}", { count: first.wins }))}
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
