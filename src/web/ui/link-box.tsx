import "./link-box.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";

/** A link to pass on, with a button that copies it. */
export function LinkBox({ label, link }: { label: string; link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState("");
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setResult(t("Copied."));
    } catch {
      // A page on a home network has no TLS, and so no clipboard but through the older call.
      setResult(
        document.execCommand("copy") ? t("Copied.") : t("The link is selected. Copy it from the box."),
      );
    }
  };
  return (
    <div class="link-box">
      <input
        ref={box}
        class="input"
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => box.current?.select()}
      />
      <button type="button" class="button primary" onClick={copy}>
        {t("Copy link")}
      </button>
      <p class="muted" role="status">
        {result}
      </p>
    </div>
  );
}
