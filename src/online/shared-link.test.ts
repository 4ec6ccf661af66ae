import { expect, test } from "vitest";
import { destinationOf, makeSharedLink, pageIn, reachOf } from "./shared-link.ts";

const ROUTE = "#/daily/2026-03-29";

test.each([
  ["https://games.example/flotilla/", "anywhere"],
  ["https://school.example/class/flotilla.html", "anywhere"],
  ["http://172.32.0.1:4747/", "anywhere"],
  ["https://10.example/", "anywhere"],
  ["http://10.20.3.41:4747/", "network"],
  ["http://172.16.0.1/", "network"],
  ["http://192.168.1.20:4747/", "network"],
  ["http://[fd00::1]:4747/", "network"],
  ["http://teacher.local:4747/", "network"],
  ["http://flotilla/", "network"],
])("%s makes a link that opens from %s, and is read back from it", (page, reach) => {
  const link = makeSharedLink(page, ROUTE);
  expect([reachOf(page), link, pageIn(`"${link}".`)]).toEqual([reach, page + ROUTE, page]);
});

test.each([
  "http://127.0.0.1:4747/",
  "http://localhost:4747/",
  "http://[::1]:4747/",
  "file:///home/ada/flotilla.html",
  "content://downloads/12",
  undefined,
])("%s makes a code, which names no address", (page) => {
  const code = makeSharedLink(page, ROUTE);
  expect([code, pageIn(code)]).toEqual([`flotilla${ROUTE}`, undefined]);
});

test.each([
  ["flotilla#/challenge/1Ab-c", "#/challenge/1Ab-c"],
  ["We're #1! Paste this:\r\n«flotilla#/review/1Ab». Good luck", "#/review/1Ab"],
  ["http://10.20.3.41:4747/#/daily/2026-03-29", ROUTE],
  ["加入：http://10.20.3.41:4747/#/room/48217730。", "http://10.20.3.41:4747/#/room/48217730"],
  ["javascript://x/%0Aalert(1)#/friend/abc", "#/friend/abc"],
  ["4821 7730", "#/room/48217730"],
  ["", "no-code"],
  ["1Ab-c", "no-code"],
  ["x".repeat(10_001), "message-too-long"],
])("pasted message %# leads where it should", (message, destination) => {
  const found = destinationOf(message);
  expect(found.ok ? found.value : found.code).toBe(destination);
});
