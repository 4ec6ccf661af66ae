import fc from "fast-check";
import { expect, test } from "vitest";
import { accept } from "../core/result.ts";
import { makeRoomLink, parseRoomLink } from "./link.ts";
import { parseCode, spacedCode } from "./room.ts";

test.each(["04821773", " 0482 1773 ", "0482-1773", "0482–1773", "０４８２１７７３"])(
  "%s is a code",
  (text) => {
    expect(parseCode(text)).toEqual(accept("04821773"));
  },
);

test.each(["", "0482177", "048217730", "O4821773", "1".repeat(1_000_000)])(
  "mistyped code %# is explained",
  (text) => {
    expect(parseCode(text)).toMatchObject({
      code: "not-a-code",
      reason: expect.stringMatching(/^.{1,40}is not the code/),
    });
  },
);

test("every code reads back from its spaced form, and from its link as people paste it", () => {
  const page = "https://games.example/flotilla/";
  const property = fc.property(fc.stringMatching(/^\d{8}$/), (code) => {
    expect(parseCode(spacedCode(code))).toEqual(accept(code));
    expect(parseRoomLink(`<${makeRoomLink({ page: `${page}?lang=de#/`, code })}>.`)).toEqual(
      accept({ page, code }),
    );
  });
  fc.assert(property);
});
