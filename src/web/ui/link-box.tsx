import "./link-box.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";

/** A link or a code to pass on, with a button that copies it. */
export function LinkBox({
  label,
  link,
  isCode,
}: {
  label: string;
  link: string;
  isCode?: boolean;
}): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState("");
  const copy = async (): Promise<void> => {
    const isCopied = box.current && (await copyFrom(box.current));
    setResult(isCopied ? t("Copied.") : t("The text is selected. Copy it from the box."));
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
        {isCode ? t("Copy code") : t("Copy link")}
      </button>
      <p class="muted" role="status">
        {result}
      </p>
    </div>
  );
}

/** Selects a box's text, and tells whether it could be put on the clipboard. */
export async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page on a home network has no TLS, and so no clipboard but through the older call.
    return document.execCommand("copy");
  }
}
