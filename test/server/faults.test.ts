// What one server owes everyone else when a school, slow rules, a reader or a full disk comes along.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { makeSeatToken } from "../../src/online/tokens.ts";
import { MatchState } from "../../src/server/matches/match-state.ts";
import { Store } from "../../src/server/store/store.ts";
import { BareSocket, SMALL_RULES, seatBoth } from "./players.ts";
import { postgresStores, serve, serveWith, temporaryFolder } from "./stores.ts";

const postgresStore = postgresStores();

const PROXIED = { headers: { "X-Forwarded-For": "192.0.2.1" } };

async function create(address: string, rules: object, seatToken = makeSeatToken()) {
  const bare = await BareSocket.open(address, PROXIED);
  bare.send({ type: "create", seatToken, rules });
  return bare.next("report", "refused");
}

const healthOf = async (address: string) => (await fetch(`${address}health`)).status;

test("a school of 300 behind one proxied address all start a match at once", async () => {
  const { address } = await serveWith();
  const answers = await Promise.all(Array.from({ length: 300 }, () => create(address, CLASSIC_RULES)));
  expect(new Set(answers.map(({ type }) => type))).toEqual(new Set(["report"]));
});

test("only a match that is made uses up the allowance, and its refusal says how long to wait", async () => {
  const { address } = await serveWith({ newMatchesPerAddress: { burst: 1, perHour: 6 } });
  const seatToken = makeSeatToken();
  expect(await create(address, { ...SMALL_RULES, fleet: fleetOfLengths([7]) })).toMatchObject({
    code: "bad-rules",
  });
  expect(await create(address, SMALL_RULES, seatToken)).toMatchObject({ type: "report" });
  const { code, detail, reason, values } = await create(address, SMALL_RULES);
  expect([code, detail, Math.round(values.seconds / 300)]).toEqual(["limit", "too-many-made", 2]);
  expect(reason).toContain(`Try again in ${values.seconds} seconds.`);
  expect(await create(address, SMALL_RULES, seatToken)).toMatchObject({ type: "report" });
});

test("others are answered while a tight fleet is fitted, and it is fitted only that once", async () => {
  const { address } = await serveWith({ messageBurst: 1_000_000 });
  await create(address, SMALL_RULES);
  const other = await BareSocket.open(address);
  const rules = {
    size: 20,
    fleet: fleetOfLengths(Array(15).fill(11)),
    touching: false,
    firing: "single",
  } as const;
  let answer: unknown;
  void create(address, rules).then((message) => (answer = message));
  let pongs = 0;
  for (; !answer; pongs++) {
    other.send({ type: "ping" });
    await other.next("pong");
  }
  expect(answer).toMatchObject({ type: "report" });
  // The event loop takes a handful of turns to open a socket and answer it, and none while it is blocked.
  expect(pongs).toBeGreaterThan(30);
  // Joining and rematches could not take a fleet that has no place if they searched for one.
  const unchecked = MatchState.start({ ...SMALL_RULES, fleet: fleetOfLengths([7]) }, "host", {}, 0);
  expect(unchecked.after({ type: "rematch", game: 2 }, 0).ok).toBe(true);
});

test("the checkpoint does not wait for an outside reader of the SQLite file, and catches up after it", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const path = join(temporaryFolder(), "matches.sqlite");
  const store = await Store.open({ path }, { heard() {}, missed() {}, lost() {} });
  const reader = new Sqlite(path);
  reader.exec("begin; select * from flotilla_matches");
  await store.matches.create({ id: "Written meanwhile", host: "", rules: "", terms: null }, "person");
  const statements = vi.spyOn(Sqlite.prototype, "exec");
  vi.advanceTimersByTime(1000);
  const [checkpoint] = statements.mock.calls.flat().filter((text) => text.includes("wal_checkpoint"));
  statements.mockRestore();
  // SQLite answers "busy" to every kind of checkpoint that would wait for this reader.
  const other = new Sqlite(path);
  const [{ busy, log, checkpointed }] = other.prepare(checkpoint).all();
  other.close();
  expect(busy).toBe(0);
  expect(checkpointed).toBeLessThan(log);
  reader.exec("commit");
  reader.close();
  vi.advanceTimersByTime(1000);
  expect(readFileSync(path).includes("Written meanwhile")).toBe(true);
  await store.close();
});

// Only Linux can limit the files of a process that is running.
test.runIf(process.platform === "linux")(
  "health fails while nothing can be written, and play then goes on",
  async () => {
    const { address, pid } = await serve();
    const { host, playOn } = await seatBoth(address);
    const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
    expect(await healthOf(address)).toBe(200);
    limitFiles("0");
    expect(await healthOf(address)).toBe(503);
    const playing = playOn(2);
    await host.until(({ problem }) => problem);
    limitFiles("unlimited");
    await playing;
    expect(await healthOf(address)).toBe(200);
  },
);

test("health fails behind a pooler that swallows NOTIFY", async (context) => {
  const url = new URL((await postgresStore(context)).url);
  const port = Number(url.port);
  // Each of PostgreSQL's messages is a letter and a length, and "A" is a notification.
  const pooler = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
    let unread = Buffer.alloc(0);
    near
      .pipe(far)
      .on("close", () => near.destroy())
      .on("data", (data) => {
        unread = Buffer.concat([unread, data]);
        while (unread.length > 4 && unread.length > unread.readInt32BE(1)) {
          const message = unread.subarray(0, 1 + unread.readInt32BE(1));
          if (message.toString("latin1", 0, 1) !== "A") near.write(message);
          unread = unread.subarray(message.length);
        }
      });
  });
  await once(pooler.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void pooler.close());
  url.port = String((pooler.address() as AddressInfo).port);
  const { address, warnings } = await serveWith({}, { url: url.href });
  expect(await healthOf(address)).toBe(503);
  expect(warnings.join()).toContain("pooler");
});
