import "./sharing.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { destinationOf } from "../../online/shared-link.ts";
import { Frame } from "../app/frame.tsx";

/** `#/open` takes a code, or a link from any other copy of Flotilla. */
export function OpenScreen(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const open = (event: Event): void => {
    event.preventDefault();
    const destination = destinationOf(box.current?.value ?? "");
    if (destination.ok) location.assign(destination.value);
    else box.current?.focus();
    setRefusal(destination.ok ? undefined : destination.reason);
  };
  return (
    <Frame title={t("Open a code")}>
      <form class="card lone open-code" onSubmit={open}>
        <label for="code">{t("Paste the code, the link or the whole message that you were sent.")}</label>
        <textarea
          ref={box}
          id="code"
          class="input shared-text"
          rows={3}
          spellcheck={false}
          autoCapitalize="off"
          aria-invalid={refusal !== undefined}
          aria-describedby="code-refusal"
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && open(event)}
        />
        <button type="submit" class="button primary">
          {t("code|Open")}
        </button>
        <p id="code-refusal" class="refusal" role="alert">
          {refusal}
        </p>
      </form>
    </Frame>
  );
}
