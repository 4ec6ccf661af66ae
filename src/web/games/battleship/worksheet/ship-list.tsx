import type { JSX } from "preact";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { t } from "../../../../core/messages.ts";
import { FOCUS_HOME } from "../../../ui/focus.ts";
import { Icon } from "../../../ui/icon.tsx";
import type { Question, WorksheetEditor } from "./editor.ts";
import { spanOf } from "./wrecks.ts";

/** The ships afloat, a button for each wreck that takes it away, and the choices where a sinking is in doubt. */
export function ShipList({ editor }: { editor: WorksheetEditor }): JSX.Element {
  const { sheet, question } = editor;
  const { afloat } = sheet.position;
  return (
    <>
      {question && <Choices editor={editor} question={question} />}
      <div class="odds-ships">
        <p aria-live="polite" {...FOCUS_HOME}>
          {afloat.length > 0 ? t("Afloat: {lengths}", { lengths: afloat.join(" ") }) : t("No ship is afloat")}
        </p>
        {sheet.wrecks.map((wreck) => (
          <button
            key={spanOf(wreck)}
            type="button"
            class="button"
            aria-label={t("Remove the wreck at {squares}", { squares: spanOf(wreck) })}
            onClick={() => editor.change(sheet.withoutWreck(wreck))}
          >
            {spanOf(wreck)}
            <Icon name="close" />
          </button>
        ))}
      </div>
    </>
  );
}

/** Beside the board and not in a dialog, since the answer is read off the board. */
function Choices({ editor, question }: { editor: WorksheetEditor; question: Question }): JSX.Element {
  const { cell, choices, isOpen } = question;
  return (
    <fieldset
      class="odds-ships"
      aria-label={t("Which ship sank at {square}?", { square: makeCoordinate(cell) })}
    >
      {!isOpen && <p>{t("Or did you mean:")}</p>}
      {choices.map((wreck) => (
        <button
          key={spanOf(wreck)}
          type="button"
          class={isOpen ? "button primary" : "button"}
          onClick={() => editor.change(editor.sheet.withWreck(wreck))}
        >
          {spanOf(wreck)}
        </button>
      ))}
    </fieldset>
  );
}
