import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { makeRoomLink } from "../../../../online/link.ts";
import { type RoomReport, spacedCode } from "../../../../online/room.ts";
import { LinkReach } from "../../../online/network-access.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { QrCode } from "../online/invitation.tsx";

/** The code, where to type it, and the link as a QR code. */
export function WayIn({
  server,
  room: { code = "", isLocked },
}: {
  server: FoundServer;
  room: RoomReport;
}): JSX.Element {
  const link = makeRoomLink({ page: server.page, code });
  // A browser that is given no scheme tries both.
  const [page, route] = link.replace(/^https?:\/\/|\/\d+$/g, "").split("#");
  return (
    <div class={isLocked ? "way-in locked" : "way-in"}>
      <QrCode text={link} />
      <p class="room-address">
        <span>{isLocked ? t("Locked: no new players") : t("Scan, or type the code at")}</span>{" "}
        <b translate={false}>
          {page}
          <wbr />#{route}
        </b>
      </p>
      <p class="room-code">
        <span class="visually-hidden">{t("Room code")} </span>
        {spacedCode(code)}
      </p>
    </div>
  );
}

export function InviteButton({ server, room }: { server: FoundServer; room: RoomReport }): JSX.Element {
  return (
    <DialogButton title={t("Invite players")} label={t("Invite")}>
      {() => (
        <>
          <WayIn server={server} room={room} />
          <LinkBox
            label={t("Link to this room")}
            link={makeRoomLink({ page: server.page, code: room.code })}
          />
          <LinkReach />
        </>
      )}
    </DialogButton>
  );
}
