import { signal } from "@preact/signals";
import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { notify } from "../ui/notices.tsx";

/** A record from a file, waiting for its game's screen to take it up. */
export const openedFile = signal<{ readonly name: string; readonly record: MatchRecord } | undefined>(
  undefined,
);

let withdrawRefusal: (() => void) | undefined;

export function withdrawFileRefusal(): void {
  withdrawRefusal?.();
}

export function refuseFile(name: string, reason: string): void {
  withdrawFileRefusal();
  withdrawRefusal = notify(t("Could not open {name}. {reason}", { name, reason }));
  addEventListener("hashchange", withdrawRefusal, { once: true });
}
