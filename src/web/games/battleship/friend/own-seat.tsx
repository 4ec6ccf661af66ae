import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import type { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import { LinkReach } from "../../../online/network-access.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { QrCode } from "../online/invitation.tsx";
import { preferences } from "../preferences.ts";
import { TextForm } from "../room/text-form.tsx";

interface OwnSeatProps {
  readonly server: FoundServer;
  readonly match: LiveMatch;
  readonly onDone: () => void;
}

/** The player's name, and the way to another device. The private link shows only on request, as a friend may be looking. */
export function OwnSeat({ server, match, onDone }: OwnSeatProps): JSX.Element {
  const [isMoving, setMoving] = useState(false);
  const giveName = (text: string): Result<unknown> => {
    const name = match.giveName(text);
    if (!name.ok) return name;
    preferences.update({ name: name.value });
    onDone();
    return name;
  };
  const link = match.privateLink(server.page);
  return isMoving ? (
    <>
      <div class="invitation" tabIndex={-1} ref={focus}>
        <QrCode text={link} />
        <p>
          {t(
            "Open this link on your other device, and play on either. Keep it to yourself: it shows your fleet.",
          )}
        </p>
        <LinkBox label={t("Private link to your seat")} link={link} />
      </div>
      <LinkReach />
    </>
  ) : (
    <>
      <TextForm
        label={t("Your name (optional)")}
        action={t("Save")}
        initial={match.snapshot.names?.you}
        onSubmit={giveName}
      />
      <p class="muted">{t("Your friend sees it here, and in their list of matches.")}</p>
      <button type="button" class="button" onClick={() => setMoving(true)}>
        {t("Play on another device")}
      </button>
    </>
  );
}

function focus(part: HTMLElement | null): void {
  part?.focus();
}
