// Computers on a network of the test's own, each a Linux network namespace.
import { type ChildProcess, execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

export const CAN_MAKE_COMPUTERS = spawnSync("unshare", ["--net", "ip", "link"]).status === 0;

/** Unlike `fetch`, this sends every header as it is given. */
const REQUEST = `
  const [url, options] = JSON.parse(process.argv[1]);
  const print = (answer) => console.log(JSON.stringify(answer));
  require("http").request(url, options, async (response) => {
    print({ status: response.statusCode, text: await require("stream/consumers").text(response) });
  }).on("error", ({ code }) => print({ code })).end();`;

export const [SCHOOL, VIRTUAL] = ["10.20.3.41", "192.168.56.1"];

/** A teacher's computer, with a virtual machine on its first adapter and a pupil on the school's network. */
export async function makeSchool() {
  const computers = await Promise.all([Computer.make(), Computer.make(), Computer.make()]);
  const [teacher, pupil, machine] = computers;
  teacher.connect("eth0", VIRTUAL, machine, "192.168.56.101");
  teacher.connect("eth1", SCHOOL, pupil, "10.20.3.77");
  teacher.ip("route add default via 10.20.3.77");
  return { teacher, pupil, machine, close: () => computers.forEach((computer) => void computer.close()) };
}

export class Computer {
  private readonly scripts: ChildProcess[] = [];

  private constructor(private readonly holder: ChildProcess) {}

  static async make() {
    const holder = spawn("unshare", ["--net", "sh", "-c", "ip link set lo up; echo; read _"]);
    await once(holder.stdout, "data");
    return new Computer(holder);
  }

  close() {
    for (const child of [...this.scripts, this.holder]) child.kill();
  }

  /** Goes before a command, to run it on this computer. */
  get prefix() {
    return ["nsenter", `--target=${this.holder.pid}`, "--net"];
  }

  ip(...commands: string[]) {
    const [program, ...args] = this.prefix;
    execFileSync(program, [...args, "ip", "-batch", "-"], { input: `${commands.join("\n")}\n` });
  }

  /** Lays a cable to another computer, which gets the same name for its adapter. */
  connect(adapter: string, address: string, other: Computer, otherAddress: string) {
    this.ip(`link add ${adapter} type veth peer name ${adapter} netns ${other.holder.pid}`);
    this.ip(`addr add ${address}/24 dev ${adapter}`, `link set ${adapter} up`);
    other.ip(`addr add ${otherAddress}/24 dev ${adapter}`, `link set ${adapter} up`);
  }

  async request(url: string, options = {}) {
    const [program, ...args] = [
      ...this.prefix,
      process.execPath,
      "-e",
      REQUEST,
      JSON.stringify([url, options]),
    ];
    return JSON.parse((await promisify(execFile)(program, args)).stdout);
  }

  /** Runs a script until the computer is closed, and gives a way to read what it has printed. */
  start(script: string) {
    const [program, ...args] = this.prefix;
    const child = spawn(program, [...args, process.execPath, "-e", script], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.scripts.push(child);
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
    });
    return () => output;
  }
}
