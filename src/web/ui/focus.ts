/** Marks where a screen's focus starts again. Without one, that is the screen's title. */
export const FOCUS_HOME = { tabIndex: -1, "data-focus-home": true };

/** When the control with the focus is removed or disabled, the focus stays on the screen, and does not fall to the body. */
export function rescueLostFocus(): void {
  let last: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) last = target;
  });
  const rescue = (): void => {
    const isGone = last && (!last.isConnected || last.matches(":disabled"));
    if (!isGone || (document.activeElement !== document.body && document.activeElement !== last)) return;
    const home = ["dialog[open] button", "[data-focus-home]", "h1"]
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean);
    home?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
