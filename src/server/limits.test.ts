import { expect, test } from "vitest";
import { addressOf } from "./limits.ts";

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["192.0.2.9, 192.0.2.1:5678", "192.0.2.1"],
  ["[2001:db8:1:2::7]:5678", "2001:db8:1:2"],
  ["[2001:db8:1:2::7]", "2001:db8:1:2"],
  ["2001:db8:1:2::7", "2001:db8:1:2"],
  ["2001:db8:1:2:3:4:5:6:56789", "2001:db8:1:2"],
  ["unknown", "unknown"],
])("a visitor whom a proxy passes on as %s counts as %s, and never as local", (forwarded, name) => {
  const request = { socket: { remoteAddress: "127.0.0.1" }, headers: { "x-forwarded-for": forwarded } };
  expect(addressOf(request)).toEqual({ name, isLocal: false });
});
