import { signal } from "@preact/signals";
import { PLAYER } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import type { MatchDetails } from "../../../core/record.ts";
import { itemAt, unwrap } from "../../../core/result.ts";
import { type Find, find } from "../../../games/find/game.ts";
import { parseLocation } from "../../../games/find/location.ts";
import { tellStatus, tellStep } from "../../../games/find/narration.ts";
import { type FindChoices, findSetup } from "../../../games/find/setup.ts";
import type { FindView } from "../../../games/find/view.ts";
import { Sitting } from "../../app/sitting.ts";
import { announce } from "../../ui/announcer.tsx";
import { Remark } from "../../ui/remark.ts";
import { playSound } from "../../ui/sound.ts";
import { Scores } from "./scores.ts";
import { soundOf } from "./sounds.ts";

const FIRST_CHOICES: FindChoices = { name: "", difficulty: "beginner", sonar: false };

/** A visit to Find the Battleship: first the start screen, and then the game. */
export class FindTable {
  readonly sitting: Sitting<Find>;
  readonly scores = new Scores();
  readonly remark = new Remark();
  /** Where the game that has just been won came in the Top 10. */
  readonly place = signal<number | "missed" | undefined>(undefined);
  /** Whether the start screen is showing. */
  readonly isChoosing = signal(false);
  /** Steps before this one were not taken before the player's eyes, and are not animated. */
  firstLiveStep = 0;
  /** A sitting always holds a match. This one stands in until the player has chosen, and is never shown. */
  private standIn: Match<Find> | undefined;
  private previous: Match<Find> | undefined;

  constructor() {
    const beginStandIn = (details: MatchDetails, previous?: Match<Find>): Match<Find> => {
      this.previous = previous;
      this.standIn = start({ ...FIRST_CHOICES, name: "Player" }, details);
      return this.standIn;
    };
    this.sitting = new Sitting(find, beginStandIn, {
      replaced: () => {
        this.place.value = undefined;
        this.showGame();
      },
      tallied: (match) => {
        this.place.value = this.scores.enter(match.view(PLAYER));
      },
    });
    if (this.hasGame) this.showGame();
    else this.isChoosing.value = true;
  }

  get view(): FindView {
    return this.sitting.match.view(PLAYER);
  }

  get hasGame(): boolean {
    return this.sitting.match !== this.standIn;
  }

  /** What the start screen offers: the same as last time. */
  get lastChoices(): FindChoices {
    const last = (this.hasGame ? this.sitting.match : this.previous)?.view(PLAYER);
    if (!last) return FIRST_CHOICES;
    const { name, difficulty, counts, sonar } = last;
    return { name, difficulty: difficulty === "custom" ? counts : difficulty, sonar };
  }

  open(): void {
    this.sitting.open();
  }

  close(): void {
    this.sitting.close();
  }

  /** Shows the start screen. A game under way is kept until another begins. */
  choose(): void {
    this.isChoosing.value = true;
  }

  /** @param choices Choices that have been checked. */
  begin(choices: FindChoices): void {
    this.sitting.restart((details) => start(choices, details));
  }

  showGame(): void {
    this.firstLiveStep = this.sitting.match.record.moves.length;
    this.remark.clear();
    this.isChoosing.value = false;
  }

  /** Takes a step, or explains why not. True if it was taken. */
  unmask(cell: Cell): boolean {
    if (this.sitting.match.status.over) return false;
    const next = this.sitting.match.play(PLAYER, cell);
    if (!next.ok) this.remark.refuse(next.reason);
    if (!next.ok || !this.sitting.advance(next.value)) return false;
    const { view } = this;
    const step = itemAt(view.steps, view.steps.length - 1);
    this.remark.clear();
    announce(step.item ? `${tellStep(step)} ${tellStatus(view)}` : tellStep(step));
    playSound(soundOf(step, view.status));
    return true;
  }

  unmaskTyped(text: string): boolean {
    const cell = parseLocation(text);
    if (!cell.ok) this.remark.refuse(cell.reason);
    return cell.ok && this.unmask(cell.value);
  }
}

function start(choices: FindChoices, details: MatchDetails): Match<Find> {
  return unwrap(Match.start(find, unwrap(findSetup(choices, details.seed)), details));
}
