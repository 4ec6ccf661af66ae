import { useLayoutEffect } from "preact/hooks";
import { plainText } from "../../core/typed.ts";

/** Hears each fresh press of a key that is meant for the game. It hears it before a board takes it for typing. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (isForGame(event)) onKey(shortcutOf(event), event);
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [onKey]);
}

/** False for a key that is held down, has a modifier, or belongs to a dialog or a box to type in. */
export function isForGame({ repeat, altKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof Element &&
    target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])");
  return !(repeat || altKey || ctrlKey || metaKey || isTyping || document.querySelector("dialog[open]"));
}

/** A key's name, with letters in lower case. A digit, and a letter on a keyboard that is not Latin, go by the key's place. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isByPlace = code.startsWith("Digit") || /[^ -~]/.test(key);
  const name = isByPlace && place ? place : plainText(key) || key;
  return name.length === 1 ? name.toLowerCase() : name;
}
