import { signal } from "@preact/signals";
import { t } from "../../core/messages.ts";
import { type MatchRecord, recordFormat } from "../../core/record.ts";
import { quoted } from "../../core/text.ts";
import { listingOf } from "../../play/catalogue.ts";
import { notify } from "../ui/notices.tsx";
import { chooseFile, download } from "./files.ts";
import { goTo } from "./route.ts";

/** A record from a file, waiting for its game's screen to take it up. */
export const openedFile = signal<{ readonly name: string; readonly record: MatchRecord } | undefined>(
  undefined,
);

let withdrawRefusal: (() => void) | undefined;

export function saveToFile(record: MatchRecord): void {
  download(`flotilla-${record.game}.json`, recordFormat.make(record));
}

export function openFromFile(): void {
  chooseFile((name, text) => {
    withdrawRefusal?.();
    const record = text.ok ? recordFormat.parse(text.value) : text;
    if (!record.ok) return refuseFile(name, record.reason);
    const { game } = record.value;
    if (!listingOf(game))
      return refuseFile(
        name,
        t("It is a game of {game}, which Flotilla does not have.", { game: quoted(game) }),
      );
    openedFile.value = { name, record: record.value };
    goTo(game);
  });
}

export function refuseFile(name: string, reason: string): void {
  withdrawRefusal?.();
  withdrawRefusal = notify(t("Could not open {name}. {reason}", { name, reason }));
  addEventListener("hashchange", withdrawRefusal, { once: true });
}
