import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "./encoding.ts";

const text = "Zoë’s €5";
const littleEndian = (source) => Buffer.from(source, "utf16le");

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16", littleEndian(`\ufeff${text}`)],
  ["big-endian UTF-16", littleEndian(`\ufeff${text}`).swap16()],
  ["Windows-1252", Buffer.from([0x5a, 0x6f, 0xeb, 0x92, 0x73, 0x20, 0x80, 0x35])],
])("a file in %s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(["Müller 22\n", "Björn 22\n", "Åsa 22\n"])("%j is not too short to be read", (line) => {
  expect(decodeText(Buffer.from(line))).toBe(line);
  expect(decodeText(Buffer.from(line, "latin1"))).toBe(line);
});

test("any text in UTF-8 comes back whole, however late its first accent", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (line) => {
      expect(decodeText(Buffer.from(`Name\n${line}`))).toBe(`Name\n${line}`);
    }),
  );
  const long = `${"the best of the games\n".repeat(10_000)}${text}`;
  expect(decodeText(Buffer.from(long))).toBe(long);
});
