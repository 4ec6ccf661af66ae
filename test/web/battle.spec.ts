import {
  cell,
  dragShip,
  ENEMY,
  enemySecrets,
  fireAndHold,
  fireAt,
  gripOn,
  loggedShots,
  newMatch,
  OWN,
  outcome,
  pointAt,
  resume,
  resumePaused,
  SMALL_RULES,
  savedMatch,
  secretsOf,
  squareNames,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import { announcements, button, expect, PHONE, swipe, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { square } from "../support/squares.ts";

const BERTHS = {
  "Aircraft Carrier": "A1",
  Battleship: "C2",
  Cruiser: "E3",
  Submarine: "G4",
  Destroyer: "I5",
};

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("The Tab key never got there.");
}

async function arrowTo(page, from, to) {
  const [rows, columns] = [square(to).row - square(from).row, square(to).column - square(from).column];
  for (let step = 0; step < Math.abs(rows); step++)
    await page.keyboard.press(rows > 0 ? "ArrowDown" : "ArrowUp");
  for (let step = 0; step < Math.abs(columns); step++) {
    await page.keyboard.press(columns > 0 ? "ArrowRight" : "ArrowLeft");
  }
}

/** Each uses one kind of input and no other. */
const HANDS = {
  mouse: {
    device: {},
    place: dragShip,
    fire: fireAt,
  },
  touch: {
    device: PHONE,
    place: async (page, name, at) => swipe(page, await gripOn(page, name), await pointAt(page, OWN, at)),
    fire: (page, squares) =>
      fireAt(page, squares, async ({ x, y }) => {
        await page.touchscreen.tap(x, y);
        // On a phone the first shot moves the field, so the next waits to see where it went.
        await expect(page.locator(".battle.fighting")).toBeAttached();
      }),
  },
  keyboard: {
    device: {},
    async place(page, name, at) {
      await tabTo(page, page.getByRole("button", { name: `${name}, length` }));
      await page.keyboard.press("Enter");
      await arrowTo(page, "A1", at);
      await page.keyboard.press("Enter");
    },
    async fire(page, squares) {
      await tabTo(page, waters(page, ENEMY));
      await page.keyboard.press("Control+Home");
      for (const [index, at] of squares.entries()) {
        await arrowTo(page, squares[index - 1] ?? "A1", at);
        await page.keyboard.press(index % 2 ? "Space" : "Enter");
      }
    },
  },
};

async function setUp(page, place, match, berths) {
  await resume(page, match);
  for (const [name, at] of Object.entries(berths)) await place(page, name, at);
  return enemySecrets(page);
}

for (const [input, { device, place, fire }] of Object.entries(HANDS)) {
  test.describe(`a whole game of Battleship by ${input} alone`, () => {
    test.use(device);

    test("is won by sinking the enemy fleet", async ({ page }) => {
      const { ships } = await setUp(page, place, newMatch("whole game"), BERTHS);
      expect(await squaresWith(page, OWN, "Destroyer")).toEqual(["I5", "I6"]);
      await fire(page, ships);
      await expect(outcome(page)).toHaveText(
        "You win It ended 17 hits to 5. You sank the enemy fleet in 17 shots.",
      );
      expect(await squaresWith(page, ENEMY, "sunk")).toHaveLength(17);
      await expect(page.getByText("Won 1 · Lost 0")).toBeAttached();
    });
  });
}

test("a lost game of Battleship shows the enemy's ships", async ({ page }) => {
  // With this seed the computer needs six shots.
  const match = newMatch("lost 119", { rules: SMALL_RULES });
  const { ships, water } = await setUp(page, dragShip, match, { Cruiser: "A1", Destroyer: "C2" });
  await fireAt(page, water.slice(0, 6));
  await expect(outcome(page)).toContainText("You lose");
  expect(await squaresWith(page, OWN, "sunk")).toHaveLength(5);
  expect((await squaresWith(page, ENEMY, "untouched, ")).sort()).toEqual(ships.sort());
  await expect(page.locator(".enemy .sea .afloat")).toHaveCount(2);
});

test.describe("Battleship's battle", () => {
  const begun = playedMatch("battle").rewind(2);
  const { hulls, water } = secretsOf(begun);
  const [carrier, , , , destroyer] = hulls;

  test("tells, logs and marks both sides' shots without motion, and keeps the focus where it was", async ({
    page,
  }) => {
    await resume(page, begun);
    await fireAt(page, [water[0], carrier[0], ...destroyer]);
    await expect(loggedShots(page)).toHaveCount(8);
    // The tests ask for reduced motion.
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    for (const name of [`${water[0]}, miss`, `${carrier[0]}, hit`, `${destroyer[0]}, sunk, Destroyer`]) {
      await expect(waters(page, ENEMY).getByRole("gridcell", { name, exact: true })).toBeVisible();
    }
    await expect(announcements(page)).toContainText(`You fire at ${destroyer[1]}: sunk Destroyer`);
    const [, reply] = /Computer fires at (\w+): \w+[^:]*$/.exec(await announcements(page).textContent());
    await expect(cell(page, OWN, reply)).not.toHaveAccessibleName(/untouched/);
    await expect(cell(page, ENEMY, destroyer[1])).toBeFocused();
    await expect(page.getByRole("list", { name: "Enemy fleet" })).toContainText("Destroyer, length 2, sunk");

    for (const [side, name, at] of [
      ["own", OWN, reply],
      ["enemy", ENEMY, destroyer[1]],
    ]) {
      const [marker, target] = [
        await page.locator(`.${side} .last-shot`).boundingBox(),
        await pointAt(page, name, at),
      ];
      expect(
        Math.hypot(marker.x + marker.width / 2 - target.x, marker.y + marker.height / 2 - target.y),
      ).toBeLessThan(2);
    }
  });

  test("takes no shot from a double click on the menu's Continue, and explains a repeated shot", async ({
    page,
  }) => {
    await resume(page, begun);
    await button(page, "Exit").click();
    await page.getByRole("link", { name: "Continue Battleship" }).click();
    await expect(waters(page, ENEMY)).toBeVisible();
    const { x, y } = await pointAt(page, ENEMY, "C2");
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await savedMatch(page)).view(0).shots).toEqual([]);

    await fireAt(page, [water[0]]);
    await expect(loggedShots(page)).toHaveCount(2);
    await fireAt(page, [water[0]]);
    await expect(page.locator("main").getByText(/already/)).toContainText(water[0]);
    expect((await savedMatch(page)).view(0).shots).toHaveLength(2);
  });

  test("takes one shot from a double click that begins the battle and so moves the field", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 820, height: 1180 });
    await page.goto("./#/battleship");
    await button(page, "Random").click();
    await enemySecrets(page);
    const { x, y } = await pointAt(page, ENEMY, "E5");
    await page.mouse.click(x, y);
    await expect(loggedShots(page)).toHaveCount(2);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await savedMatch(page)).view(0).shots).toHaveLength(2);
  });

  test("saves every shot that is fired before the next frame", async ({ page }) => {
    await resumePaused(page, begun);
    await fireAt(page, water.slice(0, 4));
    await page.reload();
    await page.clock.resume();
    await expect(loggedShots(page)).toHaveCount(8);
  });

  test("begins with a fleet that was placed before the next frame", async ({ page }) => {
    await resumePaused(page, newMatch("battle"));
    await fireAt(page, ["E5"]);
    await button(page, "Random").click();
    await fireAt(page, ["E5"]);
    await page.clock.resume();
    await expect(loggedShots(page)).toHaveCount(2);
  });

  test("draws a shot's mark at once, and the rest of the screen a moment later", async ({ page }) => {
    await resumePaused(page, begun);
    await fireAt(page, [hulls[0][0]]);
    await expect(page.locator(".enemy .mark.hit")).toHaveCount(1);
    await expect(loggedShots(page)).toHaveCount(0);
    await page.clock.runFor(100);
    await expect(loggedShots(page)).toHaveCount(1);
    await expect(page.locator(".enemy .mark.hit")).toHaveCount(1);
  });

  test("goes from the first shot's mark straight to its result, with no other screen between", async ({
    page,
  }) => {
    await resume(page, newMatch("first shot"));
    await button(page, "Random").click();
    await enemySecrets(page);
    await page.evaluate(() => {
      window.logSizes = [];
      new MutationObserver(() => {
        if (document.querySelector(".fighting"))
          window.logSizes.push(document.querySelectorAll('[aria-label="Shot log"] li').length);
      }).observe(document.body, { childList: true, subtree: true });
    });
    await fireAt(page, ["E5"]);
    await expect(loggedShots(page)).toHaveCount(2);
    expect(await page.evaluate(() => window.logSizes[0])).toBe(1);
  });

  test("marks a shot that has to wait for a slow computer, and then fires it", async ({ page }) => {
    const held = [];
    await page.route(/worker/, (route) => held.push(route));
    await resume(page, playedMatch("battle", undefined, { opponent: "hard" }).rewind(2));
    await fireAt(page, water.slice(0, 3));
    await expect(page.locator(".enemy .gunsight")).toHaveCount(2);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expect(loggedShots(page)).toHaveCount(6);
    await expect(page.locator(".enemy .gunsight")).toHaveCount(0);
  });

  test("shows the same page wherever the enemy's ships are hidden", async ({ page }) => {
    const other = playedMatch("another fleet").record.moves[1];
    const twin = begun.rewind(1).play(other.seat, other.move).value;
    const shared = water.filter((at) => secretsOf(twin).water.includes(at)).slice(0, 4);
    expect(secretsOf(twin).ships).not.toEqual(hulls.flat());
    const pages = [];
    for (const match of [begun, twin]) {
      await resume(page, match);
      await fireAt(page, shared);
      await expect(loggedShots(page)).toHaveCount(8);
      pages.push(await page.locator("body").innerHTML());
    }
    expect(pages[1]).toBe(pages[0]);
  });

  test("has one tab stop a field, with arrows, Home and End, and fires only on a release over the square", async ({
    page,
  }) => {
    await resume(page, begun);
    await tabTo(page, waters(page, ENEMY));
    for (const [key, at] of [
      ["ArrowUp", "A1"],
      ["ArrowDown", "B1"],
      ["End", "B10"],
      ["ArrowLeft", "B9"],
      ["Home", "B1"],
      ["Control+End", "J10"],
    ]) {
      await page.keyboard.press(key);
      await expect(cell(page, ENEMY, at)).toBeFocused();
    }
    await expect(waters(page, ENEMY).locator('[tabindex="0"]')).toHaveCount(1);

    const { x, y } = await pointAt(page, ENEMY, "E5");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(640, 700);
    await page.mouse.up();
    expect((await savedMatch(page)).view(0).shots).toEqual([]);
  });

  test("restarts during the computer's turn, whose shot never lands", async ({ page }) => {
    await resumePaused(page, begun);
    await fireAndHold(page, water[0]);
    await button(page, "Restart").click();
    await page.clock.runFor(10_000);
    await expect(page.getByText("Place your fleet")).toBeVisible();
    await page.clock.resume();
    await button(page, "Random").click();
    await enemySecrets(page);
    for (const name of [OWN, ENEMY]) {
      expect((await squareNames(page, name)).every((said) => said.includes("untouched"))).toBe(true);
    }
    expect((await savedMatch(page)).view(0).shots).toEqual([]);
  });

  test("starts again from the outcome, and exits to the menu", async ({ page }) => {
    await resume(page, playedMatch("battle"));
    await button(page, "Play again").click();
    await expect(page.getByText("Place your fleet")).toBeVisible();
    await button(page, "Exit").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Flotilla");
  });
});
