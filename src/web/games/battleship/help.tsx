import "./help.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import { tellRules } from "../../../games/battleship/rules/rules-text.ts";
import { namingFor } from "../../ui/board/naming.ts";

export function BattleshipHelp({ rules, hasCoach }: { rules: Rules; hasCoach?: boolean }): JSX.Element {
  const firing = {
    single: t("You take turns, one shot each."),
    "shoot-again": t("You take turns, and a hit earns another shot."),
    salvo: t("Each turn, mark a square for every ship that you have afloat, then fire them together."),
  };
  const keys = [
    ["Tab", t("Goes to the next ship, board or button.")],
    ["← ↑ → ↓", t("Move on a board.")],
    [t("key|Enter"), t("Chooses the ship or square.")],
    [
      `${namingFor(rules.size).example} ${t("key|Enter")}`,
      t("Fires at the square that you type, or puts the next ship there."),
    ],
    ["R", t("Turns a ship.")],
    [t("key|Esc"), t("Puts a ship back.")],
    ["W", t("Tells what is left: the open hits and the ships afloat.")],
  ];
  return (
    <>
      <ol>
        <li>
          <b>{t("Hide your fleet.")}</b>{" "}
          {t("Drag each ship onto your waters, or choose a ship and then a square.")}{" "}
          {t("Choose a placed ship twice to turn it.")}{" "}
          {!rules.touching && t("Ships may not touch, even at corners.")}
        </li>
        <li>
          <b>{t("Fire.")}</b> {t("Choose a square in enemy waters.")} {firing[rules.firing]}{" "}
          {t("A white dot is a miss, a red burst is a hit, and a sunk ship turns black.")}
        </li>
        <li>
          <b>{t("Sink every enemy ship before yours are sunk.")}</b>
        </li>
      </ol>
      <p class="muted">
        {hasCoach && t("Hint and Heat map show the chance of a hit, and mark the game as assisted.")}{" "}
        {t("This game: {rules}.", { rules: tellRules(rules) })}
      </p>
      <h3 class="caption for-keyboard">{t("With a keyboard")}</h3>
      <dl class="keys for-keyboard">
        {keys.map(([key, use]) => (
          <div key={key}>
            <dt>
              <kbd translate={false}>{key}</kbd>
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
