import { useLayoutEffect, useState } from "preact/hooks";

/** For this many milliseconds, a press is taken to be meant for what was on the screen a moment ago. */
const SETTLING = 600;

/** Whether a component has been on the screen long enough for a press on it to be meant. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}
