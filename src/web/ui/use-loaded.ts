import { useLayoutEffect, useState } from "preact/hooks";

/** A value once it has been read, and until then undefined. It is read anew if the key changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: unknown; value: Value }>();
  useLayoutEffect(() => void load().then((value) => setLoaded({ key, value })), [key]);
  return loaded?.key === key ? loaded?.value : undefined;
}
