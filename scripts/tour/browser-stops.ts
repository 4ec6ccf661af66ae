import { expect, type Page } from "@playwright/test";
import { Pupil } from "../../bench/pupil.ts";
import {
  carry,
  dragShip,
  fireAt,
  loggedShots,
  OWN,
  outcome,
  pointAt,
} from "../../test/support/battleship-page.ts";
import { button } from "../../test/support/browser.ts";
import {
  battleshipShots,
  DATE,
  dailyShots,
  findLocations,
  NAME,
  ROLLS,
  SEED,
  SHOTS_BEFORE_THE_PICTURE,
  STICKS,
} from "./moves.ts";
import type { Stop } from "./stop.ts";

export const DESKTOP = { width: 1280, height: 720 };
const PUPILS = "Auk Eider Fulmar Gannet Grebe Heron Loon Osprey Petrel Puffin Skua Tern".split(" ");
const SECONDS_A_SHOT = [0.2, 0.4] as const;
const HINTS_TAKEN = 14;
const PHONE = { width: 390, height: 664 };

async function open(page: Page, route: string): Promise<void> {
  await page.goto("about:blank");
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(`./?seed=${SEED}#/${route}`);
  await page.locator("main").waitFor();
}

async function startBattle(page: Page, shots: number): Promise<void> {
  await open(page, "battleship");
  await button(page, "Random").click();
  await fireAt(page, battleshipShots().slice(0, shots));
  await expect(loggedShots(page)).toHaveCount(2 * shots);
  await page.mouse.move(0, 0);
}

/** Hosts a lesson for simulated pupils, until the room is worth a picture. */
async function teach(
  page: Page,
  lesson: RegExp,
  isReady: (pupils: Pupil[]) => boolean | Promise<boolean>,
): Promise<void> {
  await open(page, "room");
  await page.getByRole("radio", { name: lesson }).check();
  await button(page, "Make a room").click();
  await button(page, "Start").waitFor();
  const [address = "", code = ""] = page.url().split(/\?.*#\/room\//);
  const pupils = PUPILS.map((name) => new Pupil(address, code, name, SECONDS_A_SHOT));
  page.once("load", () => {
    for (const pupil of pupils) pupil.leave();
  });
  await expect(page.getByRole("rowheader")).toHaveCount(PUPILS.length);
  await button(page, "Start").click();
  await expect.poll(() => isReady(pupils), { timeout: 120_000 }).toBe(true);
}

function isWellIntoThirdGame({ gameMs, visit }: Pupil): boolean {
  const view = visit.snapshot.match?.snapshot.view;
  return gameMs.length >= 2 && view?.status.over === false && view.shots.length > 14;
}

async function unmask(page: Page, locations: readonly string[]): Promise<void> {
  for (const location of locations) {
    await page.getByLabel("Row and column").fill(location);
    await page.keyboard.press("Enter");
  }
}

export const BROWSER_STOPS: readonly Stop<Page>[] = [
  {
    name: "menu",
    game: "The menu",
    title: "In the browser",
    description:
      "Play and Quick game come first, and then the games of the day. A game that was left unfinished offers Continue in place of Play.",
    reach: (page) => open(page, ""),
  },
  {
    name: "battleship-placing",
    game: "Battleship",
    title: "Placing the fleet",
    description:
      "Two ships lie in the player's waters and the Cruiser is being dragged from the toolbar. The outline under it shows where it will land.",
    async reach(page) {
      await open(page, "battleship");
      await dragShip(page, "Aircraft Carrier", "B2");
      await dragShip(page, "Battleship", "H5");
      await carry(page, "Cruiser", await pointAt(page, OWN, "E3", 0.85, 0.8), 0.5);
    },
  },
  {
    name: "battleship",
    game: "Battleship",
    title: "The battle",
    description:
      "Misses are white, hits are red and wrecks are black. Each side's last shot is marked, and the strips above the boards show the race in hits.",
    async reach(page) {
      await page.mouse.up();
      await startBattle(page, SHOTS_BEFORE_THE_PICTURE);
    },
  },
  {
    name: "battleship-phone",
    game: "Battleship",
    title: "On a phone",
    description:
      "The same moment on a narrow screen. Both fields stay in sight, so the reply is seen without scrolling.",
    reach: (page) => page.setViewportSize(PHONE),
  },
  {
    name: "battleship-review",
    game: "Battleship",
    title: "The review",
    description:
      "The review opens on your aim, your luck and the shot that mattered most. Each shot's chance stands beside the best there was.",
    async reach(page) {
      await page.setViewportSize(DESKTOP);
      await fireAt(page, battleshipShots().slice(SHOTS_BEFORE_THE_PICTURE));
      await outcome(page).waitFor();
      await button(page, "Review").click();
      await page.locator(".step-words").waitFor();
    },
  },
  {
    name: "battleship-coach",
    game: "Battleship",
    title: "The coach, in the dark theme",
    description:
      "The heat map gives each untried square's exact chance of a hit, and the hint names the best.",
    async reach(page) {
      await startBattle(page, 10);
      await page.emulateMedia({ colorScheme: "dark" });
      await button(page, "Heat map").click();
      await button(page, "Hint").click();
      await page.locator("main").getByText("best chance of a hit").waitFor();
    },
  },
  {
    name: "daily",
    game: "Battleship",
    title: "The daily board",
    description: "Everyone sinks the same fleet. The result stands beside `expert`'s, ready to share.",
    async reach(page) {
      await open(page, `daily/${DATE}`);
      await fireAt(page, dailyShots());
      await page.locator(".figures[aria-busy=false]").waitFor();
    },
  },
  {
    name: "training",
    game: "Battleship",
    title: "Training",
    description: "The chosen square stands beside the best, with the ships that could lie over each.",
    async reach(page) {
      await open(page, "train");
      await page.locator(".untouched").first().click();
      await page.locator(".why").waitFor();
    },
  },
  {
    name: "captains",
    game: "Battleship",
    title: "The captains",
    description: "Each has a sea and a habit. A win opens the next, and good aim earns stars.",
    reach: (page) => open(page, "captains"),
  },
  {
    name: "room",
    game: "Battleship",
    title: "A room in full play",
    description:
      "The projector during the Tournament lesson, with simulated pupils: the standings, and a live game.",
    reach: (page) =>
      teach(page, /^Tournament/, (pupils) => pupils.filter(isWellIntoThirdGame).length > pupils.length / 2),
  },
  {
    name: "race",
    game: "Battleship",
    title: "After a round of a race",
    description:
      "The class's shots stand beside random fire and `expert`, and its first shots beside the true chances.",
    reach: (page) => teach(page, /^Probability/, () => page.locator(".race-histogram").isVisible()),
  },
  {
    name: "russian",
    game: "Battleship",
    title: "In Russian",
    description: "The page follows the browser's language. The squares keep their names in all seven.",
    async reach(page) {
      await page.goto(`./?seed=${SEED}&lang=ru#/battleship`);
      await page.locator(".toolbar-buttons .primary").click();
    },
  },
  {
    name: "solitaire",
    game: "Battleship Solitaire",
    title: "In the browser",
    description: "A hint first shows where to look, and then says why.",
    async reach(page) {
      await open(page, `daily/solitaire/${DATE}`);
      const presses = Array.from({ length: HINTS_TAKEN }, () => ["Hint", "Why?", "Mark it"]).flat();
      for (const name of [...presses, "Hint", "Why?"]) await button(page, name).click();
    },
  },
  {
    name: "find",
    game: "Find the Battleship",
    title: "The search",
    description:
      "Three ships, some traps and two potions have been unmasked. Lives, ships found and steps are always above the chart.",
    async reach(page) {
      await open(page, "find");
      await page.getByLabel("Your name").fill(NAME);
      await button(page, "Start").click();
      await unmask(page, findLocations().searching);
      await page.getByText("Find 2 more ships").waitFor();
    },
  },
  {
    name: "find-won",
    game: "Find the Battleship",
    title: "A win",
    description: "The fifth ship ends the game, with its score, and the whole map is shown.",
    async reach(page) {
      await unmask(page, findLocations().winning);
      await outcome(page).waitFor();
    },
  },
  {
    name: "sticks",
    game: "21 Sticks",
    title: "In the browser",
    description:
      "Four turns each have been played. The player's sticks have gold heads, and whoever lays the 21st loses.",
    async reach(page) {
      await open(page, "sticks");
      for (const [round, move] of STICKS.entries()) {
        await page.keyboard.press(move);
        await page.getByText(`Turn: ${2 * round + 3}`, { exact: true }).waitFor();
      }
    },
  },
  {
    name: "dice",
    game: "Dice",
    title: "In the browser",
    description:
      "Three of the five dice are down. The bars show every sum that is still possible, and the exact chance of beating 18.",
    async reach(page) {
      await open(page, "dice");
      for (let roll = 0; roll < ROLLS; roll++) await button(page, "Roll").click();
      await page.getByText(`${ROLLS}/5`).waitFor();
    },
  },
];
