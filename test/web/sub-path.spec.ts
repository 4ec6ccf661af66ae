import { fireAt, loggedShots } from "../support/battleship-page.ts";
import { button, expect, test } from "../support/browser.ts";
import { serveStatic, untilKept } from "../support/offline.ts";

const SUB_PATH = "/my%20games/flotilla/";

test.use({ serviceWorkers: "allow" });

test("the built folder plays from a sub-path of a plain static server, and then without it", async ({
  page,
}) => {
  const { origin, stop, strays } = await serveStatic(SUB_PATH);
  const playATurn = async () => {
    await page.getByLabel("Opponent").selectOption({ label: "Computer: expert" });
    await button(page, "Random").click();
    await fireAt(page, ["A1"]);
    await expect(loggedShots(page)).toHaveCount(2);
    await expect(page.getByText("could not be loaded")).toHaveCount(0);
  };

  try {
    await page.goto(origin + SUB_PATH);
    await page.getByRole("link", { name: "Play Battleship", exact: true }).click();
    await playATurn();
    await untilKept(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
      origin + SUB_PATH,
    );
    expect(strays).toEqual([]);
  } finally {
    stop();
  }

  await page.goto(`${origin}${SUB_PATH}?seed=offline#/battleship`);
  await playATurn();
});
