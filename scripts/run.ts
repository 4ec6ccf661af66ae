import { execFile, spawnSync } from "node:child_process";

/** Runs a program with its output shown, and says whether it succeeded. No shell is involved. */
export function run(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): boolean {
  return spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

/** Runs the npm that started this script. */
export function npm(args: readonly string[], env: NodeJS.ProcessEnv = {}): boolean {
  return run(...npmWith(args), env);
}

/** Starts one of package.json's scripts beside other work. Returns a way to wait for it, and show its output. */
export function startScript(name: string): () => Promise<boolean> {
  const ended = new Promise<{ output: string; isSuccess: boolean }>((resolve) => {
    execFile(
      ...npmWith(["run", "--silent", name]),
      { maxBuffer: Number.POSITIVE_INFINITY },
      (error, out, errors) => resolve({ output: out + errors, isSuccess: !error }),
    );
  });
  return async () => {
    const { output, isSuccess } = await ended;
    process.stdout.write(output);
    return isSuccess;
  };
}

function npmWith(args: readonly string[]): [program: string, args: readonly string[]] {
  const npmScript = process.env.npm_execpath;
  return npmScript ? [process.execPath, [npmScript, ...args]] : ["npm", args];
}
