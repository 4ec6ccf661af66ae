/**
 * `node typescript-hooks.mjs FILE` runs a bot that is written in TypeScript, which Node 20 cannot do by itself.
 * It is built as one file, so that the sandbox need show a bot nothing else of Flotilla.
 */
import { existsSync, readFileSync } from "node:fs";
import { type LoadHook, type ResolveHook, register } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { transform } from "sucrase";

/** TypeScript lets `./board` and `./board.js` both mean `./board.ts`. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const source = `${specifier.replace(/\.js$/, "")}.ts`;
  const isSource = specifier.startsWith(".") && existsSync(new URL(source, context.parentURL));
  return next(isSource ? source : specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  if (!/^file:.*\.m?ts$/i.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const { code } = transform(readFileSync(filePath, "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath,
  });
  const isCommonJs = /\brequire\(/.test(code) && !/^\s*(import|export)\b/m.test(code);
  return { format: isCommonJs ? "commonjs" : "module", source: code, shortCircuit: true };
};

// Node loads this file a second time, on a thread of its own, for the hooks.
if (isMainThread) {
  register(import.meta.url);
  process.argv.splice(1, 1);
  await import(pathToFileURL(process.argv[1] ?? "").href);
}
