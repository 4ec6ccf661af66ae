// Plays the built flotilla.html from a disk in Firefox or WebKit. docs/downloads.md has the command.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LANGUAGE_TAGS } from "../../src/web/app/languages.ts";
import { Browser, eventually } from "./webdriver.ts";

const [name, binary] = process.argv.slice(2);
const DRIVERS: Record<string, [driver: string, capabilities: object]> = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { binary, args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", { "webkitgtk:browserOptions": { binary, args: ["--automation"] } }],
};
const driver = DRIVERS[name ?? ""];
if (!driver || !binary) throw new Error("Give firefox or webkit, and then the path of its program.");

const folder = mkdtempSync(join(tmpdir(), "Flotilla für alle "));
const button = (label: string): string => `//button[normalize-space()="${label}" or @aria-label="${label}"]`;
const text = (words: string): string => `//body//*[not(self::script)][contains(text(), "${words}")]`;
const enemySquare = (label: string): string => `//*[@aria-label="Enemy waters"]//*[${label}]`;

async function playExpert(browser: Browser, page: string): Promise<void> {
  await browser.open(`${page}?lang=en#/battleship`);
  await browser.click('//option[@value="expert"]');
  await browser.click(button("Random"));
  await browser.click(enemySquare('@aria-label="A1, untouched"'));
  await browser.see('//*[@aria-label="Shot log"]/li[2]');
  await browser.click(button("Hint"));
  await browser.see(text("The best chance of a hit is at"));
  await browser.reload();
  await browser.see(enemySquare('@aria-label="A1, hit" or @aria-label="A1, miss"'));
  assert.equal(await browser.run('return document.querySelector("[aria-label=Notices]").textContent'), "");
}

/** Presses a button, and writes what it hands over to a file. WebDriver cannot answer a browser's Save dialog. */
async function saveDownload(browser: Browser, label: string, file: string): Promise<string> {
  await browser.run(`
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => void (window.saved = blob);`);
  await browser.click(button(label));
  writeFileSync(
    join(folder, file),
    await eventually(() => browser.run<string>("return window.saved.text()")),
  );
  return join(folder, file);
}

async function restoreBackup(browser: Browser, page: string): Promise<void> {
  await browser.open(`${page}?lang=en#/history`);
  await browser.see(text("1 game"));
  const backup = await saveDownload(browser, "Export everything", "backup.json");
  await browser.run("localStorage.clear()");
  await browser.reload();
  await browser.see(text("No games yet"));
  await browser.run("HTMLInputElement.prototype.click = () => {}");
  await browser.click(button("Import"));
  await browser.type('//input[@type="file"]', backup);
  await browser.see(text("1 new game"));
  await browser.reload();
  await browser.see('//a[text()="Continue"]');
}

async function readEveryLanguage(browser: Browser, page: string): Promise<void> {
  const texts = new Set<string>();
  for (const tag of LANGUAGE_TAGS) {
    await browser.open(`${page}?lang=${tag}#/odds`);
    await browser.see(`/html[@lang="${tag}"]/body//*[contains(text(), "975")]`);
    texts.add(await browser.run('return document.querySelector("h1").textContent'));
  }
  assert.equal(texts.size, LANGUAGE_TAGS.length);
}

async function openItsOwnCopy(browser: Browser, page: string): Promise<void> {
  await browser.open(`${page}?lang=en`);
  await browser.click(button("Options"));
  const copy = pathToFileURL(await saveDownload(browser, "Download flotilla.html", "copy.html"));
  await browser.open(`${copy}?lang=en#/room`);
  await browser.see(text("has no live games"));
}

try {
  copyFileSync("dist/web/flotilla.html", join(folder, "flotilla.html"));
  await Browser.using(...driver, async (browser) => {
    for (const step of [playExpert, restoreBackup, readEveryLanguage, openItsOwnCopy]) {
      await step(browser, pathToFileURL(join(folder, "flotilla.html")).href);
      console.log(`${name} ${browser.version}: ${step.name} passed.`);
    }
  });
} finally {
  rmSync(folder, { recursive: true });
}
