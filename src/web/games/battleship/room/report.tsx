// What the teacher takes home. It can be read during the lesson too, and follows the room as it goes on.
import "./report.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { decimal } from "../../../../core/text.ts";
import { SLIPS, slipName } from "../../../../games/battleship/naming/slips.ts";
import { tellAimScale } from "../../../../games/battleship/review/words.ts";
import { tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import {
  finishersOf,
  type RoomReport,
  type Standing,
  spacedCode,
  standingsOf,
} from "../../../../online/room.ts";
import {
  formatName,
  memberName,
  tellAimPrize,
  tellCommonestSlip,
  tellRanking,
  titleOf,
} from "../../../../play/battleship/live/room-words.ts";
import { tellDateAndTime } from "../../../../play/daily/calendar.ts";
import { Frame } from "../../../app/frame.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { CsvButton } from "./csv-button.tsx";
import { ShotsHistogram } from "./race/round-results.tsx";
import type { RoomProps } from "./shown-room.ts";

/** More rounds than this would not fit across a page, so the latest are shown. */
const MOST_ROUNDS = 8;

interface Column {
  readonly heading: string;
  cellOf(player: Standing): number | string | undefined;
}

export function Report({ shown, room }: RoomProps): JSX.Element {
  const { settings, code = "", reviewsDue, phase, pastRounds } = room;
  const standings = standingsOf(room.players);
  const groups = columnsFor(room);
  const { entered } = shown.visit;
  const facts = [
    formatName(settings.format),
    tellRules(settings.rules),
    t("Code {code}", { code: spacedCode(code) }),
  ];
  return (
    <Frame title={t("room|Report")} remark={shown.remark}>
      <div class="room-report">
        <div class="row report-buttons">
          <button type="button" class="button primary" onClick={() => print()}>
            {t("Print")}
          </button>
          <CsvButton shown={shown} room={room} />
          <button type="button" class="button" onClick={() => history.back()}>
            {t("Back to the room")}
          </button>
        </div>
        <h2 id="report" dir="auto" translate={false}>
          {titleOf(room)}
        </h2>
        <p>{[...(entered ? [tellDateAndTime(entered)] : []), ...facts].join(" · ")}</p>
        <p role="status" class="report-findings">
          {phase !== "ended" && <span>{t("The room has not ended, so these are the results so far.")} </span>}
          {reviewsDue > 0 ? (
            <span>{t("Games not yet in aim and luck: {count}.", { count: reviewsDue })} </span>
          ) : (
            <span>{tellAimPrize(room)} </span>
          )}
          <span>{tellCommonestSlip(room)}</span>
        </p>
        <ScrollRegion class="report-table" label={t("Players")}>
          <table aria-labelledby="report">
            <thead>
              <tr>
                <th scope="col">{t("Rank")}</th>
                <th scope="col">{t("player|Name")}</th>
                {cellsOf(groups, ({ heading }, look) => (
                  <th key={heading} scope="col" class={look}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.map((player) => (
                <tr key={player.id}>
                  <td>{player.rank}</td>
                  <th scope="row">
                    <bdi translate={false}>{memberName(player)}</bdi>
                  </th>
                  {cellsOf(groups, (column, look) => (
                    <td key={column.heading} class={look}>
                      {column.cellOf(player) ?? "–"}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollRegion>
        <p class="report-key">
          {tellRanking(settings)} {tellAimScale()}{" "}
          {t("Luck is how many more hits a player got than their shots would usually get.")}{" "}
          {pastRounds.length > 0 &&
            !settings.asksForNames &&
            t("A round gives the shots that sank its fleet.")}
        </p>
        <div class="report-rounds">
          {pastRounds.slice(-MOST_ROUNDS).map((round) => (
            <ShotsHistogram key={round.id} room={room} round={round} />
          ))}
        </div>
      </div>
    </Frame>
  );
}

/** A line sets each group of columns off from the last. */
function cellsOf(groups: Column[][], cellFor: (column: Column, look?: string) => JSX.Element): JSX.Element[] {
  return groups.flatMap((group) =>
    group.map((column, index) => cellFor(column, index === 0 ? "first" : undefined)),
  );
}

function columnsFor(room: RoomReport): Column[][] {
  const { settings, pastRounds } = room;
  const results: Column[] =
    settings.format === "race"
      ? [{ heading: t("Fleets sunk"), cellOf: ({ wins }) => wins }]
      : [
          { heading: t("column|Wins"), cellOf: ({ wins }) => wins },
          { heading: t("column|Draws"), cellOf: ({ draws }) => draws },
          { heading: t("column|Losses"), cellOf: ({ losses }) => losses },
        ];
  const shooting: Column[] = [
    { heading: t("Shots"), cellOf: ({ shots }) => shots },
    { heading: t("Hits"), cellOf: ({ hits }) => hits },
    { heading: t("noun|Aim"), cellOf: ({ aim }) => aim },
    {
      heading: t("Luck"),
      cellOf: ({ luck }) => (luck === undefined ? luck : `${luck > 0 ? "+" : ""}${decimal(luck)}`),
    },
  ];
  const rounds = pastRounds.slice(-MOST_ROUNDS).map(({ id }): Column => {
    const finishers = finishersOf(room, id);
    return {
      heading: t("Round {number}", { number: id + 1 }),
      cellOf: (one) => finishers.find(({ player }) => player.id === one.id)?.shots,
    };
  });
  const slips = SLIPS.map(
    (slip): Column => ({ heading: slipName(slip), cellOf: ({ slips }) => slips?.[slip] || "" }),
  );
  // A page has no room for both.
  return [results, shooting, settings.asksForNames ? slips : rounds];
}
