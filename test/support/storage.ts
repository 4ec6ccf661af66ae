import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A player's data as the first release stored it. */
export const DATA_V1 = "test/fixtures/data-v1";

export const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

export function memoryStorage(texts = {}) {
  return {
    texts,
    read: (name) => texts[name],
    write(name, text) {
      texts[name] = text;
    },
    copy(name, newName) {
      this.write(newName, texts[name]);
    },
    remove(name) {
      delete texts[name];
    },
  };
}
