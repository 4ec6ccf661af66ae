/** Gives `t` the reader's language. config/messages.ts builds the packs of messages that it loads. */
import { type Messages, setupI18n } from "@lingui/core";
import { signal } from "@preact/signals";
import { installTranslator, t, type Values } from "../../core/messages.ts";
import { notify } from "../ui/notices.tsx";
import { type Language, localeFor, nearestLanguage } from "./languages.ts";
import { readPack } from "./own-files.ts";

/** Outside the storage layer, whose notices could not be told before there is a language. */
const CHOICE_KEY = "flotilla/language";
/** Lingui would read `\u202e` in a player's name as an escape, so a non-character stands in for the backslash. */
const BACKSLASH = "\ufdd0";

/** The language on the screen. Whatever calls `t` follows it. */
export const language = signal<Language>("en");

const i18n = setupI18n({ locale: "en", messages: { en: {} } }).setMessagesCompiler((text) => [text]);
const neededPacks = new Set(["first"]);
const requests = new Map<string, Promise<void>>();
let wanted: Language = "en";

/** Loads the first messages, in the language of the address, of Options or of the browser, in that order. */
export function startTranslator(): Promise<void> {
  installTranslator({
    get locale() {
      return localeFor(language.value, navigator.languages);
    },
    translate,
  });
  addEventListener("languagechange", followLanguage);
  return followLanguage();
}

function followLanguage(): Promise<void> {
  const asked = [new URLSearchParams(location.search).get("lang"), storedChoice(), ...navigator.languages];
  wanted = asked.map((tag) => nearestLanguage(tag ?? "")).find(Boolean) ?? "en";
  return loadMessages();
}

export function chooseLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  // Otherwise a reload would undo the choice.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  try {
    localStorage.setItem(CHOICE_KEY, chosen);
  } catch {
    notify(t("This browser cannot remember your language."));
  }
  return loadMessages();
}

/** The build adds a call to each module whose messages are not in the first pack. @public */
export function needPack(pack: string): void {
  neededPacks.add(pack);
}

/** The build wraps each `import()` in this, so that no code runs without its messages. @public */
export async function withMessages<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await loadMessages();
  return module;
}

/** Loads every pack that is needed so far and shows its language, or English if one is missing. */
async function loadMessages(): Promise<void> {
  const [loading, count] = [wanted, neededPacks.size];
  try {
    await Promise.all([...neededPacks].map((pack) => loadPack(loading, pack)));
  } catch (error) {
    if (loading === "en") throw error;
    if (wanted === loading) wanted = "en";
    await loadMessages();
    notify(t("Your language could not be loaded, so the page is in English."));
  }
  if (loading !== wanted || count !== neededPacks.size) return loadMessages();
  if (i18n.locale !== loading) i18n.activate(loading);
  document.documentElement.lang = loading;
  language.value = loading;
}

function loadPack(tag: Language, pack: string): Promise<void> {
  const file = `assets/messages/${tag}.${pack}-${import.meta.env.MESSAGES_VERSION}.json`;
  const load = async (): Promise<void> => {
    try {
      i18n.load(tag, (await readPack(file)) as Messages);
    } catch (error) {
      requests.delete(file);
      throw error;
    }
  };
  if (!requests.has(file)) requests.set(file, load());
  return requests.get(file) as Promise<void>;
}

function translate(id: string, values: Values = {}): string | undefined {
  if (!language.value || !Object.hasOwn(i18n.messages, id)) {
    // A newer server may send an unknown code, but an id is missing only if it is used as its module loads.
    if (/^\d+$/.test(id)) reportError(new Error(`Message ${id} was used before its pack had loaded.`));
    return undefined;
  }
  const guarded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("\\", BACKSLASH) : value,
  ]);
  return i18n._(id, Object.fromEntries(guarded)).replaceAll(BACKSLASH, "\\");
}

function storedChoice(): string | null {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    // Reading the settings will tell the player that storage is blocked.
    return null;
  }
}
