import type { JSX } from "preact";
import { entry } from "../../../../catalogue/battleship.ts";
import { t } from "../../../../core/messages.ts";
import { tellAim } from "../../../../games/battleship/review/words.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { tellOutcome } from "../../../../games/battleship/rules/outcome.ts";
import { roundOf } from "../../../../games/battleship/solo/round.ts";
import { dailyShareText } from "../../../../play/battleship/share-text.ts";
import { streaksOf } from "../../../../play/daily/attempts.ts";
import type { Attempt } from "../../../app/attempt-play.ts";
import { Calendar } from "../../../app/daily/calendar.tsx";
import { type Day, dailyScreen } from "../../../app/daily/daily-screen.tsx";
import { useDailyAttempts } from "../../../app/daily/use-daily-attempts.ts";
import { pageState, pushPageState } from "../../../app/route.ts";
import { ShareButton } from "../../../online/sharing.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Outcome } from "../../../ui/outcome.tsx";
import { PACE } from "../pace.ts";
import { Figure, Figures, ShotRows } from "./scores.tsx";
import { GameReview, SoloBattle, SoloHelp, tellSunk } from "./solo-battle.tsx";
import { tellAgainstExpert, useMeasured } from "./use-measured.ts";

/** `#/daily` is today's board, and `#/daily/2026-12-26` that day's. */
export const DailyScreen = dailyScreen({
  game: battleship,
  pace: PACE,
  title: () => t("Daily board"),
  tellToday: () => t("Play today's board"),
  Help: DailyHelp,
  Play: DailyBattle,
});

function DailyBattle({ game, playback, date, today }: Attempt<Battleship> & Day): JSX.Element {
  const { record, seat, view } = playback.shown;
  const measured = useMeasured(record && roundOf(record));
  const games = useDailyAttempts(battleship.id, view.status.over);
  const { isLate } = game.saved.daily ?? {};
  const headline = tellSunk(view.shots.length);
  if (record && pageState.value.isReviewing)
    return <GameReview record={record} seat={seat} title={headline} canGoBack />;

  const streaks = games && streaksOf(games, today);
  const isLatest = date >= today || games?.get(today)?.kind.outcome === "won";
  const shared =
    measured &&
    streaks &&
    dailyShareText(date, measured.own, measured.rival.shots, date === today ? streaks.current : 0);
  const calendar = (
    <DialogButton title={t("Calendar")}>
      {(close) => <Calendar entry={entry} date={date} today={today} onLeave={close} />}
    </DialogButton>
  );
  return (
    <SoloBattle
      playback={playback}
      headline={t("Sink the fleet")}
      advice={
        isLate
          ? t("This is an earlier day. It does not count for your streak.")
          : t("Everyone has this fleet today. Use as few shots as you can.")
      }
      outcome={
        <Outcome
          won
          headline={measured ? tellAim(measured.own.side) : headline}
          story={measured && tellOutcome(view)?.detail}
          detail={tellAgainstExpert(measured)}
        />
      }
    >
      {record && (
        <>
          <Figures side={measured?.own.side}>
            <Figure
              label={t("Streak")}
              value={streaks?.current.toString()}
              note={t("{days, plural, one {Day in a row} other {Days in a row}}", {
                days: streaks?.current ?? 0,
              })}
            />
          </Figures>
          <ShotRows own={view.shots} rival={t("level|Expert")} rivalShots={measured?.rival.shots} />
        </>
      )}
      <div class="solo-buttons">
        {record && <ShareButton label={t("Share")} lines={shared} route={`#/daily/${date}`} isPrimary />}
        {record && (
          <button type="button" class="button" onClick={() => pushPageState({ isReviewing: true, date })}>
            {t("Review")}
          </button>
        )}
        {calendar}
      </div>
      {record && (
        <p class="muted">
          {isLatest ? (
            t("The next board comes at midnight.")
          ) : (
            <a href={`#/daily/${today}`}>{t("Play today's board")}</a>
          )}
        </p>
      )}
    </SoloBattle>
  );
}

function DailyHelp(): JSX.Element {
  return (
    <SoloHelp>
      <p>
        {t(
          "Everyone has the same fleet, and a new one at midnight. Play each board on its day to build a streak.",
        )}
      </p>
    </SoloHelp>
  );
}
