import { accept, itemAt, type Result, refuse } from "../core/result.ts";
import { listed, quoted } from "../core/text.ts";
import { Progress } from "../play/progress.ts";
import type { Context } from "./context.ts";
import { GAMES, type Listing } from "./games.ts";
import { tellTally } from "./keeper.ts";
import { Sitting } from "./sitting.ts";
import { Chooser, parseWord } from "./ui/choices.ts";
import { detourCommand, type Help } from "./ui/dialogue.ts";
import { padded, widthOf } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import { type Canvas, Detour, type Frame, type Key } from "./ui/terminal.ts";

const WIDTH = 72;
const BANNER = [
  "                                                   ╻",
  "┏━╸ ╻   ┏━┓ ╺┳╸ ╻ ╻   ╻   ┏━┓                   ▗▄▟█▙▖ ▄              ▗▟▖",
  "┣╸  ┃   ┃ ┃  ┃  ┃ ┃   ┃   ┣━┫            ▄▄▄━▟█▄██████▄█▄▟▙━▄▄▄    ▜█████▛",
  "╹   ┗━╸ ┗━┛  ╹  ╹ ┗━╸ ┗━╸ ╹ ╹             ▜██████████████████▛",
];
const HELP: Help = {
  rules: ["Four classic games. To play them in a browser, run: flotilla web"],
  answers: GAMES.map(({ game, settings }, index) => [
    `${index + 1} or ${game.id}`,
    settings.length > 0 ? `add ${listed(itemAt(settings, 0).words, "or")}` : `play ${game.title}`,
  ]),
  legend: () => [
    "Level friend is two players at one keyboard.",
    "Battleship also takes classic, salvo or sea-battle: 1 hard salvo",
  ],
};

/** The list of games. On a full screen the player comes back to it after a game. */
export class Menu {
  private readonly chooser = new Chooser(GAMES.length);
  /** For each game, a word for each of its settings. */
  private readonly chosen = GAMES.map(({ settings }) => settings.map(({ preset }) => preset));

  constructor(private readonly context: Context) {}

  async run(): Promise<void> {
    const { context } = this;
    const { terminal, dialogue } = context;
    const scores = { usage: "scores", meaning: "show the Top 10", run: () => this.showScores() };
    for (;;) {
      dialogue.offer(() => HELP, [scores]);
      const notes = GAMES.map((listing) => this.noteOn(listing));
      const index = await dialogue.askFor(
        (canvas) => this.draw(notes, canvas),
        (text) => this.parse(text),
        { press: (key) => this.press(key) },
      );
      const screen = await itemAt(GAMES, index).screen(context, itemAt(this.chosen, index));
      try {
        return await new Sitting(context, screen, {
          commands: [detourCommand("menu", "go back to the menu")],
        }).run();
      } catch (error) {
        if (!Detour.is(error, "menu")) throw error;
        terminal.print(() => [""]);
      }
    }
  }

  private noteOn({ game }: Listing): string {
    const progress = new Progress(game, this.context.storage);
    const tally = progress.tally();
    if (progress.latest()?.status.over === false) {
      return this.context.terminal.isFullScreen
        ? "A game to continue"
        : `To continue a game: flotilla ${game.id} --resume`;
    }
    return tally.wins + tally.losses > 0 ? tellTally(tally) : "";
  }

  private draw(notes: readonly string[], canvas: Canvas): Frame {
    const { isFullScreen, paint } = canvas;
    const spread = (left: string, right: string): string => padded(left, WIDTH - widthOf(right)) + right;
    const rows = GAMES.flatMap(({ game, blurb }, index) => {
      const label = this.chooser.label(index, game.title, canvas);
      const note = itemAt(notes, index);
      if (!isFullScreen) return [`${label}: ${blurb} ${note}`];
      const [level, rules] = itemAt(this.chosen, index);
      const settings = [level && `‹ ${level === "friend" ? "two players" : level} ›`, rules]
        .filter(Boolean)
        .join("  ");
      return [
        "",
        spread(label, paint(index === this.chooser.index ? STYLES.accent : STYLES.faint, settings)),
        spread(`    ${paint(STYLES.faint, blurb)}`, paint(STYLES.notice, note)),
      ];
    });
    const banner = [
      ...BANNER.map((line) => paint(STYLES.accent, line.slice(0, WIDTH + 2))),
      paint({ ink: 74 }, "~".repeat(WIDTH + 2)),
    ];
    const footer = [
      "",
      paint(STYLES.faint, "    For the browser, or to invite a friend by link, run: flotilla web"),
    ];
    const { game, settings } = itemAt(GAMES, this.chooser.index);
    const keys = [
      "↑ ↓ choose",
      ...["← → level", "Tab rules"].slice(0, settings.length),
      "Enter play",
      "scores",
      "? help",
      "quit",
    ];
    return {
      title: "Flotilla",
      body: isFullScreen
        ? [...(canvas.rows >= 21 ? ["", ...banner] : []), ...rows, ...footer]
        : ["Flotilla", ...rows],
      prompt: isFullScreen ? "Play" : "Choose a game, or type help",
      preset: isFullScreen ? game.id : undefined,
      keys: keys.join("   "),
    };
  }

  private press(key: Key): undefined {
    this.chooser.press(key);
    const turns: Partial<Record<Key, readonly [setting: number, steps: number]>> = {
      left: [0, -1],
      right: [0, 1],
      tab: [1, 1],
    };
    const [setting = 0, steps = 0] = turns[key] ?? [];
    const words = itemAt(GAMES, this.chooser.index).settings[setting]?.words;
    const chosen = itemAt(this.chosen, this.chooser.index);
    if (words)
      chosen[setting] = itemAt(
        words,
        (words.indexOf(itemAt(chosen, setting)) + steps + words.length) % words.length,
      );
  }

  /** Reads a game's number or name, and then any of its settings: `1 hard salvo`. */
  private parse(text: string): Result<number> {
    const titled = GAMES.find(({ game }) => game.title.toLowerCase() === text.toLowerCase());
    const [name = "", ...rest] = (titled?.game.id ?? text.toLowerCase()).split(/\s+/);
    const index = GAMES.findIndex(
      ({ game }, at) => name === String(at + 1) || (name !== "" && game.id.startsWith(name)),
    );
    const listing = GAMES[index];
    if (!listing)
      return refuse(
        `${quoted(text)} is not a game. Give a number from 1 to ${GAMES.length}, or a game's name.`,
      );
    const known = listing.settings.flatMap(({ words }) => words);
    if (rest.length > 0 && known.length === 0) return refuse(`${listing.game.title} has no settings here.`);
    const chosen = [...itemAt(this.chosen, index)];
    for (const typed of rest) {
      const word = parseWord(typed, known);
      if (!word.ok) return word;
      chosen[listing.settings.findIndex(({ words }) => words.includes(word.value))] = word.value;
    }
    this.chosen[index] = chosen;
    this.chooser.index = index;
    return accept(index);
  }

  private async showScores(): Promise<void> {
    await (await import("./games/find/scores.ts")).showScores(this.context);
  }
}
