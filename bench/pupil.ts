// A pupil for the lessons' benchmark: the page's own client, with a person's pace.
import { mayMove } from "../src/core/game.ts";
import { Random } from "../src/core/random.ts";
import { unwrap } from "../src/core/result.ts";
import { NormalOpponent } from "../src/games/battleship/opponents/normal.ts";
import type { BattleshipMove } from "../src/games/battleship/rules/state.ts";
import type { BattleshipView } from "../src/games/battleship/rules/view.ts";
import { positionIn } from "../src/games/battleship/training/puzzle.ts";
import { hasPuzzles } from "../src/online/room.ts";
import type { LiveMatch } from "../src/play/battleship/live/live-match.ts";
import type { RoomSnapshot } from "../src/play/battleship/live/room-visit.ts";
import { RoomVisitor } from "../test/support/room-visitor.ts";

/** Placing a fleet takes as long as so many shots. */
const SHOTS_TO_PLACE = 3;

type Activity = "game" | "puzzles" | "waiting";

export class Pupil {
  readonly visit: RoomVisitor;
  /** In milliseconds, while the room was running. */
  readonly spent: Record<Activity, number> = { game: 0, puzzles: 0, waiting: 0 };
  /** How long each game took that was played to its end. */
  readonly gameMs: number[] = [];
  private doing?: { readonly activity: Activity; readonly since: number };
  private match?: LiveMatch;
  private matchBegan = 0;
  private thinking?: NodeJS.Timeout;
  private readonly random: Random;

  /** @param seconds The least and the most that a shot takes. */
  constructor(
    page: string,
    code: string,
    name: string,
    private readonly seconds: readonly [number, number],
  ) {
    this.random = new Random(name);
    this.visit = new RoomVisitor(page, { code });
    this.visit.subscribe(({ match }) => {
      if (match !== this.match) this.enter(match);
      this.follow();
    });
    void this.visit.join(name);
  }

  leave(): void {
    clearTimeout(this.thinking);
    this.visit.close();
  }

  private enter(match: LiveMatch | undefined): void {
    clearTimeout(this.thinking);
    this.thinking = undefined;
    this.match = match;
    this.matchBegan = performance.now();
    match?.subscribe(() => this.follow());
  }

  private follow(): void {
    const [now, activity] = [performance.now(), activityIn(this.visit.snapshot)];
    const { view } = this.match?.snapshot ?? {};
    if (this.doing) this.spent[this.doing.activity] += now - this.doing.since;
    const isPlayedOut = view?.status.over && !view.stopped && view.resigned === undefined;
    if (this.doing?.activity === "game" && isPlayedOut) this.gameMs.push(now - this.matchBegan);
    this.doing = activity && { activity, since: now };
    if (this.thinking || !view || !this.isToMove) return;
    const [least, most] = this.seconds;
    const seconds = (least + this.random.fraction() * (most - least)) * (view.own.ready ? 1 : SHOTS_TO_PLACE);
    this.thinking = setTimeout(() => {
      this.thinking = undefined;
      if (this.match && this.isToMove) unwrap(this.match.play(moveIn(this.match.snapshot.view, this.random)));
    }, seconds * 1000);
  }

  private get isToMove(): boolean {
    const snapshot = this.match?.snapshot;
    return !!snapshot && !snapshot.request && mayMove(snapshot.status, snapshot.seat);
  }
}

function activityIn({ room, match }: RoomSnapshot): Activity | undefined {
  if (room?.phase !== "running" || !room.you) return undefined;
  if (match?.snapshot.status.over === false) return "game";
  return hasPuzzles(room) ? "puzzles" : "waiting";
}

/** At random until a hit, and then along the ship, as the level `normal` plays. */
export function moveIn({ own, enemy, rules }: BattleshipView, random: Random): BattleshipMove {
  const level = new NormalOpponent();
  if (!own.ready) return { type: "place", layout: level.hide(rules, random).layout, ready: true };
  return {
    type: "fire",
    cells: level.aim(positionIn({ board: enemy, touching: rules.touching }), 1, random),
  };
}
