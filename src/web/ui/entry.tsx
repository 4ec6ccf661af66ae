import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { useKeys } from "./use-keys.ts";

interface EntryProps {
  readonly label: string;
  readonly example: string;
  /** The button's text. */
  readonly action: string;
  readonly class: string;
  /** Takes the focus when a letter or digit is typed anywhere on the screen. */
  readonly takesTyping?: boolean;
  /** Says whether the text was used. Otherwise it stays, selected, to be mended or typed over. */
  readonly onEnter: (text: string) => boolean;
}

/** A box for typing a move, for boards whose squares are too small to press with confidence. */
export function Entry({ label, example, action, takesTyping, onEnter, ...look }: EntryProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  useKeys((key) => {
    if (takesTyping && /^\w$/.test(key)) box.current?.focus({ preventScroll: true });
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!box.current) return;
    if (onEnter(box.current.value)) box.current.value = "";
    else box.current.select();
  };
  return (
    <form class={look.class} onSubmit={submit}>
      <label class="caption" for={id}>
        {label}
      </label>
      <input ref={box} id={id} class="input" placeholder={example} autoComplete="off" enterKeyHint="go" />
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
