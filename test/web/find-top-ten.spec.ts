import { readFileSync } from "node:fs";
import {
  button,
  chooseFile,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  store,
  test,
} from "../support/browser.ts";
import { inTerminal } from "../support/play-area.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const names = (page) => page.getByRole("rowheader");
const report = (page) => page.getByRole("status");
const importFile = (page, name, contents) =>
  chooseFile(page, () => button(page, "Import").click(), name, contents);

async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toBe("top10.txt");
  return download.path();
}

test.describe("The page's Top 10", () => {
  test("imports a spreadsheet's file, exports the plain one, and takes corrections to it", async ({
    page,
  }) => {
    await page.goto("./#/find");
    await importFile(page, "excel.txt", fixture("top10/utf-16-little-endian.txt"));
    await expect(report(page)).toHaveText("Imported excel.txt: 3 new scores in the Top 10.");
    const exported = readFileSync(await exportFile(page), "utf8");
    expect(exported).toBe(String(fixture("top10/clean.txt")));
    await page.reload();
    await importFile(page, "edited.txt", exported.replace("Zoë", "Zoey"));
    await expect(report(page)).toContainText(/0 new scores.*Corrected Zoë \(1500, .*\) to Zoey/);
    await expect(names(page)).toHaveText(["Zoey", "Mary Ann", /Doc/]);
  });

  test("takes a double click on × or on Undo for one", async ({ page }) => {
    await page.goto("./#/find");
    await importFile(page, "mine.txt", "Ann 5\nAnn 5\nBo 4");
    await button(page, "Remove Ann, with 5").first().dblclick();
    await expect(names(page)).toHaveText(["Ann", "Bo"]);
    await button(page, "Remove Ann, with 5").dblclick();
    await expect(report(page)).toHaveText("Removed Ann, with 5.");
    await expect(names(page)).toHaveText(["Bo"]);
    await page.reload();
    await button(page, "Undo the removal").dblclick();
    await expect(names(page)).toHaveText(["Ann", "Bo"]);
  });

  test("keeps awkward names as text, all the way to the terminal", async ({ page }) => {
    const awkward = ["Mary Ann", "李雷", `O'Neil; "Doc"`, "=1+1", "<b>x</b>", "W".repeat(20)];
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("./#/find");
    await importFile(page, "names.txt", ["Name\tScore", ...awkward.map((name) => `${name}\t900`)].join("\n"));
    await expect(names(page)).toHaveText(awkward);
    await expectNoSidewaysScroll(page);
    const file = await exportFile(page);
    expect(readFileSync(file, "utf8")).toContain("\n'=1+1\t");
    const listed = JSON.parse(inTerminal(["scores", "--json", "--scores", file]));
    expect(listed.map(({ name }) => name)).toEqual(awkward);
  });

  test("reports an unreadable row by line, and exports it until told not to", async ({ page }) => {
    await page.goto("./#/find");
    await importFile(page, "mixed.csv", "Score,Name\n700,Grace\nplenty,Ada\n");
    await expect(report(page)).toContainText('Line 3: The score "plenty" is not a whole number.');
    await expectAccessible(page);
    await page.reload();
    expect(readFileSync(await exportFile(page), "utf8")).toMatch(/\nGrace\t700.*\nAda\tplenty/);
    await button(page, "Leave out unread rows").click();
    expect(readFileSync(await exportFile(page), "utf8")).not.toContain("Ada");
  });

  test("opens what the first version stored, and no refused file changes it", async ({ page }) => {
    await store(page, {
      "top-ten.json": String(fixture("top-ten-v1.json")),
      "top-ten-unread.json": String(fixture("top-ten-unread-v1.json")),
    });
    await page.goto("./#/find");
    for (const [name, contents, reason] of [
      ["huge.txt", "x".repeat(1_000_001), "It is larger than the limit of 1 MB."],
      ["excel.csv", fixture("top10/windows-1252.txt"), "It is not text in UTF-8."],
    ]) {
      await importFile(page, name, contents);
      await expect(report(page)).toContainText(`Could not import ${name}. ${reason}`);
    }
    await expect(names(page)).toHaveText(["Zoë", "Mary Ann"]);
    expect(readFileSync(await exportFile(page), "utf8")).toMatch(/\nMary Ann\t900.*\nAda\tplenty\n$/);
  });
});
