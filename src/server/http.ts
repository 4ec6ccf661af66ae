import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { type About, isLocalName } from "../online/discovery.ts";
import { ABOUT_PATH } from "../online/link.ts";
import { type Addresses, isLoopback } from "./network.ts";
import type { Page } from "./page.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

export interface Site {
  readonly page: Page;
  readonly addresses: Addresses;
  readonly publicUrl?: string;
  isHealthy(): Promise<boolean>;
}

/** Answers with the files of the page and two small reports, and with nothing else. */
export function httpListener({ page, addresses, publicUrl, isHealthy }: Site): RequestListener {
  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const path = pathOf(request);
    if (request.method !== "GET" && request.method !== "HEAD") {
      send(response.setHeader("Allow", "GET, HEAD"), 405, "Flotilla answers only GET and HEAD.");
    } else if (path && page.has(path)) {
      page.send(path, request, response);
    } else if (path === `/${ABOUT_PATH}`) {
      send(response, 200, { ...about(addresses, request), publicUrl });
    } else if (path === "/health") {
      void isHealthy().then((isUp) =>
        send(response, isUp ? 200 : 503, { status: isUp ? "ok" : "unavailable" }),
      );
    } else {
      send(response, 404, "There is no such page.");
    }
  };
}

export function pathOf({ url = "" }: IncomingMessage): string {
  try {
    return decodeURI(url.split("?", 1).join(""));
  } catch {
    return "";
  }
}

function about({ loopback, network }: Addresses, { socket, headers }: IncomingMessage): About {
  const isOwnComputer =
    isLoopback(socket.remoteAddress ?? "") &&
    isLocalName(String(headers.host).replace(/:\d+$/, "")) &&
    headers["x-forwarded-for"] === undefined;
  return { server: "flotilla", loopback, network: isOwnComputer ? [...network] : [] };
}

function send(response: ServerResponse, status: number, body: string | object): void {
  const [type, text] =
    typeof body === "string"
      ? ["text/plain; charset=utf-8", body]
      : ["application/json", JSON.stringify(body)];
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(`${text}\n`);
}
