import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { findServer } from "../../src/online/discovery.ts";
import { startServer } from "../../src/server/server.ts";
import { COMMAND } from "../support/server.ts";
import { Player, SMALL_RULES } from "./players.ts";
import { serve, temporaryFolder } from "./stores.ts";

/** Unlike `fetch`, this sends the path and headers just as they are given. */
async function ask(address: string, path: string, headers = {}, method = "GET") {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(address, { path, headers, method }, resolve).on("error", reject).end();
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

function runWeb(...args: string[]) {
  const env = { ...process.env, DATABASE_URL: "", FLOTILLA_HOME: temporaryFolder() };
  return spawnSync(process.execPath, [COMMAND, "web", "--no-open", ...args], {
    encoding: "utf8",
    env,
    timeout: 60_000,
  });
}

describe("flotilla web", () => {
  test("prints its loopback address first, serves the built page, and ends with 130 on Ctrl-C", async () => {
    const server = await serve();
    expect(server.output()).toMatch(/^Flotilla is at http:\/\/127\.0\.0\.1:\d+\/\n/);
    expect(await (await fetch(`${server.address}?seed=1`)).text()).toBe(
      readFileSync("dist/web/index.html", "utf8"),
    );
    expect((await fetch(server.address)).headers.get("content-encoding")).toBe("gzip");
    expect(await server.stop("SIGINT")).toBe(130);
  });

  // Other systems, and a Linux desktop, choose the browser by their own settings.
  describe.runIf(process.platform === "linux")("with BROWSER set to a script", () => {
    function serveWithBrowser(commands: string, options = {}) {
      const BROWSER = join(temporaryFolder(), "browser");
      writeFileSync(BROWSER, `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
      const noDesktop = { XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
      return serve({ ...options, opensBrowser: true, env: { ...noDesktop, BROWSER } });
    }

    test("opens the page in it", async () => {
      const opened = join(temporaryFolder(), "opened");
      const { address } = await serveWithBrowser(`printf %s "$1" > "${opened}"`);
      await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 60_000 }).toBe(address);
    });

    test("opens the page of a Flotilla that holds the port, unless it asks for more than the page", async () => {
      const { address } = await serve();
      const port = Number(new URL(address).port);
      const second = await serveWithBrowser("exit 0", { port });
      expect(second.output()).toBe(`Flotilla is running already, at ${address}\n`);
      const args = ["--public-url", "https://games.example/"];
      await expect(serveWithBrowser("exit 0", { port, args })).rejects.toThrow("already in use");
    });

    test("says so if it fails, and goes on serving", async () => {
      const server = await serveWithBrowser("exit 1");
      await expect.poll(server.output, { timeout: 60_000 }).toMatch(/No browser could be opened.*status \d/);
      expect((await fetch(server.address)).status).toBe(200);
    });
  });

  test("says that a port is in use, and what to do", async () => {
    const { port } = new URL((await serve()).address);
    expect(runWeb("--port", port)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(`^flotilla: Port ${port} is already in use.*--port 0.\n$`),
    });
  });

  test.each([
    ["--port", "70000", /0 to 65535/],
    ["--host", "", /--host is empty/],
    ["--database", "mysql://me:hunter2@127.0.0.1/games", /must start with postgres/],
  ])("explains a wrong %s", (option, value, complaint) => {
    const { status, stderr } = runWeb(option, value);
    expect([status, stderr]).toEqual([2, expect.stringMatching(complaint)]);
    expect(stderr).not.toContain("hunter2");
  });

  test("opens no store until a match or the health route needs it", async () => {
    const server = await serve();
    await Promise.all([fetch(server.address), findServer(server.address)]);
    expect(readdirSync(server.home)).toEqual([]);
    expect(await (await fetch(`${server.address}health`)).json()).toEqual({ status: "ok" });
    expect(readdirSync(server.home)).toContain("matches.sqlite");
  });

  test.each([
    [
      "a data folder that cannot be written",
      /matches.sqlite cannot be opened/,
      (folder: string) => {
        writeFileSync(join(folder, "file"), "");
        return { home: join(folder, "file", "home") };
      },
    ],
    [
      "a store that is no database",
      /matches.sqlite cannot be opened: .*not a database/,
      (folder: string) => {
        writeFileSync(join(folder, "matches.sqlite"), "Shopping list\n".repeat(100));
        return { home: folder };
      },
    ],
    [
      "no build of libsql",
      /libsql is missing/,
      (folder: string) => {
        const hook = join(folder, "no-native-code.cjs");
        writeFileSync(hook, 'require.extensions[".node"] = () => { throw new Error("No such build"); };');
        return { env: { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` } };
      },
    ],
  ])("with %s, serves the page and says why there are no friend matches", async (_name, cause, prepare) => {
    const server = await serve(prepare(temporaryFolder()));
    expect(await new Player(server.address, { rules: SMALL_RULES }).refusal()).toMatchObject({
      code: "no-store",
    });
    await expect.poll(server.output, { timeout: 60_000 }).toMatch(cause);
    expect((await fetch(server.address)).status).toBe(200);
    expect((await fetch(`${server.address}health`)).status).toBe(503);
  });

  test("tells its page whether a link would work on this computer alone", async () => {
    const { address } = await serve();
    expect(await findServer(`${address}#/friend`)).toEqual({
      page: `${address}#/friend`,
      isLocalOnly: true,
    });
    expect(await findServer(`${address}no/server/here/`)).toBe("static-host");
  });
});

describe("the page's files", () => {
  const SCRIPT = "console.log('ahoy');\n".repeat(100);

  async function serveSample() {
    const root = temporaryFolder();
    const page = join(root, "web");
    mkdirSync(join(page, "assets"), { recursive: true });
    const files = {
      "index.html": "<p>Hi",
      "sw.js": SCRIPT,
      "sw.js.gz": gzipSync(SCRIPT),
      "assets/main-Ab3_d-9Z.js": SCRIPT,
      ".hidden": "",
      "../cli.js": "",
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(page, name), text);
    symlinkSync(root, join(page, "link"), "junction");
    const store = { path: join(root, "matches.sqlite") };
    const server = await startServer({ page, port: 0, host: "127.0.0.1", store, warn: console.error });
    onTestFinished(() => server.stop());
    return { address: server.address, page };
  }

  test("are all that is served", async () => {
    const { address } = await serveSample();
    const outside = [
      "/../cli.js",
      "/%2e%2e/cli.js",
      "/assets/..%2f..%2fcli.js",
      "/..\\cli.js",
      "/link/cli.js",
    ];
    for (const path of [...outside, "/.hidden", "/assets/", "/%", "/%00", "//", "/constructor"]) {
      expect([path, (await ask(address, path)).status]).toEqual([path, 404]);
    }
  });

  test("answer only GET and HEAD", async () => {
    const { address } = await serveSample();
    const head = await ask(address, "/", {}, "HEAD");
    expect([head.status, head.headers["content-length"], head.body.length]).toEqual([200, "5", 0]);
    expect(await ask(address, "/", {}, "POST")).toMatchObject({
      status: 405,
      headers: { allow: "GET, HEAD" },
    });
  });

  test("come with a policy that allows nothing inline and no other host", async () => {
    const { address } = await serveSample();
    for (const path of ["/", "/sw.js", "/missing"]) {
      const { headers } = await ask(address, path);
      const policy = String(headers["content-security-policy"]).split("; ");
      expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
      for (const directive of policy) expect(directive).toMatch(/^[a-z-]+ '(self|none)'$/);
      expect(headers["x-content-type-options"]).toBe("nosniff");
    }
  });

  test("are cached for long only when their name holds a hash", async () => {
    const { address } = await serveSample();
    expect((await ask(address, "/assets/main-Ab3_d-9Z.js")).headers["cache-control"]).toContain("immutable");
    for (const path of ["/", "/sw.js"]) {
      const { headers } = await ask(address, path);
      expect(headers["cache-control"]).toBe("no-cache");
      expect((await ask(address, path, { "If-None-Match": headers.etag })).status).toBe(304);
    }
  });

  test("are compressed for those who accept it", async () => {
    const { address } = await serveSample();
    const { headers, body } = await ask(address, "/sw.js", { "Accept-Encoding": "br, gzip;q=0.5" });
    expect(headers).toMatchObject({
      "content-encoding": "gzip",
      "content-type": "text/javascript; charset=utf-8",
    });
    expect(String(gunzipSync(body))).toBe(SCRIPT);
    expect(String((await ask(address, "/sw.js", { "Accept-Encoding": "gzip;q=0" })).body)).toBe(SCRIPT);
  });

  test("are sent whole, whatever range is asked for", async () => {
    const { address } = await serveSample();
    expect(String((await ask(address, "/sw.js", { Range: "bytes=9-2" })).body)).toBe(SCRIPT);
  });

  test("may be built again while the server runs, and must be there at the start", async () => {
    const { address, page } = await serveSample();
    rmSync(page, { recursive: true });
    expect((await ask(address, "/sw.js")).status).toBe(404);
    mkdirSync(page);
    writeFileSync(join(page, "sw.js"), "new");
    expect(String((await ask(address, "/sw.js")).body)).toBe("new");
    const options = { page, port: 0, host: "127.0.0.1", store: { path: page }, warn: console.error };
    await expect(startServer(options)).rejects.toThrow("npm run build");
  });
});
