import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { sumOf } from "../../../core/numbers.ts";
import { ShipArt } from "../../ui/board/ship-art.tsx";
import { shipOfLength } from "./pieces.tsx";

/** The ships to find. Those that are found are crossed off. */
export function FleetList({
  fleet,
  isFound,
}: {
  fleet: readonly number[];
  isFound: readonly boolean[];
}): JSX.Element {
  return (
    <ul
      class="puzzle-fleet"
      aria-label={t("Fleet")}
      style={{ "--squares": sumOf(fleet), "--ships": fleet.length }}
    >
      {fleet.map((length, index) => (
        <li key={index} class={isFound[index] ? "found" : undefined} style={{ "--length": length }}>
          <ShipArt ship={shipOfLength(length)} direction="horizontal" />
          <b aria-hidden="true">{length}</b>
          <span class="visually-hidden">
            {isFound[index]
              ? t("Length {length}, found", { length })
              : t("Length {length}, missing", { length })}
          </span>
        </li>
      ))}
    </ul>
  );
}
