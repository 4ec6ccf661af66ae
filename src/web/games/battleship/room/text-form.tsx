import "./text-form.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Result } from "../../../../core/result.ts";

/** Far more than any name, title or code. What is too long for its purpose is refused in words, never cut. */
export const LONGEST_TYPED = 1000;

interface TextFormProps {
  readonly label: string;
  /** The button's text. */
  readonly action: string;
  readonly initial?: string;
  readonly initialRefusal?: string;
  readonly isNumber?: boolean;
  readonly onSubmit: (text: string) => Result<unknown> | Promise<Result<unknown>>;
}

/** One box and its button. Text that is refused stays, with the reason under it. */
export function TextForm({
  label,
  action,
  initial,
  initialRefusal,
  isNumber,
  onSubmit,
}: TextFormProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const [refusal, setRefusal] = useState(initialRefusal);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setRefusal(undefined);
    const done = await onSubmit(box.current?.value ?? "");
    if (done.ok) return;
    setRefusal(done.reason);
    box.current?.focus();
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <label class="caption" for={id}>
        {label}
      </label>
      <input
        ref={box}
        id={id}
        class="input"
        defaultValue={initial}
        dir="auto"
        maxLength={LONGEST_TYPED}
        inputMode={isNumber ? "numeric" : "text"}
        enterKeyHint="go"
        autoComplete="off"
        spellcheck={false}
        aria-invalid={refusal !== undefined}
        aria-describedby={`${id}-refusal`}
      />
      <button type="submit" class="button primary">
        {action}
      </button>
      <p id={`${id}-refusal`} class="refusal" role="alert">
        {refusal}
      </p>
    </form>
  );
}
