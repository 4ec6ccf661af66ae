import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { extname, join } from "node:path";
import { expect } from "./browser.ts";

/** A server of the test's own on a free port. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The built page under a path of a plain static server. `strays` notes each request that finds no file. */
export async function serveStatic(path: string) {
  const strays: string[] = [];
  const server = await serve((request, response) => {
    const { pathname } = new URL(request.url, server.origin);
    const file = join("dist/web", pathname.slice(path.length) || "index.html");
    if (pathname.startsWith(path) && existsSync(file)) {
      response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "" }).end(readFileSync(file));
    } else {
      strays.push(pathname);
      response.writeHead(404).end();
    }
  });
  return { ...server, strays };
}

/** Waits until the page is kept on the device. Then empties the ordinary cache, which could stand in for that copy. */
export async function untilKept(page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  // Some 300 files are fetched one after another.
  await expect.poll(state, { timeout: 120_000 }).toBe("activated");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  await browser.detach();
}
