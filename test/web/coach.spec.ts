import { makeCoordinate } from "../../src/core/coordinates.ts";
import { percent } from "../../src/core/text.ts";
import { oddsOf } from "../../src/games/battleship/odds/odds.ts";
import { positionOf } from "../../src/games/battleship/rules/view.ts";
import { habitsDocument } from "../../src/play/battleship/computer.ts";
import {
  cell,
  ENEMY,
  enemySecrets,
  fireAt,
  leaveReview,
  loggedShots,
  newMatch,
  outcome,
  resume,
  SMALL_RULES,
  savedMatch,
  squaresWith,
} from "../support/battleship-page.ts";
import { button, expect, expectAccessible, storedTexts, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { historyOn, memoryStorage } from "../support/storage.ts";

test.describe("Battleship's coach in the page", () => {
  test("gives a hint and a heat map from a worker that loads on demand, and marks the game", async ({
    page,
  }) => {
    const match = playedMatch("coach").rewind(22);
    const { best, chances } = oddsOf(positionOf(match.view(0))).value;
    const [at, chance] = [makeCoordinate(best), percent(chances[best.row][best.column])];
    await resume(page, match);
    expect(page.workers()).toHaveLength(0);
    await button(page, "Hint").click();
    await expect(
      page.locator("main").getByText(`best chance of a hit is at ${at} (${chance})`),
    ).toBeVisible();
    expect(page.workers()).toHaveLength(1);
    await button(page, "Heat map").click();
    await expect(cell(page, ENEMY, at)).toHaveAccessibleDescription(`${chance} chance`);
    await expectAccessible(page);
    await button(page, "Heat map").click();
    await expect(cell(page, ENEMY, at)).toHaveText("");
    await expect(page.getByText("assisted")).toBeVisible();
    expect((await savedMatch(page)).record.assisted).toBe(true);
  });

  test("reviews a game shot by shot, and shares it in a link", async ({ page, otherDevice }) => {
    const finished = playedMatch("coach", SMALL_RULES);
    const shots = finished.view(0).shots.filter((shot) => shot.by === 0);
    await resume(page, finished);
    await button(page, "Review").click();
    const step = page.getByRole("region", { name: "Shot by shot" }).getByRole("status").first();
    const moment = Number(/Shot (\d+)/.exec(await page.locator(".key-moment").textContent())[1]);
    await expect(step).toContainText(`Shot ${moment} of`);
    await button(page, "Next shot").click();
    await expect(step).toContainText(
      `Shot ${moment + 1} of ${shots.length}. You fired at ${makeCoordinate(shots[moment].cell)}`,
    );
    const costliest = page.getByRole("button", { name: /^Shot \d+:/ }).first();
    await costliest.click();
    await expect(step).toContainText(`${/Shot \d+/.exec(await costliest.textContent())[0]} of`);
    await expect(page.getByRole("img", { name: /hits in \d+ shots/ })).toBeVisible();

    const verdict = await page.getByRole("heading", { level: 2 }).textContent();
    await button(page, "Share this game").click();
    const link = (await page.getByLabel("Code to share").inputValue()).replace(
      "flotilla",
      page.url().split("#")[0],
    );
    await page.goBack();
    await expect(outcome(page)).toBeVisible();
    await button(page, "Review").click();
    await leaveReview(page);
    await expect(outcome(page)).toBeVisible();

    const other = await otherDevice();
    await other.goto(link);
    await expect(other.getByRole("heading", { level: 2 })).toHaveText(verdict);
    await other.goto(link.slice(0, -9));
    await expect(other.getByText(/This game cannot be shown/)).toBeVisible();
  });
});

test.describe("Battleship's expert in the page", () => {
  test("answers a quick player's every shot, learns from the game, and forgets on request", async ({
    page,
  }) => {
    await resume(page, newMatch("expert", { rules: SMALL_RULES }));
    const note = page.locator(".opponent-note");
    await page.getByLabel("Opponent").selectOption("expert");
    await expect(note).toHaveText("Knows the exact odds, and learns your habits.");
    await button(page, "Random").click();
    await fireAt(page, (await enemySecrets(page)).ships);
    await expect(outcome(page)).toContainText("You win");
    await expect(loggedShots(page)).toHaveCount(9);
    await button(page, "Play again").click();
    await page.reload();
    await expect(page.getByText(/It knows 1 game from this device/)).toBeVisible();
    await button(page, "Forget me").click();
    await page.reload();
    await expect(note).toHaveText("Knows the exact odds, and learns your habits.");
    expect(historyOn(memoryStorage(await storedTexts(page))).storage.get(habitsDocument).games).toBe(0);
  });
});

test.describe("Battleship's odds page", () => {
  const mark = async (page, state, squares) => {
    await page.getByRole("radio", { name: state }).check();
    await fireAt(page, squares);
  };

  test("counts the layouts as squares are marked, and keeps the board", async ({ page }) => {
    await page.goto("./#/odds");
    await expect(page.getByText("30,093,975,536")).toBeVisible();
    await mark(page, "Miss", ["B1"]);
    await mark(page, "Hit", ["A1"]);
    await expect(page.getByRole("heading", { name: "Fire at A2: 100% to hit" })).toBeVisible();
    await mark(page, "Sunk", ["A2"]);
    await page.reload();
    await expect(page.getByText("Afloat: ")).toHaveText("Afloat: 5 4 3 3");
    expect(await squaresWith(page, ENEMY, "sunk")).toEqual(["A1", "A2"]);
    await mark(page, "Sunk", ["E3", "E4", "E5", "E6"]);
    await expect(page.getByText("Afloat: ")).toHaveText("Afloat: 5 3 3");
  });

  test("asks which ship sank among touching hits, and undoes a new board after a reload", async ({
    page,
  }) => {
    await page.goto("./#/odds");
    await mark(page, "Hit", ["C3", "C4", "D5"]);
    await mark(page, "Sunk", ["C5"]);
    await button(page, "C3–C5").click();
    await expect(page.getByText("Afloat: ")).toHaveText("Afloat: 5 4 3 2");
    await button(page, "New Sea Battle board").click();
    await page.reload();
    await button(page, "Undo").click();
    await page.getByLabel("Whole fleet").fill("5 4");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("The one of length 3 is missing");
    await button(page, "Remove the wreck at C3–C5").click();
    await expect(page.getByText("Afloat: ")).toHaveText("Afloat: 5 4 3 3 2");
  });

  test("explains an impossible board, and a malformed position by its line", async ({ page }) => {
    await page.goto("./#/odds");
    await mark(page, "Miss", ["B1", "A2"]);
    await mark(page, "Hit", ["A1"]);
    await expect(page.getByRole("status").filter({ hasText: "no odds to give" })).toContainText("A1");
    await button(page, "Undo").click();
    await expect(page.getByText(/Counted exactly/)).toBeVisible();
    await button(page, "As text…").click();
    await page.getByRole("textbox", { name: "Position" }).fill("afloat: 2\n...\n.%.\n...");
    await button(page, "Use this position").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/line 3/i);
    await page.getByRole("textbox", { name: "Position" }).fill("afloat: 2\n...\n.x.\n...");
    await button(page, "Use this position").click();
    await expect(page.getByText("over the 4 ways")).toBeVisible();
  });
});
