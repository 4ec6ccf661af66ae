import * as v from "valibot";
import { CATALOGUE } from "../catalogue/catalogue.ts";
import { JsonFormat } from "../core/format.ts";
import { clamp } from "../core/numbers.ts";
import { accept, itemAt, type Result, refuseWith } from "../core/result.ts";
import { listed, quoted } from "../core/text.ts";
import { plainText } from "../core/typed.ts";
import { dailyAttemptsIn } from "../play/daily/attempts.ts";
import { localDate } from "../play/daily/dates.ts";
import { tellDailyStatus } from "../play/daily/words.ts";
import type { Listing } from "../play/listing.ts";
import { USUAL_DAILY } from "../play/storage/saved-game.ts";
import type { Summary } from "../play/storage/summary.ts";
import { menuStatusOf, tallyIn } from "../play/tally.ts";
import type { Context } from "./context.ts";
import { LocalPlay, tellTally } from "./local-play.ts";
import { loadDaily, loadTerminalGame, type Setting, type TerminalGame } from "./screen.ts";
import { Chooser, parseWord } from "./ui/choices.ts";
import { type Help, leavingCommand } from "./ui/dialogue.ts";
import { padded, widthOf } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import { type Canvas, type Frame, Interruption, type Key } from "./ui/terminal.ts";
import { withProgress } from "./ui/with-progress.ts";

const WIDTH = 72;
const BANNER = [
  "                                                   ╻",
  "┏━╸ ╻   ┏━┓ ╺┳╸ ╻ ╻   ╻   ┏━┓                   ▗▄▟█▙▖ ▄              ▗▟▖",
  "┣╸  ┃   ┃ ┃  ┃  ┃ ┃   ┃   ┣━┫            ▄▄▄━▟█▄██████▄█▄▟▙━▄▄▄    ▜█████▛",
  "╹   ┗━╸ ┗━┛  ╹  ╹ ┗━╸ ┗━╸ ╹ ╹             ▜██████████████████▛",
];
const ROWS_A_GAME = 3;
/** The banner with its waves, and the footer besides the games of the day. */
const ROWS = { banner: BANNER.length + 1, footer: 2 };

const BACK_TO_MENU = leavingCommand("menu", "go back to the menu");

const CHOICES_NAME = "menu.json";
const choicesFormat = new JsonFormat(
  "the menu's choices",
  { format: "flotilla-menu", version: 1 },
  // By the game's id, and then by the setting's name.
  v.object({ choices: v.record(v.string(), v.record(v.string(), v.string())) }),
);

export interface MenuEntry extends Listing, Required<Pick<TerminalGame, "settings">> {
  /** The word that is chosen for each setting, by the setting's name. */
  readonly chosen: Record<string, string>;
  readonly note?: string;
  /** How the player stands with its game of the day. */
  readonly dailyNote?: string;
}

/** The list of games. On a full screen the player comes back to it after a game. */
export async function showMenu(context: Context): Promise<void> {
  const { terminal, dialogue, history } = context;
  const chooser = new Chooser(CATALOGUE.length);
  const commands = [
    {
      usage: "daily GAME",
      meaning: "play a game of the day; alone, Battleship's board",
      run: (game: string) => showDaily(context, game),
    },
    {
      usage: "history",
      meaning: "continue, review, delete or restore a game",
      run: () => showHistory(context),
    },
    {
      usage: "stats",
      meaning: "show your progress",
      run: async () => (await import("./progress.ts")).showProgress(context),
    },
    {
      usage: "scores",
      meaning: "show the Top 10",
      run: async () => (await import("./games/find/scores.ts")).showScores(context),
    },
  ];
  for (;;) {
    try {
      const stored = history.storage.load(CHOICES_NAME, choicesFormat)?.choices ?? {};
      const games = await Promise.all(CATALOGUE.map((listing) => entryOf(listing, stored[listing.id])));
      // A long history takes a moment to read, so on a full screen the notes follow the menu.
      if (terminal.isFullScreen) terminal.show((canvas) => drawMenu(games, chooser, canvas));
      const all = history.isEmpty ? [] : await readSummaries(context);
      const entries = await Promise.all(games.map((entry) => withNotes(context, entry, all)));
      const before = JSON.stringify(entries);
      dialogue.offer(() => helpFor(entries), commands);
      const entry = await dialogue.askFor(
        (canvas) => drawMenu(entries, chooser, canvas),
        (text) => parseChoice(entries, text),
        { press: (key) => press(entries, chooser, key) },
      );
      chooser.index = entries.indexOf(entry);
      const choices = Object.fromEntries(entries.map(({ id, chosen }) => [id, chosen]));
      if (JSON.stringify(entries) !== before) history.storage.save(CHOICES_NAME, choicesFormat, { choices });
      const options = { ...entry.chosen, commands: [BACK_TO_MENU] };
      return await new LocalPlay(context, await loadTerminalGame(entry.id), options).run();
    } catch (error) {
      if (!Interruption.is(error, "menu")) throw error;
      terminal.print(() => [""]);
    }
  }
}

function readSummaries({ terminal, history }: Context): Promise<readonly Summary[]> {
  return withProgress(terminal, "Flotilla", "Reading your games", (onProgress) =>
    history.allSummaries({ onProgress }),
  );
}

async function showHistory(context: Context): Promise<void> {
  await (await import("./history.ts")).showHistory(context);
  // What the menu says of each game may have changed.
  throw new Interruption("menu");
}

async function showDaily(context: Context, typed: string): Promise<void> {
  const game = parseWord(
    typed || USUAL_DAILY,
    CATALOGUE.filter(({ today }) => today).map(({ id }) => id),
  );
  if (!game.ok) return context.dialogue.explain(game);
  const { playDaily } = await loadDaily(game.value);
  const refusal = await playDaily(context, { commands: [BACK_TO_MENU] });
  if (refusal) await context.dialogue.explain(refusal);
  throw new Interruption("menu");
}

async function entryOf(listing: Listing, stored: Record<string, string> = {}): Promise<MenuEntry> {
  const { settings = [] } = await loadTerminalGame(listing.id);
  const wordOf = ({ name, words, preset }: Setting): string =>
    words.find((word) => word === stored[name]) ?? preset;
  const chosen = Object.fromEntries(settings.map((setting) => [setting.name, wordOf(setting)]));
  return { ...listing, settings, chosen };
}

async function withNotes(
  { history, terminal }: Context,
  entry: MenuEntry,
  summaries: readonly Summary[],
): Promise<MenuEntry> {
  const { id } = entry;
  const { canContinue } = menuStatusOf(history, id);
  const tally = tallyIn(history, history.withoutDeleted(summaries), id);
  const toContinue = terminal.isFullScreen
    ? "A game to continue"
    : `To continue a game: flotilla ${id} --resume`;
  const note = canContinue ? toContinue : tally.wins + tally.losses > 0 ? tellTally(tally, id) : "";
  const dailyNote = await tellDailyStatus(history, id, dailyAttemptsIn(summaries, id), localDate(new Date()));
  return { ...entry, note, dailyNote };
}

function helpFor(entries: readonly MenuEntry[]): Help {
  return {
    rules: ["Classic games. To play them in a browser, run: flotilla web"],
    answers: entries.map(({ id, title, settings: [first] }, index) => [
      `${index + 1} or ${id}`,
      first ? `add ${listed(first.words, "or")}` : `play ${title}`,
    ]),
    legend: () => [
      "Level friend is two players at one keyboard.",
      "Battleship also takes classic, salvo or sea-battle: 1 hard salvo",
    ],
  };
}

/** Where the games do not all fit, the gaps between them go first, then the banner, and then the list scrolls with the cursor. */
export function drawMenu(entries: readonly MenuEntry[], chooser: Chooser, canvas: Canvas): Frame {
  const { isFullScreen, paint } = canvas;
  const spread = (left: string, right: string): string => padded(left, WIDTH - widthOf(right)) + right;
  const games = entries.map(({ title, summary, chosen, note = "" }, index) => {
    const label = chooser.label(index, title, canvas);
    if (!isFullScreen) return [`${label}: ${summary} ${note}`];
    const [first, ...others] = Object.values(chosen).map((word) =>
      word === "friend" ? "two players" : word,
    );
    const settings = first ? [`‹ ${first} ›`, ...others].join("  ") : "";
    return [
      "",
      spread(label, paint(index === chooser.index ? STYLES.accent : STYLES.faint, settings)),
      spread(`    ${paint(STYLES.faint, summary)}`, paint(STYLES.notice, note)),
    ];
  });
  const dailies = entries.flatMap(({ id, today, dailyNote = "" }) => {
    if (!today) return [];
    const command = id === USUAL_DAILY ? "daily" : `daily ${id}`;
    return isFullScreen
      ? spread(`    ${today.title}: type ${paint(STYLES.accent, command)}`, paint(STYLES.notice, dailyNote))
      : ` ${today.title}: type ${command}. ${dailyNote}`;
  });
  const title = "Flotilla";
  if (!isFullScreen)
    return {
      title,
      body: [title, ...games.flat(), ...dailies],
      prompt: "Choose a game, or type help",
    };

  // One row is left for the keys.
  const room = canvas.rows - ROWS.footer - dailies.length - 1;
  const shown = Math.max(1, Math.floor(room / ROWS_A_GAME));
  const top = clamp(chooser.index - Math.floor(shown / 2), 0, games.length - shown);
  const banner = [
    ...BANNER.map((line) => paint(STYLES.accent, line.slice(0, WIDTH + 2))),
    paint({ ink: 74 }, "~".repeat(WIDTH + 2)),
  ];
  const fitsWithBanner = (rowsAGame: number): boolean => games.length * rowsAGame + ROWS.banner <= room;
  const isTight = !fitsWithBanner(ROWS_A_GAME) && fitsWithBanner(ROWS_A_GAME - 1);
  const { id, settings } = itemAt(entries, chooser.index);
  const choosing = [
    settings[0] ? "↑ ↓ ← → choose" : "↑ ↓ choose",
    ...(settings[1] ? [`Tab ${settings[1].name}`] : []),
  ];
  return {
    title,
    status: games.length > shown ? `${chooser.index + 1} of ${games.length}` : undefined,
    body: [
      ...(fitsWithBanner(ROWS_A_GAME - 1) ? banner : []),
      ...games.slice(top, top + shown).flatMap((rows) => (isTight ? rows.slice(1) : rows)),
      "",
      ...dailies,
      paint(STYLES.faint, "    For the browser, or to invite a friend by link, run: flotilla web"),
    ],
    prompt: "Play",
    preset: id,
    keys: [...choosing, "Enter play", "history", "stats", "scores", "? help", "quit"].join("   "),
  };
}

/** The left and right keys turn the chosen game's first setting, and Tab its second. */
function press(entries: readonly MenuEntry[], chooser: Chooser, key: Key): undefined {
  chooser.press(key);
  const { settings, chosen } = itemAt(entries, chooser.index);
  const setting = key === "tab" ? settings[1] : key === "left" || key === "right" ? settings[0] : undefined;
  if (!setting) return;
  const { name, words } = setting;
  const next = words.indexOf(chosen[name] ?? "") + (key === "left" ? words.length - 1 : 1);
  chosen[name] = itemAt(words, next % words.length);
}

/** Reads a game's number or name, and then any of its settings: `1 hard salvo`. */
function parseChoice(entries: readonly MenuEntry[], text: string): Result<MenuEntry> {
  const titled = entries.find(({ title }) => title.toLowerCase() === text.toLowerCase());
  const [name = "", ...rest] = (titled?.id ?? plainText(text).toLowerCase()).split(/\s+/);
  const entry = entries.find(({ id }, at) => name === String(at + 1) || (name !== "" && id.startsWith(name)));
  if (!entry)
    return refuseWith(
      `${quoted(text)} is not a game. Give a number from 1 to ${entries.length}, or a game's name.`,
    );
  const known = entry.settings.flatMap(({ words }) => words);
  if (rest.length > 0 && known.length === 0) return refuseWith(`${entry.title} has no settings here.`);
  const chosen: Record<string, string> = {};
  for (const typed of rest) {
    const word = parseWord(typed, known);
    if (!word.ok) return word;
    for (const setting of entry.settings)
      if (setting.words.includes(word.value)) chosen[setting.name] = word.value;
  }
  Object.assign(entry.chosen, chosen);
  return accept(entry);
}
