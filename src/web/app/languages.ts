/** Each language of the page under its own name. Its tag names its folder in translations/. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  "pt-BR": "Português (Brasil)",
  ru: "Русский",
  "zh-Hans": "简体中文",
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

const LANGUAGE_SCRIPT_REGION = /^([a-z]{2})(?:[-_]([a-z]{4})(?![a-z]))?(?:[-_]([a-z]{2}|\d{3})(?![a-z]))?/i;

/** Ours for a tag such as `pt-PT` or `DE_at`, whatever its region or script. */
export function nearestLanguage(tag: string): Language | undefined {
  const baseOf = (text: string): string | undefined =>
    text
      .trim()
      .toLowerCase()
      .split(/[-_.@]/, 1)[0];
  return LANGUAGE_TAGS.find((language) => baseOf(language) === baseOf(tag));
}

/** The first of a browser's tags that is in this language, for its region tells how dates and numbers are written. */
export function localeFor(language: Language, tags: readonly string[]): string {
  const tag = tags.find((tag) => nearestLanguage(tag) === language) ?? language;
  // `Intl` throws on what some systems add to a tag, as in `en-US@posix`.
  const [, base = language, ...rest] = LANGUAGE_SCRIPT_REGION.exec(tag.trim()) ?? [];
  return [base, ...rest].filter(Boolean).join("-");
}
