import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { memoryStorage } from "../../../test/support/storage.ts";
import { JsonFormat } from "../../core/format.ts";
import { SafeStorage } from "./storage.ts";

const format = new JsonFormat("a note", { format: "note", version: 1 }, v.object({ words: v.string() }));

function storageOver(texts = {}) {
  const notices = [];
  const kept = memoryStorage(texts);
  return { storage: new SafeStorage(kept, (notice) => notices.push(notice)), kept, notices };
}

describe("safe storage", () => {
  test("gives back what it was given, and says nothing", () => {
    const { storage, notices } = storageOver();
    expect(storage.load("n", format)).toBeUndefined();
    storage.save("n", format, { words: "hello" });
    expect(storage.load("n", format)).toEqual({ words: "hello" });
    expect(notices).toEqual([]);
  });

  test.each([
    ["damaged", '{"format": "no', /damaged/],
    ["newer", '{"format": "note", "version": 2}', /newer version/],
    ["foreign", '{"format": "list", "version": 1}', /not in Flotilla's format/],
    ["misshapen", '{"format": "note", "version": 1, "words": 5}', /field words/],
    ["oversized", "x".repeat(1_000_001), /limit of 1 MB/],
  ])("explains %s text, and keeps it when it saves", (_, text, cause) => {
    const { storage, kept, notices } = storageOver({ n: text });
    expect(storage.load("n", format)).toBeUndefined();
    expect(notices).toEqual([expect.stringMatching(cause)]);
    storage.save("n", format, { words: "new" });
    expect(kept.texts["n.unread-1"]).toBe(text);
    expect(storage.load("n", format)).toEqual({ words: "new" });
  });

  test("keeps each unreadable text, even one that arrives after a save", () => {
    const { storage, kept } = storageOver({ n: "first" });
    storage.save("n", format, { words: "a" });
    kept.texts.n = "second";
    storage.save("n", format, { words: "b" });
    expect(kept.texts).toMatchObject({ "n.unread-1": "first", "n.unread-2": "second" });
  });

  test("plays on from memory, with one notice, when the storage is full", () => {
    const { storage, kept, notices } = storageOver({ n: "damaged" });
    kept.write = () => {
      throw new Error("it is full.");
    };
    storage.save("n", format, { words: "a" });
    storage.save("n", format, { words: "b" });
    expect(storage.load("n", format)).toEqual({ words: "b" });
    expect(kept.texts).toEqual({ n: "damaged" });
    expect(notices).toEqual([expect.stringContaining("it is full.")]);
  });
});
