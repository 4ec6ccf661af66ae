import { effect } from "@preact/signals";
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { COORDINATES, type Coordinates } from "../../core/naming.ts";
import { keepOurs } from "../../play/storage/document.ts";
import { Stored } from "./storage.ts";

export const THEMES = ["auto", "light", "dark"] as const;

interface Settings {
  readonly muted: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly coordinates?: Coordinates;
  /** How many games there were at the last backup, or reminder of one. */
  readonly gamesAtBackupAdvice?: number;
}

const settingsFormat = new JsonFormat<Settings>(
  "settings",
  { format: "flotilla-page-settings", version: 1 },
  v.object({
    muted: v.boolean(),
    theme: v.picklist(THEMES),
    coordinates: v.optional(v.picklist(COORDINATES)),
    gamesAtBackupAdvice: v.optional(v.number()),
  }),
);

export const settings = new Stored({
  name: "settings.json",
  format: settingsFormat,
  initial: { muted: false, theme: "auto" },
  merge: keepOurs,
});

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme;
  });
}
