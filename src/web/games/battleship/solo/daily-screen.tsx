import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { accept } from "../../../../core/result.ts";
import { tellAim } from "../../../../games/battleship/review/words.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { tellOutcome } from "../../../../games/battleship/rules/outcome.ts";
import { roundOf } from "../../../../games/battleship/solo/round.ts";
import { dailyShareText } from "../../../../play/battleship/share-text.ts";
import { dailyGameOn, streaksOf } from "../../../../play/daily/attempts.ts";
import { parseDate, tellDate } from "../../../../play/daily/calendar.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { pageState, pushPageState, route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { ShareButton } from "../../../online/sharing.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Outcome } from "../../../ui/outcome.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { Calendar } from "./calendar.tsx";
import { Figure, Figures, ShotRows } from "./scores.tsx";
import { GameReview, SoloBattle, SoloHelp, tellSunk } from "./solo-battle.tsx";
import { type Attempt, SoloPlay } from "./solo-play.ts";
import { useDailyAttempts } from "./use-daily-attempts.ts";
import { tellAgainstExpert, useMeasured } from "./use-measured.ts";
import { useToday } from "./use-today.ts";

interface Day {
  readonly date: string;
  readonly today: string;
}

/** `#/daily` is today's board, and `#/daily/2026-12-26` that day's. */
export function DailyScreen(): JSX.Element {
  const today = useToday();
  const [openedOn, setOpenedOn] = useState(today);
  const date = useMemo(() => {
    // A game that runs past midnight is still there after a reload.
    const named = route.peek().argument || pageState.peek().date;
    return named ? parseDate(named) : accept(openedOn);
  }, [openedOn]);
  if (!date.ok) return <NoBoard reason={date.reason} today={today} />;
  return <DailyBoard key={openedOn} date={date.value} today={today} onIdle={() => setOpenedOn(today)} />;
}

/** @param onIdle Hears that no shot has been fired, so that a new day may bring a new board. */
function DailyBoard({ date, today, onIdle }: Day & { onIdle: () => void }): JSX.Element | null {
  const attempt = useOpen(() => new SoloPlay(() => dailyGameOn(gameHistory, battleship.id, date))).attempt
    .value;
  const view = attempt?.ok ? attempt.value.playback.view : undefined;
  const isBegun = view !== undefined && view.shots.length > 0;
  const isUnderWay = isBegun && !view.status.over;
  useLayoutEffect(() => {
    if (attempt && !isBegun) onIdle();
  }, [today]);
  useLayoutEffect(() => {
    if (isBegun && !pageState.peek().isReviewing) setPageState(isUnderWay ? { date } : {});
  }, [isBegun, isUnderWay]);

  if (!attempt?.ok) return attempt ? <NoBoard reason={attempt.reason} today={today} /> : null;
  return (
    <Frame
      title={t("Daily board")}
      remark={tellDate(date, { dateStyle: "medium" })}
      help={<DailyHelp />}
      recordOf={() => attempt.value.game.saved.record}
    >
      <DailyBattle {...attempt.value} date={date} today={today} />
    </Frame>
  );
}

function DailyBattle({ game, playback, date, today }: Attempt & Day): JSX.Element {
  const { record, seat, view } = playback.shown;
  const measured = useMeasured(record && roundOf(record));
  const games = useDailyAttempts(view.status.over);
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
      {(close) => <Calendar date={date} today={today} onLeave={close} />}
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

function NoBoard({ reason, today }: { reason: string; today: string }): JSX.Element {
  return (
    <DeadEnd title={t("Daily board")} way={{ path: `daily/${today}`, label: t("Play today's board") }}>
      {reason}
    </DeadEnd>
  );
}
