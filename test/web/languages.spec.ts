import { unwrap } from "../../src/core/result.ts";
import { fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { find } from "../../src/games/find/game.ts";
import { findSetup } from "../../src/games/find/setup.ts";
import { cell, squareNames } from "../support/battleship-page.ts";
import { button, expect, notices, store, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { untilKept } from "../support/offline.ts";
import { matchOf } from "../support/play-area.ts";
import { historyOn, memoryStorage, saveMatch, textsWith } from "../support/storage.ts";

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

test("the page follows the browser, then Options, and ?lang= overrides both", async ({ otherDevice }) => {
  const page = await otherDevice({ locale: "de-AT" });
  const packs = [];
  page.on("request", (request) =>
    packs.push(...(/messages\/([\w-]+\.\w+)-/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto("./#/battleship");
  await button(page, "Zufall").click();
  await cell(page, "Gegnermeer", "E5").click();
  await expect(page).toHaveTitle("Schiffe versenken · Flotilla");
  await expect(page.getByText("Du bist dran")).toBeVisible();
  expect(packs).toEqual(["de.first"]);

  await button(page, "Optionen").click();
  await page.getByRole("radio", { name: "Español" }).click();
  await expect(page.getByRole("dialog", { name: "Opciones" })).toBeVisible();
  await expect(page).toHaveTitle("Hundir la flota · Flotilla");
  await expect(cell(page, "Aguas enemigas", "E5")).toHaveAttribute("aria-label", /agua|tocado/);
  await page.reload();
  await expectLanguage(page, "es");

  await page.goto("./?lang=pt-PT#/dice");
  await expectLanguage(page, "pt-BR");
  await button(page, "Opções").click();
  await page.getByRole("radio", { name: "Français" }).click();
  await expectLanguage(page, "fr");
  await page.reload();
  await expectLanguage(page, "fr");
  await page.goto("./?lang=../klingon#/dice");
  await expectLanguage(page, "fr");
});

test("a language that is unknown, or fails to load, leaves a playable English page", async ({
  otherDevice,
}) => {
  const page = await otherDevice({ locale: "ja" });
  await page.goto("./");
  await expect(page.getByRole("link", { name: "Play Battleship", exact: true })).toBeVisible();

  await page.route("**/messages/ru.first*", (route) => route.abort());
  await page.goto("./?lang=ru#/battleship");
  await expect(notices(page)).toContainText("Your language could not be loaded");
  await button(page, "Random").click();
  await expectLanguage(page, "en");

  // A host may answer a missing file with a page, and only a later pack may be missing.
  await page.route("**/messages/fr.dice*", (route) => route.fulfill({ body: "<!doctype html>" }));
  await page.goto("./?lang=fr");
  await page.getByRole("link", { name: /Dés/ }).click();
  await button(page, "Roll").click();
  await expect(page.getByText(/^You rolled a/)).toBeVisible();
  await expectLanguage(page, "en");
});

test("a language works offline, on screens that were never opened", async ({ otherDevice }) => {
  const page = await otherDevice({ locale: "zh-CN", serviceWorkers: "allow" });
  await page.goto("./");
  await untilKept(page);
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole("link", { name: /21 根小棒/ }).click();
  await expect(button(page, "放 2 根")).toBeVisible();
});

test("Russian counts 1, 2, 5 and 21 rightly, and writes dates its own way", async ({ page }) => {
  const storage = memoryStorage();
  const history = historyOn(storage);
  for (const shots of [1, 2, 5, 21]) saveMatch(history, playedMatch(`plural ${shots}`).rewind(2 + 2 * shots));
  await store(page, storage.texts);
  await page.goto("./?lang=ru#/history");
  await expect(page.getByRole("heading", { name: "4 игры" })).toBeVisible();
  for (const counted of ["1 выстрел", "2 выстрела", "5 выстрелов", "21 выстрел"]) {
    await expect(page.getByText(new RegExp(`\\d [а-я.]+ \\d{4}.* ${counted}$`))).toBeVisible();
  }
});

test("what a player types stays text, and what has been told follows a change of language", async ({
  page,
}) => {
  const map = unwrap(findSetup({ name: "Ada", difficulty: "beginner", sonar: false }, "text"));
  const { row, column } = map.items.find(({ kind }) => kind === "high-danger");
  await store(page, textsWith(matchOf(find, map, [{ row, column }])));
  await page.goto("./#/find");
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await expect(page.locator(".play-detail")).toContainText("Große Falle! Sie kostet 2 Leben.");
  await page.keyboard.press("Escape");

  const typed = String.raw`<b>{text}#\u202e$&`;
  await page.getByLabel("Zeile und Spalte").fill(typed);
  await page.keyboard.press("Enter");
  await expect(page.locator(".play-detail")).toContainText(`„${typed}“ ist kein Feld.`);
});

test("two friends play a match to its review, each in their own language", async ({ otherDevice }) => {
  const [host, guest] = [await otherDevice({ locale: "es" }), await otherDevice({ locale: "ru" })];
  const rules = { size: 6, fleet: fleetOfLengths([2]), touching: true, firing: "shoot-again" };
  const setup = { rules, opponent: "normal", first: 0 };
  const settings = { format: "flotilla-battleship-settings", version: 1, setup, layout: [] };
  await store(host, { "battleship-settings.json": JSON.stringify(settings) });
  await host.goto("./#/friend");
  const link = await host.locator(".link-box input").inputValue();
  await guest.goto(link);
  await button(guest, "Случайно").click();
  await button(guest, "Готово").click();
  await button(host, "Al azar").click();
  await button(host, "Listo").click();

  const third = await otherDevice({ locale: "fr" });
  await third.goto(link);
  await expect(third.getByRole("alert")).toContainText("Les deux places");

  const hull = (await squareNames(guest, "Твоё поле")).filter((name) => name.includes("Эсминец"));
  await expect(host.getByText("Te toca")).toBeVisible();
  for (const name of hull) {
    const square = cell(host, "Aguas enemigas", name.split(",")[0]);
    await square.click();
    await expect(square).toHaveAttribute("aria-label", /tocado|hundido/);
  }
  await expect(host.locator(".outcome")).toContainText("Hundiste la flota enemiga en 2 disparos.");
  await expect(guest.locator(".outcome")).toContainText("Твой флот потоплен за 2 выстрела.");
  await button(host, "Análisis").click();
  await button(guest, "Разбор").click();
  await expect(host.locator(".review-verdict")).toContainText("disparos");
  await expect(guest.locator(".review-verdict")).toContainText(/выстрел/i);
});
