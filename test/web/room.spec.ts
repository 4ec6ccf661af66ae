import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { encode } from "uqr";
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Grid } from "../../src/core/grid.ts";
import { cell, ENEMY, fireAt, OWN, outcome, squaresWith, waters } from "../support/battleship-page.ts";
import { announcements, test as base, button, expect, expectAccessible, PHONE } from "../support/browser.ts";
import { measureLayout, PHONE_SIZES } from "../support/layout.ts";
import { randomMove } from "../support/random-move.ts";
import { startRecordingProxy } from "../support/recording-proxy.ts";
import { unsunkShipsIn } from "../support/reports.ts";
import { RoomVisitor } from "../support/room-visitor.ts";
import { COMMAND, startServer } from "../support/server.ts";
import { TestTerminal } from "../support/terminal.ts";
import { Home } from "../terminal/home.ts";

const EVERY_SQUARE = new Grid(6).cells().map(makeCoordinate);
const PROJECTOR = { width: 1280, height: 720 };
const LARGE_PROJECTOR = { width: 1920, height: 1080 };
/** The smallest, upright and on its side. */
const PHONES = [PHONE_SIZES[1], PHONE_SIZES[3]];

const test = base.extend({
  /** Takes whatever must be closed after the test, and gives it back. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  closing: async ({}, use) => {
    const things = [];
    await use((thing) => things.unshift(thing) && thing);
    for (const thing of things) await (thing.close ?? thing.stop ?? thing.remove).call(thing);
  },
});

const standings = (page) => page.getByRole("table", { name: "Standings" });
const names = (page) => standings(page).getByRole("rowheader");

/** Runs in the page. Notes the first heading of every screen that is shown, however briefly. */
function noteHeadings() {
  window.headings = new Set();
  new MutationObserver(() => {
    const heading = document.querySelector("main h2");
    if (heading) window.headings.add(heading.textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. */
function textsCutShort(elements) {
  const isCut = (element) =>
    element.scrollWidth > Math.min(element.clientWidth, element.parentElement.clientWidth) + 1;
  return elements.filter(isCut).map(({ textContent }) => textContent);
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** Asks for no game after this one, and places the fleet. Gives its squares. */
async function placeInPage(page) {
  for (const name of ["Standings", "Sit out", "Back to the game", "Random"]) await button(page, name).click();
  const fleet = await squaresWith(page, OWN, "untouched, ");
  await button(page, "Ready").click();
  return fleet;
}

/** Two pages that are paired take turns to miss once, and then to sink each other. The first wins. */
async function playInPages(pages) {
  const fleets = await Promise.all(pages.map(placeInPage));
  const targets = fleets
    .toReversed()
    .map((fleet) => [EVERY_SQUARE.find((at) => !fleet.includes(at)), ...fleet]);
  for (let turn = 0; turn < 5; turn++) {
    const [page, at] = [pages[turn % 2], targets[turn % 2].shift()];
    await page.locator(".fighting .own-time").waitFor();
    await fireAt(page, [at]);
    await expect(cell(page, ENEMY, at)).not.toHaveAttribute("aria-label", /untouched/);
  }
  await expect(outcome(pages[0])).toContainText("You win");
}

async function playInTerminal(terminal) {
  terminal.enter("sit");
  await terminal.waitFor("You sit out after this game");
  terminal.enter("random");
  await terminal.waitFor("Ready?");
  terminal.enter();
  let text = await terminal.waitFor("Your shot");
  for (const at of EVERY_SQUARE) {
    if (/You (win|lose)/.test(text)) break;
    terminal.enter(at);
    text = await terminal.waitFor(new RegExp(`You fire at ${at}.*Your shot|You (win|lose)`, "s"));
  }
  return (await terminal.waitFor(/You (win|lose)/)).includes("You win");
}

test("browsers, a terminal and a bot finish a room through a tunnel, and no frame shows a ship afloat", async ({
  page: host,
  otherDevice,
  closing,
}) => {
  const proxy = closing(await startRecordingProxy(() => server.address));
  const home = closing(new Home());
  const server = closing(await startServer({ args: ["--public-url", proxy.address] }));
  await host.goto(`${proxy.address}#/room`);
  await host.getByText("Details").click();
  await host.getByLabel("Title").fill("<i>7B</i> & co");
  await button(host, "House rules…").click();
  await host.getByLabel("Field size").fill("6");
  await host.getByLabel("Ship lengths").fill("2");
  await button(host, "Use these rules").click();
  await host.getByLabel("Time for a turn").selectOption("60 seconds");
  await button(host, "Make a room").click();
  await expect(host.getByRole("heading", { name: "<i>7B</i> & co" })).toBeVisible();
  const link = host.url();

  const [ana, ben] = [await otherDevice(PHONE), await otherDevice()];
  await ana.goto(`${proxy.address}#/room`);
  await ana
    .getByLabel("Room code")
    .fill((await host.locator(".room-code").textContent()).replace("Room code", ""));
  await button(ana, "Enter").click();
  await join(ana, "<b>Ana</b>");
  await ben.goto(link);
  await join(ben, "=1+1");
  // The first two to join are paired, and the first fires first.
  await expect(names(host)).toHaveText(["<b>Ana</b>", "=1+1"]);
  const terminal = closing(new TestTerminal(["join", link, "--mute"]));
  const level = `"${process.execPath}" "${resolve(COMMAND)}" bot normal`;
  const bot = home.start(["join", link, "--bot", level, "--timeout", "60000"]);
  await terminal.waitFor(/<i>7B<\/i> & co.*<b>Ana<\/b>.*Your name/s);
  terminal.enter("Zoë");
  await expect(names(host)).toHaveCount(4);
  await expect(names(ana).filter({ hasText: "Bot" })).toHaveText("Bot bot");

  await host.reload();
  await button(host, "Start").click();
  await terminal.waitFor(/Your time: [23]:\d\d.*Place your/s);
  await expect(ana.getByRole("timer", { name: "Your time" })).toHaveText(/[23]:\d\d/);
  await button(host, "Watch <b>Ana</b>").click();
  await expect(waters(host, "Waters of <b>Ana</b>")).toBeVisible();
  const [, hasTerminalWon] = await Promise.all([playInPages([ana, ben]), playInTerminal(terminal)]);
  await expect(announcements(host)).toContainText(/fires at \w+: sunk Destroyer/);
  await button(host, "Review").click();
  await expect(host.locator(".review-verdict")).toContainText("sank the other fleet");
  await button(host, "Back to the room").click();
  await button(host, "End room").click();
  await button(host, "Yes, end it").click();

  const { status, stdout } = await bot.ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/You fire at \w+: (miss|hit).*You (win|lose).*This room has ended.*Bot \(bot\)/s);
  await terminal.waitFor(/=1\+1 +\d-\d.*This room has ended/s);
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Download CSV").click()]);
  const rows = readFileSync(await download.path(), "utf8").split("\r\n");
  const results = [true, false, hasTerminalWon, stdout.includes("You win")].map((hasWon) =>
    hasWon ? "[12],1,0,1" : "[34],0,1,1",
  );
  for (const [index, name] of ["<b>Ana</b>", "'=1\\+1", "Zoë", "Bot"].entries())
    expect(rows).toContainEqual(
      expect.stringMatching(`^"${name}",${results[index]},${index < 3 ? "no" : "yes"},0,`),
    );
  for (const place of [1, 2, 3]) await expect(host.locator(`.podium .place-${place} bdi`)).not.toHaveCount(0);

  const frames = proxy.connections.flat();
  expect(unsunkShipsIn(frames).leaks).toEqual([]);
  for (const type of ["report", "watched"]) {
    const { inspected, revealed } = unsunkShipsIn(frames.filter((frame) => JSON.parse(frame).type === type));
    expect(inspected).toBeGreaterThan(4);
    expect(revealed).not.toEqual([]);
  }
});

test("a room of thirty fits projectors and phones, from its code to its podium, and obeys its host", async ({
  page: host,
  otherDevice,
  server,
  closing,
}) => {
  const faults = [];
  const measure = async (page, name, inView, sizes = PHONES) => {
    for (const { width, height } of sizes) {
      await page.setViewportSize({ width, height });
      const found = await page.evaluate(measureLayout, { inView, width, height });
      faults.push(...found.map((fault) => `${name} at ${width}×${height}: ${fault}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
    }
  };
  const ROOM = [".room-head", ".room-side", ".standings", ".room-buttons"];
  const measureRoom = async (name, side) => {
    await measure(pupil, `${name} of a pupil`, ROOM);
    await measure(host, name, [...ROOM, side], [PHONES[0]]);
    await measure(host, name, [...ROOM, side, "tbody tr"], [PROJECTOR]);
  };

  await host.goto("./#/room");
  await expect(button(host, "Make a room")).toBeVisible();
  await measure(host, "entrance", [".have-code"]);
  await measure(host, "entrance", [".entrance > .card"], [{ width: 390, height: 664 }, PROJECTOR]);
  await button(host, "Make a room").click();
  await expect(standings(host)).toBeAttached();
  const [link, code] = /.*\/(\d+)$/.exec(host.url());
  const drawn = await host.locator(".qr-code path").getAttribute("d");
  expect(drawn.match(/M/g)).toHaveLength(encode(link).data.flat().filter(Boolean).length);

  const pupil = await otherDevice(PHONE);
  await pupil.goto("./#/room/123");
  await expect(pupil.getByText("A code has eight digits")).toBeVisible();
  await pupil.getByLabel("Room code").fill(code.replace(/.$/, (digit) => String((Number(digit) + 1) % 10)));
  await button(pupil, "Enter").click();
  await expect(pupil.locator(".text-form .refusal")).toContainText(/no .*room/i);
  await pupil.goto(link);

  const firstNames =
    "Ada Björn Chloé Dmitri Eun-ji Farid Gus Hana Iñigo 小明 Kofi Lucía Maximiliane Noor".split(" ");
  const others = await Promise.all(
    Array.from({ length: 29 }, (_, index) =>
      closing(new RoomVisitor(server.address, { code })).join(
        `${firstNames[index % 14]}${["", " Okonkwo", " W."][Math.floor(index / 14)]}`,
        index === 5,
      ),
    ),
  );
  for (const [name, reason] of [
    ["ADA", "Choose another name"],
    ["x".repeat(21), "at most 20"],
  ]) {
    await join(pupil, name);
    await expect(pupil.locator(".text-form .refusal")).toContainText(reason);
  }
  await measure(pupil, "joining", [...ROOM, ".text-form"]);
  await button(host, "Lock").dblclick({ delay: 80 });
  await expect(pupil.getByText("The host has locked this room")).toBeVisible();
  await button(host, "Unlock").click();
  await join(pupil, "Rude word");
  await button(host, "Rename or remove Rude word").click();
  await host.getByLabel("Name", { exact: true }).fill("Pat");
  await button(host, "Rename").click();
  await expect(pupil.locator(".own-place")).toContainText("Pat");
  await expect(pupil.getByRole("button", { name: /Start|Lock|End room|Rename/ })).toHaveCount(0);
  await measureRoom("gathering", ".room-code");
  for (const fontSize of ["200%", "150%", ""]) {
    await host.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    expect(await host.locator(".room-code, tbody bdi").evaluateAll(textsCutShort)).toEqual([]);
    await expect(host.locator(".room-code")).toBeInViewport({ ratio: 1 });
  }
  await button(pupil, "Invite").click();
  await expect(pupil.getByLabel("Link to this room")).toHaveValue(link);
  await measure(pupil, "inviting", ["dialog .way-in", "dialog .link-box"]);
  await pupil.keyboard.press("Escape");

  await button(host, "Start").click();
  await expect(waters(pupil, OWN)).toBeVisible();
  await measure(pupil, "placing in a room", [
    ".situation",
    ".countdown",
    ".own .board",
    ".side-heading",
    ".ready",
  ]);
  await button(pupil, "Random").click();
  await button(pupil, "Ready").click();
  await expect(pupil.locator(".fighting")).toBeVisible();
  await measure(pupil, "battle in a room", [".situation", ".board", ".side-heading", ".actions > *"], PHONES);
  await expectAccessible(pupil);
  await button(pupil, "Standings").click();
  await pupil.goBack();
  await button(pupil, "Standings").click();
  await button(pupil, "Sit out").dblclick({ delay: 80 });
  await expect(button(pupil, "I want to play")).toBeVisible();
  // A few games end, and their players sit out so that the standings stay still.
  const games = await Promise.all(others.map((other) => other.game()));
  const resigning = others.filter(
    (other, index) => games[index].snapshot.seat === 0 && other.snapshot.room.game.opponent.name !== "Pat",
  );
  await Promise.all(others.map((other) => other.act({ type: "sit-out", isSittingOut: true })));
  for (const other of resigning.slice(0, 2)) other.snapshot.match.play({ type: "resign" });
  await expect(host.locator(".rank:is(.place-1, .place-2)")).toHaveCount(2);
  await host.setViewportSize(PROJECTOR);
  await expect(host.getByRole("region", { name: "Live game" }).getByRole("grid")).toHaveCount(2);
  await measureRoom("running", ".room-code");

  await host
    .getByRole("button", { name: /^Watch / })
    .first()
    .click();
  await expect(host.getByRole("grid")).toHaveCount(2);
  await measure(host, "watching", [".watched-head", ".board", ".watched-buttons"], [...PHONES, PROJECTOR]);
  await host.goBack();
  await button(host, "Rename or remove Pat").click();
  await button(host, "Remove from the room").click();
  await button(host, "Yes, remove").click();
  await expect(pupil.locator(".own-place")).toContainText("The host has removed you");
  await expect(names(host)).toHaveCount(29);

  await button(host, "End room").click();
  await button(host, "Yes, end it").click();
  await expect(pupil.getByRole("list", { name: "Podium" })).toContainText("1 win");
  await measureRoom("ended", ".podium");
  await expectAccessible(pupil);
  await measure(host, "ended", [...ROOM, ".podium", "tbody tr"], [LARGE_PROJECTOR]);
  expect(faults).toEqual([]);
});

test("a pupil races, does a puzzle, answers the class's question, and is in the teacher's report", async ({
  page: host,
  otherDevice,
  server,
  closing,
}) => {
  await host.goto("./#/room");
  await host.getByRole("radio", { name: /^Probability 20 minutes/ }).check();
  await button(host, "Make a room").click();
  await expect(standings(host)).toBeAttached();
  const slow = await closing(new RoomVisitor(server.address, { code: host.url().slice(-8) })).join("Slow");
  const pupil = await otherDevice(PHONE);
  await pupil.goto(host.url());
  await join(pupil, "May 5");
  await expect(names(host)).toHaveCount(2);
  await button(host, "Start").click();

  await cell(pupil, ENEMY, "D4").click();
  await expect(host.getByRole("img", { name: /^Shots: 1\. Hits: \d of 9/ })).toBeVisible();
  await expect(host.getByRole("grid")).toHaveCount(0);
  await button(host, "Pause").click();
  await expect(pupil.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(pupil.getByRole("grid")).toHaveCount(0);
  await button(host, "Go on").click();
  for (const at of new Grid(7)
    .cells()
    .map(makeCoordinate)
    .filter((at) => at !== "D4")) {
    const shots = await pupil.locator(".solo-count b").textContent();
    await cell(pupil, ENEMY, at).click();
    await expect(pupil.locator(".solo-count b", { hasText: new RegExp(`^${shots}$`) })).toHaveCount(0);
    if (!(await pupil.locator(".solo-count").count())) break;
  }
  const untouched = pupil.getByRole("gridcell", { name: /untouched/ }).first();
  await expect(pupil.getByRole("heading", { name: "While the others finish" })).toBeVisible();
  await untouched.click();
  await expect(button(pupil, "Next puzzle")).toBeVisible();

  await button(host, "Ask the class").click();
  await expect(button(host, "Take the question back")).toBeVisible();
  const game = await slow.game();
  const fire = () =>
    !game.snapshot.request && !game.snapshot.status.over && game.play(randomMove(game.snapshot.view));
  game.subscribe(() => queueMicrotask(fire));
  fire();
  await expect(pupil.getByText("Pick one square")).toBeVisible();
  const [picked] = (await untouched.getAttribute("aria-label")).split(",");
  await untouched.click();
  await expect(host.getByText("Picks so far: 1 of 2.")).toBeVisible();
  await button(host, "Show the picks").click();
  await expect(host.getByText(`The most picked square is ${picked}.`)).toBeVisible();
  await button(host, "Why?").click();
  await expect(host.locator(".question-head")).toContainText(new RegExp(`${picked} has .*%`));
  await button(host, "Pause").click();
  await button(host, "Close the question").click();

  for (const page of [host, pupil]) {
    await expect(page.locator(".race-histogram")).toContainText(
      /The class median.*Expert median.*Random fire median 4/,
    );
    await expect(cell(page, "The true chances, in %", "D4")).toHaveText("25");
    await expect(cell(page, "Where the class fired first", "D4")).toHaveText(/[12]/);
  }
  await expectAccessible(pupil, ["light"]);
  await button(host, "End room").click();
  await button(host, "Yes, end it").click();
  await button(host, "Report").click();
  await expect(host.getByRole("row", { name: /May 5/ })).toHaveText(/May 51\d\d9\d+[+-]?\d\.\d\d\d$/);
  await host.goto("./#/room");
  await expect(host.getByRole("list", { name: "Your rooms" })).toContainText("Probability");
});

test("the teacher sees a slip, hands the pupil's game to another device, and takes the controls off the projector", async ({
  page: host,
  otherDevice,
  server,
  closing,
}) => {
  await host.goto("./#/room");
  await host.getByRole("radio", { name: /^Coordinates/ }).check();
  await button(host, "Make a room").click();
  await expect(standings(host)).toBeAttached();
  const [pupil, spare] = [await otherDevice(PHONE), await otherDevice(PHONE)];
  await pupil.clock.install();
  for (const page of [pupil, spare]) await page.goto(host.url());
  await join(pupil, "Ana");
  await expect(names(host)).toHaveCount(1);
  const ben = await closing(new RoomVisitor(server.address, { code: host.url().slice(-8) })).join("Ben");
  await button(host, "Start").click();
  const game = await ben.game();
  game.play(randomMove(game.snapshot.view));
  for (const name of ["Random", "Ready"]) await button(pupil, name).click();
  await pupil.locator(".fighting .own-time").waitFor();
  await waters(pupil, ENEMY).getByRole("gridcell", { name: "(2, 1)" }).click();
  for (const name of ["1, 2", "2, 1"]) {
    await pupil.getByRole("textbox", { name: "Name your point" }).fill(name);
    await button(pupil, "Fire").click();
  }
  await expect(host.getByText("Commonest slip: x and y swapped (1/1).")).toBeVisible();
  await expect(host.getByRole("region", { name: "Live game" })).toContainText("Ana fires at (2, 1)");
  await expect(button(host, "Open to this network")).toBeInViewport({ ratio: 1 });

  const handOverTo = async (device) => {
    await button(device, "Move a place to this device").click();
    await expect(device.locator(".claim")).toHaveText(/\d{4}/);
    await host.getByLabel("The number that it shows").fill(await device.locator(".claim").textContent());
    await button(host, "Hand over").click();
  };
  for (const name of ["Rename or remove Ana", "Move to another device"]) await button(host, name).click();
  await handOverTo(spare);
  await expect(spare.locator(".situation")).toContainText("You fire at (2, 1)");
  await button(host, "Move controls").click();
  await handOverTo(pupil);
  await expect(button(host, "End room")).toHaveCount(0);
  await expect(button(pupil, "End room")).toBeVisible();

  await pupil.clock.fastForward("19:00");
  await expect(announcements(pupil)).toContainText("The last minute has begun.");
  await pupil.reload();
  for (const name of ["End room", "Yes, end it"]) await button(pupil, name).click();
  await expect(spare.locator(".outcome")).toContainText("A draw Time is up, so hits decide");
  await button(pupil, "Report").click();
  await expect(pupil.getByRole("row", { name: /Ana/ }).getByRole("cell").nth(8)).toHaveText("1");
});

test("strangers are told who waits, are offered the computer, meet, and can mute each other", async ({
  page: one,
  otherDevice,
}) => {
  const other = await otherDevice(PHONE);
  await other.clock.install();
  await other.goto("./#/stranger");
  await other.getByLabel("Salvo rules").check();
  await one.goto("./#/stranger");
  for (const page of [one, other]) await expect(page.getByText("Nobody else is waiting")).toBeVisible();
  await other.clock.fastForward(8000);
  await expect(button(other, "Play the computer instead")).toBeVisible();
  for (const size of PHONES) {
    await other.setViewportSize(size);
    expect(await other.evaluate(measureLayout, { inView: [".stranger"], ...size })).toEqual([]);
  }

  const [, name] = /Your name here is (\w+ \d+)\./.exec(await one.locator(".terms").textContent());
  await other.getByLabel("Classic rules").check();
  await expect(other.locator(".presence")).toHaveText(name);
  const say = async (phrase) => {
    await button(one, "Say something").click();
    await button(one, phrase).click();
  };
  await say("Good luck!");
  await expect(announcements(other)).toContainText(`${name} says: Good luck!`);
  await button(other, "Say something").click();
  await other.getByLabel("Mute what opponents say").check();
  await other.keyboard.press("Escape");
  await button(other, "Random").click();
  const fleet = await squaresWith(other, OWN, "untouched, ");
  await other.addInitScript(noteHeadings);
  await other.reload();
  await expect(button(other, "Ready")).toBeVisible();
  expect(await other.evaluate(() => [...window.headings])).toEqual(["Your ships"]);
  expect(await squaresWith(other, OWN, "untouched, ")).toEqual(fleet);
  await say("Oops!");
  await button(one, "Resign").click();
  await button(one, "Yes, resign").click();
  await expect(outcome(other)).toHaveText(`You win ${name} resigned.`);
  await expect(other.getByText("Oops!")).toHaveCount(0);
  await other.reload();
  await expect(outcome(other)).toContainText("You win");

  await button(other, "New opponent").click();
  await expect(other.getByText("Nobody else is waiting")).toBeVisible();
  await other.clock.fastForward(8000);
  await button(other, "Play the computer instead").click();
  await expect(other.getByLabel("Opponent")).toHaveValue("normal");
});
