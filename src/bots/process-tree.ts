import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { sumOf } from "../core/numbers.ts";

/** Windows has no process groups, and shows a console window for a detached process. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";
/** Linux tells all about a process in files, which are far quicker to read than `ps` is to run. */
const HAS_PROCESS_FILES = existsSync(`/proc/self/task/${process.pid}/children`);
const MS_A_TICK = 10;
/** Processes that multiply could otherwise keep a search going for ever. */
const MOST_TRACED = 1000;

/** What a tree of processes takes of the machine. */
export interface Usage {
  readonly processes: number;
  readonly megabytes: number;
  readonly cpuMilliseconds: number;
  /** Whether any thread is running, or waiting for a core or a disk. */
  readonly isBusy: boolean;
}

/** A process that leads its own group, and everything that it starts. */
export class ProcessTree {
  private members: number[];

  constructor(root: number) {
    this.members = [root];
  }

  /** Undefined where the system does not tell. */
  usage(): Usage | undefined {
    if (!HAS_PROCESS_FILES) return undefined;
    const pids = withDescendants(this.members);
    const kilobytes = pids.map((pid) => Number(/^VmRSS:\s*(\d+)/m.exec(read(`${pid}/status`))?.[1] ?? 0));
    // Its own time and that of the children that it has waited for, each in user and in kernel mode.
    const ticks = pids.flatMap((pid) => statOf(`${pid}`).slice(11, 15).map(Number));
    return {
      processes: pids.length,
      megabytes: sumOf(kilobytes) / 1024,
      cpuMilliseconds: sumOf(ticks) * MS_A_TICK,
      isBusy: pids.flatMap(threadsOf).some((thread) => ["R", "D"].includes(statOf(thread)[0] ?? "")),
    };
  }

  /** Notes the descendants that are alive now. One that has left the group can be traced only while its parent lives. */
  noteDescendants(): void {
    if (HAS_PROCESS_GROUPS && this.members.length > 0) this.members = withDescendants(this.members);
  }

  /** Ends the root's group, and every descendant that was noted, with the group that it leads. */
  kill(): void {
    for (const member of this.members) {
      if (HAS_PROCESS_GROUPS) for (const target of [-member, member]) killIfAlive(target);
      else spawnSync("taskkill", ["/pid", String(member), "/t", "/f"], { windowsHide: true });
    }
    // The system may give these numbers to other processes from now on.
    this.members = [];
  }
}

function withDescendants(pids: readonly number[]): number[] {
  const childrenOf = HAS_PROCESS_FILES ? childrenByFiles : childrenByPs();
  const found = new Set(pids);
  // A set's loop also visits what is added on the way, so this reaches every generation.
  for (const pid of found)
    if (found.size < MOST_TRACED) for (const child of childrenOf(pid)) found.add(child);
  return [...found];
}

function childrenByFiles(pid: number): number[] {
  return threadsOf(pid).flatMap((thread) => (read(`${thread}/children`).match(/\d+/g) ?? []).map(Number));
}

function childrenByPs(): (pid: number) => number[] {
  const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
  const pairs = [...table.matchAll(/(\d+)\s+(\d+)/g)];
  return (pid) => pairs.filter(([, , parent]) => Number(parent) === pid).map(([, child]) => Number(child));
}

function threadsOf(pid: number): string[] {
  return unlessEnded(() => readdirSync(`/proc/${pid}/task`), []).map((thread) => `${pid}/task/${thread}`);
}

/** The fields after the name, which may itself hold spaces and brackets. The first is the state. */
function statOf(task: string): string[] {
  const stat = read(`${task}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function read(file: string): string {
  return unlessEnded(() => readFileSync(`/proc/${file}`, "latin1"), "");
}

function killIfAlive(target: number): void {
  unlessEnded(() => process.kill(target, "SIGKILL"), false);
}

/** A process may end at any moment, and then nothing can be asked of it. */
function unlessEnded<Value>(ask: () => Value, otherwise: Value): Value {
  try {
    return ask();
  } catch {
    return otherwise;
  }
}
