// What the page knows of the server behind it, for every screen that makes a link.
import { batch, signal } from "@preact/signals";
import { isAlike } from "../../core/alike.ts";
import { type FoundServer, findServer, type NoServer } from "../../online/discovery.ts";
import { type Access, type AccessCommand, controlAccess } from "../../online/network-access.ts";
import { IS_ONE_FILE } from "../app/own-files.ts";
import { pageAddress } from "../app/route.ts";

/** The server as it last answered. It outlasts a broken connection, so that no link on the screen changes with one. */
export const foundServer = signal<FoundServer | undefined>(undefined);
/** Who may connect to it. Only a page on its own computer is told. */
export const networkAccess = signal<Access | undefined>(undefined);

let latestAsking: Promise<unknown> = Promise.resolve();

/** Asks the server about itself, after any command. Askings take turns, so that no old answer replaces a newer one. */
export function askServer(command?: AccessCommand): Promise<FoundServer | NoServer> {
  const asking = latestAsking.then(() => (IS_ONE_FILE ? "static-host" : ask(command)));
  latestAsking = asking;
  return asking;
}

async function ask(command?: AccessCommand): Promise<FoundServer | NoServer> {
  // The controls move to another port whenever the server starts, so they are looked up each time.
  const before = await findServer(pageAddress());
  if (typeof before === "string") return before;
  const access = before.controls ? await controlAccess(before.controls, command ?? "status") : undefined;
  const server = command ? await findServer(pageAddress()) : before;
  if (typeof server === "string") return server;
  batch(() => {
    if (!isAlike(server, foundServer.peek())) foundServer.value = server;
    if (!isAlike(access, networkAccess.peek())) networkAccess.value = access;
  });
  return server;
}
