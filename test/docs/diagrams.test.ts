import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drawDiagrams } from "../../scripts/diagrams/diagrams.ts";
import { readModel } from "../../scripts/diagrams/model.ts";
import { FOLDER, filesOf } from "../../scripts/diagrams/page.ts";
import { filesUnder } from "../../scripts/files.ts";

const model = readModel("src");
const diagrams = drawDiagrams(model);

describe("the diagrams", () => {
  test("are those of today's source", () => {
    const fresh = filesOf(diagrams);
    const stale = [...new Set([...fresh.keys(), ...filesUnder(FOLDER)])].filter(
      (path) => !existsSync(path) || readFileSync(path, "utf8") !== fresh.get(path),
    );
    expect(stale, "Run `npm run diagrams`, and commit what it changes").toEqual([]);
  });

  test("show every class in the picture of its folder", () => {
    const classes = filesUnder("src")
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .flatMap((file) =>
        [...readFileSync(file, "utf8").matchAll(/^ *(?:export )?(?:abstract )?class (\w+)/gm)].map(
          ([, name]) => ({ file, name }),
        ),
      );
    const isDrawn = ({ file, name }) =>
      new RegExp(`>${name}(<|&lt;)`).test(
        diagrams.folders.find(({ title }) => title === file.replace(/\/[^/]+$/, ""))?.svg,
      );
    expect(classes.length).toBeGreaterThan(50);
    expect(classes.filter((found) => !isDrawn(found))).toEqual([]);
  });

  test("tell inheritance, implementation, composition and association apart", () => {
    const lines = model.relations.map(
      ({ from, kind, to, isMany }) => `${from.name} ${kind} ${isMany ? "many " : ""}${to.name}`,
    );
    expect(lines).toEqual(
      expect.arrayContaining([
        "Trap extends Item",
        "JsonFormat<Value> implements Format<Value>",
        "battleship implements Game<Types>",
        "Fleet owns many Ship",
        "Board holds Fleet",
      ]),
    );
  });
});
