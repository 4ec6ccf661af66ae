import "./stranger.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { PRESETS, presetOf } from "../../../../games/battleship/rules/presets.ts";
import { type PublicRoom, publicRoomSchema } from "../../../../online/room.ts";
import { tellClock } from "../../../../play/battleship/live/match-words.ts";
import { publicRoomInPlay } from "../../../../play/battleship/live/room-visit.ts";
import { tellOthersWaiting } from "../../../../play/battleship/live/room-words.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { pageAddress, pageState, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { Choice } from "../../../ui/choice.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { OnlineBattle } from "../online/online-battle.tsx";
import { Connecting, playOnThisDevice, WithServer } from "../online/with-server.tsx";
import { preferences } from "../preferences.ts";
import { nameOfRules } from "../setup/rules-button.tsx";
import { ShownRoom } from "./shown-room.ts";

const OFFER_COMPUTER_AFTER_MS = 8000;

/** `#/stranger`: the public room of a preset. */
export function StrangerScreen(): JSX.Element {
  const [inPlay] = useState(publicRoomToReturnTo);
  const [preset, setPreset] = useState(inPlay ?? presetOf(preferences.value.setup.rules) ?? "Classic");
  return (
    <WithServer title={t("Play a stranger")} hasSeat={inPlay !== undefined}>
      {() => <Strangers preset={preset} onPreset={setPreset} />}
    </WithServer>
  );
}

/** The public room with a game of this player's that is unfinished, or that was on the screen before a reload. */
function publicRoomToReturnTo(): PublicRoom | undefined {
  return publicRoomInPlay(gameHistory, pageAddress()) ?? pageState.peek().preset;
}

interface StrangersProps {
  readonly preset: PublicRoom;
  readonly onPreset: (preset: PublicRoom) => void;
}

function Strangers({ preset, onPreset }: StrangersProps): JSX.Element {
  // Not keyed by the preset, so that its radio button keeps the focus.
  const shown = useOpen(
    () => new ShownRoom({ preset, showsLastGame: preset === publicRoomToReturnTo() }),
    preset,
  );
  const { room, refusal, problem } = shown.snapshot.value;
  const { game } = shown;
  if (refusal) return <DeadEnd title={t("Play a stranger")}>{refusal.reason}</DeadEnd>;
  if (shown.isReturning.value) return <Connecting title={t("Play a stranger")}>{problem}</Connecting>;
  const seek = (): void => {
    setPageState({});
    shown.isAtGame.value = false;
    void shown.act({ type: "sit-out", isSittingOut: false });
  };
  if (!game || !shown.isAtGame.value) return <Waiting shown={shown} preset={preset} onPreset={onPreset} />;
  return (
    <OnlineBattle
      shown={game}
      remark={t("Play a stranger")}
      introduction={t("Strangers play under made-up names, and can send each other a few fixed phrases.")}
      aside={<span class="muted">{room?.you?.name}</span>}
      ending={
        <button type="button" class="button primary" onClick={seek}>
          {t("New opponent")}
        </button>
      }
    />
  );
}

function Waiting({ shown, preset, onPreset }: StrangersProps & { shown: ShownRoom }): JSX.Element {
  const { room, connection, problem } = shown.snapshot.value;
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), OFFER_COMPUTER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const playComputer = (): void => {
    const { opponent } = preferences.value.setup;
    playOnThisDevice({ rules: PRESETS[preset], opponent: opponent === "friend" ? "normal" : opponent });
  };
  return (
    <Frame title={t("Play a stranger")}>
      <div class="card stranger">
        <div class="radar" aria-hidden="true" />
        <div>
          <h2>{t("Looking for an opponent…")}</h2>
          <p role="status">
            {room && connection === "connected" ? tellOthersWaiting(room) : (problem ?? t("Connecting…"))}
          </p>
        </div>
        <Choice
          legend={t("Rules")}
          hideLegend
          options={publicRoomSchema.options}
          labelOf={(name) => nameOfRules(PRESETS[name])}
          value={preset}
          onChange={onPreset}
        />
        <p class="muted terms">
          {room?.you &&
            `${t("Your name here is {name}.", { name: room.you.name })} ${tellClock(room.settings.clock)}`}
        </p>
        <div class="offer" aria-live="polite">
          {hasWaited && (
            <button type="button" class="button primary" onClick={playComputer}>
              {t("Play the computer instead")}
            </button>
          )}
        </div>
      </div>
    </Frame>
  );
}
