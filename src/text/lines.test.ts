import fc from "fast-check";
import { expect, test } from "vitest";
import { LineSplitter } from "./lines.ts";

test("lines come out whole, or just too long, however the stream was cut", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(..."aabb\r\n") })), (pieces) => {
      const splitter = new LineSplitter(3);
      const lines = pieces.join("").split(/\r\n|\r|\n/);
      expect([...pieces.flatMap((piece) => splitter.push(piece)), splitter.rest]).toEqual(
        lines.map((line) => line.slice(0, 4)),
      );
    }),
  );
});
