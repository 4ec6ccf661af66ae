import type { ComponentChildren, JSX } from "preact";

/** A part that may scroll and may hold no control, so that the keyboard needs a stop of its own there. */
export function ScrollRegion(props: {
  class: string;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class={props.class} tabIndex={0} aria-label={props.label}>
      {props.children}
    </section>
  );
}
