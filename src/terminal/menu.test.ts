import { expect, test } from "vitest";
import { SETTINGS } from "./games/battleship/options.ts";
import { drawMenu } from "./menu.ts";
import { Chooser } from "./ui/choices.ts";
import { compose } from "./ui/drivers/compose.ts";
import { paintNothing } from "./ui/paint.ts";

const window = { columns: 80, rows: 24, paint: paintNothing };

test.for([4, 5, 7, 30])("the menu shows whichever of %i games is chosen, in 80×24", (count) => {
  const entries = Array.from({ length: count }, (_, index) => ({
    id: `g${index}`,
    title: `Game ${index}.`,
    summary: "",
    settings: [],
    chosen: {},
    note: "",
  }));
  for (const [index, { title }] of entries.entries()) {
    const scene = (canvas) => drawMenu(entries, new Chooser(count, index), canvas);
    const { lines } = compose(scene, window, [], "");
    expect(lines.join("\n")).toMatch(new RegExp(`› ${index + 1} ${title}.*Enter play`, "s"));
  }
});

test("the menu's footer names every screen in 80 columns, beside Battleship's settings", () => {
  const entry = { id: "battleship", title: "", summary: "", settings: SETTINGS, chosen: {}, note: "" };
  const { lines } = compose((canvas) => drawMenu([entry], new Chooser(1), canvas), window, [], "");
  expect(lines.at(-1)).toMatch(/← → choose +Tab rules +Enter play +history +stats +scores +\? help/);
});
