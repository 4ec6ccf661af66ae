import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import type { RoomMember, RoomReport } from "../../../../online/room.ts";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { Confirmation } from "../online/match-buttons.tsx";
import type { ShownRoom } from "./shown-room.ts";
import { TextForm } from "./text-form.tsx";

export function HostButtons({ shown, room }: { shown: ShownRoom; room: RoomReport }): JSX.Element {
  const { phase, isLocked, you } = room;
  return (
    <>
      {phase === "gathering" && (
        <button type="button" class="button primary start" onClick={() => shown.act({ type: "start" })}>
          {t("room|Start")}
        </button>
      )}
      {!you && phase !== "finishing" && (
        <DialogButton title={t("Play too")}>
          {() => (
            <>
              <p>
                {t(
                  "Your games open on this screen. To keep the standings in sight, join from another device instead.",
                )}
              </p>
              <TextForm
                label={t("Your name")}
                action={t("Join")}
                onSubmit={(name) => shown.visit.act({ type: "join", name })}
              />
            </>
          )}
        </DialogButton>
      )}
      {phase !== "finishing" && (
        <button type="button" class="button" onClick={() => shown.act({ type: "lock", isLocked: !isLocked })}>
          {isLocked ? t("Unlock") : t("Lock")}
        </button>
      )}
      <DialogButton title={t("End this room?")} label={t("End room")}>
        {(close) => (
          <>
            <p>
              {t("Games that are under way stop at once, and hits decide them. Everyone sees the podium.")}
            </p>
            <Confirmation
              no={t("Play on")}
              yes={t("Yes, end it")}
              close={close}
              onYes={() => shown.act({ type: "end" })}
            />
          </>
        )}
      </DialogButton>
    </>
  );
}

/** Where the host renames or removes one player. */
export function MemberDialog(props: { shown: ShownRoom; player: RoomMember; onClosed(): void }): JSX.Element {
  const { shown, player, onClosed } = props;
  const [isRemoving, setRemoving] = useState(false);
  const rename = async (name: string, close: () => void): Promise<Result<unknown>> => {
    const renamed = await shown.visit.act({ type: "rename", player: player.id, name });
    if (renamed.ok) close();
    return renamed;
  };
  return (
    <Dialog title={t("Rename or remove a player")} onClosed={onClosed}>
      {(close) =>
        isRemoving ? (
          <>
            <p role="alert">
              {t(
                "{name} will leave the standings, and lose any game that is under way. This cannot be undone.",
                { name: player.name },
              )}
            </p>
            <Confirmation
              no={t("Keep this player")}
              yes={t("Yes, remove")}
              close={close}
              onYes={() => shown.act({ type: "remove", player: player.id })}
            />
          </>
        ) : (
          <>
            <TextForm
              label={t("player|Name")}
              action={t("Rename")}
              initial={player.name}
              onSubmit={(name) => rename(name, close)}
            />
            <div class="row">
              <button type="button" class="button" onClick={() => setRemoving(true)}>
                {t("Remove from the room")}
              </button>
            </div>
          </>
        )
      }
    </Dialog>
  );
}
