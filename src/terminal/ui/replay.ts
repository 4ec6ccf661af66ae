import { clamp } from "../../core/numbers.ts";
import { accept, refuseWith } from "../../core/result.ts";
import type { Dialogue } from "./dialogue.ts";
import type { Key, Page, Scene, Terminal } from "./terminal.ts";

export interface Moment {
  readonly caption: string;
  readonly draw: Page;
}

/** A game told afterwards. */
export interface Replay {
  readonly title: string;
  /** The review, a screenful at a time. */
  readonly review: readonly Page[];
  readonly moments: readonly Moment[];
  /** Indexes of the moments that matter most, which Tab visits. */
  readonly highlights?: readonly number[];
}

const LEAP = 10;

export function printReview(terminal: Terminal, { review }: Replay): void {
  terminal.print((canvas) => review.flatMap((page) => ["", ...page(canvas)]));
}

/** Lets the player step through a replay on a full screen: first its review, and then every move. */
export async function browse(dialogue: Dialogue, replay: Replay, signal?: AbortSignal): Promise<void> {
  const { moments, review, highlights = [] } = replay;
  // The review's pages have the places before moment 0.
  const first = -review.length;
  let at = first;

  const scene: Scene = (canvas) => {
    const moment = moments[at];
    const page = review[at - first];
    return {
      title: replay.title,
      status: page
        ? `Review ${at - first + 1}/${review.length}`
        : moment && `Move ${at + 1}/${moments.length}`,
      body: page ? ["", ...page(canvas)] : (moment?.draw(canvas) ?? []),
      caption: moment?.caption,
      prompt: `${page ? (at < -1 ? "→ for more" : "→ for every move") : "← → step"}, or Enter to leave`,
      keys: `← → step   ↑ ↓ ten steps   ${highlights.length > 0 ? "Tab key moments   " : ""}Home start   End last move`,
    };
  };
  const press = (key: Key): string | undefined => {
    const targets: Partial<Record<Key, number>> = {
      left: at - 1,
      right: at + 1,
      space: at + 1,
      up: at - LEAP,
      down: at + LEAP,
      home: first,
      end: moments.length,
      tab: highlights[(highlights.indexOf(at) + 1) % highlights.length],
    };
    at = clamp(targets[key] ?? at, first, moments.length - 1);
    return key === "escape" ? "" : undefined;
  };
  await dialogue.askFor(
    scene,
    (text) => (text === "" ? accept(text) : refuseWith("The arrow keys step, and Enter alone leaves.")),
    { press, signal },
  );
}
