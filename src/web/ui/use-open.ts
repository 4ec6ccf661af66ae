import { useLayoutEffect, useMemo } from "preact/hooks";

/** Makes an object that is open for as long as the component is on the page. */
export function useOpen<Thing extends { open(): unknown; close(): void }>(make: () => Thing): Thing {
  const thing = useMemo(make, []);
  useLayoutEffect(() => {
    thing.open();
    return () => thing.close();
  }, [thing]);
  return thing;
}
