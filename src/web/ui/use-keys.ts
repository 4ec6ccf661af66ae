import { useLayoutEffect } from "preact/hooks";

/** Hears each fresh press of a key, unless it has a modifier or belongs to a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
      if (!event.repeat && !hasModifier && !document.querySelector("dialog[open]")) onKey(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKey]);
}
