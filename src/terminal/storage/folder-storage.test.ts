import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FolderStorage } from "./folder-storage.ts";

const text = readFileSync("test/fixtures/history-v1/rooms.json", "utf8");

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file of the data folder that an editor saved as %s keeps its accents", (_, bytes) => {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "rooms.json"), bytes);
  expect(text).toContain("Benjamín");
  expect(new FolderStorage(folder).read("rooms.json")).toBe(text);
});

test("the summary of a very long history is read, though it is larger than any other file may be", () => {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const storage = new FolderStorage(folder);
  storage.write("results.json", " ".repeat(10_000_000));
  expect(storage.read("results.json")).toHaveLength(10_000_000);
  storage.write("results.json", " ".repeat(10_000_001));
  expect(() => storage.read("results.json")).toThrow("10 MB");
});

test("a lock that is dated in the future is taken over", () => {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [lock, tomorrow] = [join(folder, "saving.lock"), new Date(Date.now() + 86_400_000)];
  mkdirSync(lock);
  utimesSync(lock, tomorrow, tomorrow);
  new FolderStorage(folder).lock()();
  expect(existsSync(lock)).toBe(false);
});
