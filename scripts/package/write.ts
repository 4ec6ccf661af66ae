// Makes the downloads from what is built in dist/. docs/downloads.md describes them.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { makeArchive, makeFolder, ownNode, parsePlatform } from "./folder.ts";

const { values } = parseArgs({
  options: {
    platform: { type: "string" },
    node: { type: "string" },
    "node-licence": { type: "string" },
    "vc-runtime": { type: "string" },
    out: { type: "string", default: "build/downloads" },
  },
});
if (values.platform && !values.node)
  throw new Error("With --platform, give --node: that system's Node program.");

const platform = parsePlatform(values.platform);
const node = values.node ?? ownNode();
const folder = join(values.out, `flotilla-${platform.system}-${platform.cpu}`);
const oneFile = join(values.out, "flotilla.html");

mkdirSync(values.out, { recursive: true });
copyFileSync("dist/web/flotilla.html", oneFile);
makeFolder(folder, platform, { node, nodeLicence: values["node-licence"], vcRuntime: values["vc-runtime"] });
console.log([oneFile, folder, makeArchive(folder, platform)].join("\n"));
