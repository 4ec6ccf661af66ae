import type { JSX } from "preact";
import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { Choice } from "../ui/choice.tsx";
import { rich } from "../ui/rich.tsx";
import { LANGUAGE_TAGS, LANGUAGES } from "./languages.ts";
import { openFromFile, saveToFile } from "./saved-games.ts";
import { settings, THEMES } from "./settings.ts";
import { chooseLanguage, language } from "./translator.ts";

export function Options({ record, close }: { record?: MatchRecord; close: () => void }): JSX.Element {
  const andClose = (act: () => void) => (): void => {
    close();
    act();
  };
  return (
    <>
      <Choice
        legend={t("Language")}
        options={LANGUAGE_TAGS}
        labelOf={(tag) => <span lang={tag}>{LANGUAGES[tag]}</span>}
        value={language.value}
        onChange={(tag) => void chooseLanguage(tag)}
      />
      <Choice
        legend={t("Theme")}
        options={THEMES}
        labelOf={(theme) =>
          ({ auto: t("theme|Auto"), light: t("theme|Light"), dark: t("theme|Dark") })[theme]
        }
        value={settings.value.theme}
        onChange={(theme) => settings.update({ theme })}
      />
      <p>
        {rich(
          "Games are saved on this device as you play, in your <link>history</link>. A file takes one to another device, or to the terminal.",
          { link: (text) => <a href="#/history">{text}</a> },
        )}
      </p>
      <div class="row">
        {record && (
          <button type="button" class="button" onClick={andClose(() => saveToFile(record))}>
            {t("Save to a file")}
          </button>
        )}
        <button type="button" class="button" onClick={andClose(openFromFile)}>
          {t("Open a saved game")}
        </button>
      </div>
    </>
  );
}
