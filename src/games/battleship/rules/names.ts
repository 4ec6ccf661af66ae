/** What the reader calls ships. Saves and the wire always hold the English names. */
import { t } from "../../../core/messages.ts";

/** "Cruiser 2" in the reader's language. A name that a program made up stays as it is. */
export function shipName(name: string): string {
  const kind = name.replace(/ \d+$/, "");
  return kindName(kind) + name.slice(kind.length);
}

function kindName(kind: string): string {
  switch (kind) {
    case "Supercarrier":
      return t("ship|Supercarrier");
    case "Aircraft Carrier":
      return t("ship|Aircraft Carrier");
    case "Battleship":
      return t("ship|Battleship");
    case "Cruiser":
      return t("ship|Cruiser");
    case "Submarine":
      return t("ship|Submarine");
    case "Destroyer":
      return t("ship|Destroyer");
    case "Patrol Boat":
      return t("ship|Patrol Boat");
    default:
      return kind;
  }
}
