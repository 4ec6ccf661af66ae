/** What the reader calls opponents. */
import { t } from "../../../core/messages.ts";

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
