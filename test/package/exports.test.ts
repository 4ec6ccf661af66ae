import ts from "typescript";
import { beforeAll, expect, test } from "vitest";

const DECLARATIONS = "dist/library/index.d.ts";

/** Each export of the built library, with the type of each public member. */
function describeExports(): string {
  const program = ts.createProgram([DECLARATIONS], {
    strict: true,
    lib: ["lib.es2023.d.ts"],
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const flags = ts.TypeFormatFlags.NoTruncation;
  const typeOf = (symbol: ts.Symbol): string =>
    checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, flags);
  const membersOf = (type: ts.Type, prefix = ""): string[] =>
    type
      .getProperties()
      .filter(({ valueDeclaration }) => !(valueDeclaration && isPrivate(valueDeclaration)))
      .map((member) => `  ${prefix}${member.name}: ${typeOf(member)}`)
      .sort();

  function describe(symbol: ts.Symbol): string[] {
    if (!(symbol.flags & ts.SymbolFlags.Type)) return [`${symbol.name}: ${typeOf(symbol)}`];
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (symbol.flags & ts.SymbolFlags.TypeAlias) {
      const spelledOut = checker.typeToString(type, undefined, flags | ts.TypeFormatFlags.InTypeAlias);
      return [`type ${symbol.name} = ${spelledOut}`];
    }
    if (symbol.flags & ts.SymbolFlags.Interface) return [`interface ${symbol.name}`, ...membersOf(type)];
    const statics = checker.getTypeOfSymbol(symbol);
    const constructors = statics
      .getConstructSignatures()
      .filter(({ declaration }) => declaration && !isPrivate(declaration))
      .map((signature) => `  new ${checker.signatureToString(signature)}`);
    return [`class ${symbol.name}`, ...constructors, ...membersOf(statics, "static "), ...membersOf(type)];
  }

  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(DECLARATIONS)),
  );
  return exported
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map((symbol) => `${describe(symbol).join("\n")}\n`)
    .join("");
}

function isPrivate(declaration: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private) !== 0;
}

let described: string;
beforeAll(() => {
  described = describeExports();
});

// People's programs rest on every line of exports.txt. A line may be added or widened, and never taken away.
test("the library's exports and their types are the promised ones", async () => {
  await expect(described).toMatchFileSnapshot("exports.txt");
});

test("every value that is declared is really exported, and nothing else is", async () => {
  const declared = described.match(/(?<=^class )\w+|^\w+(?=:)/gm);
  expect(Object.keys(await import("../../dist/library/index.js")).sort()).toEqual(declared);
});
