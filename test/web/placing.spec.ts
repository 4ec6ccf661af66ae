import {
  carry,
  cell,
  dragShip,
  ENEMY,
  expectShip,
  gripOn,
  OWN,
  pointAt,
  ship,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import { button, expect, PHONE, swipe, test } from "../support/browser.ts";

const toolbar = (page) => page.getByRole("region", { name: "Toolbar" });
const radio = (page, name) => page.getByRole("radio", { name });

test.beforeEach(({ page }) => page.goto("./#/battleship"));

test.describe("Battleship's toolbar", () => {
  test("stands left of the fields, draws its ships as the radio buttons say, and loses one that is placed", async ({
    page,
  }) => {
    const parts = [toolbar(page), waters(page, OWN), waters(page, ENEMY)];
    const [tools, own, enemy] = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(tools.x + tools.width).toBeLessThan(own.x);
    expect(own.x + own.width).toBeLessThan(enemy.x);

    const isWide = async () => {
      const { width, height } = await ship(page, "Cruiser").boundingBox();
      return width > height;
    };
    expect(await isWide()).toBe(true);
    await radio(page, "Vertical").check();
    expect(await isWide()).toBe(false);
    await dragShip(page, "Cruiser", "B2");
    await expectShip(page, "Cruiser", "vertical, at B2");
    for (const direction of ["Horizontal", "Vertical"]) {
      await radio(page, direction).check();
      await expect(toolbar(page).getByRole("button", { name: /length/ })).toHaveCount(4);
      await expect(toolbar(page).getByRole("button", { name: /^Cruiser/ })).toHaveCount(0);
    }
    expect(await squaresWith(page, OWN, "Cruiser")).toEqual(["B2", "C2", "D2"]);
  });

  test("places the whole fleet with Random, removes it with Clear, and offers the same layout as last time", async ({
    page,
  }) => {
    await button(page, "Random").click();
    const first = await squaresWith(page, OWN, "untouched, ");
    expect(first).toHaveLength(17);
    await button(page, "Random").click();
    expect(await squaresWith(page, OWN, "untouched, ")).not.toEqual(first);
    await button(page, "Clear").click();
    expect(await squaresWith(page, OWN, "untouched, ")).toEqual([]);

    await expect(button(page, "Same layout as last time")).toHaveCount(0);
    await button(page, "Random").click();
    const layout = await squaresWith(page, OWN, "untouched, ");
    await cell(page, ENEMY, "A1").click();
    await button(page, "Restart").click();
    await button(page, "Same layout as last time").click();
    expect(await squaresWith(page, OWN, "untouched, ")).toEqual(layout);
  });
});

test.describe("a dragged Battleship ship", () => {
  test("follows the pointer from where it was grabbed, and its front snaps to the nearest square", async ({
    page,
  }) => {
    await carry(page, "Aircraft Carrier", await pointAt(page, OWN, "D6", 0.9, 0.2), 3.5);
    const [carried, square] = [
      await page.locator(".carried").boundingBox(),
      await cell(page, OWN, "D3").boundingBox(),
    ];
    expect((carried.x - square.x) / square.width).toBeCloseTo(0.4, 1);
    expect((carried.y - square.y) / square.width).toBeCloseTo(-0.3, 1);
    await page.mouse.up();
    await expectShip(page, "Aircraft Carrier", "horizontal, at D3");
    const rested = await ship(page, "Aircraft Carrier").boundingBox();
    expect(Math.hypot(rested.x - square.x, rested.y - square.y)).toBeLessThan(1);
  });

  const landings = {
    "shifts up from the bottom edge": [[], ["Battleship", "Vertical", "J4", "G4"]],
    "shifts past the edge and then a ship": [
      [["Cruiser", "Vertical", "A8"]],
      ["Battleship", "Horizontal", "B10", "B4"],
    ],
    "takes the nearest free place when there is none above it": [
      [["Aircraft Carrier", "Horizontal", "B1"]],
      ["Battleship", "Vertical", "B2", "C2"],
    ],
  };
  test("lands where its preview shows, whatever is in its way", async ({ page }) => {
    for (const [behaviour, [earlier, [name, direction, dropped, landed]]] of Object.entries(landings)) {
      await test.step(behaviour, async () => {
        for (const [other, otherDirection, at] of earlier) {
          await radio(page, otherDirection).check();
          await dragShip(page, other, at);
        }
        await radio(page, direction).check();
        await carry(page, name, await pointAt(page, OWN, dropped));
        const front = await pointAt(page, OWN, landed, 0, 0);
        const previewIsOff = async () => {
          const { x, y } = await page.locator(".landing").boundingBox();
          return Math.hypot(x - front.x, y - front.y);
        };
        await expect.poll(previewIsOff).toBeLessThan(1);
        await page.mouse.up();
        await expectShip(page, name, `${direction.toLowerCase()}, at ${landed}`);
        await button(page, "Clear").click();
      });
    }
  });

  test("can be dragged again, and goes back after Escape or a drop away from the field", async ({ page }) => {
    await dragShip(page, "Submarine", "B2");
    await dragShip(page, "Submarine", "H5");
    await expectShip(page, "Submarine", "at H5");
    for (const [name, where] of [
      ["Submarine", "at H5"],
      ["Destroyer", "not placed"],
    ]) {
      await carry(page, name, await pointAt(page, ENEMY, "E8"));
      await page.mouse.up();
      await expectShip(page, name, where);
      await carry(page, name, await pointAt(page, OWN, "A1"));
      await page.keyboard.press("Escape");
      await page.mouse.up();
      await expectShip(page, name, where);
    }
    expect(await squaresWith(page, ENEMY, "untouched")).toHaveLength(100);
  });
});

test.describe("a placed Battleship ship", () => {
  test("turns about its front on a second click, on R and on Rotate, and shifts to fit", async ({ page }) => {
    await dragShip(page, "Battleship", "I3");
    await ship(page, "Battleship").click();
    await expect(ship(page, "Battleship")).toHaveAttribute("aria-pressed", "true");
    await expectShip(page, "Battleship", "horizontal, at I3");
    await ship(page, "Battleship").click();
    await expectShip(page, "Battleship", "vertical, at G3");
    await page.keyboard.press("r");
    await expectShip(page, "Battleship", "horizontal, at G3");
    await button(page, "Rotate").click();
    await expectShip(page, "Battleship", "vertical, at G3");
  });

  test("stays where it is on a click outside the grid", async ({ page }) => {
    await ship(page, "Cruiser").click();
    await cell(page, OWN, "E5").click();
    await ship(page, "Cruiser").click();
    const outside = await pointAt(page, OWN, "C1", -0.3);
    await page.mouse.click(outside.x, outside.y);
    await page.mouse.click(640, 715);
    await expectShip(page, "Cruiser", "horizontal, at E5");
  });
});

test.describe("Battleship's first shot", () => {
  test("says which ships are missing, and otherwise starts the game and fixes the ships", async ({
    page,
  }) => {
    for (const [name, at] of Object.entries({ "Aircraft Carrier": "A1", Battleship: "C1", Cruiser: "E1" })) {
      await dragShip(page, name, at);
    }
    await cell(page, ENEMY, "B7").click();
    await expect(page.locator("main").getByText(/Submarine and .*Destroyer/)).toBeVisible();
    await expect(cell(page, ENEMY, "B7")).toHaveAccessibleName("B7, untouched");

    await button(page, "Random").click();
    await expect(button(page, "Start")).toHaveCount(0);
    const carrier = await squaresWith(page, OWN, "Aircraft Carrier");
    const grip = await gripOn(page, "Aircraft Carrier");
    await cell(page, ENEMY, "B7").click();
    await expect(cell(page, ENEMY, "B7")).toHaveAccessibleName(/B7, (miss|hit)/);
    await expect(ship(page, "Aircraft Carrier")).toHaveCount(0);
    await page.mouse.move(grip.x, grip.y);
    await page.mouse.down();
    await page.mouse.move(grip.x + 90, grip.y + 90, { steps: 3 });
    await page.mouse.up();
    expect(await squaresWith(page, OWN, "Aircraft Carrier")).toEqual(carrier);
  });
});

test.describe("Battleship on a touch screen", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 500 } });

  test("drags a ship without scrolling the page, and taps to place and to turn", async ({ page }) => {
    await dragByTouch(page, "Cruiser", "D2");
    await dragByTouch(page, "Cruiser", "A2");
    await expectShip(page, "Cruiser", "horizontal, at A2");
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight > innerHeight])).toEqual(
      [0, true],
    );

    await ship(page, "Destroyer").tap();
    await cell(page, OWN, "C7").tap();
    await expectShip(page, "Destroyer", "horizontal, at C7");
    await ship(page, "Destroyer").tap();
    await ship(page, "Destroyer").tap();
    await expectShip(page, "Destroyer", "vertical, at C7");
  });

  const dragByTouch = async (page, name, at) =>
    swipe(page, await gripOn(page, name), await pointAt(page, OWN, at));
});
