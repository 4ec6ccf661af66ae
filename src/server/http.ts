import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { type About, isLocalName } from "../online/discovery.ts";
import { ABOUT_PATH } from "../online/link.ts";
import { CONTROLS_PATH } from "../online/network-access.ts";
import { isLoopback } from "./network.ts";
import type { NetworkAccess } from "./network-access.ts";
import type { Page } from "./page.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "connect-src 'self'",
].join("; ");

const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/** It names no port, because the offline copy keeps its policy from one start of the server to the next. */
const OWN_BROWSER_POLICY = `${CONTENT_SECURITY_POLICY} http://127.0.0.1:*${CONTROLS_PATH}`;

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

export interface Site {
  readonly page: Page;
  readonly access: NetworkAccess;
  /** The address of the controls, where the server has them. */
  readonly controls?: string;
  readonly publicUrl?: string;
  isHealthy(): Promise<boolean>;
}

/** Answers with the files of the page and two small reports, and with nothing else. */
export function httpListener(site: Site): RequestListener {
  const { page, controls, isHealthy } = site;
  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (controls && isOwnBrowser(request)) response.setHeader("Content-Security-Policy", OWN_BROWSER_POLICY);
    const path = pathOf(request);
    if (request.method !== "GET" && request.method !== "HEAD") {
      send(response.setHeader("Allow", "GET, HEAD"), 405, "Flotilla answers only GET and HEAD.");
    } else if (path && page.has(path)) {
      page.send(path, request, response);
    } else if (path === `/${ABOUT_PATH}`) {
      send(response, 200, about(site, request));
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

function about({ access, controls, publicUrl }: Site, request: IncomingMessage): About {
  return {
    server: "flotilla",
    loopback: access.isClosed,
    network: isOwnComputer(request) ? access.pages : [],
    publicUrl,
    controls: isOwnBrowser(request) ? controls : undefined,
  };
}

/** As far as a request can show it. A tunnel can fake this, so nothing that changes the server relies on it. */
function isOwnComputer({ socket, headers }: IncomingMessage): boolean {
  const [, name = "", port = "80"] = /^(.*?)(?::(\d+))?$/.exec(String(headers.host)) ?? [];
  return (
    isLoopback(socket.remoteAddress ?? "") &&
    isLocalName(name) &&
    Number(port) === socket.localPort &&
    !Object.keys(headers).some((header) => PROXY_HEADER.test(header))
  );
}

/** Only a page has a use for the controls, and every browser sends this header to a loopback address. */
function isOwnBrowser(request: IncomingMessage): boolean {
  return isOwnComputer(request) && "sec-fetch-site" in request.headers;
}

export function send(response: ServerResponse, status: number, body: string | object): void {
  const [type, text] =
    typeof body === "string"
      ? ["text/plain; charset=utf-8", body]
      : ["application/json", JSON.stringify(body)];
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(`${text}\n`);
}
