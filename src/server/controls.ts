import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isLocalName } from "../online/discovery.ts";
import { CONTROLS_PATH } from "../online/network-access.ts";
import { pathOf, send } from "./http.ts";
import type { NetworkAccess } from "./network-access.ts";

export interface Controls {
  readonly address: string;
  close(): void;
}

/**
 * Lets a person at this computer open and close the server. The controls have a loopback port of their own,
 * because a visitor who comes through a tunnel to the page's port can look just like that person.
 */
export async function startControls(access: NetworkAccess): Promise<Controls> {
  const server: Server = createServer((request, response) => void answer(access, request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${CONTROLS_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(
  access: NetworkAccess,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // Any site can make this computer's browser send a request here, but not under another site's name.
  const { origin = "" } = request.headers;
  if (!isOwnPage(origin, access.bound.port))
    return send(response, 403, "Only Flotilla's own page, on this computer, may do this.");
  response.setHeader("Access-Control-Allow-Origin", origin);
  if (request.method !== "POST")
    return send(response.setHeader("Allow", "POST"), 405, "The controls answer only POST.");
  switch (pathOf(request)) {
    case `${CONTROLS_PATH}status`:
      return send(response, 200, access.status);
    case `${CONTROLS_PATH}open`: {
      const address = new URLSearchParams(request.url?.split("?")[1]).get("address");
      return send(response, 200, await access.open(address ?? undefined));
    }
    case `${CONTROLS_PATH}close`:
      access.close();
      return send(response, 200, access.status);
    default:
      return send(response, 404, "There is no such control.");
  }
}

function isOwnPage(origin: string, pagePort: number): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol, hostname, port } = new URL(origin);
  return protocol === "http:" && isLocalName(hostname) && Number(port || 80) === pagePort;
}
