import { mayMove } from "../../../../core/game.ts";
import type { Cell } from "../../../../core/grid.ts";
import { type Result, refuse, unwrap } from "../../../../core/result.ts";
import { Fleet } from "../../../../games/battleship/rules/fleet.ts";
import { randomLayout } from "../../../../games/battleship/rules/turns.ts";
import { type BattleshipView, ownFleet } from "../../../../games/battleship/rules/view.ts";
import type { FriendClient } from "../../../../online/client.ts";
import { type Draft, viewWithDraft } from "../../../../online/draft.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import { freshSeed } from "../../../app/sitting.ts";
import { Playback } from "../playback.ts";
import { preferences } from "../preferences.ts";
import type { Table } from "../table.ts";

/** A match that a server referees. Only the ships being placed are kept here. */
export class FriendTable implements Table {
  readonly playback: Playback;

  constructor(
    private readonly client: FriendClient,
    private report: MatchReport,
    private draft: Draft | undefined,
    private readonly onDraft: (draft: Draft) => void,
  ) {
    this.playback = new Playback(this.view);
  }

  /** Takes in the server's latest report. */
  follow(report: MatchReport): void {
    if (report === this.report) return;
    const isNewScene =
      report.game !== this.report.game || report.view.own.ready !== this.report.view.own.ready;
    this.report = report;
    if (isNewScene) this.playback.jumpTo(this.view);
    else this.playback.push(this.view);
  }

  arrange({ layout }: Fleet): void {
    // A fleet on its way to the server is as good as fixed.
    if (this.client.snapshot.pending) return;
    this.draft = { game: this.report.game, layout };
    this.onDraft(this.draft);
    this.playback.push(this.view);
  }

  scatter(): void {
    const { rules, seat } = this.report.view;
    this.arrange(unwrap(randomLayout(Fleet.empty(rules), freshSeed(), seat, 0)));
  }

  ready(): Result<unknown> {
    const fleet = ownFleet(this.view).whole();
    if (!fleet.ok) return fleet;
    const { layout } = fleet.value;
    preferences.update({ layout });
    return this.client.play({ type: "place", layout, ready: true });
  }

  fire(cells: readonly Cell[]): Result<unknown> {
    const { status, seat } = this.report.view;
    if (!mayMove(status, seat)) return refuse("It is not your turn, so nothing was fired.");
    return this.client.play({ type: "fire", cells });
  }

  private get view(): BattleshipView {
    return viewWithDraft(this.report, this.draft);
  }
}
