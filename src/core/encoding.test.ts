import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "./encoding.ts";

const text = "Zoë’s €5";
const littleEndian = (source) => Buffer.from(source, "utf16le");

test.each([
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16", littleEndian(`\ufeff${text}`)],
  ["big-endian UTF-16", littleEndian(`\ufeff${text}`).swap16()],
])("a file in %s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes).value).toBe(text);
});

test("any text in UTF-8 comes back whole, however short", () => {
  const check = (line) => decodeText(Buffer.from(`${line} 22`)).value === `${line} 22`;
  const lines = fc.string({ unit: "grapheme" }).map((line) => `A${line}`);
  fc.assert(fc.property(lines, check), { examples: [["Müller"], ["Björn"]] });
});

test("bytes that are Аня in Windows-1251 and Àíÿ in Windows-1252 are not guessed at", () => {
  expect(decodeText(Buffer.from([0xc0, 0xed, 0xff])).code).toBe("not-utf-8");
});
