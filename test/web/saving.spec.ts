import { readFileSync } from "node:fs";
import { makeCoordinate } from "../../src/core/coordinates.ts";
import {
  dragShip,
  ENEMY,
  expectShip,
  fireAndHold,
  fireAt,
  loggedShots,
  matchFormat,
  OWN,
  outcome,
  resume,
  SAVE,
  savedMatch,
  secretsOf,
  squareNames,
} from "../support/battleship-page.ts";
import {
  button,
  expect,
  notices,
  openSavedGame,
  pauseClock,
  saveGame,
  store,
  stored,
  test,
} from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";

const midGame = playedMatch("saving").rewind(12);
const untried = (squares) => squares.filter((at) => !firedAt(midGame).includes(at));
const firedAt = (match) =>
  match.view(0).shots.flatMap(({ by, cell }) => (by === 0 ? [makeCoordinate(cell)] : []));
const bothBoards = async (page) => [await squareNames(page, OWN), await squareNames(page, ENEMY)];

async function playFirstShot(page) {
  await button(page, "Random").click();
  await fireAt(page, ["E5"]);
  await expect(loggedShots(page)).toHaveCount(2);
}

test.describe("a game of Battleship resumes exactly", () => {
  test("after a reload while the ships are being placed", async ({ page }) => {
    await page.goto("./#/battleship");
    await dragShip(page, "Cruiser", "D4");
    await page.reload();
    await expectShip(page, "Cruiser", "at D4");
    await expectShip(page, "Submarine", "not placed");
  });

  test("after a reload or Exit in the middle of the computer's turn", async ({ page }) => {
    const [first, second] = untried(secretsOf(midGame).water);
    await resume(page, midGame);
    await fireAt(page, [first, second]);
    await expect(loggedShots(page)).toHaveCount(14);
    const uninterrupted = await bothBoards(page);

    await page.clock.install();
    await resume(page, midGame);
    await fireAt(page, [first]);
    await page.reload();
    await expect(loggedShots(page)).toHaveCount(12);
    await pauseClock(page);
    await fireAndHold(page, second);
    await button(page, "Exit").click();
    await page.getByRole("link", { name: "Continue Battleship" }).click();
    await expect(loggedShots(page)).toHaveCount(14);
    expect(await bothBoards(page)).toEqual(uninterrupted);
  });

  test("after Restart is undone, even a second Restart", async ({ page }) => {
    await resume(page, midGame);
    const before = await bothBoards(page);
    await button(page, "Restart").click();
    await button(page, "Random").click();
    await button(page, "Restart").click();
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(10);
    expect(await bothBoards(page)).toEqual(before);
    expect((await savedMatch(page)).record).toEqual(midGame.record);
  });

  test("after Restart, Exit and a reload, until the new game is under way", async ({ page }) => {
    await resume(page, midGame);
    await button(page, "Restart").click();
    await button(page, "Exit").click();
    await page.reload();
    await page.getByRole("link", { name: "Play Battleship" }).click();
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(10);
    await button(page, "Restart").click();
    await playFirstShot(page);
    await page.reload();
    await expect(loggedShots(page)).toHaveCount(2);
    await expect(notices(page)).toBeEmpty();
  });

  test("after a practice file was opened over it, played and restarted", async ({ page }) => {
    await resume(page, midGame);
    await openSavedGame(page, "practice.json", matchFormat.make(playedMatch("file").rewind(2).asPractice()));
    await expect(page.getByText("Practice game")).toBeVisible();
    await fireAt(page, ["A1", "A2"]);
    await button(page, "Restart").click();
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(10);
    expect((await savedMatch(page)).record).toEqual(midGame.record);
  });

  test("from a file, on another device", async ({ page, otherDevice }) => {
    await resume(page, midGame);
    const other = await otherDevice();
    await other.goto("./");
    await openSavedGame(other, "game.json", readFileSync(await saveGame(page)));
    await expect(loggedShots(other)).toHaveCount(10);
    expect(await bothBoards(other)).toEqual(await bothBoards(page));
  });
});

test.describe("a file that is not a Battleship game", () => {
  test("is refused by name, with the cause, and the game goes on", async ({ page }) => {
    await resume(page, midGame);
    for (const [name, contents, cause] of [
      ["<b>x</b>.json", "{", "It is damaged"],
      ["huge.json", " ".repeat(1_000_001), "It is larger than the limit of 1 MB"],
      [
        "cheat.json",
        matchFormat.make(midGame).replace('"size":10', '"size":6'),
        "Its move 1 cannot be played",
      ],
      ["chess.json", matchFormat.make(midGame).replace('"battleship"', '"chess"'), 'It is a game of "chess"'],
    ]) {
      await openSavedGame(page, name, contents);
      await expect(notices(page)).toContainText(`Could not open ${name}. ${cause}`);
    }
    await expect(loggedShots(page)).toHaveCount(10);
  });
});

test.describe("Battleship with troubled storage", () => {
  const unreadable = {
    damaged: [matchFormat.make(midGame).slice(0, 300), "It is damaged"],
    "from a newer version": [
      matchFormat.make(midGame).replace('"version": 1', '"version": 2'),
      "newer version",
    ],
  };
  for (const [trouble, [text, cause]] of Object.entries(unreadable)) {
    test(`keeps a save that is ${trouble}, says so, and plays`, async ({ page }) => {
      await store(page, { [SAVE]: text });
      await page.goto("./#/battleship");
      await expect(notices(page)).toContainText(cause);
      await playFirstShot(page);
      expect(await stored(page, `${SAVE}.unread-1`)).toBe(text);
    });
  }

  test("says that it is full, and plays on", async ({ page }) => {
    await store(page, {});
    await page.evaluate(() => {
      for (let [size, key] = [1 << 22, 0]; size > 0; key++) {
        try {
          localStorage.setItem(String(key), "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await page.goto("./#/battleship");
    await playFirstShot(page);
    await expect(notices(page)).toContainText("nothing is being saved: this browser's storage is full");
    await button(page, "Exit").click();
    await page.getByRole("link", { name: "Continue Battleship" }).click();
    await expect(loggedShots(page)).toHaveCount(2);
  });

  test("says that it is blocked, and plays on", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    });
    await page.goto("./#/battleship");
    await playFirstShot(page);
    await expect(notices(page)).toContainText("this browser's storage is blocked");
  });
});

test.describe("Battleship in two tabs", () => {
  test("offers no Undo over a game that the other tab has begun, against any level", async ({
    page,
    context,
  }) => {
    await resume(page, midGame);
    const other = await context.newPage();
    await other.goto("./#/battleship");
    await button(page, "Restart").click();
    await expect(button(page, "Undo")).toBeVisible();
    await other.getByLabel("Opponent").selectOption("expert");
    await playFirstShot(other);
    await expect(loggedShots(page)).toHaveCount(2);
    await expect(button(page, "Undo")).toHaveCount(0);
    expect(await bothBoards(page)).toEqual(await bothBoards(other));
  });

  test("goes on when the tab that fired is closed before the reply", async ({ page, context }) => {
    await page.clock.install();
    await resume(page, midGame);
    const other = await context.newPage();
    await other.goto("./#/battleship");
    await expect(loggedShots(other)).toHaveCount(10);
    await pauseClock(page);
    await fireAt(page, [untried(secretsOf(midGame).water)[0]]);
    await page.close();
    await expect(loggedShots(other)).toHaveCount(11);
    await other.clock.runFor(10_000);
    await expect(loggedShots(other)).toHaveCount(12);
  });

  test("is one game, which is tallied once", async ({ page, context }) => {
    await resume(page, midGame);
    const other = await context.newPage();
    await other.goto("./#/battleship");
    const targets = untried(secretsOf(midGame).ships);
    for (const [index, at] of targets.entries()) {
      const tab = index % 2 ? page : other;
      await expect(loggedShots(tab)).toHaveCount(10 + 2 * index);
      await fireAt(tab, [at]);
    }
    for (const tab of [page, other]) {
      await expect(outcome(tab)).toContainText("You win");
      await expect(tab.getByText("Won 1 · Lost 0")).toBeVisible();
    }
  });
});

test.describe("a seeded game of Battleship", () => {
  test("is the same each time, and leaves the ordinary save alone", async ({ page }) => {
    await resume(page, midGame);
    const before = await page.evaluate(() => ({ ...localStorage }));
    await page.goto("./?seed=any text ✓#/battleship");
    await playFirstShot(page);
    const first = await bothBoards(page);
    await page.reload();
    await playFirstShot(page);
    expect(await bothBoards(page)).toEqual(first);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);
  });
});
