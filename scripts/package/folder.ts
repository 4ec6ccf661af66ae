import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { zipSync } from "fflate";
import { filesUnder } from "../files.ts";
import { npm, run } from "../run.ts";

/** Each system by the name that people know, with Node's name for it and the files that start Flotilla there. */
const SYSTEMS = {
  linux: { os: "linux", node: "node", command: "flotilla", start: "Start Flotilla.sh" },
  macos: { os: "darwin", node: "node", command: "flotilla", start: "Start Flotilla.command" },
  windows: { os: "win32", node: "node.exe", command: "flotilla.cmd", start: "Start Flotilla.cmd" },
} as const;

const VC_RUNTIME = "vcruntime140.dll";

export interface Platform {
  readonly system: keyof typeof SYSTEMS;
  readonly cpu: string;
}

/** Reads a name such as `windows-x64`. Without one, it is this computer's. */
export function parsePlatform(name = `${process.platform}-${process.arch}`): Platform {
  const [given, cpu] = name.split("-");
  const system = (Object.keys(SYSTEMS) as Platform["system"][]).find((key) =>
    [key, SYSTEMS[key].os].some((known) => known === given),
  );
  if (!system || !cpu)
    throw new Error(`${name} is not a platform such as linux-x64, macos-arm64 or windows-x64.`);
  return { system, cpu };
}

/** The Node that is running, unless it would not run without the libraries of this computer. */
export function ownNode(): string {
  const shared = Object.entries(process.config.variables).filter(
    ([name, isOn]) => name.startsWith("node_shared") && isOn === true,
  );
  if (shared.length === 0) return process.execPath;
  throw new Error(
    "This Node needs libraries that other computers lack. Use a build from nodejs.org, or name one with --node.",
  );
}

/** The files of other makers that go into a folder. */
export interface Parts {
  readonly node: string;
  readonly nodeLicence?: string;
  /** For Windows, Microsoft's vcruntime140.dll. */
  readonly vcRuntime?: string;
}

/** Makes a folder that needs nothing else installed. */
export function makeFolder(
  folder: string,
  platform: Platform,
  { node, nodeLicence = licenceOf(node), vcRuntime }: Parts,
): void {
  const system = SYSTEMS[platform.system];
  const copyText = (from: string, name: string, mode = 0o644): void => {
    const lineEnd = platform.system === "windows" ? "\r\n" : "\n";
    const text = readFileSync(from, "utf8")
      .replaceAll("{start}", system.start)
      .replaceAll("{command}", system.command);
    writeFileSync(join(folder, name), text.replace(/\r?\n/g, lineEnd), { mode });
  };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "node"), { recursive: true });
  copyFileSync(node, join(folder, "node", system.node));
  chmodSync(join(folder, "node", system.node), 0o755);
  copyText(nodeLicence, "node/LICENSE.txt");
  copyText("LICENSE", "LICENSE.txt");
  copyText("scripts/package/files/README.txt", "README.txt");
  for (const name of [system.command, system.start]) copyText(`scripts/package/files/${name}`, name, 0o755);
  const driver = installApp(join(folder, "app"), platform);
  // The driver needs it, and a new Windows has none until some installer brings it.
  if (platform.system === "windows")
    copyFileSync(vcRuntime ?? ownVcRuntime(), join(dirname(driver), VC_RUNTIME));
}

function ownVcRuntime(): string {
  const path = join(process.env.SystemRoot ?? "/", "System32", VC_RUNTIME);
  if (!existsSync(path)) throw new Error(`This computer has no ${VC_RUNTIME}. Name one with --vc-runtime.`);
  return path;
}

/** Where Node's archives for Windows and for the other systems keep it, and then its Linux packages. */
function licenceOf(node: string): string {
  const places = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE"];
  const found = places
    .map((place) => join(dirname(realpathSync(node)), place))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`Node's licence is not beside ${node}. Name its file with --node-licence.`);
  return found;
}

/** The package, with the locked versions of what it depends on. Gives the path of its SQLite driver. */
function installApp(app: string, { system, cpu }: Platform): string {
  for (const part of ["dist", "package.json", "package-lock.json"])
    cpSync(part, join(app, part), { recursive: true });
  const target = [`--os=${SYSTEMS[system].os}`, `--cpu=${cpu}`];
  const flags = [
    "--omit=dev",
    "--include=optional",
    "--ignore-scripts",
    "--no-bin-links",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  // `npm ci` refuses this setting of an outer npm, which passes it on as a variable.
  if (!npm(["ci", "--prefix", app, ...target, ...flags], { npm_config_allow_scripts: undefined }))
    throw new Error("The package's dependencies could not be installed.");
  rmSync(join(app, "package-lock.json"));
  // valibot names TypeScript as an optional peer, and the lock file does not tell glibc's driver from musl's.
  for (const unused of ["typescript", `@libsql/linux-${cpu}-musl`])
    rmSync(join(app, "node_modules", unused), { recursive: true, force: true });
  const files = filesUnder(join(app, "node_modules"));
  const driver = files.find((file) => /@libsql.*\.node$/.test(file));
  if (!driver) throw new Error(`The SQLite driver has no build for ${system}-${cpu}.`);
  // Windows takes its time over each file that it unpacks, and these are never read.
  for (const file of files) if (/\.(d\.[cm]?ts|map)$/.test(file)) rmSync(file);
  return driver;
}

/** Packs the folder in the way that its system opens by a double click, and gives the archive's path. */
export function makeArchive(folder: string, { system }: Platform): string {
  if (system === "windows") {
    const files = filesUnder(folder).map((file) => [
      basename(folder) + file.slice(folder.length),
      readFileSync(file),
    ]);
    writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files)));
    return `${folder}.zip`;
  }
  // macOS would add a hidden file of attributes beside each one.
  if (
    !run("tar", ["-czf", `${folder}.tar.gz`, "-C", dirname(folder), basename(folder)], {
      COPYFILE_DISABLE: "1",
    })
  )
    throw new Error("The archive could not be made.");
  return `${folder}.tar.gz`;
}
