import type { JSX } from "preact";
import { listingOf } from "../../catalogue/catalogue.ts";
import { t } from "../../core/messages.ts";
import { COORDINATES } from "../../core/naming.ts";
import { type MatchRecord, recordFormat } from "../../core/record.ts";
import { quoted } from "../../core/text.ts";
import { OpenNetwork } from "../online/network-access.tsx";
import { CoordinatesChoice } from "../ui/board/coordinates-choice.tsx";
import { coordinates, setByScreen } from "../ui/board/naming.ts";
import { Choice } from "../ui/choice.tsx";
import { rich } from "../ui/rich.tsx";
import { chooseFile, download } from "./files.ts";
import { LANGUAGE_TAGS, LANGUAGES } from "./languages.ts";
import { OneFileOffer } from "./one-file-offer.tsx";
import { openedFile, refuseFile, withdrawFileRefusal } from "./opened-file.ts";
import { goTo } from "./route.ts";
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
      {!setByScreen.value && (
        <CoordinatesChoice
          options={COORDINATES}
          value={coordinates.value}
          onChange={(chosen) => settings.update({ coordinates: chosen })}
        />
      )}
      {!setByScreen.value && coordinates.value === "quadrants" && (
        <p class="muted">
          {t("Four quadrants need a board of odd size, such as 11. Other boards get pairs.")}
        </p>
      )}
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
        <button type="button" class="button" onClick={andClose(() => goTo("open"))}>
          {t("Open a code")}
        </button>
      </div>
      <OneFileOffer onChosen={close} />
      <OpenNetwork />
    </>
  );
}

function saveToFile(record: MatchRecord): void {
  download(`flotilla-${record.game}.json`, recordFormat.make(record));
}

function openFromFile(): void {
  chooseFile((name, text) => {
    withdrawFileRefusal();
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
