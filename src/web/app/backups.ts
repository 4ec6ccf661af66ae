// Export and Import. They need every game's documents, so they load when one is asked for.
import { t } from "../../core/messages.ts";
import { localDate } from "../../play/daily/dates.ts";
import { importBackup, makeBackup } from "../../play/storage/backup.ts";
import type { Document } from "../../play/storage/document.ts";
import { noteBackupAdvice } from "./backup-advice.tsx";
import { download } from "./files.ts";
import { askToPersist, gameHistory, noteOwnChange } from "./storage.ts";

const DOCUMENTS = Object.values(
  import.meta.glob<readonly Document[]>("../games/*/documents.ts", { eager: true, import: "DOCUMENTS" }),
).flat();

export interface BackupStatus {
  readonly text: string;
  readonly isRefusal?: boolean;
}

type OnProgress = (done: number) => void;

export async function exportEverything(onProgress: OnProgress): Promise<BackupStatus> {
  const backup = await makeBackup(gameHistory, onProgress);
  if (!backup.ok)
    return { text: t("No backup was made. {reason}", { reason: backup.reason }), isRefusal: true };
  const name = `flotilla-backup-${localDate(new Date())}.json`;
  download(name, backup.value);
  noteBackupAdvice((await gameHistory.summaries()).length);
  return { text: t("Everything is in {name}, among your downloads.", { name }) };
}

export async function importFile(file: File, onProgress: OnProgress): Promise<BackupStatus> {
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
  const imported = t("Imported {name}: {added, plural, one {# new game} other {# new games}} of {games}.", {
    name,
    added,
    games,
  });
  if (damaged === 0) return { text: imported };
  const warning = t(
    "{damaged, plural, one {# game in it is damaged, and is listed so.} other {# games in it are damaged, and are listed so.}}",
    { damaged },
  );
  return { text: `${imported} ${warning}`, isRefusal: true };
}
