import "./share-button.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { Dialog } from "./dialog.tsx";
import { copyFrom } from "./link-box.tsx";

interface ShareButtonProps {
  readonly label: string;
  /** Missing while they are worked out. A press meanwhile shares them as soon as they are there. */
  readonly lines?: readonly string[];
  readonly isPrimary?: boolean;
}

/** Passes a text to the device's share sheet. Where there is none, it copies the text and shows what it copied. */
export function ShareButton({ label, lines, isPrimary }: ShareButtonProps): JSX.Element {
  const [state, setState] = useState<"idle" | "waiting" | "copying">("idle");
  const text = lines?.join("\n");
  const share = async (): Promise<void> => {
    if (!text) return setState("waiting");
    if (!navigator.share) return setState("copying");
    setState("idle");
    try {
      await navigator.share({ text });
    } catch (error) {
      // A player who closes the sheet has changed their mind. Any other failure leaves the clipboard.
      if (!(error instanceof DOMException && error.name === "AbortError")) setState("copying");
    }
  };
  useEffect(() => {
    if (state === "waiting" && text) void share();
  });
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-busy={state === "waiting"}
        onClick={share}
      >
        {label}
      </button>
      {state === "copying" && text && (
        <Dialog title={label} onClosed={() => setState("idle")}>
          {() => <CopiedText text={text} />}
        </Dialog>
      )}
    </>
  );
}

function CopiedText({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  useEffect(() => {
    if (box.current) void copyFrom(box.current).then(setCopied);
  }, []);
  return (
    <>
      <p role="status" class="shared-status">
        {isCopied !== undefined &&
          (isCopied
            ? t("Copied. Paste it into a message to a friend.")
            : t("The text is selected. Copy it from the box."))}
      </p>
      <textarea
        ref={box}
        class="input shared-text"
        readOnly
        aria-label={t("Text to share")}
        rows={text.split("\n").length + 1}
        value={text}
      />
    </>
  );
}
