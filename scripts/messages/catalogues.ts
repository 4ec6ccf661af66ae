/** The PO files: one for each language and area, in translations/. */
import { existsSync, readFileSync } from "node:fs";
import PO from "pofile";
import { LANGUAGE_TAGS } from "../../src/web/app/languages.ts";
import { filesUnder } from "../files.ts";
import type { Source } from "./sources.ts";
import { flawIn } from "./syntax.ts";

export const TRANSLATED_LANGUAGES = LANGUAGE_TAGS.filter((language) => language !== "en");

/** The first pattern that a file's path matches names its area. Failing that its game does, or it is `app`. */
const AREAS: Readonly<Record<string, RegExp>> = {
  solitaire: /\/solitaire\//,
  captains: /\/(captains[/.]|ladder\.)/,
  friends: /\/(server|online|live|friend|room|people)\//,
  daily: /\/(solo[/-]|daily|challenge|share-(text|game))/,
  training: /\/(train|progress)/,
  review: /\/battleship\/(review\/|formats\/share)/,
  odds: /\/battleship\/(worksheet|formats)\//,
  history: /\/(history-(screen|rows)|backup|use-backup|catalogue\/(?!catalogue))/,
  coordinates: /\/battleship\/naming\//,
  print: /\/(print|sheet)/,
};

/** One message of one area, with the files that use it. */
export interface Entry {
  readonly area: string;
  readonly text: string;
  readonly context?: string;
  readonly paths: Set<string>;
}

/** Translations by `keyOf`. */
export type Catalogue = Map<string, string>;

export function areaOf(path: string): string {
  const named = Object.entries(AREAS).find(([, pattern]) => pattern.test(path));
  return named?.[0] ?? /\/games\/([^/]+)\//.exec(path)?.[1] ?? "app";
}

export function keyOf({ text, context }: { text: string; context?: string }): string {
  return context ? `${context}|${text}` : text;
}

/** Every area's messages, in the order of the source. */
export function entriesByArea(sources: readonly Source[]): Map<string, Entry[]> {
  const areas = new Map<string, Entry[]>();
  for (const { path, messages } of sources) {
    for (const { text, context } of messages) {
      const area = areaOf(path);
      const entries = areas.get(area) ?? [];
      const known = entries.find((entry) => entry.text === text && entry.context === context);
      if (known) known.paths.add(path);
      else areas.set(area, [...entries, { area, text, context, paths: new Set([path]) }]);
    }
  }
  return areas;
}

export function catalogueFile(language: string, area: string): string {
  return `translations/${language}/${area}.po`;
}

export function catalogueFiles(language: string): string[] {
  const folder = `translations/${language}`;
  return existsSync(folder) ? filesUnder(folder, /(?<!\.po)$/) : [];
}

export function readCatalogue(file: string): Catalogue {
  return parseCatalogue(existsSync(file) ? readFileSync(file, "utf8") : "");
}

/** A translation that its editor has marked as fuzzy is not yet one. */
export function parseCatalogue(text: string): Catalogue {
  const items = PO.parse(text.trim().replace(/\r\n?/g, "\n")).items.filter((item) => !item.obsolete);
  return new Map(
    items.map(({ msgid, msgctxt, msgstr, flags }) => [
      keyOf({ text: msgid, context: msgctxt ?? undefined }),
      flags.fuzzy ? "" : (msgstr[0] ?? ""),
    ]),
  );
}

export function makeCatalogue(language: string, entries: readonly Entry[], translations: Catalogue): string {
  const po = new PO();
  po.headers = {
    Language: language.replace("-", "_"),
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
  };
  po.items = entries.map((entry) =>
    Object.assign(new PO.Item(), {
      msgid: entry.text,
      msgctxt: entry.context,
      msgstr: [translations.get(keyOf(entry)) ?? ""],
      references: [...entry.paths],
    }),
  );
  return po.toString();
}

/** Each message that is missing, stale or wrongly translated, in a line. */
export function flawsOf(language: string, entries: readonly Entry[], catalogue: Catalogue): string[] {
  const flawed = entries.flatMap((entry) => {
    const translation = catalogue.get(keyOf(entry));
    const flaw = translation ? flawIn(translation, entry.text, language) : "is missing";
    return flaw ? [`"${keyOf(entry)}" ${flaw}`] : [];
  });
  const used = new Set(entries.map(keyOf));
  const stale = [...catalogue.keys()].filter((key) => !used.has(key));
  return [...flawed, ...stale.map((key) => `"${key}" is no longer in the source`)];
}
