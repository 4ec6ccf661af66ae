import "./naming-pad.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { makePoint, type Plane, type Point, parsePoint } from "../../../../core/naming.ts";
import { slipOf, tellSlip } from "../../../../games/battleship/naming/slips.ts";
import { announce } from "../../../ui/announcer.tsx";
import { cellArea, Markers } from "../../../ui/board/marks.tsx";
import { setByScreen } from "../../../ui/board/naming.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { playSound, REFUSED } from "../../../ui/sound.ts";
import type { ShotPicker, Unnamed } from "../battle/shot-picker.ts";

const KEYS = [..."01234−56789,"];
const LONGEST_TEXT = 12;
/** After so many wrong names the right one is told, so that nobody is stuck. */
const SLIPS_BEFORE_TELLING = 2;

interface PadProps {
  readonly picker: ShotPicker;
  readonly unnamed: Unnamed;
}

/** Asks for the name of the chosen point. A wrong name costs no turn. */
export function NamingPad({ picker, unnamed }: PadProps): JSX.Element {
  const { plane, cell, wrongNames } = unnamed;
  const box = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();

  useLayoutEffect(() => {
    const [input, square] = [box.current, document.activeElement];
    if (!input) return undefined;
    input.value = "";
    input.focus({ preventScroll: true });
    setRefusal(undefined);
    // A keyboard goes on from the point that it chose.
    return () => {
      if (square instanceof HTMLElement && input.form?.contains(document.activeElement))
        square.focus({ preventScroll: true });
    };
  }, [cell]);

  const refuse = (reason: string): void => {
    setRefusal(reason);
    announce(reason);
    playSound(REFUSED);
  };

  const judge = (named: Point): void => {
    const chosen = plane.pointAt(cell);
    const slip = slipOf(chosen, named);
    if (!slip) {
      setRefusal(undefined);
      // Out of turn the name stays, to be sent again.
      if (picker.confirm(cell)) setByScreen.value?.onNamed?.(undefined);
      return;
    }
    setByScreen.value?.onNamed?.(slip);
    picker.noteWrongName(named);
    edit(() => "");
    const isStuck = wrongNames.length + 1 >= SLIPS_BEFORE_TELLING;
    const sentences = [tellWrongName(plane, named), tellSlip(slip, chosen, named)];
    if (isStuck) sentences.push(t("Your point is {point}.", { point: unbrokenName(chosen) }));
    refuse(sentences.join(" "));
  };

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const named = parsePoint(box.current?.value ?? "");
    if (named.ok) judge(named.value);
    else refuse(t("Give two numbers with a comma between them: x, then y."));
  };

  const edit = (change: (text: string) => string): void => {
    if (box.current) box.current.value = change(box.current.value).slice(0, LONGEST_TEXT);
  };
  const keyFor = (key: string): JSX.Element => (
    <button
      key={key}
      type="button"
      class="button"
      aria-label={{ "−": t("Minus"), ",": t("Comma") }[key]}
      onClick={() => edit((text) => text + (key === "," ? ", " : key))}
    >
      {key}
    </button>
  );

  return (
    <form
      class="naming-pad card"
      aria-label={t("Name your point")}
      onSubmit={onSubmit}
      onKeyDown={(event) => event.key === "Escape" && picker.letGo()}
    >
      <p class={refusal ? "refusal" : undefined}>{refusal ?? t("Name your point: first x, then y.")}</p>
      <IconButton icon="close" label={t("Choose another point")} onClick={() => picker.letGo()} />
      <div class="naming-answer" translate={false}>
        <span aria-hidden="true">(</span>
        {/* A phone's own keypad has no minus sign, and would cover the board. */}
        <input
          ref={box}
          class="input"
          inputMode="none"
          autoComplete="off"
          maxLength={LONGEST_TEXT}
          placeholder="x, y"
          aria-label={t("Name your point")}
        />
        <span aria-hidden="true">)</span>
      </div>
      <button type="submit" class="button primary">
        {picker.isMarking ? t("square|Aim") : t("Fire")}
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the box, for Enter */}
      <div class="naming-keys" onMouseDown={(event) => event.preventDefault()}>
        {KEYS.map(keyFor)}
        <button
          type="button"
          class="button erase"
          aria-label={t("Erase")}
          onClick={() => edit((text) => text.trimEnd().slice(0, -1))}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5h13v14H9l-7-7zm3 4 6 6m0-6-6 6" />
          </svg>
        </button>
      </div>
    </form>
  );
}

/** A name that is split over two lines is hard for a learner to read. */
function unbrokenName(point: Point): string {
  return makePoint(point).replace(" ", "\u00a0");
}

function tellWrongName(plane: Plane, named: Point): string {
  const point = unbrokenName(named);
  return plane.cellAt(named)
    ? t("{point} is another point.", { point })
    : t("{point} is off the board.", { point });
}

/** Goes inside a `Board`: the chosen point, and after a slip the way to it from the origin and the point that was named. */
export function ChosenPoint({ unnamed: { plane, cell, wrongNames } }: { unnamed: Unnamed }): JSX.Element {
  const named = wrongNames.at(-1);
  const other = named && plane.cellAt(named);
  const { origin, size } = plane;
  return (
    <>
      {named && (
        <svg class="way-to-point" viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
          <path d={`M${origin.column} ${origin.row}H${cell.column}V${cell.row}`} />
        </svg>
      )}
      {named && other && (
        <div key={named} class="on-board named-point" style={cellArea(other)} aria-hidden="true">
          <b class={sideForLabel(other, cell, size)} translate={false}>
            {makePoint(named)}
          </b>
        </div>
      )}
      <Markers kind="gunsight" cells={[cell]} />
    </>
  );
}

/** A label stays on the board, and clear of the chosen point. */
function sideForLabel(named: Cell, chosen: Cell, size: number): string {
  const isBelow = named.row === 0 || (chosen.row < named.row && named.row < size - 1);
  const along = named.column === 0 ? "start" : named.column === size - 1 ? "end" : "";
  return `${isBelow ? "below" : "above"} ${along}`;
}
