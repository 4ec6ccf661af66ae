import { mayMove, otherSeat } from "../../../core/game.ts";
import { namingOf } from "../../../core/naming.ts";
import { accept, type Result, refuseWith } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { enemyName, playerName, tellResult, tellShot } from "../../../games/battleship/rules/narration.ts";
import type { BattleshipMove, Shot } from "../../../games/battleship/rules/state.ts";
import { type BattleshipView, lastVolley, ownFleet } from "../../../games/battleship/rules/view.ts";
import { randomFleet } from "../../../play/battleship/computer.ts";
import type { LiveGame } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import type { Canvas, Frame, Key, Scene, Tone } from "../../ui/terminal.ts";
import { Aiming } from "./aiming.ts";
import { burstOf, framed, type Layer, over } from "./board.ts";
import { drawBoards, type Side, type Staging } from "./boards.ts";
import { Placing, placementExamples } from "./placing.ts";

const BURST_MILLISECONDS = 60;

/**
 * One seat's cursor, marks and ship in hand. It is given views and turns answers into moves, so it serves
 * alike against the computer, on a shared keyboard and over the network.
 */
export class Controls {
  readonly aiming: Aiming;
  /** Drawn over the enemy's waters. */
  heat?: Layer;
  private readonly placing: Placing;
  /** Whether Tab has turned to the other board, where only one fits. */
  private isTurned = false;

  /** @param isShared Whether two people read the screen. A full screen then names them, and says "you" to neither. */
  constructor(
    private readonly context: Context,
    private readonly isShared = false,
  ) {
    this.aiming = new Aiming(context.coordinates);
    this.placing = new Placing(context.coordinates);
  }

  /** @param words Those to mention among the keys while aiming. */
  draw(view: BattleshipView, canvas: Canvas, words: string): Omit<Frame, "title"> {
    const { isFullScreen } = canvas;
    const phase = phaseOf(view);
    const layers = { own: [] as Layer[], enemy: this.heat && !view.status.over ? [this.heat] : [] };
    if (isFullScreen) {
      layers.own.push(lastShots(view, "own"));
      layers.enemy.push(lastShots(view, "enemy"));
      if (phase === "placing") layers.own.push(this.placing.layer(ownFleet(view)));
      if (phase === "aiming") layers.enemy.push(...this.aiming.layers(view));
    }
    const focus = (phase === "placing" || phase === "confirming") !== this.isTurned ? "own" : "enemy";
    const body = this.drawBoards(view, canvas, { focus, layers });
    return { body, ...this.question(view, phase, isFullScreen, words) };
  }

  /** @returns An answer, if the key stands for one. */
  press(key: Key, view: BattleshipView): string | undefined {
    this.isTurned = key === "tab" && !this.isTurned;
    const phase = phaseOf(view);
    if (phase === "placing") this.placing.press(key, ownFleet(view));
    return phase === "aiming" ? this.aiming.press(key, view) : undefined;
  }

  /** The move that an answer makes; none if it only marks a square of a salvo. */
  answer(game: LiveGame<Battleship>, text: string): Result<BattleshipMove | undefined> {
    const { view } = game.snapshot;
    this.isTurned = false;
    const phase = phaseOf(view);
    if (phase === "placing" || (!view.own.ready && Placing.isRevision(text))) {
      const fleet = this.placing.answer(ownFleet(view), text, (rest, attempt) =>
        randomFleet(game, rest, attempt),
      );
      if (!fleet.ok) return fleet;
      // A script has no use for a last look at its fleet.
      const ready =
        isConfirmed(view) && fleet.value.unplaced.length === 0 && !this.context.terminal.isFullScreen;
      return accept({ type: "place", layout: fleet.value.layout, ready });
    }
    if (phase === "confirming") {
      if (text.toLowerCase() === "ready")
        return accept({ type: "place", layout: ownFleet(view).layout, ready: true });
      return refuseWith(`${quoted(text)} is not one of the choices. Give ready, random or undo.`);
    }
    if (phase === "waiting")
      return refuseWith(view.enemy.ready ? "It is not your turn." : `${enemyName(view)} is not ready yet.`);
    const cells = this.aiming.answer(view, text);
    return cells.ok ? accept(cells.value && { type: "fire", cells: cells.value }) : cells;
  }

  /** Tells the shots that a view has beyond the first so many, with a burst and the bell. */
  async announceShots(view: BattleshipView, told: number, scene: Scene): Promise<void> {
    const { terminal, dialogue } = this.context;
    const fresh = view.shots.slice(told);
    for (const volley of new Set(fresh.map((shot) => shot.volley))) {
      const shots = fresh.filter((shot) => shot.volley === volley);
      const target: Side = shots[0]?.by === view.seat ? "enemy" : "own";
      const isStruck = shots.some((shot) => shot.outcome !== "miss");
      this.sayVolley(view, shots, isStruck ? (target === "enemy" ? "good" : "bad") : "plain");
      if (isStruck) dialogue.ring();
      const bursts = shots.map((shot) => burstOf(shot, view[target]));
      // Where only one board fits, it is turned over only for news.
      const focus = isStruck ? target : "enemy";
      for (let step = 0; bursts.some((burst) => step < burst.length); step++) {
        const layers = { [target]: bursts.flatMap((burst) => burst[step] ?? []) };
        await terminal.animate(
          (canvas) => ({
            ...scene(canvas),
            body: this.drawBoards(view, canvas, { focus, layers }),
            prompt: undefined,
          }),
          BURST_MILLISECONDS,
        );
      }
    }
  }

  /** A line a shot in plain text. On a full screen, a salvo shares one message. */
  sayVolley(view: BattleshipView, shots: readonly Shot[], tone: Tone = "plain"): void {
    const { terminal, coordinates } = this.context;
    const lines = shots.map((shot, index) =>
      index > 0 && terminal.isFullScreen
        ? `${namingOf(coordinates, view.rules.size).name(shot.cell)}: ${tellResult(shot)}`
        : tellShot({ ...view, names: this.namesIn(view) }, shot, coordinates),
    );
    for (const line of terminal.isFullScreen && lines.length > 0 ? [lines.join(", ")] : lines)
      terminal.say(line, tone);
  }

  private namesIn(view: BattleshipView): BattleshipView["names"] {
    const isNamed = this.isShared && this.context.terminal.isFullScreen;
    return isNamed ? [playerName(view, 0), playerName(view, 1)] : view.names;
  }

  private drawBoards(
    view: BattleshipView,
    canvas: Canvas,
    staging: Pick<Staging, "focus" | "layers">,
  ): string[] {
    return drawBoards(view, canvas, {
      ...staging,
      coordinates: this.context.coordinates,
      aside: asideOf(view),
      owners: this.isShared ? this.namesIn(view) : undefined,
    });
  }

  private question(view: BattleshipView, phase: Phase, isFullScreen: boolean, words: string): Partial<Frame> {
    const naming = namingOf(this.context.coordinates, view.rules.size);
    switch (phase) {
      case "placing": {
        const fleet = ownFleet(view);
        const [across, down] = placementExamples(naming);
        return {
          prompt: `${this.placing.prompt(fleet)}${isFullScreen ? ", or type random" : `, as in ${across} or ${down}, or random`}`,
          preset: isFullScreen ? this.placing.preset(fleet) : undefined,
          keys: `Arrows move   Space turns   Enter places   or type ${across}, random, undo   ? help`,
        };
      }
      case "confirming":
        return {
          prompt: "Ready?",
          preset: "ready",
          keys: "Enter ready   random another layout   undo last ship   ? help   quit",
        };
      case "aiming": {
        const firing =
          view.rules.firing === "salvo"
            ? "Space marks   Enter marks or fires"
            : `Enter fires   or type ${naming.example}`;
        return {
          prompt: this.aiming.prompt(view),
          preset: this.aiming.preset(view, isFullScreen),
          caption: isFullScreen ? undefined : this.aiming.tellMarked(view),
          keys: ["Arrows aim", firing, words, "? help", "quit"].filter(Boolean).join("   "),
        };
      }
      case "waiting":
        return {};
    }
  }
}

export type Phase = "placing" | "confirming" | "aiming" | "waiting";

/** What a seat has to do. Against the computer there is no Ready: the first shot fixes the fleet. */
export function phaseOf(view: BattleshipView): Phase {
  const { status, seat, own } = view;
  if (!mayMove(status, seat)) return "waiting";
  if (!own.ready && own.ships.some((ship) => !ship.placement)) return "placing";
  return !own.ready && isConfirmed(view) ? "confirming" : "aiming";
}

/** Whether the fleet is for a person to find, so that its owner says when it is ready. */
function isConfirmed({ opponent }: BattleshipView): boolean {
  return opponent === "friend" || opponent === "nobody";
}

function asideOf({ opponent }: BattleshipView): string[] {
  return [...(opponent === "nobody" ? [] : ["Tab other board"]), "?   help"];
}

/** Brackets around the squares of the latest volley into one side's waters. */
function lastShots({ shots, seat }: BattleshipView, side: Side): Layer {
  const cells = lastVolley(shots, side === "enemy" ? seat : otherSeat(seat)).map((shot) => shot.cell);
  return over(cells, (tile) => framed(tile, "()"));
}
