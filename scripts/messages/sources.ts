/** Finds the messages in the source, and what else the page's build must know to split them into packs. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";
import { CONTEXT } from "../../src/core/messages.ts";
import { filesUnder } from "../files.ts";
import { placeholdersOf } from "./syntax.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Message {
  readonly text: string;
  /** Tells two meanings of one text apart. A refusal's is its code. */
  readonly context?: string;
  readonly isRefusal: boolean;
  /** Where the literal lies in its file. */
  readonly span: Span;
}

export interface Source {
  readonly path: string;
  readonly code: string;
  readonly messages: Message[];
  /** The files that always load with this one. */
  readonly imports: string[];
  readonly dynamicImports: Span[];
  /** Whether it tells refusals that come from the server or a worker. */
  translatesReasons: boolean;
}

/** They call `t` with their caller's text. */
const WRAPPERS = ["src/core/result.ts", "src/web/ui/rich.tsx"];

/** Every file that the page may show a message of. */
export function readSources(): Source[] {
  return filesUnder("src", /\.test\.ts$/)
    .filter((path) => /^src\/(catalogue|core|games|online|play|server|web)\/.*\.tsx?$/.test(path))
    .map((path) => readSource(path, readFileSync(path, "utf8")));
}

/** Throws at a message that could not be translated, or would lack a value. */
export function readSource(path: string, code: string): Source {
  const source: Source = {
    path,
    code,
    messages: [],
    imports: [],
    dynamicImports: [],
    translatesReasons: false,
  };
  let depth = 0;
  const [enter, leave] = [(): void => void depth++, (): void => void depth--];
  const follow = (from: string | undefined, kind: string | null | undefined): void => {
    if (from?.startsWith(".") && kind !== "type") source.imports.push(posix.join(path, "..", from));
  };
  new Visitor({
    ImportDeclaration: (node) => follow(node.source.value, node.importKind),
    ExportNamedDeclaration: (node) => follow(node.source?.value, node.exportKind),
    ImportExpression: ({ start, end }) => void source.dynamicImports.push({ start, end }),
    BlockStatement: enter,
    "BlockStatement:exit": leave,
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": leave,
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": leave,
    ClassBody: enter,
    "ClassBody:exit": leave,
    CallExpression(call) {
      if (nameOf(call.callee) === "translatedReason") source.translatesReasons = true;
      try {
        const message = messageIn(call, WRAPPERS.includes(path));
        if (!message) return;
        if (depth === 0 && !path.startsWith("src/server/")) {
          throw new Error("A message outside a function would be told before its language has loaded.");
        }
        source.messages.push(message);
      } catch (cause) {
        const line = code.slice(0, call.start).split("\n").length;
        throw new Error(`${path}:${line}: ${(cause as Error).message}`, { cause });
      }
    },
  }).visit(parseSync(path, code).program);
  return source;
}

/** `t(text, values)`, `rich(text, parts)`, or `refuse(code, text, values)` and its like. */
function messageIn(call: ESTree.CallExpression, isWrapper: boolean): Message | undefined {
  const name = nameOf(call.callee);
  const isRefusal = /^refuse(dFor\w+)?$/.test(name) && call.arguments.length > 1;
  if (!isRefusal && name !== "t" && name !== "rich") return undefined;
  const [literal, values] = call.arguments.slice(isRefusal ? 1 : 0);
  const [written, code] = [textOf(literal), textOf(call.arguments[0])];
  if (!literal || written === undefined || code === undefined) {
    if (isWrapper || name.startsWith("refusedFor")) return undefined;
    throw new Error("A message, and a refusal's code, must be one literal string.");
  }
  const text = written.replace(CONTEXT, "");
  const given = values?.type === "ObjectExpression" ? values.properties : [];
  const names = given.map((property) => (property.type === "Property" ? nameOf(property.key) : "..."));
  const isKnown = !values || (values.type === "ObjectExpression" && !names.includes("..."));
  const missing = placeholdersOf(text).find((placeholder) => !names.includes(placeholder.replace(/\W/g, "")));
  if (isKnown && missing) throw new Error(`The message is given no value for ${missing}.`);
  const context = isRefusal ? code : CONTEXT.exec(written)?.[1];
  return { text, context, isRefusal, span: { start: literal.start, end: literal.end } };
}

function nameOf(node: ESTree.Node): string {
  return node.type === "Identifier" ? node.name : "";
}

function textOf(node: ESTree.Node | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}
