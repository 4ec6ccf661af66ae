import { useLayoutEffect, useMemo } from "preact/hooks";

/** Makes an object that is open for as long as the component is on the page, and anew if the key changes. */
export function useOpen<Thing extends { open(): unknown; close(): void }>(
  make: () => Thing,
  key?: unknown,
): Thing {
  const thing = useMemo(make, [key]);
  useLayoutEffect(() => {
    thing.open();
    return () => thing.close();
  }, [thing]);
  return thing;
}
