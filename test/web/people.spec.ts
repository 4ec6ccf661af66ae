import {
  cell,
  ENEMY,
  fireAt,
  leaveReview,
  loggedShots,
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
import { button, expect, expectAccessible, notices, pauseClock, store, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { textsWith } from "../support/storage.ts";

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

test("a slow game is listed by name and turn, and a private link brings the seat to another device", async ({
  page,
  otherDevice,
}) => {
  const giveName = async (at, name) => {
    await at.getByLabel("Your name (optional)").fill(name);
    await button(at, "Save").click();
  };
  await page.goto("./#/friend");
  const invitation = await page.getByLabel("Link to this match").inputValue();
  await button(page, "Your name…").click();
  await giveName(page, "A name that is far too long");
  await expect(page.getByText("A name has at most 20 characters.")).toBeVisible();
  await giveName(page, "<b>Ana");
  await button(page, "Go to my fleet").click();
  await placeFleet(page);
  await page.goto("./#/people");
  await expect(link(page, "Nobody has joined yet")).toBeVisible();

  const [ben, phone] = [await otherDevice(), await otherDevice()];
  await ben.goto(invitation);
  await expect(ben.getByText("<b>Ana is away")).toBeVisible();
  await button(ben, "Your seat").click();
  await giveName(ben, "Ben");
  await placeFleet(ben);
  await expect(ben.getByText("Waiting for <b>Ana to return")).toBeVisible();
  await page.reload();
  await link(page, "Your turn against Ben").click();

  await phone.goto(invitation);
  await expect(phone.getByRole("alert")).toContainText("Play on another device");
  await button(page, "Your seat").click();
  await button(page, "Play on another device").click();
  await phone.goto(await page.getByLabel("Private link to your seat").inputValue());
  await cell(phone, ENEMY, "A1").click();
  await expect(loggedShots(ben)).toHaveCount(1);
  await expect(phone).toHaveURL(invitation);

  // The name is given again in the next match.
  await ben.goto("about:blank");
  await ben.goto(invitation.replace(/\/\w+$/, ""));
  await expect(button(ben, "Ben…")).toBeVisible();
});

test.describe("a new game from another screen", () => {
  test("offers Undo after the stranger's screen, and no word of a missing game", async ({ page }) => {
    await page.clock.install();
    const unfinished = playedMatch("left").rewind(4);
    await resume(page, unfinished);
    await page.goto("./#/stranger");
    await expect(page.getByText("Your name here is")).toBeVisible();
    await page.clock.fastForward(8000);
    await button(page, "Play the computer instead").click();
    await expect(notices(page).locator("p")).toHaveText(["A new game replaced your unfinished one."]);
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(2);
  });

  test("offers Undo after an old game's review", async ({ page }) => {
    await store(page, textsWith(playedMatch("old"), playedMatch("new").rewind(4)));
    await page.goto("./#/history");
    await link(page, /Review/).click();
    await leaveReview(page);
    await button(page, "Play again").click();
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(2);
  });
});
