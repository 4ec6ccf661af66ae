import WebSocket from "ws";
import { LARGEST_FILE_BYTES } from "../../../../core/format.ts";
import type { ServerAccess } from "../../../../online/server-connection.ts";
import type { Terminal } from "../../../ui/terminal.ts";

/** A link may lead to any server, so what it can send is limited. */
class BoundedSocket extends WebSocket {
  constructor(address: string) {
    super(address, { maxPayload: LARGEST_FILE_BYTES });
  }
}

/** Says that a page's server is being dialled, and gives the way to it. */
export function connectingTo(terminal: Terminal, page: string): ServerAccess {
  const caption = `Connecting to ${new URL(page).host}…`;
  terminal.show(() => ({ title: "Battleship", body: [], caption, keys: "Ctrl-C gives up" }));
  return { page, WebSocket: BoundedSocket };
}

/** Settles once a condition holds, which is tried again at each change of a match or a room. */
export function until(
  source: { subscribe(listener: () => void): () => void },
  holds: () => unknown,
): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!holds()) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = source.subscribe(check);
    check();
  });
}
