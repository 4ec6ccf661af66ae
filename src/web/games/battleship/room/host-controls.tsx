import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { parseClaim, type RoomMember } from "../../../../online/room.ts";
import { pushPageState } from "../../../app/route.ts";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { onFirstClick } from "../../../ui/double-clicks.ts";
import { Confirmation } from "../online/match-buttons.tsx";
import { CsvButton } from "./csv-button.tsx";
import { QuestionButton } from "./race/class-question.tsx";
import type { RoomProps, ShownRoom } from "./shown-room.ts";
import { TextForm } from "./text-form.tsx";

/** What the host leads the lesson with. These come first in the row. */
export function LessonButtons({ shown, room }: RoomProps): JSX.Element {
  const { phase, isPaused, settings } = room;
  const isOpen = phase === "gathering" || phase === "running";
  return (
    <>
      {phase === "gathering" && (
        <button type="button" class="button primary start" onClick={() => shown.act({ type: "start" })}>
          {t("room|Start")}
        </button>
      )}
      {isOpen && settings.format === "race" && <QuestionButton shown={shown} room={room} />}
      {phase === "running" && (
        <button
          type="button"
          class={isPaused ? "button primary" : "button"}
          onClick={onFirstClick(() => shown.act({ type: "pause", isPaused: !isPaused }))}
        >
          {isPaused ? t("room|Go on") : t("Pause")}
        </button>
      )}
      {room.games.length > 0 && (
        <button
          type="button"
          class={phase === "ended" ? "button primary" : "button"}
          onClick={() => pushPageState({ isAtReport: true })}
        >
          {t("room|Report")}
        </button>
      )}
    </>
  );
}

export function HostButtons({ shown, room }: RoomProps): JSX.Element {
  const { phase, isLocked, you } = room;
  const moveControls = (
    <DialogButton title={t("Move the controls to another device")} label={t("Move controls")}>
      {(close) => (
        <>
          <p>{t("This screen goes on showing the room, with no controls.")}</p>
          <HandOverForm shown={shown} close={close} />
        </>
      )}
    </DialogButton>
  );
  if (phase === "ended") {
    return (
      <>
        {moveControls}
        <a class="button" href="#/room">
          {t("Make another room")}
        </a>
      </>
    );
  }
  return (
    <>
      {room.games.length > 0 && <CsvButton shown={shown} room={room} />}
      {!you && (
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
      <button
        type="button"
        class="button"
        onClick={onFirstClick(() => shown.act({ type: "lock", isLocked: !isLocked }))}
      >
        {isLocked ? t("Unlock") : t("Lock")}
      </button>
      {moveControls}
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

/** Without a player, it is the host's own role that moves. */
function HandOverForm(props: { shown: ShownRoom; player?: number; close(): void }): JSX.Element {
  const { shown, player, close } = props;
  const handOver = async (text: string): Promise<Result<unknown>> => {
    const claim = parseClaim(text);
    const done = claim.ok ? await shown.visit.act({ type: "hand-over", claim: claim.value, player }) : claim;
    if (done.ok) close();
    return done;
  };
  return (
    <>
      <p>{t("On the other device, open this room and choose “Move a place to this device”.")}</p>
      <TextForm label={t("The number that it shows")} action={t("Hand over")} isNumber onSubmit={handOver} />
    </>
  );
}

/** Where the host renames or removes one player, or hands their place to another device. */
export function MemberDialog(props: { shown: ShownRoom; player: RoomMember; onClosed(): void }): JSX.Element {
  const { shown, player, onClosed } = props;
  const [task, setTask] = useState<"rename" | "remove" | "hand-over">("rename");
  const rename = async (name: string, close: () => void): Promise<Result<unknown>> => {
    const renamed = await shown.visit.act({ type: "rename", player: player.id, name });
    if (renamed.ok) close();
    return renamed;
  };
  const contentsFor = (close: () => void): JSX.Element => {
    switch (task) {
      case "rename":
        return (
          <>
            <TextForm
              label={t("player|Name")}
              action={t("Rename")}
              initial={player.name}
              onSubmit={(name) => rename(name, close)}
            />
            <div class="row">
              <button type="button" class="button" onClick={() => setTask("hand-over")}>
                {t("Move to another device")}
              </button>
              <button type="button" class="button" onClick={() => setTask("remove")}>
                {t("Remove from the room")}
              </button>
            </div>
          </>
        );
      case "hand-over":
        return <HandOverForm shown={shown} player={player.id} close={close} />;
      case "remove":
        return (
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
        );
    }
  };
  return (
    <Dialog title={player.name} onClosed={onClosed}>
      {contentsFor}
    </Dialog>
  );
}
