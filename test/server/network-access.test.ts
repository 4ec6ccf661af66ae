import { describe, expect, onTestFinished, test } from "vitest";
import { makeSeatToken } from "../../src/online/tokens.ts";
import { CAN_MAKE_COMPUTERS, type Computer, makeSchool, SCHOOL, VIRTUAL } from "../support/computers.ts";
import { SMALL_RULES } from "./players.ts";
import { serve } from "./stores.ts";

const PORT = 4747;
const BROWSER = { "Sec-Fetch-Site": "same-origin" };
const REFUSED = { code: "ECONNREFUSED" };
const PATIENCE = { timeout: 60_000 };

async function classroom(...args: string[]) {
  const { teacher, pupil, machine, close } = await makeSchool();
  onTestFinished(close);
  const server = await serve({ prefix: teacher.prefix, port: PORT, args });
  const about = async (headers = {}) =>
    JSON.parse(
      (await teacher.request(`${server.address}api/about`, { headers: { ...BROWSER, ...headers } })).text,
    );
  const { controls } = await about();
  const press = (command: string, options = {}) =>
    teacher.request(controls + command, {
      method: "POST",
      headers: { Origin: `http://127.0.0.1:${PORT}` },
      ...options,
    });
  const control = async (command: string) => JSON.parse((await press(command)).text);
  return { teacher, pupil, machine, server, about, controls, press, control };
}

const visit = (computer: Computer, host: string) => computer.request(`http://${host}:${PORT}/`);

/** Starts a match, or returns to it, and prints all that happens to its socket. */
function play(computer: Computer, host: string, seatToken: string) {
  const greeting = JSON.stringify({ version: 1, type: "create", seatToken, rules: SMALL_RULES });
  return computer.start(`
    const socket = new (require("ws"))("ws://${host}:${PORT}/api/socket", { origin: "http://${host}:${PORT}" });
    socket.on("open", () => socket.send(JSON.stringify(${greeting})));
    socket.on("message", (text) => console.log(String(text))).on("close", () => console.log("Hung up"));`);
}

describe.runIf(CAN_MAKE_COMPUTERS)("between network namespaces", () => {
  test("the server opens to the default route's network and closes again, and is closed at its next start", async () => {
    const { teacher, pupil, machine, server, about, control } = await classroom();
    const teachersMatch = play(teacher, "127.0.0.1", makeSeatToken());
    await expect.poll(teachersMatch, PATIENCE).toContain('"report"');
    expect(await visit(pupil, SCHOOL)).toEqual(REFUSED);

    await control("open");
    await visit(teacher, SCHOOL);
    expect(await control("open")).toMatchObject({ state: "open", address: SCHOOL, hasVisitor: false });
    expect(await about()).toMatchObject({ loopback: false, network: [`http://${SCHOOL}:${PORT}/`] });
    expect(await visit(machine, VIRTUAL)).toEqual(REFUSED);
    const seatToken = makeSeatToken();
    const pupilsMatch = play(pupil, SCHOOL, seatToken);
    await expect.poll(pupilsMatch, PATIENCE).toContain('"report"');
    expect(await control("status")).toMatchObject({ hasVisitor: true });

    expect(await control("close")).toMatchObject({ state: "closed", hasVisitor: false });
    await expect.poll(pupilsMatch, PATIENCE).toContain("Hung up");
    expect(await visit(pupil, SCHOOL)).toEqual(REFUSED);
    expect(await about()).toMatchObject({ loopback: true, network: [] });
    await control("open");
    await expect
      .poll(play(pupil, SCHOOL, seatToken), PATIENCE)
      .toContain(/"matchToken":"\w+"/.exec(pupilsMatch())[0]);
    expect(teachersMatch()).not.toContain("Hung up");

    await server.kill();
    await server.restart();
    expect(await visit(pupil, SCHOOL)).toEqual(REFUSED);
  });

  test("the host can choose another address, and hears of one that cannot be opened or has gone", async () => {
    const { teacher, pupil, machine, about, control } = await classroom();
    expect(await control(`open?address=${VIRTUAL}`)).toMatchObject({ address: VIRTUAL });
    expect(await control("open?address=0.0.0.0")).toMatchObject({
      address: VIRTUAL,
      failure: "EADDRNOTAVAIL",
    });
    expect(await visit(machine, VIRTUAL)).toMatchObject({ status: 200 });
    expect(await visit(pupil, SCHOOL)).toEqual(REFUSED);

    await control(`open?address=${SCHOOL}`);
    expect(await visit(machine, VIRTUAL)).toEqual(REFUSED);
    const other = teacher.start(
      `require("net").createServer().listen(${PORT}, "${VIRTUAL}", () => console.log("On"))`,
    );
    await expect.poll(other, PATIENCE).toContain("On");
    expect(await control(`open?address=${VIRTUAL}`)).toMatchObject({
      address: SCHOOL,
      failure: "EADDRINUSE",
    });

    teacher.ip("link set eth1 down");
    expect(await control("status")).not.toHaveProperty("address");
    expect((await about()).network).toEqual([]);
  });

  test("no other site, device, proxy or tunnel can work the controls", async () => {
    const { teacher, pupil, server, about, controls, press, control } = await classroom();
    for (const Origin of [
      "https://games.example",
      "http://127.0.0.1:8080",
      `http://games.example:${PORT}`,
      "null",
    ])
      expect((await press("open", { headers: { Origin } })).status).toBe(403);
    expect((await press("open", { method: "GET" })).status).toBe(405);
    // A tunnel reaches the page's port alone, though its visitor may send the very headers of the teacher's browser.
    const own = { method: "POST", headers: { Origin: `http://127.0.0.1:${PORT}` } };
    expect(
      (await teacher.request(`${new URL(new URL(controls).pathname, server.address)}open`, own)).status,
    ).toBe(405);
    expect(await control("status")).toMatchObject({ state: "closed" });

    await control("open");
    expect(await pupil.request(`${controls.replace("127.0.0.1", SCHOOL)}close`, own)).toEqual(REFUSED);
    const untold = { server: "flotilla", loopback: false, network: [] };
    const disguise = { headers: { ...BROWSER, Host: `127.0.0.1:${PORT}` } };
    expect(JSON.parse((await pupil.request(`http://${SCHOOL}:${PORT}/api/about`, disguise)).text)).toEqual(
      untold,
    );
    for (const headers of [
      { Host: "games.example" },
      { Host: "localhost:8080" },
      { "X-Forwarded-For": "10.20.3.77" },
      { Forwarded: "for=10.20.3.77" },
    ])
      expect(await about(headers)).toEqual(untold);
  });

  test("on every address, it names the default route's first, and the host can choose another for links", async () => {
    const { pupil, server, about, control } = await classroom("--host", "0.0.0.0");
    expect(/On your network: (\S+)/.exec(server.output())[1]).toBe(`http://${SCHOOL}:${PORT}/`);
    await control(`open?address=${VIRTUAL}`);
    expect((await about()).network).toEqual([VIRTUAL, SCHOOL].map((host) => `http://${host}:${PORT}/`));
    expect(await control("close")).toMatchObject({ state: "always" });
    expect(await visit(pupil, SCHOOL)).toMatchObject({ status: 200 });
  });
});
