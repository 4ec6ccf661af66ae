import type { JSX } from "preact";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { t } from "../../../../core/messages.ts";
import { FOCUS_HOME } from "../../../ui/focus.ts";
import { Icon } from "../../../ui/icon.tsx";
import type { WorksheetEditor } from "./editor.ts";
import type { Sinking } from "./worksheet.ts";
import { spanOf } from "./wrecks.ts";

/** The ships afloat, a button for each wreck that takes it away, and the choices where a sinking is in doubt. */
export function ShipList({ editor }: { editor: WorksheetEditor }): JSX.Element {
  const { sheet, sinking } = editor;
  const { afloat } = sheet.position;
  return (
    <>
      {sinking && <OtherReadings editor={editor} sinking={sinking} />}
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
function OtherReadings({
  editor,
  sinking,
}: {
  editor: WorksheetEditor;
  sinking: Sinking;
}): JSX.Element | null {
  const { cell, marked, candidates, likely, apart } = sinking;
  const others = candidates.filter((wreck) => wreck !== likely);
  if (others.length === 0 && !apart) return null;
  const look = likely ? "button" : "button primary";
  return (
    <fieldset
      class="odds-ships"
      aria-label={t("Which ship sank at {square}?", { square: makeCoordinate(cell) })}
    >
      {likely && <p>{t("Or did you mean:")}</p>}
      {others.map((wreck) => (
        <button
          key={spanOf(wreck)}
          type="button"
          class={look}
          onClick={() => editor.change(marked.withWreck(wreck))}
        >
          {spanOf(wreck)}
        </button>
      ))}
      {apart && (
        <button type="button" class="button" onClick={() => editor.change(apart)}>
          {t("{square} is another ship", { square: makeCoordinate(cell) })}
        </button>
      )}
    </fieldset>
  );
}
