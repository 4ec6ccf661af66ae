import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../core/grid.ts";
import { type Naming, Plane } from "../../../core/naming.ts";
import { announce } from "../announcer.tsx";
import { playSound, REFUSED } from "../sound.ts";
import { isForGame, shortcutOf } from "../use-keys.ts";
import { cellArea } from "./marks.tsx";

/** Room for any square, and for a slip or two. */
const LONGEST_TEXT = 12;
const MARK_OF_POINT = /^[-−(),;|/]$/;

/** Lets the player type a square, such as `e5` or `-2,3`, and choose it with Enter, wherever the focus is. */
export function TypedSquare({
  naming,
  onChoose,
}: {
  naming: Naming;
  onChoose: (cell: Cell) => void;
}): JSX.Element {
  // Keys can come faster than the screen is drawn, so the listeners go by `typed` and not by `shown`.
  const typed = useRef("");
  const [shown, setShown] = useState({ text: "", refusal: "" });
  const show = (text: string, refusal = ""): void => {
    typed.current = text;
    if (text || refusal || shown.text || shown.refusal) setShown({ text, refusal });
  };

  const choose = (): void => {
    const cell = naming.parse(typed.current);
    show("", cell.ok ? "" : cell.reason);
    if (cell.ok) {
      onChoose(cell.value);
    } else {
      announce(cell.reason);
      playSound(REFUSED);
    }
  };

  /** The first character comes here last, so that a shortcut can claim it. */
  const begin = (event: KeyboardEvent): void => {
    const character = characterOf(event, naming);
    if (!isForGame(event) || event.defaultPrevented) return;
    const isStart =
      /^[\p{L}\p{Nd}]$/u.test(character) || (naming instanceof Plane && MARK_OF_POINT.test(character));
    show(isStart ? character : "");
    if (isStart) event.preventDefault();
  };

  /** The other keys come here first, so that Enter does not also press whatever has the focus. */
  const goOn = (event: KeyboardEvent): void => {
    const [text, character] = [typed.current, characterOf(event, naming)];
    if (!text || !isForGame(event)) return;
    if (character === "Enter") choose();
    else if (character === "Backspace") show(text.slice(0, -1));
    else if (character.length === 1) show((text + character).slice(0, LONGEST_TEXT));
    else {
      // An arrow, Tab or Escape gives up the typing, and then does what it always does.
      if (character !== "Shift") show("");
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("keydown", begin, { signal });
    addEventListener("keydown", goOn, { signal, capture: true });
    addEventListener("pointerdown", () => show(""), { signal });
    return () => listeners.abort();
  });

  const aim = naming.parse(shown.text);
  return (
    <>
      {aim.ok && <div class="on-board typed-aim" style={cellArea(aim.value)} />}
      {(shown.text || shown.refusal) && (
        <p class="typed-square" aria-hidden="true">
          {shown.refusal || <b translate={false}>{shown.text.toUpperCase()} ↵</b>}
        </p>
      )}
    </>
  );
}

/** A letter stays as it was typed: a Cyrillic В looks like B, and is neither the second letter nor on B's key. */
function characterOf(event: KeyboardEvent, naming: Naming): string {
  // Brackets and the minus sign share their keys with digits on many keyboards.
  if (naming instanceof Plane && MARK_OF_POINT.test(event.key)) return event.key;
  return event.code.startsWith("Digit") ? shortcutOf(event) : event.key;
}
