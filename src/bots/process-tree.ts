import { spawnSync } from "node:child_process";

/** Windows has no process groups, and shows a console window for a detached process. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** A process that leads its own group, and everything that it starts. */
export class ProcessTree {
  private readonly members: Set<number>;

  constructor(root: number) {
    this.members = new Set([root]);
  }

  /** Notes the descendants that are alive now. One that has left the group can be traced only while its parent lives. */
  noteDescendants(): void {
    if (!HAS_PROCESS_GROUPS || this.members.size === 0) return;
    const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
    const pairs = [...table.matchAll(/(\d+)\s+(\d+)/g)];
    // A set's loop also visits what is added on the way, so this reaches every generation.
    for (const member of this.members) {
      for (const [, child, parent] of pairs) if (Number(parent) === member) this.members.add(Number(child));
    }
  }

  /** Ends the root's group, and every descendant that was noted, with the group that it leads. */
  kill(): void {
    for (const member of this.members) {
      if (HAS_PROCESS_GROUPS) for (const target of [-member, member]) killIfAlive(target);
      else spawnSync("taskkill", ["/pid", String(member), "/t", "/f"], { windowsHide: true });
    }
    // The system may give these numbers to other processes from now on.
    this.members.clear();
  }
}

function killIfAlive(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
