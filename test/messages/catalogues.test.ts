import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import {
  catalogueFile,
  catalogueFiles,
  entriesByArea,
  flawsOf,
  makeCatalogue,
  parseCatalogue,
  readCatalogue,
  TRANSLATED_LANGUAGES,
} from "../../scripts/messages/catalogues.ts";
import { readSource, readSources } from "../../scripts/messages/sources.ts";
import { placeholdersOf } from "../../scripts/messages/syntax.ts";
import { t } from "../../src/core/messages.ts";
import { nearestLanguage } from "../../src/web/app/languages.ts";

const sources = readSources();
const areas = entriesByArea(sources);

// After a change to a message, `npm run messages` brings the catalogues in step and lists what to translate.
test.each(TRANSLATED_LANGUAGES)("%s translates every message, and no other", (language) => {
  const flaws = [...areas].flatMap(([area, entries]) =>
    flawsOf(language, entries, readCatalogue(catalogueFile(language, area))).map(
      (flaw) => `${area}: ${flaw}`,
    ),
  );
  expect(flaws).toEqual([]);
  expect(catalogueFiles(language)).toEqual(
    [...areas.keys()].map((area) => catalogueFile(language, area)).sort(),
  );
});

const SUNK = "<b>{name}</b> took {shots, plural, one {# shot} other {# shots}}.";
const ENTRIES = [{ area: "app", text: SUNK, paths: new Set(["a.ts"]) }];
const RUSSIAN = "<b>{name}</b>: {shots, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.";
const poOf = (translation: string) => makeCatalogue("ru", ENTRIES, new Map([[SUNK, translation]]));

test.each([
  ["a missing message", poOf(""), /is missing/],
  ["a fuzzy one", poOf(RUSSIAN).replace("#: a.ts", "#, fuzzy"), /is missing/],
  ["a stale one", `${poOf(RUSSIAN)}\nmsgid "Old"\nmsgstr "Старое"\n`, /"Old" is no longer/],
  ["a renamed value", poOf(RUSSIAN.replace("{name}", "{nome}")), /placeholders/],
  ["a lost tag", poOf(RUSSIAN.replace("</b>", "")), /placeholders/],
  ["a lost plural form", poOf(RUSSIAN.replace("few {# хода}", "")), /no choice "few"/],
  ["a lost brace", poOf(RUSSIAN.replace("}}", "}")), /not a valid message/],
])("the check finds %s", (_, po, flaw) => {
  expect(flawsOf("ru", ENTRIES, parseCatalogue(po))).toEqual([expect.stringMatching(flaw)]);
});

test.each(["\r\n", "\r"])("a catalogue is read with a byte order mark and %j for line ends", (end) => {
  const saved = `\ufeff${poOf(RUSSIAN).replaceAll("\n", end)}`;
  expect(parseCatalogue(saved)).toEqual(new Map([[SUNK, RUSSIAN]]));
});

test.each([
  ['const f = () => t("Hello " + name);', /one literal/],
  ['const f = () => t("Hello {name}", { other });', /no value for {name}/],
  ['const LABEL = t("Hello");', /outside a function/],
])("the build refuses %s", (code, cause) => {
  expect(() => readSource("src/web/a.ts", code)).toThrow(cause);
});

test("a refusal's code has one message", () => {
  const refusals = sources.flatMap(({ messages }) => messages.filter(({ isRefusal }) => isRefusal));
  const textOf = new Map(refusals.map(({ context, text }) => [context, text]));
  expect(refusals.filter(({ context, text }) => textOf.get(context) !== text)).toEqual([]);
});

test("the terminal words each message that it shares as the English page does", () => {
  const lingui = setupI18n({ locale: "en", messages: { en: {} } }).setMessagesCompiler(compileMessage);
  const shared = sources
    .filter(({ path }) => !path.startsWith("src/web/"))
    .flatMap(({ messages }) => messages);
  expect(shared.length).toBeGreaterThan(100);
  for (const { text } of shared) {
    const choices =
      /select,/.test(text) && !/plural,|number}/.test(text) ? (text.match(/\w+(?= {)/g) ?? []) : [];
    for (const value of [0, 1, 2, 21, ...choices]) {
      const values = Object.fromEntries(placeholdersOf(text).map((name) => [name.slice(1, -1), value]));
      expect(t(text, values)).toBe(lingui._(text, values));
    }
  }
});

test("a value stays text, whatever it holds", () => {
  const name = "{shots} # $& '}";
  expect(t("{shots, plural, one {{name}: # shot} other {}}", { name, shots: 1 })).toBe(`${name}: 1 shot`);
});

test.each([
  ["es-419", "es"],
  ["DE_at", "de"],
  ["pt-PT", "pt-BR"],
  ["zh-TW", "zh-Hans"],
  ["ja", undefined],
  ["constructor", undefined],
  ["", undefined],
])("the nearest language to %j is %s", (tag, language) => {
  expect(nearestLanguage(tag)).toBe(language);
});
