import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { forgetHabits, habitsDocument } from "../../../../play/battleship/computer.ts";
import { storage } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";

/** Tells the player how much `expert` knows of them, and lets them wipe it. */
export function LearningNote(): JSX.Element | null {
  const [games, setGames] = useState(() => storage.get(habitsDocument).games);
  const forget = (): void => {
    forgetHabits(storage);
    setGames(0);
    announce(t("Expert has forgotten your games."));
  };
  if (games === 0) return null;
  return (
    <>
      {t("It knows {games, plural, one {# game} other {# games}} from this device.", { games })}{" "}
      <button type="button" class="link" onClick={forget}>
        {t("Forget me")}
      </button>
    </>
  );
}
