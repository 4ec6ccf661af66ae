// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.
// Drives Battleship in the page as a person would, and reads back what it shows.
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Grid } from "../../src/core/grid.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { Ship } from "../../src/games/battleship/rules/ship.ts";
import { button, expect, pauseClock, store, storedRecord } from "./browser.ts";
import { textsWith } from "./storage.ts";

export const OWN = "Your waters";
export const ENEMY = "Enemy waters";
/** For tests in which the rules do not matter: such a game is quick to play, and far quicker to review. */
export const SMALL_RULES = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };
export const matchFormat = Match.format(battleship);

export const waters = (page, name) => page.locator(`[role=grid][aria-label="${name}"]`);
export const cell = (page, name, at) => waters(page, name).locator(`[role=gridcell][aria-label^="${at},"]`);
export const ship = (page, name) => page.locator(`button[aria-label^="${name},"]`);
export const outcome = (page) => page.getByRole("alert").filter({ hasText: /You (win|lose)/ });
export const loggedShots = (page) => page.getByRole("list", { name: "Shot log" }).getByRole("listitem");

/** The accessible name of every square of a field, in reading order. */
export const squareNames = (page, name) =>
  waters(page, name)
    .locator("[role=gridcell]")
    .evaluateAll((squares) => squares.map((square) => square.ariaLabel));

/** The squares of a field whose names hold this text. */
export async function squaresWith(page, name, text) {
  return (await squareNames(page, name))
    .filter((said) => said.includes(text))
    .map((said) => said.split(",")[0]);
}

/** A point on the screen, given in squares from the top left corner of a square. */
export async function pointAt(page, name, at, right = 0.5, below = 0.5) {
  const { x, y, width, height } = await cell(page, name, at).boundingBox();
  return { x: x + right * width, y: y + below * height };
}

/** The point on a ship that is so many squares from the start of its hull. */
export async function gripOn(page, name, along = 0.5) {
  const { x, y, width, height } = await ship(page, name).boundingBox();
  const [, length, direction] = /length (\d+), (\w+)/.exec(await ship(page, name).getAttribute("aria-label"));
  return direction === "horizontal"
    ? { x: x + (width * along) / length, y: y + height / 2 }
    : { x: x + width / 2, y: y + (height * along) / length };
}

/** Takes a ship by its front and holds it over a point, with the mouse button still down. */
export async function carry(page, name, to, along) {
  const from = await gripOn(page, name, along);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

export async function dragShip(page, name, at) {
  await carry(page, name, await pointAt(page, OWN, at));
  await page.mouse.up();
}

export const expectShip = (page, name, where) =>
  expect(ship(page, name)).toHaveAccessibleName(new RegExp(`${where}$`));

/** Clicks or taps squares of the enemy's field one after another, as a quick player would. */
export async function fireAt(page, squares, press = ({ x, y }) => page.mouse.click(x, y)) {
  const grid = waters(page, ENEMY);
  await cell(page, ENEMY, squares[0]).scrollIntoViewIfNeeded();
  const size = await grid.locator("[role=row]").count();
  for (const at of squares) {
    const { x, y, width } = await grid.boundingBox();
    const [row, column] = [at.charCodeAt(0) - 65, Number(at.slice(1)) - 1];
    await press({ x: x + ((column + 0.5) * width) / size, y: y + ((row + 0.5) * width) / size });
  }
}

/** Fires while the page's clock is paused, and stops in the middle of the computer's turn. */
export async function fireAndHold(page, at) {
  await fireAt(page, [at]);
  // A few frames: enough to show the shot, and too few for the reply to land.
  await page.clock.runFor(100);
  await expect(page.getByText("Computer is aiming…")).toBeVisible();
}

/** A match before its first move. Its seed settles all that the computer will do. */
export const newMatch = (seed, setup = {}) =>
  unwrap(Match.start(battleship, { rules: CLASSIC_RULES, opponent: "normal", first: 0, ...setup }, { seed }));

/** Opens the page with this match as its saved game. */
export async function resume(page, match) {
  await store(page, textsWith(match));
  await page.goto("./#/battleship");
  await expect(waters(page, OWN)).toBeVisible();
}

/** The same, and then stops the page's clock, so that no frame or timer runs until the test lets it. */
export async function resumePaused(page, match) {
  await page.clock.install();
  await resume(page, match);
  await pauseClock(page);
}

export const savedMatch = async (page) =>
  unwrap(Match.replay(battleship, await storedRecord(page, "battleship")));

/** The squares that a seat's ships lie on, ship by ship, and those that they leave empty. */
export function secretsOf(match, seat = 1) {
  const { own, rules } = match.view(seat);
  const hulls = own.ships.map((spec) => new Ship(spec, spec.placement).cells.map(makeCoordinate));
  const ships = hulls.flat();
  const water = new Grid(rules.size).cells().map(makeCoordinate);
  return { hulls, ships, water: water.filter((at) => !ships.includes(at)) };
}

/** Where the computer has hidden its fleet, once it has. */
export async function enemySecrets(page) {
  await expect
    .poll(async () => (await storedRecord(page, "battleship"))?.moves.some(({ seat }) => seat === 1))
    .toBe(true);
  return secretsOf(await savedMatch(page));
}

/** The way back moves when the findings come, so a press before then could miss it. */
export async function leaveReview(page) {
  await expect(page.locator(".review-verdict")).toBeVisible();
  await button(page, "Back to the game").click();
}
