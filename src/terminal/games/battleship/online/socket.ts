import WebSocket from "ws";
import { LARGEST_FILE_BYTES } from "../../../../core/format.ts";
import type { Terminal } from "../../../ui/terminal.ts";

/** A link may lead to any server, so what it can send is limited. */
export class BoundedSocket extends WebSocket {
  constructor(address: string) {
    super(address, { maxPayload: LARGEST_FILE_BYTES });
  }
}

export function showConnecting(terminal: Terminal, page: string): void {
  const caption = `Connecting to ${new URL(page).host}…`;
  terminal.show(() => ({ title: "Battleship", body: [], caption, keys: "Ctrl-C gives up" }));
}
