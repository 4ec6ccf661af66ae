import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { COORDINATES } from "../../../../core/naming.ts";
import type { Result } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { FORMATS, type RoomSettings } from "../../../../online/room.ts";
import { LESSONS, type Lesson, tellLesson } from "../../../../play/battleship/live/lessons.ts";
import { RoomVisit } from "../../../../play/battleship/live/room-visit.ts";
import { formatName, tellMinutes } from "../../../../play/battleship/live/room-words.ts";
import { goTo, pageAddress } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { coordinatesName } from "../../../ui/board/coordinates-choice.tsx";
import { ClockSelect } from "../online/clock.tsx";
import { RulesButton } from "../setup/rules-button.tsx";
import { LONGEST_TYPED } from "./text-form.tsx";

const LENGTHS_IN_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];

/** Strokes on a 48×48 square. */
const PICTURES: Record<Lesson, string> = {
  coordinates: "M5 28h38m-4-4 4 4-4 4M18 43V5m-4 4 4-4 4 4M33 10.5a3.5 3.5 0 1 0 .01 0",
  probability: "M5 41h38M9 41V30h7.5v11V17H24v24V8h7.5v33V24H39v17",
  tournament: "M15 8h18v11a9 9 0 0 1-18 0zM15 12H8q0 10 8 11M33 12h7q0 10-8 11M24 28v8m-8 5h16l-2-5H18z",
};

/** The host's first screen: three ready lessons, whose details fold away. */
export function NewRoomForm(): JSX.Element {
  const [lesson, setLesson] = useState<Lesson>("tournament");
  const [settings, setSettings] = useState<RoomSettings>(LESSONS[lesson]);
  const [asked, setAsked] = useState<RoomSettings>();
  const [trouble, setTrouble] = useState<string>();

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

  const choose = (chosen: Lesson): void => {
    setLesson(chosen);
    setSettings({ ...LESSONS[chosen], title: settings.title, minutes: settings.minutes });
  };
  const make = (): void => {
    setTrouble(undefined);
    setAsked(asked ?? settings);
  };

  // The rules have a form of their own, and forms cannot nest.
  return (
    <section class="card new-room">
      <fieldset class="lessons">
        <legend>
          <h2>{t("Host a room")}</h2>
        </legend>
        {(Object.keys(LESSONS) as Lesson[]).map((one) => (
          <label key={one}>
            <input type="radio" name="lesson" checked={one === lesson} onChange={() => choose(one)} />
            <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
              <path d={PICTURES[one]} />
            </svg>
            <b>{tellLesson(one).name}</b> <small>{tellMinutes(settings.minutes)}</small>{" "}
            <span>{tellLesson(one).teaches}</span>
          </label>
        ))}
      </fieldset>
      <details>
        <summary>{t("room|Details")}</summary>
        <Details
          settings={settings}
          change={(changes) => setSettings({ ...settings, ...changes })}
          onEnter={make}
        />
      </details>
      <button type="button" class="button primary" aria-disabled={asked !== undefined} onClick={make}>
        {t("Make a room")}
      </button>
      <p class="refusal" role="alert">
        {trouble}
      </p>
    </section>
  );
}

interface DetailsProps {
  readonly settings: RoomSettings;
  readonly change: (changes: Partial<RoomSettings>) => void;
  readonly onEnter: () => void;
}

function Details({ settings, change, onEnter }: DetailsProps): JSX.Element {
  const chooseRules = (rules: Rules): Result<unknown> => {
    const playable = battleship.start({ rules, opponent: "friend", first: 0 });
    if (playable.ok) change({ rules });
    return playable;
  };
  return (
    <div class="room-details">
      <label class="labelled">
        <span class="caption">{t("room|Title")}</span>
        <input
          class="input"
          dir="auto"
          maxLength={LONGEST_TYPED}
          value={settings.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onEnter()}
        />
      </label>
      <Select
        label={t("room|Length")}
        options={LENGTHS_IN_MINUTES}
        labelOf={tellMinutes}
        value={settings.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <Select
        label={t("room|Format")}
        options={FORMATS}
        labelOf={formatName}
        value={settings.format}
        onChange={(format) => change({ format })}
      />
      <div class="labelled">
        <span class="caption">{t("Rules")}</span>
        <RulesButton rules={settings.rules} onChoose={chooseRules} />
      </div>
      <Select
        label={t("Names of squares")}
        options={COORDINATES}
        labelOf={coordinatesName}
        value={settings.coordinates}
        onChange={(coordinates) =>
          change({ coordinates, asksForNames: coordinates !== "letters" && settings.asksForNames })
        }
      />
      {settings.format === "duels" && (
        <ClockSelect clock={settings.clock} onChange={(clock = settings.clock) => change({ clock })} />
      )}
      {settings.coordinates !== "letters" && (
        <label class="row">
          <input
            type="checkbox"
            checked={settings.asksForNames ?? false}
            onChange={() => change({ asksForNames: !settings.asksForNames })}
          />
          {t("Players name each point before they fire")}
        </label>
      )}
    </div>
  );
}

function Select<Option extends string | number>(props: {
  label: string;
  options: readonly Option[];
  labelOf(option: Option): string;
  value: Option;
  onChange(option: Option): void;
}): JSX.Element {
  const { label, options, labelOf, value, onChange } = props;
  return (
    <label class="labelled">
      <span class="caption">{label}</span>
      <select
        class="input"
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {labelOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
