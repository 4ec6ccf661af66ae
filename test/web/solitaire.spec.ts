import { routeOfPuzzle } from "../../src/games/solitaire/code.ts";
import { setupOn } from "../../src/play/solitaire/daily-puzzle.ts";
import { button, expect, expectAccessible, PHONE, swipe, test } from "../support/browser.ts";

/** Its solution is A1–A3, A6–B6, C1–D1, C3, D5 and F3. */
const LINK = "./#/puzzle/322111-412201-313012-11b20o3z";
const square = (page, name: string) =>
  page.getByRole("grid", { name: "Puzzle" }).getByRole("gridcell", { name: new RegExp(`^${name},`) });
const note = (page) => page.locator(".puzzle-words");

async function expectMarks(page, mark: string, ...names: string[]) {
  for (const name of names) await expect(square(page, name)).toHaveAccessibleName(`${name}, ${mark}`);
}

async function middleOf(page, name: string) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("taps, drags and numbers mark the grid, and a trial and a reload lose nothing", async ({ page }) => {
    await page.goto(LINK);
    const drag = async (from, to) => swipe(page, await middleOf(page, from), await middleOf(page, to));
    for (const mark of ["water", "ship"]) {
      await square(page, "A1").tap();
      await expectMarks(page, mark, "A1");
    }
    await drag("A1", "A3");
    await expectMarks(page, "ship", "A2", "A3");
    await page.getByRole("button", { name: /^Row E: 0/ }).tap();
    await expectMarks(page, "water", "E1", "E6");

    await button(page, "Trial").tap();
    await drag("C1", "C6");
    await expect(note(page)).toHaveText("Row C has too little room left for its number.");
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await page.reload();
    await button(page, "Drop").tap();
    await expectMarks(page, "empty", "C1", "C6");
    await button(page, "Undo").tap();
    await expectMarks(page, "water", "C1", "C6");

    await button(page, "Hint").tap();
    await expect(note(page)).toHaveText("Row C has a wrong mark.");
    await button(page, "Why?").tap();
    await expect(note(page)).toHaveText("The mark at C1 is wrong.");
    await expectAccessible(page);
  });

  test("a newcomer is taught by a first puzzle, and goes on to the next", async ({ page }) => {
    await page.goto("./#/solitaire");
    await expect(note(page)).toContainText("Column 1 holds no ship");
    await square(page, "A2").tap();
    await expect(note(page)).toContainText("The mark at A2 is wrong.");
    await square(page, "A2").tap();
    await expect(note(page)).toContainText("A number counts the ship squares");
    await square(page, "A2").tap();
    await expect(note(page)).toContainText("Column 1 holds no ship");
    await page.locator(".line-number.used").tap();
    await expect(note(page)).toContainText("Column 3 holds no ship");
    for (const name of ["A2", "B4", "B5", "C2", "D2", "E4", "F2", "F4", "F6"])
      await square(page, name).press("s");
    await expect(note(page)).toContainText("You know all the rules now.");
    await button(page, "Next puzzle").tap();
    await expect(page.locator(".puzzle-note")).toContainText("6×6 · Easy");
  });
});

test("a puzzle from a newspaper is checked as it is entered, and then played", async ({ page }) => {
  await page.goto("./#/puzzle");
  const verdict = page.locator(".editor-verdict p");
  for (const side of ["Rows", "Columns"]) await page.getByRole("combobox", { name: side }).selectOption("6");
  await page.getByRole("textbox", { name: "Row A" }).focus();
  await page.keyboard.type("412201313012", { delay: 20 });
  await expect(verdict).toContainText("several solutions");
  await page
    .getByRole("textbox", { name: "The puzzle as text" })
    .fill("fleet: 3 2 2 1 1 1\n......4\n.....v1\n......2\n......2\n......0\n..o...1\n313012");
  await expect(verdict).toHaveText("It has one solution: 6×6 · Easy.");
  await button(page, "Play").click();
  await square(page, "A1").click({ button: "right" });
  await expectMarks(page, "ship", "A1");
  await page.goto(LINK);
  await expectMarks(page, "ship", "A1");
});

test("the daily puzzle has a streak of its own, and a result to share", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 28, 12));
  await page.goto("./");
  await page.getByRole("link", { name: /Today's puzzle/ }).click();
  await expect(async () => {
    await page.keyboard.press("h");
    await expect(note(page)).toContainText("Your streak: 1", { timeout: 20 });
  }).toPass({ intervals: [0] });
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    /6×6 · Easy\n.*with help.*#\/daily\/solitaire\/2026-12-28$/s,
  );
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: /Today's puzzle/ })).toContainText(
    /Solved in .* 1 day in a row/,
  );
  await expect(page.getByRole("link", { name: /Today's board/ })).toContainText("New every day");
});

test("a link to today's puzzle opens the day's attempt, which offers a newcomer the lesson", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-30T12:00");
  await page.goto(`./${routeOfPuzzle(setupOn("2026-12-30").puzzle)}`);
  await expect(page).toHaveURL(/#\/daily\/solitaire\/2026-12-30$/);
  await page.getByRole("link", { name: "Learn the rules" }).click();
  await expect(note(page)).toContainText("Column 1 holds no ship");
});
