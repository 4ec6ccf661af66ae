/** A hidden tab paints nothing, so it is not waited for longer than this many milliseconds. */
const LONGEST_WAIT = 200;

/** Runs an action once the next frame has been painted, so that it cannot delay that frame. Returns a way to cancel. */
export function afterPaint(action: () => void): () => void {
  const cancel = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const run = (): void => {
    cancel();
    action();
  };
  let timer = setTimeout(run, LONGEST_WAIT);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  return cancel;
}
