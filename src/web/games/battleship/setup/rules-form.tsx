import "./rules-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Result, refuse } from "../../../../core/result.ts";
import {
  FLEETS,
  makeFleet,
  PRESETS,
  parseFleet,
  presetOf,
} from "../../../../games/battleship/rules/presets.ts";
import {
  FIRING_RULES,
  LARGEST_SIZE,
  MOST_SHIPS,
  type Rules,
  SMALLEST_SIZE,
} from "../../../../games/battleship/rules/rules.ts";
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

const PRESET_SUMMARIES: Readonly<Record<keyof typeof PRESETS, string>> = {
  Classic: "Five ships, and one shot a turn.",
  Salvo: "Each turn you fire one shot for every ship that you have afloat.",
  "Sea Battle": "Ten ships that may not touch. A hit earns another shot.",
};
const FLEET_LABELS: Readonly<Record<string, string>> = {
  classic: "Classic",
  patrol: "Patrol",
  "sea-battle": "Sea Battle",
};
const FIRING_LABELS = { single: "One a turn", "shoot-again": "Again after a hit", salvo: "Salvo" };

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
    const fleet = isSize ? named : refuse(`A field has ${SMALLEST_SIZE} to ${LARGEST_SIZE} squares a side.`);
    const chosen = fleet.ok ? onChoose({ ...draft, size, fleet: fleet.value }) : fleet;
    if (chosen.ok) onDone();
    else setRefusal(chosen.reason);
  };

  return (
    <form class="rules-form" noValidate onSubmit={onSubmit}>
      <Choice
        legend="Game"
        options={Object.keys(PRESETS) as (keyof typeof PRESETS)[]}
        labelOf={(name) => name}
        value={preset}
        onChange={(name) => change(draftOf(PRESETS[name]))}
      />
      <p class="muted">{preset ? PRESET_SUMMARIES[preset] : "Your own house rules."}</p>
      <Choice
        legend="Fleet"
        options={Object.keys(FLEETS)}
        labelOf={(name) => FLEET_LABELS[name] ?? name}
        value={draft.fleet}
        onChange={(fleet) => change({ fleet })}
      />
      <p class="muted">
        {named.ok
          ? named.value.map((ship) => `${ship.name.replace(/ \d+$/, "")} ${ship.length}`).join(", ")
          : ""}
      </p>
      <details open={startsUnfolded}>
        <summary>House rules</summary>
        <div class="house-rules">
          <label class="labelled">
            <span class="caption">Field size</span>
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
            <span class="caption">Ship lengths (up to {MOST_SHIPS})</span>
            <input
              class="input"
              value={
                isNamedFleet && named.ok ? named.value.map((ship) => ship.length).join(", ") : draft.fleet
              }
              onInput={(event) => change({ fleet: event.currentTarget.value })}
            />
          </label>
          <Choice
            legend="Shots"
            options={FIRING_RULES}
            labelOf={(firing) => FIRING_LABELS[firing]}
            value={draft.firing}
            onChange={(firing) => change({ firing })}
          />
          <label class="row">
            <input
              type="checkbox"
              checked={!draft.touching}
              onChange={() => change({ touching: !draft.touching })}
            />
            No touching, even at corners
          </label>
        </div>
      </details>
      <div class="rules-submit">
        <p class="refusal" role="alert">
          {refusal}
        </p>
        <button type="submit" class="button primary">
          Use these rules
        </button>
      </div>
    </form>
  );
}
