/** Once a click has swept its own control away, the rest of a double click must not press whatever took its place. */
export function ignoreStrayDoubleClicks(): void {
  let first: Element | null = null;
  let top: number | undefined;
  const check = (event: MouseEvent): void => {
    const target = event.target instanceof Element ? event.target : null;
    if (event.detail === 1 && event.type === "click") {
      first = target?.closest('a, button, dialog, [role="gridcell"]') ?? null;
      top = first?.getBoundingClientRect().top;
    }
    if (event.detail < 2 || !first || first.contains(target)) return;
    // Quick taps on neighbouring squares count as a double click too, and are meant.
    if (first.isConnected && first.getBoundingClientRect().top === top) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The press would otherwise select text, or move the focus.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, check, { capture: true });
}

/** For a button that stays in its place, where the second click of a double click would undo the first or do more. */
export function onFirstClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
