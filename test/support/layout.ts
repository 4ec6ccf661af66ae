// Measures of a screen's layout.

/** What phones leave to the page with the browser's bars showing, upright and on their side. */
export const PHONE_SIZES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 667, height: 331 },
  { width: 568, height: 320 },
];

/** Runs in the page. */
export function measureLayout({ inView, width, height }) {
  const faults = new Set();
  const nameOf = (element) =>
    `${element.localName}.${element.className} "${element.textContent.slice(0, 30)}"`;
  const isInside = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) < 1.5;

  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");

  const parts = [...document.querySelectorAll(inView.join())];
  for (const part of parts) {
    const box = part.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) faults.add(`${nameOf(part)} is hidden`);
    if (!isInside(box, new DOMRect(0, 0, width, height))) faults.add(`${nameOf(part)} is not wholly in view`);
    for (const other of parts.slice(0, parts.indexOf(part))) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const overlap = Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top);
      if (overlap > 1.5 && !other.contains(part) && !part.matches("dialog, .marker"))
        faults.add(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }

  // These have a size of their own, which long words may not fit.
  for (const holder of document.querySelectorAll(
    ".bar, .button, .situation, .play-head, .side-heading, .choice label",
  )) {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const { parentElement: parent } = text;
      if (!parent.checkVisibility()) continue;
      const { clipPath, textOverflow } = getComputedStyle(parent);
      if (
        clipPath !== "none" ||
        textOverflow === "ellipsis" ||
        parent.closest("dialog") !== holder.closest("dialog")
      )
        continue;
      const range = document.createRange();
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      if (box.width > 0 && !isInside(box, holder.getBoundingClientRect()))
        faults.add(`"${text.data}" sticks out of ${nameOf(holder)}`);
    }
  }
  return [...faults];
}

/** Runs in the page. Finds text that is hidden for lack of room. */
export function textCutOff() {
  const pen = document.createElement("canvas").getContext("2d");
  return [...document.querySelectorAll("body *")].flatMap((element) => {
    const chosen = element.selectedOptions?.[0].text;
    if (!chosen && ![...element.childNodes].some((node) => node instanceof Text)) return [];
    const { overflowX, webkitLineClamp, clipPath, font, paddingLeft, paddingRight } =
      getComputedStyle(element);
    const clipsText = /hidden|clip/.test(overflowX);
    if (!(chosen || clipsText) || clipPath !== "none" || !element.checkVisibility()) return [];
    // A long name may be shortened.
    if (element.closest("[translate=no]")) return [];
    const losesLines = webkitLineClamp !== "none" && element.scrollHeight > element.clientHeight + 6;
    pen.font = font;
    const ARROW = 16;
    const needed = chosen
      ? pen.measureText(chosen).width +
        Number.parseFloat(paddingLeft) +
        Number.parseFloat(paddingRight) +
        ARROW
      : element.scrollWidth;
    return losesLines || needed > element.clientWidth + 1
      ? [`"${chosen ?? element.textContent}" is cut off`]
      : [];
  });
}
