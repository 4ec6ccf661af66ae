import { existsSync, realpathSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, resolve } from "node:path";
import sirv from "sirv";

/** The build puts a hash of its content into the name of each file in assets/, so those never change. */
const HASHED_NAME = /^\/assets\/.+-[\w-]{8}\.\w+$/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?(?![\d.]))/;
/** sirv names no character set for these. */
const TEXT_TYPES: Readonly<Record<string, string>> = { ".css": "css", ".js": "javascript", ".txt": "plain" };

/** The files of the built page. They are looked up at each request, so a new build needs no restart. */
export class Page {
  private readonly folder: string;
  private readonly serve: ReturnType<typeof sirv>;

  constructor(folder: string) {
    if (!existsSync(join(folder, "index.html"))) {
      throw new Error(`The page is missing from ${folder}. Build it with \`npm run build\`.`);
    }
    this.folder = realpathSync(folder);
    this.serve = sirv(this.folder, { dev: true, etag: true, gzip: true });
  }

  /** sirv would also serve hidden files, and follow a link out of the folder. On Windows a backslash is a slash. */
  has(path: string): boolean {
    const file = resolve(join(this.folder, path));
    return !/\/[./]|\\/.test(path) && existsSync(file) && realpathSync(file) === file;
  }

  send(path: string, request: IncomingMessage, response: ServerResponse): void {
    response.setHeader("Cache-Control", HASHED_NAME.test(path) ? "max-age=31536000, immutable" : "no-cache");
    const type = TEXT_TYPES[extname(path)];
    if (type) response.setHeader("Content-Type", `text/${type}; charset=utf-8`);
    // Its script is inline, which this server's policy forbids, so it is for saving and not for opening here.
    if (path === "/flotilla.html") response.setHeader("Content-Disposition", "attachment");
    // sirv throws at a range that runs backwards, and takes "gzip;q=0" for a yes.
    delete request.headers.range;
    if (!ACCEPTS_GZIP.test(String(request.headers["accept-encoding"])))
      delete request.headers["accept-encoding"];
    // It also leaves a file open when the client hangs up, and lets a failed read end the process.
    response.on("pipe", (file) => {
      file.on("error", () => response.destroy());
      response.on("close", () => file.destroy());
    });
    this.serve(request, response);
  }
}
