import type { JSX } from "preact";
import { counted } from "../../../../core/text.ts";
import { Habits } from "../../../../games/battleship/opponents/habits.ts";
import { announce } from "../../../ui/announcer.tsx";
import { habits } from "../computer.ts";

/** Tells the player that `expert` studies them, and lets them wipe what it knows. */
export function LearningNote(): JSX.Element {
  const { games } = habits.value;
  const forget = (): void => {
    habits.set(Habits.none);
    announce("Expert has forgotten your games.");
  };
  return (
    <p class="muted learning-note">
      Expert learns how you place and shoot. It knows{" "}
      {games === 0 ? "none of your games yet" : `${counted(games, "game")} from this device`}.{" "}
      <button type="button" class="link" onClick={forget}>
        Forget me
      </button>
    </p>
  );
}
