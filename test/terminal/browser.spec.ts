// The terminal and the page, side by side.
import { readFileSync } from "node:fs";
import { fireAt, loggedShots, outcome } from "../support/battleship-page.ts";
import { button, expect, openSavedGame, saveGame, storedTexts } from "../support/browser.ts";
import { ENDINGS, enemySquares, SMALL } from "./scripts.ts";
import { test } from "./with-browser.ts";

const SEED = "fair winds ⛵";

/** The same opening, as it is typed in the terminal and as it is played in the page. */
const OPENINGS = {
  battleship: {
    typed: ["random", "random", "B7", "C3", "H8"],
    async play(page) {
      for (const _ of [1, 2]) await button(page, "Random").click();
      await fireAt(page, ["B7", "C3", "H8"]);
      await expect(loggedShots(page)).toHaveCount(6);
    },
  },
  find: {
    typed: ["李雷", "beginner", "3 15"],
    async play(page) {
      await page.getByLabel("Your name").fill("李雷");
      await button(page, "Start").click();
      await page.getByLabel("Row and column").fill("3 15");
      await button(page, "Unmask").click();
    },
  },
  sticks: {
    typed: ["1", "1", "1", "1", "1"],
    async play(page) {
      for (const _ of this.typed) await button(page, "Place 1 stick").click();
    },
  },
  dice: { typed: [""], play: (page) => button(page, "Roll").click() },
};

/** A record without what front ends may differ in: drafts of a layout, and who placed a fleet first. */
function essenceOf(text: string) {
  const { moves, ...rest } = JSON.parse(text);
  const placings = moves.filter(({ move }) => move.ready).sort((one, other) => one.seat - other.seat);
  return { ...rest, placings, moves: moves.filter(({ move }) => move.type !== "place") };
}

for (const [game, opening] of Object.entries(OPENINGS)) {
  test(`a seed gives the same game of ${game} in both, and each opens the other's file`, async ({
    page,
    home,
  }) => {
    await home.run([game, "--seed", SEED], [...opening.typed, "save typed.json"]);
    await page.goto(`./?seed=${encodeURIComponent(SEED)}#/${game}`);
    await opening.play(page);
    const clicked = await saveGame(page);
    expect(await storedTexts(page)).toEqual({});
    expect(essenceOf(readFileSync(clicked, "utf8"))).toEqual(essenceOf(home.read("typed.json")));

    await home.run([game, "--open", clicked], ["save reopened.json"]);
    expect(home.read("reopened.json")).toBe(readFileSync(clicked, "utf8"));

    const { args, lines } = ENDINGS[game].win;
    const terminal = home.open([game, ...args]);
    await terminal.waitFor("›");
    terminal.enter([...lines, "save won.json"].join("\r"));
    await terminal.waitFor("Saved to");
    await openSavedGame(page, "won.json", home.read("won.json"));
    await expect(outcome(page)).toContainText("You win");
  });
}

test("a link that the terminal makes opens in the page", async ({ page, home }) => {
  const { stdout } = await home.run(
    ["battleship", ...SMALL.args, "--seed", "a"],
    ["random", ...enemySquares("a", SMALL.rules).ships],
  );
  await page.goto(`./${/#\/review\/\S+/.exec(stdout)[0]}`);
  await expect(page.getByText(/You scored 5 hits in 5 shots/)).toBeVisible();
});
