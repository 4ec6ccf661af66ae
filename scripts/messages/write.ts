// Brings translations/ in step with the source: new messages are added untranslated, and stale ones go.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import {
  catalogueFile,
  catalogueFiles,
  entriesByArea,
  flawsOf,
  makeCatalogue,
  readCatalogue,
  TRANSLATED_LANGUAGES,
} from "./catalogues.ts";
import { readSources } from "./sources.ts";

const areas = entriesByArea(readSources());
for (const language of TRANSLATED_LANGUAGES) {
  const before = new Map(catalogueFiles(language).map((file) => [file, readCatalogue(file)]));
  const everywhere = [...before.values()].flatMap((catalogue) => [...catalogue]);
  mkdirSync(`translations/${language}`, { recursive: true });
  for (const [area, entries] of areas) {
    const file = catalogueFile(language, area);
    // A message that has moved from another area keeps its translation.
    const known = new Map(
      [...everywhere, ...(before.get(file) ?? [])].filter(([, translation]) => translation),
    );
    writeFileSync(file, makeCatalogue(language, entries, known));
    before.delete(file);
    for (const flaw of flawsOf(language, entries, readCatalogue(file))) console.log(`${file}: ${flaw}`);
  }
  for (const file of before.keys()) rmSync(file);
}
