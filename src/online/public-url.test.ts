import { expect, test } from "vitest";
import { accept } from "../core/result.ts";
import { parsePublicUrl } from "./public-url.ts";

test.each([
  ["https://games.example", "https://games.example/"],
  [" HTTPS://Games.Example:443/flotilla ", "https://games.example/flotilla/"],
  ["http://games.example:8080/flotilla/index.html", "http://games.example:8080/flotilla/"],
  ["https://games.example/flotilla/#/", "https://games.example/flotilla/"],
])("reads %s as a folder", (text, address) => {
  expect(parsePublicUrl(text)).toEqual(accept(address));
});

test.each([
  ["", "whole web address"],
  ["games.example:4747", "whole web address"],
  ["javascript:alert(1)", "whole web address"],
  ["https://me:secret@games.example/", "no password"],
  ["https://games.example/?seed=1", "no ? or # part"],
  ["https://games.example/#/room", "no ? or # part"],
  [`https://games.example/${"é".repeat(40)}`, "at most 200"],
])("refuses %s", (text, cause) => {
  expect(parsePublicUrl(text)).toMatchObject({ ok: false, reason: expect.stringContaining(cause) });
});
