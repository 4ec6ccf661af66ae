import type { JSX } from "preact";
import { tellRules } from "../../../games/battleship/rules/narration.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";

const FIRING = {
  single: "You take turns, one shot each.",
  "shoot-again": "You take turns, and a hit earns another shot.",
  salvo: "Each turn, mark a square for every ship that you have afloat, then fire them together.",
};

export function BattleshipHelp({ rules, hasCoach }: { rules: Rules; hasCoach?: boolean }): JSX.Element {
  return (
    <>
      <ol>
        <li>
          <b>Hide your fleet.</b> Drag each ship onto your waters, or choose a ship and then a square. Choose
          a placed ship twice to turn it.{rules.touching ? "" : " Ships may not touch, even at corners."}
        </li>
        <li>
          <b>Fire.</b> Choose a square in enemy waters. {FIRING[rules.firing]} A white dot is a miss, a red
          burst is a hit, and a sunk ship turns black.
        </li>
        <li>
          <b>Sink every enemy ship</b> before yours are sunk.
        </li>
      </ol>
      <p>
        With a keyboard: <kbd>Tab</kbd> moves between ships and fields, the arrow keys move within a field,{" "}
        <kbd>Enter</kbd> chooses, <kbd>R</kbd> turns a ship and <kbd>Esc</kbd> puts it back.
      </p>
      <p class="muted">
        {hasCoach && "Hint and Heat map show the chance of a hit, and mark the game as assisted. "}
        This game: {tellRules(rules)}.
      </p>
    </>
  );
}
