import { once } from "node:events";
import WebSocket from "ws";
import { LARGEST_FILE_BYTES } from "../../../../core/format.ts";
import { Match } from "../../../../core/match.ts";
import { accept, type Result, unwrap } from "../../../../core/result.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipMove } from "../../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import { FriendClient } from "../../../../online/client.ts";
import { type Draft, viewWithDraft } from "../../../../online/draft.ts";
import type { Invitation } from "../../../../online/link.ts";
import type { MatchReport } from "../../../../online/match-report.ts";

class BoundedSocket extends WebSocket {
  constructor(address: string) {
    super(address, { maxPayload: LARGEST_FILE_BYTES });
  }
}

/** A match that a server referees. Only the ships being placed are kept here. */
export class RemoteMatch {
  readonly client: FriendClient;
  private change = new AbortController();
  private draft?: Draft;

  constructor(invitation: Invitation, seatToken: string) {
    const onChange = (): void => {
      this.change.abort();
      this.change = new AbortController();
    };
    this.client = new FriendClient({ ...invitation, seatToken, WebSocket: BoundedSocket, onChange });
  }

  /** Aborts when the client's snapshot next changes. */
  get news(): AbortSignal {
    return this.change.signal;
  }

  async awaitNews(): Promise<void> {
    await once(this.news, "abort");
  }

  viewIn(report: MatchReport): BattleshipView {
    return viewWithDraft(report, this.draft);
  }

  play({ game }: MatchReport, move: BattleshipMove): Result<void> {
    if (move.type === "place") this.draft = { game, layout: move.layout };
    return move.type === "place" && !move.ready ? accept(undefined) : this.client.play(move);
  }

  /** The whole game with both fleets, once it is over. */
  finished(): Match<Battleship> | undefined {
    const record = this.client.snapshot.match?.record;
    return record && unwrap(Match.replay(battleship, record));
  }
}
