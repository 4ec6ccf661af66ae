import { fireAndHold, fireAt, resume, resumePaused, secretsOf } from "../support/battleship-page.ts";
import { button, expect, listen, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";

const begun = playedMatch("effects").rewind(2);
const { water, hulls } = secretsOf(begun);
const destroyer = hulls[4];

/** Fires with the clock held, so that the computer's reply cannot be mistaken for the shot. */
async function effectOf(page, at) {
  await page.evaluate(() => window.heard.splice(0));
  await fireAndHold(page, at);
  const sound = await page.evaluate(() => window.heard.join());
  await page.clock.runFor(2000);
  await expect(page.getByText("Your turn")).toBeVisible();
  return sound;
}

test.describe("Battleship's sounds", () => {
  test.beforeEach(async ({ page }) => {
    await listen(page);
    await page.addInitScript(() => {
      navigator.vibrate = () => window.heard.push("vibration");
    });
    await resumePaused(page, begun);
  });

  test("start with the first gesture, and differ for a miss, a hit and a sinking, which the hand feels too", async ({
    page,
  }) => {
    const sounds = [];
    for (const at of [water[0], ...destroyer]) sounds.push(await effectOf(page, at));
    expect(sounds).not.toContain("");
    expect(sounds.map((sound) => sound.includes("vibration"))).toEqual([false, true, true]);
    expect(new Set(sounds).size).toBe(3);
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  });

  test("can be muted, which is remembered", async ({ page }) => {
    await button(page, "Mute").click();
    await page.reload();
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    expect(await effectOf(page, destroyer[0])).toBe("");
    await button(page, "Mute").click();
    expect(await effectOf(page, water[1])).not.toBe("");
  });
});

test.describe("Battleship's motion", () => {
  const noteAnimations = (page) =>
    page.evaluate(() => {
      window.played = new Set();
      addEventListener("animationstart", ({ target, animationName }) => {
        if (target.closest(".enemy"))
          window.played.add(`${animationName} ${target.className.replace("on-board ", "")}`);
      });
    });
  const played = (page) => page.evaluate(() => [...window.played]);

  test("splashes, explodes and smoulders, and makes more of a sinking", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await resume(page, begun);
    await noteAnimations(page);
    for (const [at, effects] of [
      [water[0], ["swell burst splash", "flash burst splash"]],
      [destroyer[0], ["swell burst explosion", "flash burst explosion", "smoke mark hit"]],
      [destroyer[1], ["swell burst explosion big", "swell shockwave"]],
    ]) {
      await fireAt(page, [at]);
      await expect.poll(() => played(page)).toEqual(expect.arrayContaining(effects));
      // Nothing may flash more than three times a second.
      const timings = await page.evaluate(() =>
        document.getAnimations().map(({ effect }) => effect.getTiming()),
      );
      expect(timings.filter(({ iterations, duration }) => iterations !== 1 && duration < 334)).toEqual([]);
    }
  });
});

test.describe("the page's theme", () => {
  test("follows the device until one is chosen, which is remembered", async ({ page }) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.goto("./#/battleship");
    await expect(button(page, "Options")).toBeVisible();
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
    await button(page, "Options").click();
    await page.getByRole("radio", { name: "Light" }).check();
    await page.reload();
    await expect.poll(background).toBe(light);
  });
});
