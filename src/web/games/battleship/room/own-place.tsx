import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayMove } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { hasPuzzles } from "../../../../online/room.ts";
import { tellGameOn, tellProspect } from "../../../../play/battleship/live/room-words.ts";
import { pageState } from "../../../app/route.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { onFirstClick } from "../../../ui/double-clicks.ts";
import { Countdown } from "../online/clock.tsx";
import type { RoomProps } from "./shown-room.ts";
import { TextForm } from "./text-form.tsx";

/** The visitor's own part: the form to join by, the way back to a game, or what comes next. */
export function OwnPlace({ shown, room }: RoomProps): JSX.Element {
  const { you } = room;
  if (!you) return <Joining shown={shown} room={room} />;
  const game = shown.game?.snapshot.value;
  const isPlaying = game && !game.status.over;
  const deadline = isPlaying && mayMove(game.status, game.seat) && game.deadline;
  const hasLeftPuzzles = hasPuzzles(room) && !room.isHost && pageState.value.isAtStandings;
  return (
    <div class="own-place">
      <p role="status">
        <b dir="auto" translate={false}>
          {you.name}
        </b>{" "}
        {isPlaying ? tellGameOn(game.view) : tellProspect(room)}
      </p>
      <div class="row">
        {(isPlaying || hasLeftPuzzles) && (
          <button type="button" class="button primary" onClick={() => history.back()}>
            {isPlaying ? t("Back to the game") : t("Back to the puzzles")}
          </button>
        )}
        {deadline && <Countdown deadline={deadline} label={t("Your time")} isOwn />}
        <SitOutButton shown={shown} room={room} />
        {you.state === "removed" && <ClaimButton shown={shown} room={room} class="link" />}
      </div>
    </div>
  );
}

function Joining({ shown, room }: RoomProps): JSX.Element {
  return (
    <div class="joining">
      {room.phase === "finishing" ? (
        <p>{t("No more games will begin.")}</p>
      ) : room.isLocked ? (
        <p>{t("The host has locked this room. You can still watch.")}</p>
      ) : (
        <TextForm
          label={t("Your name")}
          action={t("Join")}
          onSubmit={(name) => shown.visit.act({ type: "join", name })}
        />
      )}
      <ClaimButton shown={shown} room={room} class="link" />
    </div>
  );
}

/** Shows the number by which the host hands this device a place. The number goes once it has been used. */
export function ClaimButton({ shown, room, ...look }: RoomProps & { class: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const title = t("Move a place to this device");
  const open = (): void => {
    setOpen(true);
    void shown.act({ type: "claim" });
  };
  return (
    <>
      <button type="button" class={look.class} aria-haspopup="dialog" onClick={open}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} onClosed={() => setOpen(false)}>
          {() => (
            <>
              <p>{t("Show the host this number, and your place, game and results come to this device.")}</p>
              <p class="claim" role="status">
                {room.claim ?? "…"}
              </p>
              <p class="muted">{t("The host can move the controls here in the same way.")}</p>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function SitOutButton({ shown, room: { you, phase, isSittingOut } }: RoomProps): JSX.Element | null {
  if (!you || you.state === "removed" || phase === "finishing" || phase === "ended") return null;
  return (
    <button
      type="button"
      class={isSittingOut ? "button primary" : "button"}
      onClick={onFirstClick(() => shown.act({ type: "sit-out", isSittingOut: !isSittingOut }))}
    >
      {isSittingOut ? t("I want to play") : t("Sit out")}
    </button>
  );
}
