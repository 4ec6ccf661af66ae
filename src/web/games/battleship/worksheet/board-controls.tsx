import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { t } from "../../../../core/messages.ts";
import { squareName } from "../../../../games/battleship/formats/board-labels.ts";
import { makePosition, parseLabelledPosition } from "../../../../games/battleship/formats/notation.ts";
import { PRESETS } from "../../../../games/battleship/rules/presets.ts";
import { LARGEST_SIZE, lengthsOf, SMALLEST_SIZE } from "../../../../games/battleship/rules/rules.ts";
import { parseFleet } from "../../../../games/battleship/rules/rules-text.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { notify } from "../../../ui/notices.tsx";
import type { WorksheetEditor } from "./editor.ts";
import { Worksheet } from "./worksheet.ts";

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);

interface Props {
  readonly editor: WorksheetEditor;
}

/** The rules of the real game, and the ways to start over. */
export function BoardControls({ editor }: Props): JSX.Element {
  const { sheet } = editor;
  const { marks, touching } = sheet;
  return (
    <div class="card odds-controls">
      <FleetInput editor={editor} />
      <label class="labelled">
        <span class="caption">{t("Board")}</span>
        <select
          class="input"
          value={marks.length}
          onChange={(event) => editor.change(sheet.resized(Number(event.currentTarget.value)))}
        >
          {[...new Set([marks.length, ...SIZES].sort((one, other) => one - other))].map((size) => (
            <option key={size} value={size}>
              {size}×{size}
            </option>
          ))}
        </select>
      </label>
      <label class="row">
        <input
          type="checkbox"
          checked={touching}
          onChange={() => editor.change(sheet.withTouching(!touching))}
        />
        {t("Ships may touch")}
      </label>
      <div class="row">
        <button type="button" class="button" onClick={() => editor.change(Worksheet.empty(PRESETS.Classic))}>
          {t("New Classic board")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => editor.change(Worksheet.empty(PRESETS["Sea Battle"]))}
        >
          {t("New Sea Battle board")}
        </button>
        <DialogButton title={t("Position as text")} label={t("As text…")}>
          {(close) => <PositionText editor={editor} onDone={close} />}
        </DialogButton>
      </div>
    </div>
  );
}

function FleetInput({ editor }: Props): JSX.Element {
  const { sheet } = editor;
  /** What is being typed. It is shown until the fleet changes. */
  const [typed, setTyped] = useState<{ text: string; refusal?: string; over: readonly number[] }>();
  const shown = typed?.over === sheet.fleet ? typed : { text: sheet.fleet.join(" "), refusal: undefined };
  const use = (text: string): void => {
    const fleet = parseFleet(text);
    const changed = fleet.ok ? sheet.withFleet(lengthsOf(fleet.value)) : fleet;
    setTyped(changed.ok ? undefined : { text, refusal: changed.reason, over: sheet.fleet });
    if (changed.ok) editor.change(changed.value);
  };
  return (
    <>
      <label class="labelled">
        <span class="caption">{t("Whole fleet")}</span>
        <input
          class="input"
          value={shown.text}
          aria-invalid={!!shown.refusal}
          onInput={(event) => setTyped({ text: event.currentTarget.value, over: sheet.fleet })}
          onChange={(event) => use(event.currentTarget.value)}
        />
      </label>
      <p class="muted refusal" role="alert">
        {shown.refusal}
      </p>
    </>
  );
}

function PositionText({ editor, onDone }: Props & { onDone: () => void }): JSX.Element {
  const [text, setText] = useState(makePosition(editor.sheet.position));
  const [refusal, setRefusal] = useState("");
  const use = (): void => {
    const read = parseLabelledPosition(text);
    const sheet = read.ok ? editor.sheet.withPosition(read.value.position) : read;
    setRefusal(sheet.ok ? "" : sheet.reason);
    if (!read.ok || !sheet.ok) return;
    editor.change(sheet.value);
    if (read.value.readings.length > 0) notify(read.value.readings.join(" "));
    const sample = { row: 0, column: 1 };
    const names = { theirs: squareName(read.value.labels, sample), ours: makeCoordinate(sample) };
    if (names.theirs !== names.ours)
      notify(t("This page labels the board in its own way: your {theirs} is {ours} here.", names));
    onDone();
  };
  return (
    <>
      <p class="muted">
        {t("Copy it, or paste another.")}{" "}
        {t("Use . for untried, o for a miss, x for a hit and # for a sunk ship.")}
      </p>
      <textarea
        class="input position-text"
        aria-label={t("Position")}
        rows={13}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <button type="button" class="button primary" onClick={use}>
        {t("Use this position")}
      </button>
    </>
  );
}
