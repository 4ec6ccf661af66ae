import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { localDate } from "../../play/daily/dates.ts";
import { importBackup, makeBackup } from "../../play/storage/backup.ts";
import type { Document } from "../../play/storage/document.ts";
import { noteBackupAdvice } from "./backup-advice.tsx";
import { chooseBlob, download } from "./files.ts";
import { askToPersist, gameHistory, noteOwnChange } from "./storage.ts";

const DOCUMENTS = Object.values(
  import.meta.glob<readonly Document[]>("../games/*/documents.ts", { eager: true, import: "DOCUMENTS" }),
).flat();

interface Status {
  readonly text: string;
  readonly isRefusal?: boolean;
  /** The share that is done, while there is more to do. */
  readonly done?: number;
}

/** Export and Import, and a line that says how they went. One runs at a time. */
export function useBackup(): { buttons: JSX.Element; status: JSX.Element } {
  const [status, setStatus] = useState<Status>();
  const isBusy = useRef(false);
  const run = async (
    text: string,
    work: (onProgress: (done: number) => void) => Promise<Status>,
  ): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    setStatus({ text, done: 0 });
    try {
      setStatus(await work((done) => setStatus({ text, done })));
    } finally {
      isBusy.current = false;
    }
  };

  const exportFile = (event: MouseEvent): void => {
    // A small backup is made before the second click of a double click.
    if (event.detail > 1) return;
    void run(t("Making the backup…"), async (onProgress) => {
      const backup = await makeBackup(gameHistory, onProgress);
      if (!backup.ok)
        return { text: t("No backup was made. {reason}", { reason: backup.reason }), isRefusal: true };
      const name = `flotilla-backup-${localDate(new Date())}.json`;
      download(name, backup.value);
      noteBackupAdvice((await gameHistory.summaries()).length);
      return { text: t("Everything is in {name}, among your downloads.", { name }) };
    });
  };

  const importFile = (file: File): Promise<void> =>
    run(t("Importing {name}…", { name: file.name }), async (onProgress) => {
      const { name } = file;
      const result = await importBackup(gameHistory, file, DOCUMENTS, onProgress);
      noteOwnChange();
      if (!result.ok)
        return {
          text: t("Could not import {name}. {reason}", { name, reason: result.reason }),
          isRefusal: true,
        };
      askToPersist();
      const { added, games, damaged } = result.value;
      noteBackupAdvice(games);
      const imported = t(
        "Imported {name}: {added, plural, one {# new game} other {# new games}} of {games}.",
        { name, added, games },
      );
      if (damaged === 0) return { text: imported };
      const warning = t(
        "{damaged, plural, one {# game in it is damaged, and is listed so.} other {# games in it are damaged, and are listed so.}}",
        { damaged },
      );
      return { text: `${imported} ${warning}`, isRefusal: true };
    });

  const isWorking = status?.done !== undefined;
  return {
    buttons: (
      <div class="row">
        <button type="button" class="button" aria-disabled={isWorking} onClick={exportFile}>
          {t("Export everything")}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={isWorking}
          onClick={() => isWorking || chooseBlob(importFile)}
        >
          {t("Import")}
        </button>
      </div>
    ),
    status: (
      <>
        <p class={status?.isRefusal ? "muted refusal" : "muted"} role="status">
          {status?.text}
        </p>
        {isWorking && <progress value={status.done} aria-label={status.text} />}
      </>
    ),
  };
}
