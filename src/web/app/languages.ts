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

/** Ours for a tag such as `pt-PT` or `DE_at`, whatever its region or script. */
export function nearestLanguage(tag: string): Language | undefined {
  const baseOf = (text: string): string | undefined => text.trim().toLowerCase().split(/[-_]/, 1)[0];
  return LANGUAGE_TAGS.find((language) => baseOf(language) === baseOf(tag));
}
