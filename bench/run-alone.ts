import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";

/**
 * A way to run a script with an argument, and read what it prints as JSON. It is bundled and run by
 * plain Node, so that the memory of the benchmark and its compiler is not counted.
 */
export function runnerOf<Output>(script: string): (argument?: unknown) => Output {
  const { outputFiles } = buildSync({ entryPoints: [script], bundle: true, format: "esm", write: false });
  return (argument = null) =>
    JSON.parse(
      execFileSync(process.execPath, ["--input-type=module", "-", JSON.stringify(argument)], {
        input: outputFiles[0]?.text,
        encoding: "utf8",
      }),
    );
}
