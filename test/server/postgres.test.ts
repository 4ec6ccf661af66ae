// What PostgreSQL needs of Flotilla, as people really set it up.
import { expect, test } from "vitest";
import { Store } from "../../src/server/store/store.ts";
import { startRelay } from "./relay.ts";
import { postgresStores, serve, serveWith } from "./stores.ts";
import { gather, Visitor } from "./visitors.ts";

const postgresStore = postgresStores();

test("a database that is not UTF-8 keeps any name, and passes it from server to server", async (context) => {
  const store = await postgresStore(context);
  await store.run("create database latin encoding 'LATIN1' template template0");
  const url = new URL("latin", store.url).href;
  const [one, other] = [await serveWith({}, { url }), await serveWith({}, { url })];
  const names = ["Иван", "小明 🐟", "Zoë"];
  const { code } = await gather([one.address, other.address], names, { title: "5-й класс" });
  const { room } = await new Visitor({ page: (await serveWith({}, { url })).address, code }).entered();
  expect([room.settings.title, ...room.players.map(({ name }) => name)]).toEqual(["5-й класс", ...names]);
  expect([...one.warnings, ...other.warnings]).toEqual([]);
});

test("a role that may not make tables is told the cure, which works with no restart", async (context) => {
  const store = await postgresStore(context);
  const url = Object.assign(new URL(store.url), { username: "teacher" });
  await store.run("create role teacher login; revoke create on schema public from public");
  const { address, warnings } = await serveWith({}, { url: url.href });
  expect((await fetch(`${address}health`)).status).toBe(503);
  expect(warnings.join()).toMatch(/permission denied.*the owner of its database/);
  await store.run(
    `alter database ${url.pathname.slice(1)} owner to teacher; alter schema public owner to pg_database_owner`,
  );
  expect((await fetch(`${address}health`)).status).toBe(200);
});

test("after a firewall has silently dropped every connection, only one query fails", async (context) => {
  const url = new URL((await postgresStore(context)).url);
  const firewall = await startRelay(Number(url.port));
  url.port = String(firewall.port);
  const store = await Store.open({ url: url.href }, { heard() {}, missed() {}, lost() {} });
  await Promise.all(Array.from({ length: 10 }, () => store.checkWriting()));
  firewall.silenceConnections();
  await expect(store.checkWriting()).rejects.toThrow("timeout");
  await store.checkWriting();
  firewall.cutConnections();
  await store.close();
});

test.each([
  [
    "postgres://me:hunter2@127.0.0.1:1/games?password=hunter2",
    "PostgreSQL at 127.0.0.1:1/games, as DATABASE_URL asks.",
  ],
  ["postgres://127.0.0.1:1/hunter2@127.0.0.1/games", "PostgreSQL, as DATABASE_URL asks."],
  ["", "matches.sqlite"],
])(
  "with DATABASE_URL=%s the server says which database it uses, and no password",
  async (DATABASE_URL, told) => {
    const server = await serve({ env: { DATABASE_URL } });
    await expect.poll(server.output, { timeout: 60_000 }).toContain(told);
    expect(server.output()).not.toContain("hunter2");
  },
);
