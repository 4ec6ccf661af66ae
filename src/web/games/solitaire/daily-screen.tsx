import type { JSX } from "preact";
import { entry } from "../../../catalogue/solitaire.ts";
import { t } from "../../../core/messages.ts";
import { type Solitaire, solitaire } from "../../../games/solitaire/game.ts";
import { streaksOf } from "../../../play/daily/attempts.ts";
import { tellStreaks } from "../../../play/daily/words.ts";
import { dailyShareText } from "../../../play/solitaire/result.ts";
import { dailyPathOf } from "../../../play/storage/saved-game.ts";
import type { Attempt } from "../../app/attempt-play.ts";
import { Calendar } from "../../app/daily/calendar.tsx";
import { type Day, dailyScreen } from "../../app/daily/daily-screen.tsx";
import { useDailyAttempts } from "../../app/daily/use-daily-attempts.ts";
import { gameHistory } from "../../app/storage.ts";
import { ShareButton } from "../../online/sharing.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { SolitaireHelp } from "./help.tsx";
import { PACE } from "./pace.ts";
import { PuzzlePlay } from "./puzzle-play.tsx";

/** `#/daily/solitaire` is today's puzzle, and `#/daily/solitaire/2026-12-26` that day's. */
export const DailyScreen = dailyScreen({
  game: solitaire,
  pace: PACE,
  title: () => t("Daily puzzle"),
  tellToday: () => t("Today's puzzle"),
  Help: DailyHelp,
  Play: DailyPuzzle,
});

function DailyPuzzle({ game, playback, date, today }: Attempt<Solitaire> & Day): JSX.Element {
  const attempts = useDailyAttempts(solitaire.id, playback.view.status.over);
  const streak = attempts && (date === today ? streaksOf(attempts, today).current : 0);
  const calendar = (
    <DialogButton title={t("Calendar")}>
      {(close) => <Calendar entry={entry} date={date} today={today} onLeave={close} />}
    </DialogButton>
  );
  // Whoever has never opened a puzzle gets the lesson there.
  const isNewcomer = attempts?.size === 0 && !gameHistory.latest(solitaire.id);
  return (
    <PuzzlePlay
      playback={playback}
      remark={
        game.saved.daily?.isLate ? t("This is an earlier day. It does not count for your streak.") : undefined
      }
      offersLesson={isNewcomer}
      aside={calendar}
      result={attempts && tellStreaks(attempts, today)}
    >
      {calendar}
      <a class="button" href="#/solitaire">
        {t("More puzzles")}
      </a>
      <ShareButton
        label={t("Share")}
        lines={streak === undefined ? undefined : dailyShareText(date, playback.shown, streak)}
        route={`#/${dailyPathOf(solitaire.id, date)}`}
        isPrimary
      />
    </PuzzlePlay>
  );
}

function DailyHelp(): JSX.Element {
  return (
    <>
      <p>
        {t(
          "Everyone has the same puzzle, from easy on Monday to hard on Sunday. Solve each on its day to build a streak.",
        )}
      </p>
      <SolitaireHelp />
    </>
  );
}
