import { copyFileSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../core/encoding.ts";
import { unwrap } from "../../core/result.ts";
import { LARGEST_STORED_BYTES, type Storage } from "../../play/storage/storage.ts";
import { causeOf, lock, readBytes, removeLeftovers, writeText } from "./disk.ts";

/** Named texts as the files of one folder, which is made when it is first needed. */
export class FolderStorage implements Storage {
  constructor(private readonly folder: string) {
    removeLeftovers(folder);
  }

  read(name: string): string | undefined {
    return this.withPath(name, (path) => {
      const bytes = readBytes(path, LARGEST_STORED_BYTES);
      return bytes && unwrap(decodeText(bytes));
    });
  }

  write(name: string, text: string): void {
    this.withPath(name, (path) => writeText(path, text, this.folder));
  }

  copy(name: string, newName: string): void {
    this.withPath(newName, (path) => copyFileSync(join(this.folder, name), path));
  }

  remove(name: string): void {
    this.withPath(name, (path) => rmSync(path, { force: true }));
  }

  list(folder: string): string[] {
    return this.withPath(folder, (path) => (existsSync(path) ? readdirSync(path) : []));
  }

  stamp(name: string): string | undefined {
    const stats = this.withPath(name, (path) => statSync(path, { throwIfNoEntry: false }));
    return stats && `${stats.size}/${stats.ctimeMs}`;
  }

  lock(): () => void {
    return this.withPath("", (path) => lock(join(path, "saving")));
  }

  private withPath<Value>(name: string, action: (path: string) => Value): Value {
    const path = join(this.folder, name);
    try {
      return action(path);
    } catch (error) {
      throw new Error(`${path} cannot be used. ${causeOf(error)}`);
    }
  }
}
