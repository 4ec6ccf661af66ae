import { makeCoordinate } from "../../src/core/coordinates.ts";
import { unwrap } from "../../src/core/result.ts";
import { percent } from "../../src/core/text.ts";
import { oddsOf } from "../../src/games/battleship/odds/odds.ts";
import { reviewOf } from "../../src/games/battleship/review/review.ts";
import { positionIn } from "../../src/games/battleship/training/puzzle.ts";
import { makePuzzle } from "../../src/games/battleship/training/supply.ts";
import {
  cell,
  ENEMY,
  leaveReview,
  outcome,
  SMALL_RULES as rules,
  squareNames,
} from "../support/battleship-page.ts";
import { button, expect, store, test } from "../support/browser.ts";
import { battleOf, keep } from "../support/known-history.ts";
import { historyOn, memoryStorage } from "../support/storage.ts";

const title = (page) => page.getByRole("heading", { level: 2 });
const verdict = (page) => page.locator(".puzzle-head").getByRole("status");

async function storeGames(page, matches) {
  const storage = memoryStorage();
  const games = matches.map((match) => keep(historyOn(storage), match));
  await store(page, storage.texts);
  return games;
}

test("training teaches three ideas, explains each answer, and goes on with the player's own shots and made puzzles", async ({
  page,
}) => {
  await storeGames(page, [battleOf(20, { rules })]);
  await page.goto("./#/train");
  await expect(title(page)).toHaveText("Lesson 1 of 3: Open water");
  await cell(page, ENEMY, "A3").click();
  await expect(verdict(page)).toContainText("A3 is already marked");
  await cell(page, ENEMY, "C3").click();
  await expect(verdict(page)).toHaveText("C3 has 25%, but C4 has 50%.");
  await expect(page.getByRole("row")).toContainText([/C4.*6.*50%/, /C3.*3.*25%/]);
  await expect(page.locator(".why-hulls .likelier")).toHaveCount(6);
  await expect(page.locator(".why-hulls .rival")).toHaveCount(3);
  // Another square can be explored, but the answer stands.
  await cell(page, ENEMY, "A1").click();
  await expect(page.getByText("No ship that is still afloat can lie on A1.")).toBeVisible();
  await expect(verdict(page)).toContainText("C3 has 25%");

  await button(page, "Next puzzle").press("Enter");
  await expect(title(page)).toHaveText("Lesson 2 of 3: The chessboard");
  await expect(title(page)).toBeFocused();
  for (const key of ["Tab", ...Array(3).fill(["ArrowDown", "ArrowRight"]).flat(), "Enter"])
    await page.keyboard.press(key);
  await expect(verdict(page)).toContainText("Right! D4 has 67%");
  await page.reload();
  await expect(title(page)).toHaveText("Lesson 3 of 3: Follow the line");
  await button(page, "Skip the lessons").click();

  await expect(title(page)).toHaveText("From one of your games");
  const own = await squareNames(page, ENEMY);
  await page.reload();
  await expect(title(page)).toHaveText("From one of your games");
  expect(await squareNames(page, ENEMY)).toEqual(own);
  const [, fired] = (await page.getByText(/^You fired at/).textContent()).match(/at (\w+)/);
  await expect(page.locator(".last-shot")).toHaveCount(1);
  await cell(page, ENEMY, fired).click();
  await expect(verdict(page)).toContainText(new RegExp(`^${fired} has .*, but`));
  await button(page, "Next puzzle").click();

  await expect(title(page)).toHaveText("Level 1 of 6");
  await cell(
    page,
    ENEMY,
    makeCoordinate(unwrap(oddsOf(positionIn(makePuzzle(0, "training/1")))).best),
  ).click();
  await expect(verdict(page)).toContainText("Right!");
  await expect(page.getByRole("img", { name: "Points: 1 of 3" })).toBeVisible();
  await button(page, "How to play").click();
  await button(page, "Take the lessons again").click();
  await expect(title(page)).toHaveText("Lesson 1 of 3: Open water");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the review says which step it shows, why a shot was costly and how well the fleet hid, and sets the shot again", async ({
  page,
}) => {
  const match = battleOf(20, { rules });
  const review = reviewOf(match, 0);
  const { number, cell: fired, best, bestChance } = review.shots[review.costliest[0]];
  const [{ id }] = await storeGames(page, [match]);
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(`./#/battleship/${id}/review`);
  await expect(page.getByRole("figure")).toHaveAccessibleName(/^The chances before shot \d+$/);
  await expect(page.getByText(/In 100 games, level Hard needed \d+ shots/)).toBeVisible();

  await page.getByRole("button", { name: new RegExp(`^Shot ${number}:`) }).click();
  await expect(page.getByRole("figure")).toHaveAccessibleName(`The board before shot ${number}`);
  await expect(page.getByRole("rowheader")).toHaveText([makeCoordinate(best), makeCoordinate(fired)]);
  for (const part of [".board", ".scrubber", ".why table"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });

  await button(page, "Try this again").first().click();
  await expect(title(page)).toHaveText(`Shot ${number} again`);
  await page.reload();
  await cell(page, ENEMY, makeCoordinate(best)).click();
  await expect(verdict(page)).toContainText(`Right! ${makeCoordinate(best)} has ${percent(bestChance)}`);
  await button(page, "Back to the review").click();
  await leaveReview(page);
  await expect(outcome(page)).toBeVisible();
});

test("the outcome tells of a personal best and offers the next level, and progress then counts the game", async ({
  page,
}) => {
  const win = (shots, assisted) => battleOf(shots, { rules, level: "easy", assisted });
  const last = win(7);
  await storeGames(page, [win(12), win(5, true), win(9), last.rewind(last.record.moves.length - 1)]);
  await page.goto("./#/battleship");
  await cell(page, ENEMY, makeCoordinate(last.record.moves.at(-1).move.cells[0])).click();
  await expect(page.locator(".situation").getByRole("status")).toContainText(
    "A personal best! Your old best was 9 shots.",
  );
  await button(page, "Try level Normal").click();
  await expect(page.getByLabel("Opponent")).toHaveValue("normal");

  await page.goto("./#/progress");
  const card = page.getByRole("region", { name: "Battleship", exact: true });
  await expect(card).toContainText("Won 4 · Lost 0");
  await expect(card.getByRole("row").nth(1).getByRole("cell")).toHaveText(["3", "0", "7"]);
  await expect(card.getByRole("row").nth(2)).toHaveAccessibleName("Easy, assisted 1 0 –");
  await expect(page.getByRole("listitem")).toContainText(["5 to 9 shots: 2 wins", "10 to 14 shots: 1 win"]);
  await expect(
    page.getByRole("img", { name: /^Your aim in each game, oldest first: \d+, \d+, \d+$/ }),
  ).toBeVisible();
  await expect(cell(page, "Where you hide", "A1")).toHaveAccessibleName("A1, 1 game");
  await page.getByRole("link", { name: "See your best: 7 shots" }).click();
  await expect(page.getByText(/^Shot \d of 7\./)).toBeVisible();
});
