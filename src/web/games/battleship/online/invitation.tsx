import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../../../core/messages.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { makeLink } from "../../../../online/link.ts";
import { LinkReach } from "../../../online/network-access.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { rich } from "../../../ui/rich.tsx";

interface InvitationProps {
  readonly server: FoundServer;
  readonly matchToken: string;
  readonly onDone: () => void;
  /** More buttons for the last row. */
  readonly children: ComponentChildren;
}

/** The link to a match, as text and as a QR code, and how far it reaches. */
export function Invitation({ server, matchToken, onDone, children }: InvitationProps): JSX.Element {
  const link = makeLink({ page: server.page, matchToken });
  return (
    <>
      <div class="invitation">
        <QrCode text={link} />
        <p>
          {t(
            "Send this link, or let your friend scan the code. The first person to open it takes the other seat.",
          )}
        </p>
        <LinkBox label={t("Link to this match")} link={link} />
      </div>
      <div class="row invitation-buttons">
        {children}
        <button type="button" class="button" onClick={onDone}>
          {t("Go to my fleet")}
        </button>
      </div>
      <LinkReach />
      <p class="muted">
        {rich("Not free at the same time? <link>Send a challenge</link> instead.", {
          link: (text) => <a href="#/challenge">{text}</a>,
        })}
      </p>
    </>
  );
}

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => drawCode(text), [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
      <path d={path} />
    </svg>
  );
}

function drawCode(text: string): { size: number; path: string } {
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: modules.join("") };
}
