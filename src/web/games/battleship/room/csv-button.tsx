import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { type RoomReport, standingsOf } from "../../../../online/room.ts";
import { download } from "../../../app/files.ts";
import type { RoomProps } from "./shown-room.ts";

/** The file of a room that has ended waits for the last reviews, so that its aim and luck are final. */
export function CsvButton({ shown, room }: RoomProps): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  const { connection } = shown.snapshot.value;
  const mustWait = room.phase === "ended" && room.reviewsDue > 0 && connection === "connected";
  useEffect(() => {
    if (!isWanted || mustWait) return;
    setWanted(false);
    void saveStandings(room);
  }, [isWanted, mustWait]);
  return (
    <button type="button" class="button" onClick={() => setWanted(true)}>
      {isWanted && mustWait ? t("Working out aim…") : t("Download CSV")}
    </button>
  );
}

async function saveStandings({ code, players }: RoomReport): Promise<void> {
  const { makeStandingsCsv } = await import("../../../../online/standings-csv.ts");
  download(`flotilla-room-${code}.csv`, makeStandingsCsv(standingsOf(players)));
}
