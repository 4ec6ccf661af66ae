import { expect, test } from "vitest";
import { findServer } from "../../src/online/discovery.ts";
import { BareSocket } from "./players.ts";
import { serve } from "./stores.ts";

test("--public-url goes into links, and lets its page in through a tunnel that rewrites Host", async () => {
  const { address, output } = await serve({ args: ["--public-url", "https://games.example/flotilla"] });
  await expect.poll(output, { timeout: 60_000 }).toContain("Links lead to https://games.example/flotilla/");
  expect(await findServer(address)).toMatchObject({
    page: "https://games.example/flotilla/",
    isLocalOnly: false,
  });
  await BareSocket.open(address, { origin: "https://games.example" });
  for (const origin of ["http://games.example", "https://other.example"]) {
    await expect(BareSocket.open(address, { origin })).rejects.toThrow("403");
  }
});
