import { draw, LAYERS } from "./draw.ts";
import { type Box, type Model, readModel } from "./model.ts";

export interface Diagram {
  readonly title: string;
  /** Its file's name. */
  readonly name: string;
  readonly svg: string;
  readonly boxes: readonly Box[];
}

export interface Diagrams {
  readonly key: Diagram;
  readonly relationships: Diagram;
  readonly folders: readonly Diagram[];
}

export function drawDiagrams(model = readModel("src")): Diagrams {
  const homes = model.boxes.filter(({ kind }) => kind !== "object").map(({ folder }) => folder);
  const folders = [...new Set(homes)].sort(inLayerOrder);
  return {
    key: drawKey(),
    relationships: drawRelationships(model),
    folders: folders.map((folder) => drawFolder(folder, model)),
  };
}

/** Sorts paths under src/ from the inside out, starting at the core. */
export function inLayerOrder(one: string, other: string): number {
  const depth = (folder: string): number => Object.keys(LAYERS).indexOf(folder.split("/")[1] ?? "") >>> 0;
  return depth(one) - depth(other) || (one < other ? -1 : 1);
}

function drawFolder(folder: string, model: Model): Diagram {
  const boxes = model.boxes.filter((box) => box.folder === folder);
  // A field's type already names what it is given from another folder.
  const relations = model.relations.filter(
    ({ kind, from, to }) => boxes.includes(from) && (boxes.includes(to) || kind !== "holds"),
  );
  const shown = [...new Set([...boxes, ...relations.map(({ to }) => to)])];
  const name = `${folder.replace("src/", "").replaceAll("/", "-")}.svg`;
  return { title: folder, name, svg: draw({ boxes: shown, relations }, boxes), boxes };
}

function drawRelationships(model: Model): Diagram {
  // Beyond the rules themselves, nearly everything holds something, and those lines would bury the rest.
  const relations = model.relations.filter(
    ({ kind, from }) => kind !== "holds" || /^src\/(core|games\/\w+)$/.test(from.folder),
  );
  const boxes = model.boxes.filter((box) => relations.some(({ from, to }) => box === from || box === to));
  return { title: "Relationships", name: "relationships.svg", svg: draw({ boxes, relations }), boxes };
}

function drawKey(): Diagram {
  const box = (name: string, folder = ""): Box => {
    return { id: name.replace(/\W/g, "_"), kind: "class", name, file: "", folder, fields: [], methods: [] };
  };
  const pairs = [
    ["extends", "Subclass", "What it inherits from"],
    ["implements", "Class or object", "What it implements"],
    ["owns", "Whole", "Part that it makes"],
    ["holds", "Class", "What it is given"],
  ] as const;
  const relations = pairs.map(([kind, from, to]) => ({ kind, from: box(from), to: box(to) }));
  const colours = Object.keys(LAYERS).map((layer) => box(layer, `src/${layer}`));
  const boxes = [...relations.flatMap(({ from, to }) => [from, to]), ...colours];
  return { title: "Key", name: "key.svg", svg: draw({ boxes, relations }, boxes, "array_it13"), boxes: [] };
}
