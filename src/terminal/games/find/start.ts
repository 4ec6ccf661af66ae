import { parseName } from "../../../core/name.ts";
import { accept, type Result, refuseWith } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  type Difficulty,
  parseDifficulty,
} from "../../../games/find/difficulty.ts";
import { find } from "../../../games/find/game.ts";
import { findRules, tellCounts } from "../../../games/find/narration.ts";
import type { FindChoices } from "../../../games/find/setup.ts";
import type { TopTen } from "../../../games/find/top-ten/list.ts";
import type { Context } from "../../context.ts";
import { Chooser } from "../../ui/choices.ts";
import { tabulated } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas, Frame, Key, Scene } from "../../ui/terminal.ts";
import { drawBanner } from "./map.ts";
import { drawScores } from "./score-table.ts";

const ROWS_FOR_BANNER = 21;
const OFFERS = [...DIFFICULTY_NAMES, "custom"] as const;

/** The start of a game: it shows the Top 10, and asks whatever the options left open. */
export class FindStart {
  private readonly chooser = new Chooser(OFFERS.length);
  private sonar: boolean;
  private lastName?: string;
  private counts: Counts = DIFFICULTIES.beginner;

  constructor(
    private readonly context: Context,
    private readonly given: Partial<FindChoices>,
  ) {
    this.sonar = given.sonar ?? false;
  }

  async ask(scores: TopTen): Promise<FindChoices> {
    const { terminal, dialogue } = this.context;
    const welcome = (canvas: Canvas): string[] => [...findRules(), "", ...drawScores(scores, canvas)];
    terminal.print((canvas) => [...welcome(canvas), ""]);
    const scene: Scene = (canvas) => ({
      title: find.title,
      body: canvas.isFullScreen
        ? ["", ...(canvas.rows >= ROWS_FOR_BANNER ? [...drawBanner(canvas), ""] : []), ...welcome(canvas)]
        : [],
      prompt: "Your name",
      preset: this.lastName,
      keys: "Enter next   ? help   quit",
    });
    const name = this.given.name ?? (await dialogue.askFor(scene, parseName));
    this.lastName = name;
    const difficulty = this.given.difficulty ?? (await this.askDifficulty());
    return { name, difficulty, sonar: this.sonar };
  }

  private async askDifficulty(): Promise<Difficulty | Counts> {
    const press = (key: Key): undefined => {
      this.chooser.press(key);
      if (key === "tab" || key === "space") this.sonar = !this.sonar;
    };
    for (;;) {
      const offer = await this.context.dialogue.askFor(
        (canvas) => this.drawOffers(canvas),
        (text) => this.parseOffer(text),
        { press },
      );
      if (!offer) continue;
      this.chooser.index = OFFERS.indexOf(offer);
      return offer === "custom" ? this.askCounts() : offer;
    }
  }

  /** Reads a difficulty, with or without the word "sonar". That word alone switches the sonar. */
  private parseOffer(text: string): Result<(typeof OFFERS)[number] | undefined> {
    const rest = text.replace(/\bsonar\b/i, "").trim();
    if (rest === "" && text !== "") {
      this.sonar = !this.sonar;
      return accept(undefined);
    }
    const isCustom =
      rest === String(OFFERS.length) || (rest !== "" && "custom".startsWith(rest.toLowerCase()));
    const offer = isCustom ? accept("custom" as const) : parseDifficulty(rest);
    if (offer.ok && rest !== text) this.sonar = true;
    return offer;
  }

  private drawOffers(canvas: Canvas): Frame {
    const { isFullScreen, paint } = canvas;
    const rows = OFFERS.map((offer, index) => {
      const preset = offer === "custom" ? undefined : DIFFICULTIES[offer];
      return [
        this.chooser.label(index, offer, canvas),
        preset ? tellCounts(preset) : "your own numbers",
        paint(STYLES.faint, preset?.ranked && !this.sonar ? `par ${preset.par}` : "unranked"),
      ];
    });
    const sonar = `Sonar is ${this.sonar ? paint(STYLES.good, "on") : "off"}. ${isFullScreen ? "Tab" : "The word sonar"} switches it.`;
    return {
      title: find.title,
      body: [
        ...(isFullScreen ? ["", ""] : []),
        paint(STYLES.accent, "Choose a difficulty"),
        ...tabulated(rows).flatMap((row) => (isFullScreen ? ["", row] : [row])),
        "",
        sonar,
        paint(STYLES.faint, "With it, water shows how far the nearest ship is; the game is unranked."),
      ],
      prompt: "Difficulty",
      preset: isFullScreen ? OFFERS[this.chooser.index] : undefined,
      keys: "↑ ↓ choose   Tab sonar   Enter start   ? help   quit",
    };
  }

  private async askCounts(): Promise<Counts> {
    let counts: Counts = { ships: 0, traps: 0, potions: 0 };
    for (const kind of ["ships", "traps", "potions"] as const) {
      const scene: Scene = (canvas) => ({
        title: find.title,
        body: canvas.isFullScreen
          ? ["", "", canvas.paint(STYLES.accent, "A map of your own"), "", tellCounts(counts)]
          : [],
        prompt: `How many ${kind}`,
        preset: String(this.counts[kind]),
        keys: "Enter next   restart choose again   ? help   quit",
      });
      counts = await this.context.dialogue.askFor(scene, (text) =>
        /^\p{Nd}{1,9}$/u.test(text)
          ? checkCounts({ ...counts, [kind]: Number(plainText(text)) })
          : refuseWith(`${quoted(text)} is not a number of ${kind}.`),
      );
    }
    this.counts = counts;
    return counts;
  }
}
