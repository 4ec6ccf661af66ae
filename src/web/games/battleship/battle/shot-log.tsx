import "./shot-log.css";
import type { JSX } from "preact";
import { SEATS } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Snapshot } from "../../../../play/live-game.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import { shooterName, tellDamage } from "./turn-words.ts";

/** Every shot of both sides, the latest first. */
export function ShotLog({ shown }: { shown: Snapshot<Battleship> }): JSX.Element {
  const { view } = shown;
  const names = SEATS.map((seat) => shooterName(shown, seat) ?? t("You"));
  const naming = namingFor(view.rules.size);
  const rows = view.shots.map((shot, index) => (
    <li key={index} class={`${shot.outcome}${shot.by === (shown.isShared ? 0 : view.seat) ? " mine" : ""}`}>
      <span>{names[shot.by]}</span> <b>{naming.name(shot.cell)}</b>{" "}
      <span class="result">{tellDamage(view, shot)}</span>
    </li>
  ));
  return (
    <section class="shot-log card">
      <h2 class="caption">{t("Shot log")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol reversed tabIndex={0} aria-label={t("Shot log")}>
        {rows.reverse()}
      </ol>
    </section>
  );
}
