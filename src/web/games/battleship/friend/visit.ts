import { batch, signal } from "@preact/signals";
import { FriendClient, type FriendSnapshot } from "../../../../online/client.ts";
import { type FoundServer, findServer } from "../../../../online/discovery.ts";
import { makeSeatToken } from "../../../../online/tokens.ts";
import { pageAddress } from "../../../app/route.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound, tune } from "../../../ui/sound.ts";
import { preferences } from "../preferences.ts";
import { FriendTable } from "./friend-table.ts";
import { tellNews } from "./news.ts";
import { type HeldSeat, heldSeats, holdSeat } from "./seats.ts";

const DOORBELL = tune([659, 880], 0.1);

/** A visit to a friend match: it finds the server, takes the seat, and keeps the table up to date. */
export class Visit {
  /** Undefined while it is being looked for. */
  readonly server = signal<FoundServer | "absent" | undefined>(undefined);
  readonly snapshot = signal<FriendSnapshot>({ connection: "connecting" });
  client: FriendClient | undefined;
  table: FriendTable | undefined;
  private seat: HeldSeat;
  private isClosed = false;
  private withdrawProblem?: () => void;

  /** @param matchToken Left out to create a match, under the rules that were last chosen. */
  constructor(matchToken?: string) {
    this.seat = heldSeats().find((seat) => seat.matchToken === matchToken) ?? {
      seatToken: makeSeatToken(),
      matchToken,
    };
  }

  open(): void {
    void findServer(pageAddress()).then((server) => {
      if (this.isClosed) return;
      this.server.value = server ?? "absent";
      if (server) this.connect();
    });
  }

  close(): void {
    this.isClosed = true;
    this.client?.close();
    this.table?.playback.cancel();
    this.withdrawProblem?.();
  }

  /** Whether this browser has played in the match before. */
  get isReturning(): boolean {
    return this.seat.isUnderWay !== undefined;
  }

  /** Keeps the menu from offering to continue this match. */
  abandon(): void {
    this.remember({ isUnderWay: false });
  }

  private connect(): void {
    const { seatToken, matchToken } = this.seat;
    this.remember({});
    this.client = new FriendClient({
      WebSocket,
      page: pageAddress(),
      seatToken,
      ...(matchToken ? { matchToken } : { rules: preferences.value.setup.rules }),
      onChange: (snapshot) => batch(() => this.hear(snapshot)),
    });
  }

  private hear(snapshot: FriendSnapshot): void {
    const before = this.snapshot.peek();
    const { match, problem, refusal } = snapshot;
    if (match && this.client) {
      this.table ??= new FriendTable(this.client, match, this.seat.draft, (draft) =>
        this.remember({ draft }),
      );
      this.table.follow(match);
      // The address becomes the match's link, so that a reload comes back to it.
      if (!this.seat.matchToken) history.replaceState(null, "", `#/friend/${match.matchToken}`);
    }
    const isUnderWay = !refusal && match?.view.status.over === false;
    if ((match || refusal) && (isUnderWay !== this.seat.isUnderWay || !this.seat.matchToken)) {
      this.remember({ isUnderWay, matchToken: match?.matchToken ?? this.seat.matchToken });
    }
    if (match && match.friend !== "awaited" && !this.seat.hasFriend) this.remember({ hasFriend: true });
    if (problem !== before.problem) {
      this.withdrawProblem?.();
      this.withdrawProblem = match && problem ? notify(problem) : undefined;
    }
    const news = tellNews(before, snapshot);
    if (news) announce(news);
    if (before.match?.friend === "awaited" && match?.friend === "connected") playSound(DOORBELL);
    this.snapshot.value = snapshot;
  }

  private remember(changes: Partial<HeldSeat>): void {
    this.seat = { ...this.seat, ...changes };
    holdSeat(this.seat);
  }
}
