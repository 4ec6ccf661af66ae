// Leads a player through a backup where the browser may clear their games, and through its import in Safari's installed app.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { notify } from "../ui/notices.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { goTo, route } from "./route.ts";
import { settings } from "./settings.ts";

/** Only Safari has this. An app that is installed from it shares no storage with its tabs. */
const { standalone } = navigator as { standalone?: boolean };
const [IS_SAFARI_APP, IS_SAFARI_TAB] = [standalone === true, standalone === false];

/** Safari clears storage by itself, and other browsers only when they are short of room. */
const GAMES_WORTH_KEEPING = IS_SAFARI_TAB ? 3 : 10;
const GAMES_BETWEEN_REMINDERS = 25;

/** Over plain HTTP a page cannot even ask. */
async function mayBeCleared(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.());
}

/** For the menu. It shows a notice, which moves nothing. */
export function BackupReminder({ games }: { games: number }): null {
  const isAtRisk = useLoaded(mayBeCleared);
  useEffect(() => {
    const run = (): void => goTo("history/backup");
    if (IS_SAFARI_APP && games === 0)
      return notify(t("Played in Safari before? This app keeps its games apart."), {
        label: t("Bring them here"),
        run,
      });
    const { gamesAtBackupAdvice: told } = settings.value;
    if (!isAtRisk || games < (told ? told + GAMES_BETWEEN_REMINDERS : GAMES_WORTH_KEEPING)) return undefined;
    noteBackupAdvice(games);
    return notify(
      t("This browser may clear your {games, plural, one {# game} other {# games}}.", { games }),
      { label: t("Keep them safe"), run },
    );
  }, [isAtRisk, games === 0]);
  return null;
}

/** Puts off the next reminder, after one or after a backup. */
export function noteBackupAdvice(games: number): void {
  settings.update({ gamesAtBackupAdvice: games });
}

/** For the history, beside the buttons that the steps name. */
export function BackupSteps({ games }: { games: number }): JSX.Element | null {
  const isAtRisk = useLoaded(mayBeCleared);
  if (IS_SAFARI_APP)
    return (
      <Steps
        title={t("Bring your games from Safari")}
        steps={[
          t("Open Flotilla in Safari, and go to History."),
          t("Choose Export everything."),
          t("Come back here, choose Import, and pick that file."),
        ]}
      />
    );
  if (games === 0 || !(isAtRisk || IS_SAFARI_TAB)) return null;
  return IS_SAFARI_TAB ? (
    <Steps
      title={t("Safari can clear these games after seven days without a visit")}
      steps={[
        t("Choose Export everything first, because an installed app starts empty."),
        t("In Safari's Share menu, choose Add to Home Screen, or Add to Dock."),
        t("Open the app, go to History, choose Import, and pick that file."),
      ]}
    />
  ) : (
    <Steps
      title={t("This browser has not promised to keep these games")}
      steps={[
        t("Choose Export everything, and keep the file."),
        t("If your games are ever gone, choose Import, and pick that file."),
      ]}
    />
  );
}

function Steps({ title, steps }: { title: string; steps: string[] }): JSX.Element {
  return (
    <details class="card backup-steps" open={route.value.argument === "backup"}>
      <summary>{title}</summary>
      {steps.map((step, index) => (
        <p key={step}>
          {index + 1}. {step}
        </p>
      ))}
    </details>
  );
}
