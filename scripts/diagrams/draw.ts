import { type Graph, instance } from "@viz-js/viz";
import { escaped } from "../files.ts";
import type { Box, Model } from "./model.ts";
import { isInheritance, type Relation } from "./relations.ts";

/** A colour for each part of the system. */
export const LAYERS: Readonly<Record<string, string>> = {
  core: "#ffe49a",
  games: "#cdeccf",
  play: "#e9f0b4",
  node: "#e6dccf",
  web: "#cbe4f7",
  terminal: "#e2d9f5",
  arena: "#fbd6c4",
  online: "#c9eeea",
  server: "#f7d3e2",
};
const OUTSIDE = "#eef0f2";
const INK = "#14293d";
const FONT = { fontname: "Helvetica", fontsize: 10, fontcolor: INK, color: INK };
const LONGEST_LINE = 46;

const ARROWS = {
  extends: { dir: "back", arrowtail: "empty" },
  implements: { dir: "back", arrowtail: "empty", style: "dashed" },
  owns: { dir: "back", arrowtail: "diamond" },
  holds: { arrowhead: "vee" },
};

type Edge = NonNullable<Graph["edges"]>[number];

const graphviz = await instance();

/** A model as SVG. Boxes that are not `detailed` show their names alone, and without any it runs sideways. */
export function draw({ boxes, relations }: Model, detailed?: readonly Box[], packmode = "node"): string {
  const svg = graphviz.renderString(
    {
      graphAttributes: { rankdir: detailed ? "TB" : "LR", nodesep: 0.15, ranksep: 0.45, pack: 8, packmode },
      nodeAttributes: { ...FONT, shape: "plain" },
      edgeAttributes: FONT,
      nodes: boxes.map((box) => ({ name: box.id, attributes: { label: { html: drawBox(box, detailed) } } })),
      edges: relations.map(drawRelation),
    },
    { format: "svg" },
  );
  // Ids and titles would show our internal names as tooltips, and clash where a page has several pictures.
  return svg.slice(svg.indexOf("<svg")).replace(/<!--.*?-->\n|<title>.*?<\/title>\n| id="\w+"/gs, "");
}

function drawBox(box: Box, detailed?: readonly Box[]): string {
  const isOutside = detailed && !detailed.includes(box);
  const colour = (!isOutside && LAYERS[box.folder.split("/")[1] ?? ""]) || OUTSIDE;
  const title = [
    ...(box.kind === "class" ? [] : [`«${box.kind.replace(" class", "")}»`]),
    `<b>${escaped(box.name)}</b>`,
    ...(detailed && box.foreignParent ? [`extends ${box.foreignParent}`] : []),
  ];
  const members = (detailed && !isOutside ? [box.fields, box.methods] : [])
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.flatMap(wrapped).map(escaped).join("<br/>"))
    .map((text) => `<hr/><tr><td align="left" balign="left">${text}</td></tr>`);
  return `<table bgcolor="${colour}" cellborder="0" cellspacing="0" cellpadding="4" ${isOutside ? 'style="dashed"' : ""}>
    <tr><td>${title.join("<br/>")}</td></tr>${members.join("")}</table>`;
}

function wrapped(line: string): string[] {
  const breaks = [...line.slice(0, LONGEST_LINE + 1).matchAll(/(?<=[,:]) | (?=\{)/g)];
  const cut = breaks.at(-1)?.index;
  if (line.length <= LONGEST_LINE || cut === undefined) return [line];
  return [line.slice(0, cut), ...wrapped(`\u00a0\u00a0\u00a0${line.slice(cut + 1)}`)];
}

function drawRelation(relation: Relation<Box>): Edge {
  const { kind, from, to, isMany } = relation;
  // The tail is drawn first, so a parent stands before its children and a whole before its parts.
  const [tail, head] = isInheritance(relation) ? [to, from] : [from, to];
  return { tail: tail.id, head: head.id, attributes: { ...ARROWS[kind], headlabel: isMany ? "*" : "" } };
}
