import "./entrance.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { parseCode, spacedCode } from "../../../../online/room.ts";
import { roomsOf } from "../../../../play/battleship/live/places.ts";
import { tellDateAndTime } from "../../../../play/daily/calendar.ts";
import { Frame } from "../../../app/frame.tsx";
import { goTo, pageAddress, route } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { NetworkAccess } from "../../../online/network-access.tsx";
import { NewRoomForm } from "./new-room.tsx";
import { TextForm } from "./text-form.tsx";

/** `#/room`: enter a room by its code, or make one. A code that was refused comes back here with the reason. */
export function Entrance({ code, refusal }: { code?: string; refusal?: string }): JSX.Element {
  return (
    <Frame title={t("Rooms")} remark={t("A class or a club plays together, from one code.")}>
      <div class="entrance">
        <section class="card have-code">
          <h2>{t("Have a code?")}</h2>
          <TextForm
            label={t("Room code")}
            action={t("room|Enter")}
            initial={code}
            initialRefusal={refusal}
            isNumber
            onSubmit={enter}
          />
        </section>
        <NewRoomForm />
        <OwnRooms />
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

function OwnRooms(): JSX.Element | null {
  const [rooms] = useState(() => roomsOf(gameHistory.storage, pageAddress()));
  if (rooms.length === 0) return null;
  return (
    <section class="card own-rooms">
      <h2 id="own-rooms">{t("Your rooms")}</h2>
      <ul aria-labelledby="own-rooms">
        {rooms.map(({ code = "", title = t("Battleship room"), entered }) => (
          <li key={code}>
            <a href={`#/room/${code}`}>
              <bdi translate={false}>{title}</bdi> <b>{spacedCode(code)}</b>{" "}
              {entered && <small>{tellDateAndTime(entered)}</small>}
            </a>
          </li>
        ))}
      </ul>
      {/* Every start is closed, and a class may be waiting to come back. */}
      <NetworkAccess />
    </section>
  );
}
