// Holds the page to its oldest browsers, with MDN's record of the version that brought each feature.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../config/browsers.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Where one of these is missing, the page only looks a little plainer, or uses a prefixed form that the build adds. */
const OPTIONAL =
  /^(?:-webkit-|mask-|cursor|font-family|forced-color-adjust|overflow-clip-margin|print-color-adjust|resize|scrollbar-|text-wrap)|: safe$/;

/** The page asks whether these exist before it uses them. */
const TESTED_FOR = ["Navigator.share"];

function isTooNew(feature) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const records = [feature?.__compat?.support[browser] ?? { version_added: "1" }].flat();
    return !records.some(
      ({ version_added: added, flags }) =>
        !flags && Number.parseFloat(String(added).replace("≤", "")) <= oldest,
    );
  });
}

const wordsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);

/** What a style sheet uses outside `@supports`, and some browser lacks. */
function newerStyles(text) {
  const used = new Map();
  const sheet = postcss.parse(text);
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  sheet.walk(({ type, name, selector, prop, value }) => {
    if (type === "atrule") used.set(`@${name}`, css["at-rules"][name]);
    for (const pseudo of wordsIn(selector ?? "", /:([a-z-]+)/g))
      used.set(`:${pseudo}`, css.selectors[pseudo]);
    if (type !== "decl") return;
    used.set(prop, css.properties[prop]);
    for (const word of wordsIn(value, /([a-z-]+)/g))
      used.set(`${prop}: ${word}`, css.properties[prop]?.[word]);
    for (const call of wordsIn(value, /([a-z-]+)\(/g))
      used.set(`${call}()`, css.types[call] ?? css.types.color[call]);
  });
  return [...used].filter(([, feature]) => isTooNew(feature)).map(([name]) => name);
}

/** Every member of a built-in object that some browser lacks, as in "Set.union" or "URL.parse_static". */
const NEWER_MEMBERS = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
  Object.keys(members)
    .filter((member) => isTooNew(members[member]))
    .map((member) => `${owner}.${member}`),
);

/** Those of them that these files and their imports use, unless with `?.`, which allows for their absence. */
function newerScripts(files) {
  const { options } = ts.getParsedCommandLineOfConfigFile("config/tsconfig.web.json", {}, ts.sys);
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  // Finding a type is slow, so only the names that could be one of those members are looked up.
  const isDeclared = ([owner, member]) => {
    const symbol = checker.resolveName(owner, undefined, ts.SymbolFlags.Type | ts.SymbolFlags.Value, false);
    const types = symbol ? [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)] : [];
    return types.some((type) => type.getProperty(member));
  };
  const suspects = new Set(
    NEWER_MEMBERS.map((member) => member.split(/[._]/))
      .filter(isDeclared)
      .map(([, name]) => name),
  );
  const namesOf = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
  const used = new Set();
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isPropertyAccessExpression(node) || !suspects.has(node.name.text)) return;
    if (node.parent.questionDotToken && node.parent.expression === node) return;
    const [declaration] = checker.getSymbolAtLocation(node)?.declarations ?? [];
    if (!declaration?.getSourceFile().isDeclarationFile) return;
    const type = checker.getApparentType(checker.getTypeAtLocation(node.expression).getNonNullableType());
    for (const owner of namesOf(type))
      used.add(`${owner?.replace(/^Readonly|Constructor$/, "")}.${node.name.text}`);
    used.add(`${node.getText()}_static`);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return NEWER_MEMBERS.filter((member) => used.has(member) && !TESTED_FOR.includes(member));
}

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

describe("the oldest supported browsers", () => {
  test("know the styles of the built page", () => {
    const sheets = filesIn("dist/web", /\.css$/).map((file) => readFileSync(file, "utf8"));
    expect(newerStyles("a:popover-open { --side: round(1vw, 1px) }")).toEqual([":popover-open", "round()"]);
    expect(sheets.length).toBeGreaterThan(0);
    expect(newerStyles(sheets.join("\n")).filter((name) => !OPTIONAL.test(name))).toEqual([]);
  });

  test("know the objects that the page's code uses", () => {
    const files = ["test/fixtures/newer-script.ts", ...filesIn("src/web", /(?<!\.test)\.tsx?$/)];
    expect(newerScripts(files)).toEqual(["AbortSignal.any_static", "Element.checkVisibility"]);
  });

  test("are the ones that the manual names", () => {
    const { chrome, firefox, safari } = OLDEST_BROWSERS;
    const sentence = `Chrome and Edge ${chrome}, Firefox ${firefox} or Safari ${safari}`;
    expect(readFileSync("README.md", "utf8").replace(/\s+/g, " ")).toContain(sentence);
  });
});
