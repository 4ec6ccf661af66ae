import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { onFirstClick } from "../ui/double-clicks.ts";
import { tellNotLoaded } from "../ui/lazy.tsx";
import type { BackupStatus } from "./backups.ts";
import { chooseBlob } from "./files.ts";

type Work = (
  backups: typeof import("./backups.ts"),
  onProgress: (done: number) => void,
) => Promise<BackupStatus>;

/** Export and Import, and a line that says how they went. One runs at a time. */
export function useBackup(): { buttons: JSX.Element; status: JSX.Element } {
  // `done` is the share that is done, while there is more to do.
  const [status, setStatus] = useState<BackupStatus & { done?: number }>();
  const isBusy = useRef(false);
  const run = async (text: string, work: Work): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    setStatus({ text, done: 0 });
    try {
      setStatus(
        await import("./backups.ts").then(
          (backups) => work(backups, (done) => setStatus({ text, done })),
          (error: unknown) => {
            console.error(error);
            return { text: tellNotLoaded(), isRefusal: true };
          },
        ),
      );
    } finally {
      isBusy.current = false;
    }
  };

  const exportFile = onFirstClick(() =>
    run(t("Making the backup…"), (backups, onProgress) => backups.exportEverything(onProgress)),
  );
  const importFile = (file: File): Promise<void> =>
    run(t("Importing {name}…", { name: file.name }), (backups, onProgress) =>
      backups.importFile(file, onProgress),
    );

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
