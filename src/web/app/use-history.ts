import { useLayoutEffect, useState } from "preact/hooks";
import { deletionsDocument } from "../../play/storage/documents.ts";
import { HISTORY_FOLDER } from "../../play/storage/game-files.ts";
import { tellNotLoaded } from "../ui/lazy.tsx";
import { notify } from "../ui/notices.tsx";
import { watchStorage } from "./storage.ts";

/** What is worked out from the history, kept current as other tabs play or delete, and whenever `occasion` changes. */
export function useHistory<Value>(read: () => Promise<Value>, occasion?: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let latest: Promise<Value> | undefined;
    const refresh = (): void => {
      const reading = read();
      latest = reading;
      reading.then(
        (found) => latest === reading && setValue(() => found),
        (error: unknown) => {
          console.error(error);
          if (latest === reading) notify(tellNotLoaded());
        },
      );
    };
    refresh();
    const stop = watchStorage((name = HISTORY_FOLDER) => {
      if (name.startsWith(HISTORY_FOLDER) || name === deletionsDocument.name) refresh();
    });
    return () => {
      latest = undefined;
      stop();
    };
  }, [occasion]);
  return value;
}
