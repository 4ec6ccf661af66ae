import type { ComponentChildren, JSX } from "preact";
import { encode } from "uqr";
import type { FoundServer } from "../../../../online/discovery.ts";
import { makeLink } from "../../../../online/link.ts";
import { LinkBox } from "../../../ui/link-box.tsx";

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
      <p>
        Send this link, or let your friend scan the code. The first person to open it takes the other seat.
      </p>
      <QrCode text={link} />
      <LinkBox label="Link to this match" link={link} />
      {server.isLocalOnly && (
        <p class="reach">
          <b>This link works on this computer alone</b>, in another browser or a private window.{" "}
          {server.loopback ? (
            <>
              To open it to your home network, start Flotilla again with{" "}
              <code>npm start -- --host 0.0.0.0</code> or <code>flotilla web --host 0.0.0.0</code>, and
              reload.
            </>
          ) : (
            "This computer is on no network."
          )}
        </p>
      )}
      <div class="row invitation-buttons">
        {children}
        <button type="button" class="button" onClick={onDone}>
          Go to my fleet
        </button>
      </div>
    </>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={modules.join("")} />
    </svg>
  );
}
