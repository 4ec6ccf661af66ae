import { makeCoordinate } from "../../src/core/coordinates.ts";
import { unwrap } from "../../src/core/result.ts";
import { oddsOf } from "../../src/games/battleship/odds/odds.ts";
import { positionIn } from "../../src/games/battleship/training/puzzle.ts";
import { makePuzzle } from "../../src/games/battleship/training/supply.ts";
import { button, expect, expectAccessible, test } from "../support/browser.ts";

/** Each page on the screen must be one page on either paper, with nothing spilling out of it. */
async function expectPages(page, count) {
  await expect(page.locator(".paper")).toHaveCount(count);
  const spills = await page
    .locator(".printed")
    .evaluateAll((pages) =>
      pages.map((one) => Math.max(one.scrollHeight - one.clientHeight, one.scrollWidth - one.clientWidth)),
    );
  expect(Math.max(...spills)).toBeLessThan(3);
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(count);
  }
}

test("blank boards are printed in any coordinates, and four quadrants get a middle", async ({ page }) => {
  await page.goto("#/print");
  await expect(page.locator(".labels").last()).toHaveText("10J");
  await expectPages(page, 1);
  await page.getByLabel("Four quadrants").check();
  await page.getByLabel("1", { exact: true }).check();
  await page.reload();
  await expect(page.getByLabel("Field size")).toHaveValue("11");
  await expect(page.locator(".labels").last()).toHaveText("5-5");
  await expect(page.getByRole("img", { name: "Enemy waters" })).toHaveCount(1);
  await expectPages(page, 1);
  await expectAccessible(page);
});

test("positions come with their answers, and the address brings the same ones back", async ({ page }) => {
  await page.goto("#/print/positions/set_abc.count_8.level_nonsense");
  await expectPages(page, 4);
  const best = unwrap(oddsOf(positionIn(makePuzzle(0, "abc/7")))).best;
  await expect(page.getByRole("heading", { name: `8. Best shot: ${makeCoordinate(best)}` })).toBeVisible();

  await button(page, "Other positions").click();
  await expect(page.locator(".paper")).toHaveCount(4);
  await expect(page.getByText("Set abc-1")).toHaveCount(0);
  const pages = await page.locator(".print-pages").innerHTML();
  await page.reload();
  await expect.poll(() => page.locator(".print-pages").innerHTML()).toBe(pages);
});
