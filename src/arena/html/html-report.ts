import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameReport } from "../batch.ts";
import type { Entrant } from "../entrants.ts";
import { rowsOf } from "../figures.ts";
import { prepareFolder, writing } from "../output-files.ts";
import type { Results } from "../results.ts";
import { measuredIn, type Plan, type Series } from "../series.ts";
import { makeIndexPage } from "./index-page.ts";
import { makePlayerPage } from "./player-page.ts";
import { Portrait } from "./portrait.ts";

const PAGES = "students";
/** In characters of up to four bytes, where a file's name may have 255. */
const LONGEST_STEM = 60;

/** A folder of pages that open from disk: index.html for the marker, and one for each player. */
export class HtmlReport {
  private readonly portraits: ReadonlyMap<Entrant, Portrait>;
  private readonly failureText: string;

  /** Throws if the folder cannot be used. */
  constructor(
    private readonly folder: string,
    private readonly plan: Plan,
  ) {
    const { size } = plan.settings.rules;
    this.portraits = new Map(plan.entrants.map((player) => [player, new Portrait(player, size)]));
    this.failureText = `The report cannot be written in ${folder}.`;
    writing(this.failureText, () => prepareFolder(join(folder, PAGES)));
  }

  add(series: Series, report: GameReport): void {
    for (const player of measuredIn(series)) this.portraits.get(player)?.add({ series, report });
  }

  write(results: Results): void {
    const rows = rowsOf(results);
    const links = new Map<string, string>();
    const taken = new Set<string>();
    writing(this.failureText, () => {
      for (const [{ name }, portrait] of this.portraits) {
        const file = fileFor(name, taken);
        links.set(name, `${PAGES}/${encodeURIComponent(file)}`);
        const row = rows.find((each) => each.name === name);
        if (row)
          writeFileSync(join(this.folder, PAGES, file), makePlayerPage(row, portrait, results, this.plan));
      }
      writeFileSync(join(this.folder, "index.html"), makeIndexPage(results, links));
    });
  }
}

/** A name that any system allows, and that differs from those taken by more than its case. */
function fileFor(name: string, taken: Set<string>): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["bot"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  let free = stem;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${stem}.${copy}`;
  taken.add(free.toLowerCase());
  return `${free}.html`;
}
