import { readFileSync } from "node:fs";
import { encode } from "uqr";
import {
  cell,
  ENEMY,
  expectShip,
  fireAt,
  loggedShots,
  matchFormat,
  OWN,
  outcome,
  SMALL_RULES,
  squareNames,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import {
  announcements,
  test as base,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  notices,
  PHONE,
  saveGame,
  store,
} from "../support/browser.ts";
import { inspectFrames } from "../support/reports.ts";
import { startServer } from "../support/server.ts";
import { TestTerminal } from "../support/terminal.ts";

const test = base.extend({
  /** A server that one test may stop. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  ownServer: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
});

const headline = (page) => page.locator(".headline");
const presence = (page) => page.locator(".presence");
const matches = (page) => page.getByRole("list", { name: "Your matches" }).getByRole("link");
const linkBox = (page) => page.getByLabel("Link to this match");
const shipSquares = (page) => squaresWith(page, OWN, "untouched, ");
const waterSquares = async (page) =>
  (await squareNames(page, OWN)).flatMap((name) => /^(\w+), untouched$/.exec(name)?.[1] ?? []);

function framesSentTo(page) {
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  return frames;
}

function chooseSmallRules(page) {
  const setup = { rules: SMALL_RULES, opponent: "normal", first: 0 };
  const settings = JSON.stringify({ format: "flotilla-battleship-settings", version: 1, setup, layout: [] });
  return page.addInitScript((text) => {
    localStorage["flotilla/battleship-settings.json"] ??= text;
  }, settings);
}

/** Starts a match, and gives its link. */
async function invite(page, address = "./") {
  await chooseSmallRules(page);
  await page.goto(`${address}#/friend`);
  return linkBox(page).inputValue();
}

async function getReady(...pages) {
  for (const page of pages) {
    await button(page, "Random").click();
    await button(page, "Ready").click();
    await expect(button(page, "Random")).toBeHidden();
  }
}

/** Fires on the player's turn, and waits for the result. */
async function takeShot(page, at) {
  await expect(page).toHaveTitle(/^Your turn/);
  await fireAt(page, [at]);
  await expect(cell(page, ENEMY, at)).not.toHaveAttribute("aria-label", /untouched/);
}

/** The winner fires first and hits every time, and the loser misses. */
async function fightToTheEnd(winner, loser) {
  const [targets, water] = await Promise.all([shipSquares(loser), waterSquares(winner)]);
  for (const [turn, at] of targets.entries()) {
    if (turn > 0) await takeShot(loser, water[turn]);
    await takeShot(winner, at);
  }
  await expect(outcome(winner)).toContainText("You win");
  await expect(outcome(loser)).toContainText("You lose");
}

test("two browsers finish a match from one link, are sent no secret, and get the review", async ({
  page: host,
  otherDevice,
}) => {
  const guest = await otherDevice(PHONE);
  const frames = [host, guest].map(framesSentTo);
  await chooseSmallRules(host);
  await host.goto("./");
  await host.getByRole("link", { name: "Play with people" }).click();
  await host.getByRole("link", { name: "Play a friend" }).click();
  await guest.goto(await linkBox(host).inputValue());
  await expect(host.getByRole("dialog")).toBeHidden();
  for (const page of [host, guest]) await expect(presence(page)).toHaveText("Friend connected");

  await button(guest, "Ready").click();
  await expect(guest.locator(".refusal")).toContainText("Cruiser");
  await getReady(guest);
  await expect(headline(guest)).toHaveText("Your friend is placing ships");
  await expect(presence(host)).toHaveText("Friend ready");
  await getReady(host);
  await expect(headline(host)).toHaveText("Your turn");
  await expect(headline(guest)).toHaveText("Your friend is aiming…");
  await expect(announcements(guest)).toContainText("Both fleets are ready. Your friend fires first.");
  await fireAt(guest, ["A1"]);
  await expect(guest.locator(".refusal")).toContainText("not your turn");
  for (const page of [host, guest]) {
    await expect(page.getByRole("button", { name: /Hint|Heat map|Review/ })).toHaveCount(0);
  }

  await fightToTheEnd(host, guest);
  expect(await squaresWith(guest, ENEMY, "untouched, ")).toEqual(await shipSquares(host));
  for (const sent of frames) {
    const { inspected, leaks, revealed } = inspectFrames(sent);
    expect(leaks).toEqual([]);
    expect(inspected).toBeGreaterThan(9);
    expect(revealed).not.toEqual([]);
  }
  for (const page of [host, guest]) await button(page, "Review").click();
  await expect(host.getByText("You won.")).toBeVisible();
  await expect(guest.getByText("Your friend won.")).toBeVisible();
});

test("a browser and a terminal finish a match", async ({ page }) => {
  const terminal = new TestTerminal(["join", await invite(page), "--mute"]);
  try {
    await terminal.waitFor(/Place .*Cruiser/);
    await expect(presence(page)).toHaveText("Friend connected");
    terminal.enter("A1 h");
    await terminal.waitFor(/Place .*Destroyer/);
    terminal.enter("C1 h");
    await terminal.waitFor(/Enter/);
    terminal.enter();
    await expect(presence(page)).toHaveText("Friend ready");
    await getReady(page);

    const targets = await shipSquares(page);
    for (const [turn, at] of ["A1", "A2", "A3", "F5", "F6"].entries()) {
      await takeShot(page, at);
      await terminal.waitFor(`Your friend fires at ${at}`);
      terminal.enter(targets[turn]);
      await expect(loggedShots(page)).toHaveCount(2 * turn + 2);
    }
    await terminal.waitFor("You win");
    await expect(outcome(page)).toContainText("You lose");
    expect(await squaresWith(page, ENEMY, "Destroyer")).toEqual(["C1", "C2"]);
  } finally {
    await terminal.close();
  }
});

test("a player resigns, and in the rematch the guest fires first", async ({ page: host, otherDevice }) => {
  const guest = await otherDevice(PHONE);
  await guest.goto(await invite(host));
  await getReady(host, guest);
  await takeShot(host, "A1");
  // The layout of a phone's buttons must leave the dialog among them in the middle of the screen.
  await button(guest, "Resign").tap();
  const { y, height } = await guest.getByRole("dialog").boundingBox();
  expect(y + height / 2).toBeCloseTo(guest.viewportSize().height / 2, -1);
  await button(guest, "Play on").tap();
  // A second link that nobody answers does not hide this match.
  await button(host, "Exit").click();
  await host.getByRole("link", { name: "Play with people" }).click();
  await host.getByRole("link", { name: "Play a friend" }).click();
  await expect(linkBox(host)).toBeVisible();
  await host.goto("./#/");
  await expect(matches(host).last()).toContainText("Nobody has joined yet");
  await matches(host).first().click();
  await button(host, "Resign").click();
  await button(host, "Yes, resign").click();
  await expect(outcome(host)).toHaveText("You lose You resigned.");
  await expect(outcome(guest)).toHaveText("You win Your friend resigned.");
  const file = readFileSync(await saveGame(guest), "utf8");
  expect(matchFormat.parse(file).value.status).toEqual({ over: true, winner: 0 });

  await button(host, "Review").click();
  await button(guest, "Offer a rematch").click();
  await expect(button(guest, "Rematch offered…")).toBeDisabled();
  await expectAccessible(guest);
  await expectNoSidewaysScroll(guest);
  await button(notices(host), "Accept the rematch").click();
  await getReady(host, guest);
  await expect(notices(host)).toBeEmpty();
  await expect(headline(guest)).toHaveText("Your turn");
  await expect(headline(host)).toHaveText("Your friend is aiming…");
  await expect(loggedShots(host)).toHaveCount(0);
  await guest.reload();
  await expect(guest).toHaveTitle(/^Your turn/);
});

test("a match outlasts a reload, an Exit, and a server that is stopped or killed", async ({
  page: host,
  otherDevice,
  ownServer,
}) => {
  const guest = await otherDevice();
  await guest.goto(await invite(host, ownServer.address));
  await button(guest, "Random").click();
  const placed = await shipSquares(guest);
  await guest.reload();
  await button(guest, "Ready").click();
  await getReady(host);
  expect(await shipSquares(guest)).toEqual(placed);
  const [first, second] = await waterSquares(guest);
  await takeShot(host, first);

  await button(guest, "Exit").click();
  await expect(presence(host)).toHaveText("Friend away");
  await expect(headline(host)).toHaveText("Waiting for your friend to return");
  await matches(guest).filter({ hasText: "Your turn against a friend" }).click();
  await expect(presence(host)).toHaveText("Friend connected");
  await expect(headline(guest)).toHaveText("Your turn");

  await ownServer.kill();
  await expect(headline(host)).toHaveText("Reconnecting…");
  await fireAt(guest, [(await waterSquares(host))[0]]);
  await expect(headline(guest)).toHaveText("Reconnecting to send your move…");
  await expect(guest.locator(".enemy .gunsight")).toHaveCount(1);
  await ownServer.restart();
  await takeShot(host, second);

  process.kill(ownServer.pid, "SIGTERM");
  await expect(notices(host)).toContainText("The server is stopping");
  await ownServer.kill();
  await ownServer.restart();
  await expect(notices(host)).toBeEmpty();
  await host.reload();
  await expect(loggedShots(host)).toHaveCount(3);
  await fightToTheEnd(guest, host);
});

test("the invitation has the link as a QR code, and says that it works on this computer alone", async ({
  page,
}) => {
  const link = await invite(page);
  expect(link).toBe(page.url());
  const drawn = await page.getByRole("img", { name: "QR code of the link" }).evaluate((code) => {
    const places = Array.from({ length: code.viewBox.baseVal.width }, (_, index) => index + 0.5);
    return places.map((y) => places.map((x) => code.firstChild.isPointInFill(new DOMPoint(x, y))));
  });
  expect(drawn).toEqual(encode(link, { border: 4 }).data);
  await expect(page.getByRole("dialog")).toContainText("This link works on this computer alone.");

  await button(page, "Go to my fleet").click();
  await getReady(page);
  await expect(headline(page)).toHaveText("Waiting for your friend to join");
  await button(page, "Show the link").click();
  await expect(linkBox(page)).toHaveValue(link);
});

test("a server that is open to the network puts its network address in the link", async ({ page }) => {
  const json = { server: "flotilla", loopback: false, network: ["http://192.168.1.20:4747/"] };
  await page.route("**/api/about", (route) => route.fulfill({ json }));
  expect(await invite(page)).toMatch(/^http:\/\/192\.168\.1\.20:4747\/#\/friend\/[0-9a-f]{32}$/);
  await expect(page.getByRole("dialog")).not.toContainText("this computer alone");
});

test("the host's rules form outlasts the friend's arrival, and its rules and clock apply under the same link", async ({
  page: host,
  otherDevice,
}) => {
  const link = await invite(host);
  await button(host.getByRole("dialog"), "House rules…").click();
  await host.getByLabel("Ship lengths").fill("7");
  await button(host, "Use these rules").click();
  await expect(host.getByRole("alert")).toContainText("too long");
  await host.getByLabel("Ship lengths").fill("2, 1");
  const guest = await otherDevice(PHONE);
  await guest.goto(link);
  await expect(host.getByRole("dialog", { name: "Rules" })).toContainText("Your friend has joined");
  await host.getByRole("group", { name: "Shots" }).getByText("Salvo").click();
  await host.getByLabel("Time for a turn").selectOption("60 seconds");
  await expect(guest.getByRole("timer")).toHaveCount(0);
  await button(host, "Use these rules").click();
  await expect(notices(guest)).toContainText(/6×6, ships 2-1, salvo.*60 seconds for each turn/);
  await button(notices(guest), "Dismiss").click();

  await getReady(host, guest);
  await expect(headline(host)).toHaveText("Mark 2 squares");
  await expect(guest.getByRole("timer", { name: "Your opponent's time" })).toHaveText(/[01]:\d\d/);
  // The guest marks a whole salvo while waiting, and then loses a ship.
  const [first, second] = await waterSquares(host);
  await fireAt(guest, [first, second]);
  await expect(button(guest, "Fire salvo 2/2")).toBeVisible();
  await fireAt(host, await squaresWith(guest, OWN, "Destroyer"));
  await expect(loggedShots(guest)).toHaveCount(0);
  await button(host, "Fire salvo 2/2").click();
  await button(guest, "Fire salvo 1/1").click();
  await expect(cell(guest, ENEMY, first)).toHaveAccessibleName(/miss/);
  await expect(cell(guest, ENEMY, second)).toHaveAccessibleName(/untouched/);
});

test("a third visitor, an unknown link and a broken link are each explained", async ({
  page,
  otherDevice,
}) => {
  const [guest, third] = [await otherDevice(), await otherDevice()];
  const link = await invite(page);
  await guest.goto(link);
  await expect(presence(page)).toHaveText("Friend connected");
  for (const [address, reason] of [
    [link, "Both seats in this match are taken"],
    [link.replace(/\w+$/, "0".repeat(32)), "its link has expired, or is mistyped"],
    [link.slice(0, -1), "cut short or mistyped"],
  ]) {
    await third.goto(address);
    await expect(third.getByRole("alert")).toContainText(reason);
  }
  await third.getByRole("link", { name: "Go to the menu" }).click();
  await expect(third.getByRole("link", { name: "Play with people" })).toBeVisible();
  await expect(matches(third)).toBeHidden();
  await expect(presence(page)).toHaveText("Friend connected");
});

test("on a static host the page offers a challenge and the shared device", async ({ page }) => {
  // Some static hosts answer 404 for a missing file, and others send the page.
  for (const answer of [{ status: 404 }, { path: "dist/web/index.html" }]) {
    await page.route("**/api/**", (route) => route.fulfill(answer));
    await page.goto("./");
    await page.goto("./#/friend");
    await expect(page.getByRole("alert")).toContainText("This site has no live games");
  }
  await expect(page.getByRole("link", { name: "Send a challenge" })).toHaveAttribute("href", "#/challenge");
  await button(page, "Two players, one device").click();
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText("Player 1: Place your fleet");
});

test("with the server down, only a player is told of a kept seat, and every page goes on when it is back", async ({
  page: host,
  otherDevice,
}) => {
  const guest = await otherDevice();
  const link = await invite(host);
  // Nothing answers the host, and a proxy answers for the guest.
  await host.route("**/api/**", (route) => route.abort());
  await guest.goto(link.replace(/\w+$/, "0".repeat(32)));
  await expect(guest.getByRole("alert")).toContainText("no such match");
  await guest.route("**/api/**", (route) => route.fulfill({ status: 502 }));
  for (const page of [host, guest]) await page.reload();
  await expect(host.getByRole("alert")).toContainText("Your seat is kept");
  const noSeat = "The server does not answer. This page keeps trying, and goes on as soon as it is back.";
  await expect(guest.getByRole("alert")).toHaveText(noSeat);
  await guest.goto(link);
  await expect(guest.getByRole("alert")).toHaveText(noSeat);
  for (const page of [host, guest]) await page.unrouteAll();
  await expect(presence(host)).toHaveText("Friend connected");
});

test("the menu leads back to every open match", async ({ page, otherDevice }) => {
  const guest = await otherDevice();
  await guest.goto(await invite(page));
  await expect(page.locator(".presence")).toHaveText("Friend connected");
  await button(page, "Exit").click();
  await invite(page);
  await page.goto("./");
  await expect(matches(page)).toHaveText([/place your fleet/, /Nobody has joined yet/]);
});

test("seats stored in version 1 of their format open, with the ships that were being placed", async ({
  page,
}) => {
  const seats = readFileSync("test/fixtures/server-page-seats-v1.json", "utf8");
  // The fixture's match follows from its host's token, so a page with that token alone creates it.
  const { seatToken } = JSON.parse(seats).seats.at(-1);
  await store(page, {
    "friend-seats.json": JSON.stringify({ ...JSON.parse(seats), seats: [{ seatToken }] }),
  });
  await invite(page);
  await page.goto("./icon.svg");
  await page.evaluate(() => localStorage.clear());
  await store(page, { "friend-seats.json": seats });
  await page.goto("./");
  await page.getByRole("link", { name: /Nobody has joined yet/ }).click();
  await button(page, "Go to my fleet").click();
  await expectShip(page, "Cruiser", "B3");
  await expect(waters(page, OWN).getByRole("row")).toHaveCount(6);
  await expect(notices(page)).toBeEmpty();
});

test("a game against the computer loads none of the online code", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasOnlineCode = async () => (await Promise.all(scripts)).some((text) => text.includes("api/socket"));
  await page.goto("./");
  await page.getByRole("link", { name: "Play Battleship", exact: true }).click();
  await button(page, "Random").click();
  expect(await hasOnlineCode()).toBe(false);
  await page.getByRole("link", { name: "Play a friend" }).click();
  await expect(linkBox(page)).toBeVisible();
  expect(await hasOnlineCode()).toBe(true);
});
