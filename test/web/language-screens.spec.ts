import { STARS } from "../../src/server/rooms/formats/strangers.ts";
import { expect, expectAccessible, PHONE, test } from "../support/browser.ts";
import { layoutFaultsOf, SCREENS, walkScreens } from "../support/screens.ts";

test.use(PHONE);

const SIZES = [
  { width: 360, height: 640 },
  { width: 1280, height: 720 },
];

for (const [turn, language] of ["de", "ru", "zh-Hans"].entries()) {
  test(`every screen fits in ${language}, and is accessible`, async ({ page }) => {
    const alsoCheck = async (screen, width) => {
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      // axe is slow, so the languages share the screens and the themes, unless EVERY_AXE is set.
      const share = [["light"], ["dark"], []][(SCREENS.indexOf(screen) + turn) % 3];
      if (width === SIZES[0].width) await expectAccessible(page, process.env.EVERY_AXE ? undefined : share);
      return page.evaluate(textCutOff);
    };
    const faults = await layoutFaultsOf(page, { query: `?lang=${language}`, sizes: SIZES, alsoCheck });
    // The table of screens lists some parts that only phones have.
    expect(faults.filter((fault) => !/1280×720.* is hidden$/.test(fault))).toEqual([]);
  });
}

/** Runs in the page. Finds text that is hidden for lack of room. */
function textCutOff() {
  const pen = document.createElement("canvas").getContext("2d");
  return [...document.querySelectorAll("body *")].flatMap((element) => {
    const { overflowX, webkitLineClamp, clipPath, font, paddingLeft, paddingRight } =
      getComputedStyle(element);
    const chosen = element.selectedOptions?.[0].text;
    const clipsText =
      /hidden|clip/.test(overflowX) && [...element.childNodes].some((node) => node instanceof Text);
    if (!(chosen || clipsText) || clipPath !== "none" || !element.checkVisibility()) return [];
    // A long name may be shortened.
    if (element.closest("[translate=no]")) return [];
    const losesLines = webkitLineClamp !== "none" && element.scrollHeight > element.clientHeight + 6;
    pen.font = font;
    const ARROW = 16;
    const needed = chosen
      ? pen.measureText(chosen).width +
        Number.parseFloat(paddingLeft) +
        Number.parseFloat(paddingRight) +
        ARROW
      : element.scrollWidth;
    return losesLines || needed > element.clientWidth + 1
      ? [`"${chosen ?? element.textContent}" is cut off`]
      : [];
  });
}

/** A compiled message with a Cyrillic letter for each Latin one. Its tags and the names of its values stay. */
function disguised(message) {
  if (typeof message === "string") {
    const cyrillic = (letter) => String.fromCharCode(letter.charCodeAt(0) + 975);
    return message.replace(/<\/?\w+>|[a-z]/gi, (found) => (found.length > 1 ? found : cyrillic(found)));
  }
  return message.map((token) => {
    if (typeof token === "string") return disguised(token);
    return typeof token[2] === "object" && token[1] !== "date"
      ? [token[0], token[1], allDisguised(token[2])]
      : token;
  });
}

const allDisguised = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([id, each]) => [id, id === "offset" ? each : disguised(each)]),
  );

/** Runs in the page. Everything that a player can read or hear there. */
function allText() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(":not(noscript, code, [lang])")) {
    for (const name of [
      "aria-label",
      "aria-valuetext",
      "aria-roledescription",
      "title",
      "placeholder",
      "alt",
    ]) {
      texts.push(element.getAttribute(name));
    }
    for (const node of element.childNodes)
      if (node instanceof Text && !element.matches("textarea")) texts.push(node.data);
    for (const part of ["::before", "::after"])
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]);
  }
  return texts.filter(Boolean);
}

/** The product, the players of the walk, keys and addresses. */
const NEVER_TRANSLATED = new RegExp(
  [
    "Flotilla",
    "Ada",
    "Bartholomew Cubbins",
    ...STARS.map((star) => `${star} `),
    "^(Tab|/room)$",
    "\\S*127.0.0.1\\S*",
  ].join("|"),
  "g",
);

test("under a pseudo-language no screen has a word left in English", async ({ page }) => {
  // It poses as Russian, so that dates and lists have no Latin letters either.
  await page.route("**/messages/ru.*", async (route) => {
    const english = await route.fetch({ url: route.request().url().replace("/ru.", "/en.") });
    await route.fulfill({ json: allDisguised(await english.json()) });
  });
  const english = new Set();
  const check = async ({ name }) => {
    const texts = await page.evaluate(allText);
    expect(texts.join(), name).toMatch(/\p{Script=Cyrillic}/u);
    for (const text of texts)
      if (/[a-z]{2}/i.test(text.replace(NEVER_TRANSLATED, ""))) english.add(`${name}: ${text}`);
  };
  await walkScreens(page, check, { query: "?lang=ru" });
  expect([...english]).toEqual([]);
});
