import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Option> {
  readonly legend: string;
  readonly hideLegend?: boolean;
  readonly options: readonly Option[];
  readonly labelOf: (option: Option) => ComponentChildren;
  readonly value: Option | undefined;
  readonly onChange: (option: Option) => void;
}

/** A group of radio buttons. */
export function Choice<Option extends string | number>(props: ChoiceProps<Option>): JSX.Element {
  const { legend, hideLegend, options, labelOf, value, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "visually-hidden" : "caption"}>{legend}</legend>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {labelOf(option)}
        </label>
      ))}
    </fieldset>
  );
}
