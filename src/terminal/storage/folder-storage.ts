import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Storage } from "../../play/storage.ts";
import { causeOf, readText, writeText } from "./disk.ts";

/** Named texts as the files of one folder, which is made when it is first needed. */
export class FolderStorage implements Storage {
  constructor(private readonly folder: string) {}

  read(name: string): string | undefined {
    return this.withFile(name, readText);
  }

  write(name: string, text: string): void {
    this.withFile(name, (path) => writeText(path, text));
  }

  copy(name: string, newName: string): void {
    this.withFile(newName, (path) => copyFileSync(join(this.folder, name), path));
  }

  remove(name: string): void {
    this.withFile(name, rmSync);
  }

  private withFile<Value>(name: string, action: (path: string) => Value): Value {
    const path = join(this.folder, name);
    try {
      return action(path);
    } catch (error) {
      throw new Error(`${path} cannot be used. ${causeOf(error)}`);
    }
  }
}
