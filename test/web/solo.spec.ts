// The daily board, challenges and sharing.
import { ENEMY, fireAt, squareNames, squaresWith } from "../support/battleship-page.ts";
import { button, expect, openCode, store, storedTexts } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { serveStatic } from "../support/offline.ts";
import { challengeLinkIn, challengeSquares, dailySquares } from "../support/solo.ts";
import { textsWith } from "../support/storage.ts";
import { test } from "../terminal/with-browser.ts";

const link = (page, name) => page.getByRole("link", { name });
const outcome = (page) => page.locator(".outcome");
const streak = (page) => page.locator(".figures > div", { hasText: "Streak" }).locator("b");

/** Stands in for the share sheet, which a browser with no screen lacks. */
const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });

async function sharedBy(page, name) {
  await button(page, name).click();
  await button(page, "Send by an app").click();
  const text = await page.getByRole("textbox", { name: "Text to share" }).inputValue();
  expect(await page.evaluate(() => window.shared)).toBe(text);
  return text;
}

async function hideFleet(page) {
  await button(page, "Random").click();
  await button(page, "Ready").click();
  return page.getByLabel("Code to share").inputValue();
}

test.describe("The daily board", () => {
  test.use({
    timezoneId: "Europe/London",
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("keeps a streak through a reload, midnight and a change of the clocks, until a day is missed", async ({
    page,
  }) => {
    await page.clock.setFixedTime("2026-03-28T23:58:00Z");
    await page.goto("./");
    await link(page, "Today's board").click();
    const saturday = dailySquares("2026-03-28", 19);
    await fireAt(page, saturday.slice(0, 4));
    await expect(button(page, "Hint")).toHaveCount(0);
    await page.clock.setFixedTime("2026-03-29T00:02:00Z");
    await page.reload();
    await fireAt(page, saturday.slice(4));
    await expect(outcome(page)).toContainText(/^Aim \d+.*in 19 shots.*You beat Expert/);
    await expect(streak(page)).toHaveText("1");

    await link(page, "Play today's board").click();
    await expect(page.getByText("29 Mar 2026")).toBeVisible();
    await fireAt(page, dailySquares("2026-03-29"));
    await expect(streak(page)).toHaveText("2");
    await button(page, "Share").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(
      /My aim: \d+.*I 🙂 needed 17 shots\. Expert 🤖 needed \d+\..*2 days in a row\n.*Open a code.*\nflotilla#\/daily\/2026-03-29$/s,
    );
    expect(text).not.toMatch(/\b[A-J]\d/);
    await button(page, "Close").click();
    await button(page, "Review").click();
    await expect(page.getByText(/You scored 17 hits in 17 shots/)).toBeVisible();
    await page.goBack();

    // Summer time has begun, so this is just after midnight on the 31st.
    await page.clock.setFixedTime("2026-03-30T23:01:00Z");
    await button(page, "Calendar").click();
    await expect(link(page, "31 March 2026: not played")).toHaveAttribute("aria-current", "date");
    await expect(link(page, /March 2026: \d+ shots/)).toHaveText(["2819", "2917"]);
    await expect(page.getByText("Your streak: 0. Your longest: 2.")).toBeVisible();
    await link(page, "30 March 2026: not played").click();
    await expect(page.getByText("This is an earlier day.")).toBeVisible();
  });

  test("changes at midnight, is one game in every tab, and leaves Play to the ordinary game", async ({
    page,
    context,
  }) => {
    await context.clock.setFixedTime("2026-06-01T22:59:00Z");
    const other = await context.newPage();
    for (const tab of [page, other]) await tab.goto("./#/daily");
    await expect(other.getByText("1 Jun 2026")).toBeVisible();
    await context.clock.setFixedTime("2026-06-01T23:00:00Z");
    for (const tab of [page, other]) await expect(tab.getByText("2 Jun 2026")).toBeVisible();
    const [first, second] = dailySquares("2026-06-02");
    await fireAt(page, [first]);
    await expect.poll(() => squaresWith(other, ENEMY, "hit")).toEqual([first]);
    await fireAt(other, [second]);
    await expect.poll(() => squaresWith(page, ENEMY, "hit")).toEqual([first, second]);
    expect(Object.keys(await storedTexts(page)).filter((name) => name.startsWith("history/"))).toHaveLength(
      1,
    );

    await button(page, "Exit").click();
    await expect(link(page, "Today's board")).toContainText("Not finished yet");
    await expect(link(page, /^Play Battleship$/)).toBeVisible();
    await link(page, "History").click();
    await expect(link(page, "Continue")).toHaveAttribute("href", "#/daily/2026-06-02");
  });

  test("has the same fleet in a page and a terminal whose time zones are a day apart", async ({
    otherDevice,
    home,
    baseURL,
  }) => {
    const page = await otherDevice({ timezoneId: "Pacific/Kiritimati", reducedMotion: "reduce" });
    await page.clock.setFixedTime("2025-05-04T10:30:00Z");
    await page.goto(`${baseURL}#/daily`);
    const squares = dailySquares("2025-05-05", 18);
    await fireAt(page, squares);
    await expect(outcome(page)).toContainText(/in 18 shots.*who needed \d+/);
    const [, expert] = /who needed (\d+)/.exec(await outcome(page).textContent());
    const { stdout } = await home.run(["daily", "--date", "2025-05-05"], squares, {
      TZ: "Pacific/Pago_Pago",
    });
    expect(stdout).toContain(`You: 18 shots\nExpert: ${expert} shots`);
  });
});

test("the daily board works in a browser whose language tag Intl refuses", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }));
  await page.goto("./#/daily/2024-02-29");
  await expect(page.getByText("Feb 29, 2024")).toBeVisible();
  await button(page, "Calendar").click();
  await expect(page.getByRole("table")).toBeVisible();
});

test("a challenge goes there and back between two browsers on a plain static server", async ({
  page,
  otherDevice,
}) => {
  const { origin, stop, strays } = await serveStatic("/sea/");
  const friend = await otherDevice({ reducedMotion: "reduce" });
  try {
    await withShareSheet(page);
    await page.goto(`${origin}/sea/#/challenge`);
    await button(page, "Ready").click();
    await expect(page.locator(".refusal")).toContainText("First place the");
    await button(page, "Random").click();
    const placed = await squareNames(page, "Your waters");
    await page.reload();
    await expect.poll(() => squareNames(page, "Your waters")).toEqual(placed);
    await button(page, "Ready").click();
    await page.reload();
    const invitation = await page.getByLabel("Code to share").inputValue();

    await friend.goto(`${origin}/sea/`);
    await openCode(friend, invitation);
    const squares = challengeSquares(invitation, 19);
    expect(squares.slice(2).sort()).toEqual(
      placed
        .filter((name) => name.split(",").length > 2)
        .map((name) => name.split(",")[0])
        .sort(),
    );
    await fireAt(friend, squares.slice(0, 5));
    await friend.reload();
    await fireAt(friend, squares.slice(5));
    await expect(outcome(friend)).toContainText("Sunk in 19 shots");
    await button(friend, "Hide your fleet").click();
    const reply = await hideFleet(friend);

    await openCode(page, reply);
    await expect(page.getByText("Your friend sank yours in 19 shots.")).toBeVisible();
    await fireAt(page, challengeSquares(reply, 18));
    await expect(outcome(page)).toContainText("You win You needed 18 shots, and your friend needed 19.");

    const result = await sharedBy(page, "Send the result");
    await openCode(friend, result);
    await expect(outcome(friend)).toContainText("You lose You needed 19 shots, and your friend needed 18.");
    await button(friend, "Friend's review").click();
    await expect(friend.getByText(/Your friend scored 17 hits in 18 shots/)).toBeVisible();
    await friend.goBack();
    await button(friend, "Review").click();
    await expect(friend.getByText(/You scored 17 hits in 19 shots/)).toBeVisible();

    const elsewhere = await otherDevice({ reducedMotion: "reduce" });
    await elsewhere.goto(`${origin}/sea/`);
    await openCode(elsewhere, result);
    for (const name of ["I was challenged", "I was the other side"]) await button(elsewhere, name).click();
    await expect(outcome(elsewhere)).toContainText("You win You needed 18 shots");
    await elsewhere.goto(`${origin}/sea/#/history`);
    await expect(elsewhere.getByRole("list", { name: "Games" }).getByRole("listitem")).toHaveText([/Won/]);
    // The page asks whether a server knows a better address for its links.
    expect(new Set(strays)).toEqual(new Set(["/sea/api/about"]));
  } finally {
    stop();
  }
});

test("a challenge goes there and back between a browser and a terminal", async ({ page, home }) => {
  await page.goto("./#/challenge");
  const invitation = await hideFleet(page);
  const terminal = home.open(["join", invitation], { columns: 100 });
  await terminal.waitFor("Enemy waters");
  terminal.enter(challengeSquares(invitation).join("\r"));
  await terminal.waitFor("You: 17 shots");
  terminal.enter("hide\rrandom\rready");
  expect(await terminal.ended).toBe(0);
  const reply = challengeLinkIn(terminal.text);

  await withShareSheet(page);
  await page.goto("about:blank");
  await page.goto("./");
  await openCode(page, reply);
  await fireAt(page, challengeSquares(reply, 18));
  await expect(outcome(page)).toContainText("You lose");
  const { stdout } = await home.run(["join", challengeLinkIn(await sharedBy(page, "Send the result"))]);
  expect(stdout).toContain("You win! You needed 17 shots, and your friend needed 18.");
});

test("a link takes the best address known, and says so if it reaches one network alone", async ({ page }) => {
  await page.goto("./#/challenge");
  await hideFleet(page);
  await expect(page.getByText("No link from here would open for a friend")).toBeVisible();
  const { hash } = new URL(page.url());
  for (const [about, address, warnings] of [
    [{ network: ["http://10.20.3.41:4747/"] }, "http://10.20.3.41:4747/", 1],
    [
      { network: ["http://10.20.3.41:4747/"], publicUrl: "https://games.example/" },
      "https://games.example/",
      0,
    ],
  ]) {
    const json = { server: "flotilla", loopback: false, ...about };
    await page.route("**/api/about", (route) => route.fulfill({ json }));
    await page.reload();
    await expect(page.getByLabel("Link to the challenge")).toHaveValue(address + hash);
    await expect(page.getByText("The link opens on this network alone.")).toHaveCount(warnings);
  }
});

test("a bad date or link is explained, and an ordinary game is shared from its outcome", async ({ page }) => {
  await withShareSheet(page);
  const refusals = {
    "daily/2999-01-01": "is not open yet",
    "daily/2026-02-30": "no such day as 2026-02-30",
    "daily/soon": '"soon" is not a date',
    "challenge/1HiQGMxX7xmAA": "damaged or cut short",
    "challenge/2HiQGMxX7xmAA55": "newer version",
  };
  for (const [route, reason] of Object.entries(refusals)) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }

  await store(page, textsWith(playedMatch("shared")));
  await page.goto("./#/battleship");
  expect(await sharedBy(page, "Share")).toMatch(
    /against the computer: Normal\nI (won|lost).*🙂.*🤖.*#\/review\//s,
  );
});
