import fc from "fast-check";
import { expect, test } from "vitest";
import { makeLink, parseLink, socketAddress } from "./link.ts";
import { makeSeatToken } from "./tokens.ts";

const matchToken = "0123456789abcdef".repeat(2);
const page = "http://192.168.1.20:4747/";
const link = `${page}#/friend/${matchToken}`;

test("a link keeps the page's sub-path, and drops its query and route", () => {
  const made = makeLink({ page: "https://games.example/play/?seed=1#/battleship", matchToken });
  expect(made).toBe(`https://games.example/play/#/friend/${matchToken}`);
  expect(socketAddress(made)).toBe("wss://games.example/play/api/socket");
  expect(socketAddress("http://[::1]:80/play/index.html")).toBe("ws://[::1]/play/api/socket");
});

test("a private link reads back with its seat, and one that is cut short is refused", () => {
  const invitation = { page, matchToken, seatToken: makeSeatToken() };
  expect(parseLink(`(${makeLink(invitation)}).`).value).toEqual(invitation);
  for (const lost of [1, 32, 36])
    expect(parseLink(makeLink(invitation).slice(0, -lost)).code).toBe("link-cut-short");
});

test("any link that is made reads back", () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (address) => {
      const token = makeSeatToken();
      const { origin, pathname } = new URL(address);
      expect(parseLink(makeLink({ page: address, matchToken: token }))).toEqual({
        ok: true,
        value: { page: origin + pathname, matchToken: token },
      });
    }),
  );
});

test.each([
  ` ${link}\r\n`,
  `<${link}>`,
  `“${link}”.`,
  `${link}/`,
  link.replace("http://", ""),
  link.replace("#", "?from=chat#"),
  link.replace(matchToken, matchToken.toUpperCase()),
])("a link is read as people paste it: %j", (text) => {
  expect(parseLink(text)).toEqual({ ok: true, value: { page, matchToken } });
});

test.each([
  ["", /not a link/],
  [page, /not a link/],
  [link.replace("http", "ftp"), /not a link/],
  [link + " ".repeat(5000), /not a link/],
  [link.slice(0, -1), /cut short/],
  [`${link}0`, /mistyped/],
])("what is no link is explained (%#)", (text, reason) => {
  expect(parseLink(text)).toMatchObject({ ok: false, reason: expect.stringMatching(reason) });
});

test("a damaged link gives an invitation or a printable refusal", () => {
  const damaged = fc
    .tuple(fc.nat(link.length), fc.nat(8), fc.string({ unit: "binary" }))
    .map(([at, cut, junk]) => link.slice(0, at) + junk + link.slice(at + cut));
  fc.assert(
    fc.property(damaged, (text) => {
      const read = parseLink(text);
      if (read.ok) expect(socketAddress(read.value.page)).toMatch(/^wss?:/);
      else expect(read.reason).toMatch(/^\P{Cc}+$/u);
    }),
    { numRuns: 3000 },
  );
});
