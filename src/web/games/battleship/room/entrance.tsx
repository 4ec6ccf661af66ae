import "./entrance.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { DEFAULT_ROOM, parseCode, type RoomSettings, spacedCode } from "../../../../online/room.ts";
import { roomsOf } from "../../../../play/battleship/live/places.ts";
import { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import { Frame } from "../../../app/frame.tsx";
import { goTo, pageAddress, route } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { ClockSelect } from "../online/clock.tsx";
import { RulesButton } from "../setup/rules-button.tsx";
import { LONGEST_TYPED, TextForm } from "./text-form.tsx";

const LENGTHS_IN_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];

/** `#/room`: enter a room by its code, or make one. A code that was refused comes back here with the reason. */
export function Entrance({ code, refusal }: { code?: string; refusal?: string }): JSX.Element {
  const [last] = useState(() => roomsOf(gameHistory.storage, pageAddress())[0]?.code);
  return (
    <Frame title={t("Rooms")} remark={t("A class or a club plays together, from one code.")}>
      <div class="entrance">
        <section class="card">
          <h2>{t("Have a code?")}</h2>
          <TextForm
            label={t("Room code")}
            action={t("room|Enter")}
            initial={code}
            initialRefusal={refusal}
            isNumber
            onSubmit={enter}
          />
          {last && last !== code && (
            <a href={`#/room/${last}`}>{t("Back to your room {code}", { code: spacedCode(last) })}</a>
          )}
        </section>
        <NewRoomForm />
      </div>
    </Frame>
  );
}

function enter(text: string): Result<unknown> {
  const code = parseCode(text);
  if (!code.ok) return code;
  // Trying the same code again changes no address, and must still ask the server.
  if (location.hash === `#/room/${code.value}`) route.value = { ...route.peek() };
  else goTo(`room/${code.value}`);
  return code;
}

function NewRoomForm(): JSX.Element {
  const [settings, setSettings] = useState(DEFAULT_ROOM);
  const [asked, setAsked] = useState<RoomSettings>();
  const [trouble, setTrouble] = useState<string>();
  const change = (changes: Partial<RoomSettings>): void => setSettings({ ...settings, ...changes });

  useEffect(() => {
    if (!asked) return undefined;
    const visit = new RoomVisit(gameHistory, { page: pageAddress(), WebSocket, settings: asked });
    visit.subscribe(({ room, refusal, problem }) => {
      if (room) goTo(`room/${room.code}`);
      if (refusal) setAsked(undefined);
      setTrouble(refusal ? refusal.reason : problem);
    });
    return () => visit.close();
  }, [asked]);

  const chooseRules = (rules: Rules): Result<unknown> => {
    const playable = battleship.start({ rules, opponent: "friend", first: 0 });
    if (playable.ok) change({ rules });
    return playable;
  };
  const make = (): void => {
    setTrouble(undefined);
    setAsked(asked ?? settings);
  };

  // The rules have a form of their own, and forms cannot nest.
  return (
    <section class="card new-room">
      <h2>{t("Host a room")}</h2>
      <label class="labelled room-name">
        <span class="caption">{t("room|Title")}</span>
        <input
          class="input"
          dir="auto"
          maxLength={LONGEST_TYPED}
          value={settings.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && make()}
        />
      </label>
      <div class="labelled">
        <span class="caption">{t("Rules")}</span>
        <RulesButton rules={settings.rules} onChoose={chooseRules} />
      </div>
      <ClockSelect clock={settings.clock} onChange={(clock = settings.clock) => change({ clock })} />
      <label class="labelled">
        <span class="caption">{t("room|Length")}</span>
        <select
          class="input"
          value={settings.minutes}
          onChange={(event) => change({ minutes: Number(event.currentTarget.value) })}
        >
          {LENGTHS_IN_MINUTES.map((count) => (
            <option key={count} value={count}>
              {t("{count, plural, one {# minute} other {# minutes}}", { count })}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button primary" aria-disabled={asked !== undefined} onClick={make}>
        {t("Make a room")}
      </button>
      <p class="refusal" role="alert">
        {trouble}
      </p>
    </section>
  );
}
