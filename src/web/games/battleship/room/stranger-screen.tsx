import "./stranger.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { PRESETS, presetOf } from "../../../../games/battleship/rules/presets.ts";
import { tellClock } from "../../../../online/match-words.ts";
import { type PublicRoom, publicRoomSchema } from "../../../../online/room.ts";
import { tellOthersWaiting } from "../../../../online/room-words.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { setPageState } from "../../../app/route.ts";
import { Choice } from "../../../ui/choice.tsx";
import { useOpen } from "../../../ui/use-open.ts";
import { playOnThisDevice } from "../friend/local-game.ts";
import { OnlineBattle } from "../friend/online-battle.tsx";
import { Connecting, WithServer } from "../friend/with-server.tsx";
import { preferences } from "../preferences.ts";
import { nameOfRules } from "../setup/rules-button.tsx";
import { publicRoomToReturnTo, RoomVisit } from "./room-visit.ts";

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

interface PublicRoomProps {
  readonly preset: PublicRoom;
  readonly onPreset: (preset: PublicRoom) => void;
}

function Strangers({ preset, onPreset }: PublicRoomProps): JSX.Element {
  // Not keyed by the preset, so that its radio button keeps the focus.
  const visit = useOpen(() => new RoomVisit({ preset }), preset);
  const { room, refusal, problem } = visit.snapshot.value;
  const { match } = visit;
  if (refusal) return <DeadEnd title={t("Play a stranger")}>{refusal.reason}</DeadEnd>;
  if (visit.isReturning.value) return <Connecting title={t("Play a stranger")}>{problem}</Connecting>;
  const seek = (): void => {
    setPageState({});
    visit.isAtGame.value = false;
    void visit.act({ type: "sit-out", isSittingOut: false });
  };
  if (!match || !visit.isAtGame.value) return <Waiting visit={visit} preset={preset} onPreset={onPreset} />;
  return (
    <OnlineBattle
      match={match}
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

function Waiting({ visit, preset, onPreset }: PublicRoomProps & { visit: RoomVisit }): JSX.Element {
  const { room, connection, problem } = visit.snapshot.value;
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
