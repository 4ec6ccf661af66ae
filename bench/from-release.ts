// For comparing the engine with the first release's, in one process.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { releasedCheckout } from "./release.ts";

/** A module of the first release, by its path under src/. It is compiled just as today's source is. */
export function fromRelease<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(releasedCheckout(), "src", path)).href);
}
