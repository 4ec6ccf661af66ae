import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Grid } from "../../../../core/grid.ts";
import { makePosition, parsePosition } from "../../../../games/battleship/formats/notation.ts";
import { markAt } from "../../../../games/battleship/rules/position.ts";
import { PRESETS, parseFleet } from "../../../../games/battleship/rules/presets.ts";
import { LARGEST_SIZE, lengthsOf, SMALLEST_SIZE } from "../../../../games/battleship/rules/rules.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { openingPosition, worksheet } from "./worksheet.ts";

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);

/** All of a position but its marks, and the ways to start over. */
export function BoardControls(): JSX.Element {
  const { marks, afloat, touching } = worksheet.position;
  const resize = (size: number): void =>
    worksheet.change({ marks: new Grid(size).map((cell) => markAt(marks, cell) ?? "untouched") });
  return (
    <div class="card odds-controls">
      <ShipsAfloat afloat={afloat} />
      <label class="labelled">
        <span class="caption">Board</span>
        <select
          class="input"
          value={marks.length}
          onChange={(event) => resize(Number(event.currentTarget.value))}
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
          onChange={() => worksheet.change({ touching: !touching })}
        />
        Ships may touch
      </label>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-disabled={!worksheet.canUndo}
          onClick={() => worksheet.undo()}
        >
          Undo
        </button>
        <DialogButton title="Position as text" label="As text…">
          {(close) => <PositionText onDone={close} />}
        </DialogButton>
      </div>
      <div class="row">
        {(["Classic", "Sea Battle"] as const).map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            onClick={() => worksheet.change(openingPosition(PRESETS[name]))}
          >
            New {name} board
          </button>
        ))}
      </div>
    </div>
  );
}

function ShipsAfloat({ afloat }: { afloat: readonly number[] }): JSX.Element {
  /** What was typed, and the list that it stands for. It is shown until the list changes some other way. */
  const [typed, setTyped] = useState<{ text: string; refusal?: string; afloat: readonly number[] }>();
  const shown = typed?.afloat === afloat ? typed : { text: afloat.join(" "), refusal: undefined };
  const onInput = (text: string): void => {
    const fleet = parseFleet(text);
    const isEmpty = text.trim() === "";
    if (fleet.ok || isEmpty) worksheet.change({ afloat: fleet.ok ? lengthsOf(fleet.value) : [] });
    setTyped({
      text,
      refusal: fleet.ok || isEmpty ? undefined : fleet.reason,
      afloat: worksheet.position.afloat,
    });
  };
  return (
    <>
      <label class="labelled">
        <span class="caption">Ships afloat, by length</span>
        <input
          class="input"
          value={shown.text}
          aria-invalid={!!shown.refusal}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class="muted refusal" role="alert">
        {shown.refusal}
      </p>
    </>
  );
}

function PositionText({ onDone }: { onDone: () => void }): JSX.Element {
  const [text, setText] = useState(makePosition(worksheet.position));
  const [refusal, setRefusal] = useState("");
  const use = (): void => {
    const position = parsePosition(text);
    if (!position.ok) {
      setRefusal(position.reason);
      return;
    }
    worksheet.change(position.value);
    onDone();
  };
  return (
    <>
      <p class="muted">
        Copy it, or paste another. <kbd>.</kbd> is untried, <kbd>o</kbd> a miss, <kbd>x</kbd> a hit and{" "}
        <kbd>#</kbd> sunk.
      </p>
      <textarea
        class="input position-text"
        aria-label="Position"
        rows={13}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <button type="button" class="button primary" onClick={use}>
        Use this position
      </button>
    </>
  );
}
