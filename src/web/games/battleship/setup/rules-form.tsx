import "./rules-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { COORDINATES, type Coordinates, suitsSize } from "../../../../core/naming.ts";
import { type Result, refuseWith } from "../../../../core/result.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import { FLEETS, PRESETS, presetOf } from "../../../../games/battleship/rules/presets.ts";
import {
  FIRING_RULES,
  LARGEST_SIZE,
  MOST_SHIPS,
  type Rules,
  SMALLEST_SIZE,
} from "../../../../games/battleship/rules/rules.ts";
import { makeFleet, parseFleet, presetName } from "../../../../games/battleship/rules/rules-text.ts";
import { settings } from "../../../app/settings.ts";
import { CoordinatesChoice } from "../../../ui/board/coordinates-choice.tsx";
import { coordinates, setByScreen } from "../../../ui/board/naming.ts";
import { Choice } from "../../../ui/choice.tsx";

/** The rules as they stand in the form, where they may be half typed. */
interface Draft extends Pick<Rules, "touching" | "firing"> {
  readonly size: string;
  readonly fleet: string;
}

function draftOf({ size, fleet, touching, firing }: Rules): Draft {
  return { size: String(size), fleet: makeFleet(fleet), touching, firing };
}

function presetOfDraft({ size, fleet, ...rest }: Draft): keyof typeof PRESETS | undefined {
  const ships = parseFleet(fleet);
  return ships.ok ? presetOf({ ...rest, size: Number(size), fleet: ships.value }) : undefined;
}

function tellPreset(preset: keyof typeof PRESETS | undefined): string {
  if (!preset) return t("Your own house rules.");
  return {
    Classic: t("Five ships, and one shot a turn."),
    Salvo: t("Each turn you fire one shot for every ship that you have afloat."),
    "Sea Battle": t("Ten ships that may not touch. A hit earns another shot."),
  }[preset];
}

function fleetName(fleet: string): string {
  return (
    { classic: t("fleet|Classic"), patrol: t("fleet|Patrol"), "sea-battle": t("fleet|Sea Battle") }[fleet] ??
    fleet
  );
}

function firingName(firing: Rules["firing"]): string {
  return { single: t("One a turn"), "shoot-again": t("Again after a hit"), salvo: t("rules|Salvo") }[firing];
}

interface RulesFormProps {
  readonly rules: Rules;
  /** Takes up the rules, or says why they cannot be played. */
  readonly onChoose: (rules: Rules) => Result<unknown>;
  readonly onDone: () => void;
}

/** Presets first, with every house rule folded away beneath. */
export function RulesForm({ rules, onChoose, onDone }: RulesFormProps): JSX.Element {
  const [draft, setDraft] = useState(draftOf(rules));
  const [refusal, setRefusal] = useState("");
  // A room chooses for its players.
  const [naming, setNaming] = useState(setByScreen.value ? undefined : coordinates.value);
  const [startsUnfolded] = useState(presetOfDraft(draft) === undefined);
  const preset = presetOfDraft(draft);
  const named = parseFleet(draft.fleet);
  const isNamedFleet = Object.hasOwn(FLEETS, draft.fleet);
  const change = (changes: Partial<Draft>): void => {
    setDraft({ ...draft, ...changes });
    setRefusal("");
  };

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const size = Number(draft.size);
    const isSize = Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
    const fleet = isSize
      ? named
      : refuseWith(
          t("A field has {least} to {most} squares a side.", { least: SMALLEST_SIZE, most: LARGEST_SIZE }),
        );
    const chosen = fleet.ok ? onChoose({ ...draft, size, fleet: fleet.value }) : fleet;
    if (chosen.ok && naming && naming !== coordinates.value) settings.update({ coordinates: naming });
    if (chosen.ok) onDone();
    else setRefusal(chosen.reason);
  };

  const chooseNaming = (chosen: Coordinates): void => {
    const size = Number(draft.size);
    setNaming(chosen);
    if (!suitsSize(chosen, size)) change({ size: String(size < LARGEST_SIZE ? size + 1 : size - 1) });
  };

  return (
    <form class="rules-form" noValidate onSubmit={onSubmit}>
      <Choice
        legend={t("Game")}
        options={Object.keys(PRESETS) as (keyof typeof PRESETS)[]}
        labelOf={presetName}
        value={preset}
        onChange={(name) => change(draftOf(PRESETS[name]))}
      />
      <p class="muted">{tellPreset(preset)}</p>
      <Choice
        legend={t("Fleet")}
        options={Object.keys(FLEETS)}
        labelOf={fleetName}
        value={draft.fleet}
        onChange={(fleet) => change({ fleet })}
      />
      <p class="muted">
        {named.ok
          ? named.value.map((ship) => `${shipName(ship.name.replace(/ \d+$/, ""))} ${ship.length}`).join(", ")
          : ""}
      </p>
      {naming && <CoordinatesChoice options={COORDINATES} value={naming} onChange={chooseNaming} />}
      {naming === "quadrants" && (
        <p class="muted">
          {t("Four quadrants need a board of odd size, such as 11. Other boards get pairs.")}
        </p>
      )}
      <details open={startsUnfolded}>
        <summary>{t("House rules")}</summary>
        <div class="house-rules">
          <label class="labelled">
            <span class="caption">{t("Field size")}</span>
            <input
              class="input"
              type="number"
              min={SMALLEST_SIZE}
              max={LARGEST_SIZE}
              value={draft.size}
              onInput={(event) => change({ size: event.currentTarget.value })}
            />
          </label>
          <label class="labelled">
            <span class="caption">{t("Ship lengths (up to {most})", { most: MOST_SHIPS })}</span>
            <input
              class="input"
              value={
                isNamedFleet && named.ok ? named.value.map((ship) => ship.length).join(", ") : draft.fleet
              }
              onInput={(event) => change({ fleet: event.currentTarget.value })}
            />
          </label>
          <Choice
            legend={t("Shots")}
            options={FIRING_RULES}
            labelOf={firingName}
            value={draft.firing}
            onChange={(firing) => change({ firing })}
          />
          <label class="row">
            <input
              type="checkbox"
              checked={!draft.touching}
              onChange={() => change({ touching: !draft.touching })}
            />
            {t("No touching, even at corners")}
          </label>
        </div>
      </details>
      <div class="rules-submit">
        <p class="refusal" role="alert">
          {refusal}
        </p>
        <button type="submit" class="button primary">
          {t("Use these rules")}
        </button>
      </div>
    </form>
  );
}
