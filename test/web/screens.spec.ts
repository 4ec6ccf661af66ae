// One walk over every screen, which is reached once and then shown in each language and size.
import { expect, expectAccessible, PHONE, store, test } from "../support/browser.ts";
import { measureLayout, PHONE_SIZES, textCutOff } from "../support/layout.ts";
import { SCREENS, storage } from "../support/screens.ts";
import { disguiseRussian, untranslatedIn } from "../support/untranslated.ts";

const [LARGE_PHONE, SMALL_PHONE, ...ON_THEIR_SIDE] = PHONE_SIZES;
/** Here a screen may scroll down, but its words must fit. */
const NARROWEST = { width: 320, height: 640 };
const LAPTOP = { width: 1280, height: 720 };

/** A screen is reached in the first. Each begins at the size that the one before ends with, which saves a layout. */
const LANGUAGES = {
  ru: [SMALL_PHONE, LAPTOP, NARROWEST],
  fr: [NARROWEST],
  de: [NARROWEST, LAPTOP, SMALL_PHONE],
  "zh-Hans": [SMALL_PHONE, LAPTOP],
  en: [LARGE_PHONE, ...ON_THEIR_SIDE, SMALL_PHONE],
};

/** The walk is cut into tests of about so many screens, which run side by side. */
const SCREENS_PER_TEST = 18;

/** Otherwise the menu suggests a backup, in a notice that stays as it was first told. */
const ADVISED = JSON.stringify({
  format: "flotilla-page-settings",
  version: 1,
  muted: false,
  theme: "auto",
  gamesAtBackupAdvice: 100,
});

const legs = [];
for (const screen of SCREENS) {
  if (screen.route && !(legs.at(-1)?.length < SCREENS_PER_TEST)) legs.push([]);
  legs.at(-1).push(screen);
}

test.use({ ...PHONE, viewport: SMALL_PHONE, locale: "ru" });

for (const screens of legs) {
  const names = screens.map(({ name }) => name).join(", ");
  test(`these screens fit, are translated and are accessible: ${names}`, async ({ page }) => {
    test.slow();
    await disguiseRussian(page);
    await store(page, { ...storage.texts, "settings.json": ADVISED });
    await page.goto("./#/start");
    const faults = [];
    for (const screen of screens) {
      await test.step(screen.name, async () => {
        await reach(page, screen);
        faults.push(...(await faultsOf(page, screen)));
      });
    }
    expect([...new Set(faults)]).toEqual([]);
  });
}

async function reach(page, { route, seed, press, inView }) {
  await speak(page, "ru");
  if (route) {
    // Two screens may have the same parts, so the one before is marked, and must be gone first.
    await page.locator("main").evaluate((main) => main.classList.add("left"));
    await page.goto(`./${seed ? `?seed=${seed}` : ""}${route}`);
    await expect(page.locator("main:not(.left)")).toBeAttached();
  }
  if (press) await (typeof press === "string" ? page.locator(press).click() : press(page));
  for (const selector of inView) await expect(page.locator(selector).first()).toBeAttached();
}

/** Changes the browser's language under the open page. */
async function speak(page, language) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, language);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, language);
}

async function faultsOf(page, screen) {
  const faults = (await untranslatedIn(page)).map((text) => `${screen.name}: "${text}" is not translated`);
  for (const [turn, [language, sizes]] of Object.entries(LANGUAGES).entries()) {
    if (turn > 0) {
      await speak(page, language);
      // The history's rows are read again, which takes a moment.
      await expect.soft
        .poll(() => page.evaluate(russianInSight), `${screen.name} follows into ${language}`)
        .toEqual([]);
    }
    for (const size of sizes) {
      const found = await layoutFaultsOf(page, screen, language, size);
      faults.push(
        ...found.map((fault) => `${screen.name} in ${language} at ${size.width}×${size.height}: ${fault}`),
      );
      // axe is slow, so the languages share the screens and the themes, unless EVERY_AXE is set.
      const share = [["light"], ["dark"]][(SCREENS.indexOf(screen) + turn) % 5] ?? [];
      if (size === SMALL_PHONE) await expectAccessible(page, process.env.EVERY_AXE ? undefined : share);
    }
  }
  return faults;
}

async function layoutFaultsOf(page, { name, press, scrolls, inView }, language, size) {
  if (page.viewportSize().width !== size.width) await page.setViewportSize(size);
  // The page hears of a new size, its own or the bar's, with the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  if (scrolls && press) await page.locator(press).dispatchEvent("click");
  else if (scrolls) await page.locator(inView[0]).scrollIntoViewIfNeeded();
  else await page.evaluate(() => scrollTo(0, 0));
  const faults = await page.evaluate(measureLayout, {
    inView: [".bar", ...(size === NARROWEST ? [] : inView)],
    ...size,
  });
  if (language !== "en") faults.push(...(await page.evaluate(textCutOff)));
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${language}/${name}-${size.width}.png` });
  // The table of screens lists some parts that only phones have.
  return faults.filter((fault) => size !== LAPTOP || !fault.endsWith(" is hidden"));
}

/** Runs in the page. Text that stayed as it was first told would be measured in the wrong language. */
function russianInSight() {
  return [...document.body.querySelectorAll(":not([lang], [role=log] *)")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && /\p{Script=Cyrillic}/u.test(node.data))
    .map(({ data }) => data);
}
