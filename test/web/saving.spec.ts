import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { PRESETS } from "../../src/games/battleship/rules/presets.ts";
import {
  cell,
  dragShip,
  ENEMY,
  expectShip,
  fireAndHold,
  fireAt,
  loggedShots,
  matchFormat,
  newMatch,
  OWN,
  outcome,
  resume,
  resumePaused,
  SMALL_RULES,
  secretsOf,
  squareNames,
} from "../support/battleship-page.ts";
import {
  button,
  expect,
  notices,
  openSavedGame,
  pauseClock,
  store,
  storedTexts,
  test,
} from "../support/browser.ts";
import { battleOf } from "../support/known-history.ts";
import { playedMatch } from "../support/matches.ts";
import { textsWith } from "../support/storage.ts";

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

  test("after Restart or an opened file is undone, across a reload", async ({ page }) => {
    await resume(page, midGame);
    const before = await bothBoards(page);
    await button(page, "Restart").click();
    await page.reload();
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(10);
    await openSavedGame(page, "other.json", matchFormat.make(playedMatch("file").rewind(4)));
    await expect(loggedShots(page)).toHaveCount(2);
    await button(page, "Undo").click();
    await expect(loggedShots(page)).toHaveCount(10);
    expect(await bothBoards(page)).toEqual(before);
  });

  test("with a fleet half placed, the Vertical choice, a salvo's marks and the heat map", async ({
    page,
  }) => {
    await resume(page, newMatch("salvo", { rules: PRESETS.Salvo }));
    await page.getByRole("radio", { name: "Vertical" }).check();
    await dragShip(page, "Cruiser", "D4");
    await page.reload();
    await expectShip(page, "Cruiser", "at D4");
    await expectShip(page, "Submarine", "not placed");
    await expect(page.getByRole("radio", { name: "Vertical" })).toBeChecked();
    await button(page, "Random").click();
    await fireAt(page, ["A1", "C3"]);
    await button(page, "Heat map").click();
    await page.reload();
    await expect(button(page, "Fire salvo 2/5")).toBeVisible();
    await expect(cell(page, ENEMY, "E5")).toHaveAccessibleDescription("21% chance");
  });
});

test.describe("a game that has ended", () => {
  const lost = [..."abcdefghij"]
    .map((seed) => playedMatch(seed, SMALL_RULES))
    .find((match) => match.status.winner === 1);
  const lastTurn = lost.rewind(lost.record.moves.length - 2);
  const lastShot = makeCoordinate(lost.record.moves.at(-2).move.cells[0]);

  test("is shown and counted only when its last shot has landed, even after an Exit before that", async ({
    page,
  }) => {
    // The test's own computer played seat 1 with this seed.
    await resumePaused(
      page,
      unwrap(Match.replay(battleship, { ...lastTurn.record, seed: `${lost.record.seed}/1` })),
    );
    await fireAndHold(page, lastShot);
    await expect(page.getByText("Lost 1")).toHaveCount(0);
    await button(page, "Exit").click();
    await expect(page.getByRole("link", { name: "Continue Battleship" })).toBeVisible();
    await expect(page.getByText("Lost 1")).toHaveCount(0);
    await page.getByRole("link", { name: "Continue Battleship" }).click();
    await expect(outcome(page)).toContainText("You lose");
    await expect(page.getByText("Won 0 · Lost 1")).toBeVisible();
  });

  test("comes back by Back, Forward and a reload, with its review", async ({ page }) => {
    const review = page.getByRole("region", { name: "Shot by shot" });
    await resume(page, lost);
    await button(page, "Review").click();
    await page.reload();
    await expect(review).toBeVisible();
    await button(page, "Exit").click();
    await expect(page.getByRole("link", { name: "Play Battleship", exact: true })).toBeVisible();
    await page.goBack();
    await expect(review).toBeVisible();
    await page.goBack();
    await expect(outcome(page)).toContainText("You lose");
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
  test("keeps a game that is damaged, says so, and plays", async ({ page }) => {
    const texts = textsWith(midGame);
    const name = Object.keys(texts).find((name) => name.startsWith("history/"));
    texts[name] = texts[name].slice(0, 300);
    await store(page, texts);
    await page.goto("./#/battleship");
    await expect(notices(page)).toContainText("It is damaged");
    await playFirstShot(page);
    expect((await storedTexts(page))[name]).toBe(texts[name]);
  });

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
    await expect(notices(page)).toContainText("nothing is being saved. This browser's storage is full");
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
    await expect(notices(page)).toContainText("This browser's storage is blocked");
  });
});

test.describe("Battleship in two tabs", () => {
  test("goes on when the tab that fired is closed before the reply", async ({ page, context }) => {
    await page.clock.install();
    await resume(page, midGame);
    const other = await context.newPage();
    await other.goto("./#/battleship");
    await expect(loggedShots(other)).toHaveCount(10);
    await pauseClock(page);
    await fireAt(page, [untried(secretsOf(midGame).water)[0]]);
    await page.close();
    await other.clock.resume();
    await expect(loggedShots(other)).toHaveCount(12);
  });

  test("is one game, which is tallied once", async ({ page, context }) => {
    // Each side has made 14 of its 17 hits.
    const nearlyWon = battleOf(17).rewind(2 + 28);
    await resume(page, nearlyWon);
    const other = await context.newPage();
    await other.goto("./#/battleship");
    const targets = secretsOf(nearlyWon).ships.slice(14);
    for (const [index, at] of targets.entries()) {
      const tab = index % 2 ? page : other;
      await expect(loggedShots(tab)).toHaveCount(28 + 2 * index);
      await fireAt(tab, [at]);
    }
    for (const tab of [page, other]) {
      await expect(outcome(tab)).toContainText("You win");
      await expect(tab.getByText("Won 1 · Lost 0")).toBeVisible();
    }
  });
});

test("with its worker blocked, the computer still plays at its level", async ({ page, otherDevice }) => {
  const match = newMatch("blocked", { opponent: "expert", rules: SMALL_RULES });
  const blocked = await otherDevice();
  await blocked.route(/worker/, (route) => route.abort());
  const logs = [];
  for (const tab of [page, blocked]) {
    await resume(tab, match);
    await button(tab, "Random").click();
    await fireAt(tab, ["A1", "A2", "A3"]);
    await expect(loggedShots(tab)).toHaveCount(6);
    logs.push(await loggedShots(tab).allTextContents());
  }
  expect(logs[1]).toEqual(logs[0]);
});

test.describe("a seeded game of Battleship", () => {
  test("leaves the ordinary save alone, and starts afresh after a reload", async ({ page }) => {
    await resume(page, midGame);
    const before = await page.evaluate(() => ({ ...localStorage }));
    await page.goto("./?seed=any text ✓#/battleship");
    await playFirstShot(page);
    await page.reload();
    await expect(button(page, "Random")).toBeVisible();
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);
  });
});
