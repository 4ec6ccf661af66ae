// Passing on a challenge, a review or a result, by the best address known or else as a code.
import "./sharing.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { makeSharedLink, reachOf } from "../../online/shared-link.ts";
import { IS_ONE_FILE } from "../app/own-files.ts";
import { pageAddress } from "../app/route.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { copyFrom, LinkBox } from "../ui/link-box.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { NetworkAccess } from "./network-access.tsx";
import { askServer, foundServer } from "./server.ts";

/** The address for links, once the server has been asked. */
function useLinkPage(): string | undefined {
  const answer = useLoaded(() => askServer());
  return typeof answer === "string" ? pageAddress() : answer && foundServer.value?.page;
}

/** A route's link or code in a box, and who can open it. */
export function SharedLink({ label, route }: { label: string; route: string }): JSX.Element | null {
  const page = useLinkPage();
  if (!page) return null;
  const isCode = reachOf(page) === "nowhere";
  return (
    <>
      <LinkBox
        label={isCode ? t("Code to share") : label}
        link={makeSharedLink(page, route)}
        isCode={isCode}
      />
      <WhoCanOpen page={page} />
    </>
  );
}

function WhoCanOpen({ page }: { page: string }): JSX.Element {
  const reach = reachOf(page);
  return (
    <>
      {reach !== "anywhere" && (
        <p class="muted who-can-open">
          {reach === "network"
            ? t("The link opens on this network alone.")
            : t("No link from here would open for a friend, so this is a code.")}{" "}
          {t("Any copy of Flotilla opens it: choose Options, then Open a code.")}{" "}
          {IS_ONE_FILE && t("You can send your friend this file too.")}
        </p>
      )}
      <NetworkAccess whileClosed={t("A friend on this network can have a link instead.")} />
    </>
  );
}

interface Shared {
  /** Missing while they are worked out. */
  readonly lines?: readonly string[];
  /** Its link or code comes last. */
  readonly route?: string;
}

/** Shows a text, to copy or to pass to the device's share sheet. */
export function ShareButton({
  label,
  isPrimary,
  ...shared
}: Shared & { label: string; isPrimary?: boolean }): JSX.Element {
  return (
    <DialogButton title={label} class={isPrimary ? "button primary" : "button"}>
      {() => <SharedText {...shared} />}
    </DialogButton>
  );
}

function SharedText({ lines, route }: Shared): JSX.Element {
  const page = useLinkPage();
  if (!lines || !page) return <progress aria-label={t("Text to share")} />;
  const hint =
    reachOf(page) === "nowhere" ? [t("In Flotilla, choose Options, then Open a code, and paste this:")] : [];
  const text = [...lines, ...(route ? [...hint, makeSharedLink(page, route)] : [])].join("\n");
  return (
    <>
      <TextToCopy text={text} />
      {route && <WhoCanOpen page={page} />}
    </>
  );
}

function TextToCopy({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; isDone: boolean }>();
  const hasSheet = "share" in navigator;
  const copy = async (): Promise<void> => {
    if (box.current) setCopied({ text, isDone: await copyFrom(box.current) });
  };
  const share = (): void => {
    navigator.share({ text }).catch((error: unknown) => {
      // A player who closes the sheet has changed their mind. Any other failure leaves the clipboard.
      if (!(error instanceof DOMException && error.name === "AbortError")) void copy();
    });
  };
  useEffect(() => {
    if (!hasSheet) void copy();
  }, []);
  return (
    <>
      <textarea
        ref={box}
        class="input shared-text"
        readOnly
        aria-label={t("Text to share")}
        rows={text.split("\n").length + 1}
        value={text}
      />
      <div class="row">
        {hasSheet && (
          <button type="button" class="button primary" onClick={share}>
            {t("Send by an app")}
          </button>
        )}
        <button type="button" class={hasSheet ? "button" : "button primary"} onClick={copy}>
          {t("Copy")}
        </button>
        <p role="status" class="shared-status">
          {copied?.text === text &&
            (copied.isDone
              ? t("Copied. Paste it into a message to a friend.")
              : t("The text is selected. Copy it from the box."))}
        </p>
      </div>
    </>
  );
}
