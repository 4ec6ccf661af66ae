import {
  cell,
  ENEMY,
  fireAt,
  newMatch,
  OWN,
  outcome,
  resume,
  SMALL_RULES,
  savedMatch,
  secretsOf,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import { button, expect, expectAccessible, pauseClock, test } from "../support/browser.ts";

const link = (page, name) => page.getByRole("link", { name });

async function placeFleet(page) {
  await button(page, "Random").click();
  await button(page, "Ready").click();
}

test("two people at one device pass it once, and then see no ship that is afloat", async ({ page }) => {
  await page.clock.install();
  await resume(page, newMatch("two", { rules: SMALL_RULES }));
  await page.getByLabel("Opponent").selectOption("friend");
  await page.goto("./#/people");
  await page.getByRole("button", { name: "Two players, one device" }).click();
  await page.getByLabel("Player 1").fill("<b>Ana");
  await page.getByLabel("Player 2").fill("<B>ana");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("The two players need different names.");
  await page.getByLabel("Player 2").fill("Ben");
  await button(page, "Start").click();
  await placeFleet(page);
  await button(page, "I am Ben").click();
  await placeFleet(page);

  const expectTurn = async (name) => {
    await expect(page.getByText(`${name}: Your turn`)).toBeVisible();
    await expect(page.locator(".board .afloat")).toHaveCount(0);
    for (const side of [OWN, ENEMY]) expect(await squaresWith(page, side, "untouched, ")).toEqual([]);
  };
  await expectTurn("<b>Ana");
  const match = await savedMatch(page);
  const [ana, ben] = [secretsOf(match, 0), secretsOf(match, 1)];
  const bensPlace = await waters(page, ENEMY).boundingBox();

  // A second click, before the turn is seen to pass, is not Ben's shot.
  await pauseClock(page);
  await fireAt(page, [ben.ships[0], ben.ships[1]]);
  await page.clock.resume();
  await expectTurn("Ben");
  await expect(page.locator(".situation")).toContainText(`<b>Ana fires at ${ben.ships[0]}: hit`);
  expect((await savedMatch(page)).view(0).shots).toHaveLength(1);
  expect(await waters(page, OWN).boundingBox()).toEqual(bensPlace);

  await page.reload();
  await expectTurn("Ben");
  await expectAccessible(page, ["light"]);
  for (const [index, square] of ben.ships.slice(1).entries()) {
    await expectTurn("Ben");
    await cell(page, ENEMY, ana.water[index]).click();
    await page.clock.fastForward(2000);
    await expectTurn("<b>Ana");
    await cell(page, ENEMY, square).click();
    await page.clock.fastForward(2000);
  }
  await expect(outcome(page)).toContainText("You win, <b>Ana");
  await button(page, "Play again").click();
  await expect(page.getByText("<b>Ana: Place your fleet")).toBeVisible();
});

test("a stranger is offered only where another device can connect", async ({ page }) => {
  await page.goto("./#/people");
  await expect(link(page, "Play a friend")).toBeVisible();
  await expect(link(page, "Play a stranger")).toHaveCount(0);
  const about = { server: "flotilla", loopback: true, network: [], publicUrl: "https://games.example/" };
  await page.route("**/api/about", (route) => route.fulfill({ json: about }));
  await page.reload();
  await expect(link(page, "Play a stranger")).toBeVisible();
  await page.route("**/api/about", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByText("need a server")).toBeVisible();
  await expect(page.locator(".way b")).toHaveText(["Two players, one device", "Send a challenge"]);
});
