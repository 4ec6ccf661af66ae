/** What the reader calls ships and opponents. Saves and the wire always hold the English names. */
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

function levelNames() {
  return {
    easy: t("level|Easy"),
    normal: t("level|Normal"),
    skilled: t("level|Skilled"),
    hard: t("level|Hard"),
    expert: t("level|Expert"),
    friend: t("level|Friend"),
    bot: t("level|Bot"),
    nobody: t("level|Solo"),
  };
}

type Named = keyof ReturnType<typeof levelNames>;

/** A level, or another kind of opponent, as a list of them shows it: "Easy". */
export function levelName(level: Named): string {
  return levelNames()[level];
}

/** The same within a phrase, as in "Computer: easy". */
export function levelWord(level: Named): string {
  return t(
    "{level, select, easy {easy} normal {normal} skilled {skilled} hard {hard} expert {expert} bot {bot} other {solo}}",
    { level },
  );
}
