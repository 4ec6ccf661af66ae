/**
 * For the `touchmove` of whatever is dragged. Chromium takes a quick drag for a fling, even where nothing scrolls, and
 * swallows the next tap to stop it.
 * @param isDragging False while the touch may yet be a tap, whose click would be lost.
 */
export function preventFling(event: TouchEvent, isDragging = true): void {
  if (isDragging) event.preventDefault();
}
